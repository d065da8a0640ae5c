#pragma once

#include <stagesmith/base/geometry.hpp>

#include <bit>
#include <vector>

namespace stagesmith {

/// 64 cells of a row, the leftmost lowest.
using Bits = std::uint64_t;

/// The lowest `count` bits, from 1 to 64 of them.
constexpr Bits low_bits(std::int32_t count) {
    return ~Bits{0} >> (64 - count);
}

/// As std::popcount, which is a call to a library unless the build may assume a newer processor.
constexpr std::int32_t count_bits(Bits bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<std::int32_t>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

/// Calls `visit(position)` for each bit that is set, the lowest first.
template <class Visit>
void for_each_bit(Bits bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Calls `visit(i)` for each i from 0 up to `length`, and for some twice. `length` is from `Block` to three times that,
/// and three blocks that may overlap always cover it. A loop's end would be mispredicted, which costs more.
template <std::int32_t Block, class Visit>
inline void cover(std::int32_t length, Visit visit) {
    const std::ptrdiff_t last = length - Block;
    for (const std::ptrdiff_t first : {std::ptrdiff_t{0}, last >> 1, last}) {
        for (std::ptrdiff_t i = 0; i < Block; ++i) visit(first + i);
    }
}

/// One bit a cell, so that one operation works on 64 cells.
///
/// Words lie in strips 64 cells wide, each from top to bottom, so that a rectangle's rows are side by side in memory.
/// Empty words surround the grid, and a cell just outside it may be read. Grids of one size number their words alike.
class BitGrid {
public:
    using Word = std::ptrdiff_t;

    void reset(std::int32_t width, std::int32_t height) {
        width_ = width;
        height_ = height;
        // An odd number of cache lines, or a row's words would all compete for the same few places in the cache.
        pitch_ = ((height + 2 + 7) / 8 | 1) * 8;
        words_.assign(static_cast<std::size_t>((width + 63) / 64 + 2) * pitch_, 0);
    }

    /// As reset(), for a caller that goes on to write every word.
    void resize(std::int32_t width, std::int32_t height) {
        if (width != width_ || height != height_) reset(width, height);
    }

    std::int32_t width() const { return width_; }
    std::int32_t height() const { return height_; }

    /// The word that holds a cell.
    Word word_at(Point cell) const { return ((cell.x >> 6) + 1) * pitch_ + cell.y + 1; }
    Bits operator[](Word word) const { return words_[word]; }
    Bits& operator[](Word word) { return words_[word]; }

    /// For a loop that writes bytes, after each of which the compiler would have to find the words again.
    const Bits* words() const { return words_.data(); }

    // For each cell of a word, whether its neighbour on that side is set.
    Bits north(Word word) const { return words_[word - 1]; }
    Bits south(Word word) const { return words_[word + 1]; }
    Bits west(Word word) const { return words_[word] << 1 | words_[word - pitch_] >> 63; }
    Bits east(Word word) const { return words_[word] >> 1 | words_[word + pitch_] << 63; }
    /// Whether the cell, or the one to its west or east, is set.
    Bits across(Word word) const { return west(word) | words_[word] | east(word); }
    /// Whether the cell or any of its eight neighbours is set.
    Bits around(Word word) const {
        const auto upright = [this](Word middle) { return words_[middle - 1] | words_[middle] | words_[middle + 1]; };
        const Bits here = upright(word);
        return here | here << 1 | here >> 1 | upright(word - pitch_) >> 63 | upright(word + pitch_) << 63;
    }

    /// Calls `visit(word)` for every word of the grid, in the order that is quickest.
    template <class Visit>
    void for_each_word(Visit visit) const {
        for (std::int32_t x = 0; x < width_; x += 64) {
            for (Word word = word_at({x, 0}), end = word + height_; word < end; ++word) visit(word);
        }
    }

    /// Calls `visit(word, its first cell)` for every word of the grid, row by row.
    template <class Visit>
    void for_each_word_by_rows(Visit visit) const {
        const Point size{width_, height_};
        const Word pitch = pitch_;
        for (std::int32_t y = 0; y < size.y; ++y) {
            Word word = pitch + y + 1;
            for (std::int32_t x = 0; x < size.x; x += 64, word += pitch) visit(word, Point{x, y});
        }
    }

    /// Replaces `found` with the cells that are set, row by row. Its size on the way in is a guess at how many.
    void list_cells(std::vector<Point>& found) const;

    /// A cell's place in any grid of this size, for looking it up in several.
    struct Spot {
        Word word;
        std::int32_t bit;

        Spot north() const { return {word - 1, bit}; }
        Spot south() const { return {word + 1, bit}; }
    };

    Spot spot(Point cell) const { return {word_at(cell), cell.x & 63}; }
    bool at(Spot cell) const { return (words_[cell.word] >> cell.bit & 1) != 0; }
    bool at(Point cell) const { return at(spot(cell)); }
    void set(Spot cell) { words_[cell.word] |= Bits{1} << cell.bit; }
    void set(Point cell) { set(spot(cell)); }

    /// The 64 cells from this one eastwards.
    Bits from(Point cell) const {
        const Spot first = spot(cell);
        return words_[first.word] >> first.bit | words_[first.word + pitch_] << 1 << (63 - first.bit);
    }

    /// Up to 64 cells from this one southwards.
    Bits down_from(Point cell, std::int32_t count) const;

    // An area must be inside the grid and not empty.
    void set(Rect area) {
        if (!is_small(area)) {
            set_any_area(area);
            return;
        }
        for_rows(area.height,
                 [top = &words_[word_at(area.origin())], bits = bits_of(area)](Word row) { top[row] |= bits; });
    }

    /// Sets the area's cells that `except`, a grid of this size, does not have.
    void set_except(Rect area, const BitGrid& except) {
        const auto set_word = [into = words_.data(), left_out = except.words_.data()](Word word, Bits bits) {
            into[word] |= bits & ~left_out[word];
        };
        if (is_small(area)) {
            for_rows(area.height,
                     [&, top = word_at(area.origin()), bits = bits_of(area)](Word row) { set_word(top + row, bits); });
        } else {
            for_words_in(area, set_word);
        }
    }

    bool any(Rect area) const {
        if (!is_small(area)) [[unlikely]]
            return any_in_any_area(area);
        Bits found = 0;
        for_rows(area.height, [top = &words_[word_at(area.origin())], &found](Word row) { found |= top[row]; });
        return (found & bits_of(area)) != 0;
    }

    void clear(Rect area);

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    // Nearly every area is a few rows of one strip, and takes a short way with no loop.
    static bool is_small(Rect area) { return (area.x & 63) + area.width <= 64 && area.height <= 12; }
    static Bits bits_of(Rect area) { return low_bits(area.width) << (area.x & 63); }

    template <class Visit>
    static void for_rows(std::int32_t height, Visit visit) {
        height < 4 ? cover<1>(height, visit) : cover<4>(height, visit);
    }

    /// Calls `visit(word, the bits that the area covers)` for each word that it reaches.
    template <class Visit>
    void for_words_in(Rect area, Visit visit) const {
        Word top = word_at(area.origin());
        Bits bits = ~Bits{0} << (area.x & 63);
        for (std::int32_t left = (area.x & 63) + area.width; left > 0; left -= 64, top += pitch_, bits = ~Bits{0}) {
            bits &= low_bits(std::min(64, left));
            for (Word word = top; word < top + area.height; ++word) visit(word, bits);
        }
    }

    void set_any_area(Rect area);
    bool any_in_any_area(Rect area) const;
    std::int32_t width_ = 0;
    std::int32_t height_ = 0;
    std::int32_t pitch_ = 0;  ///< From one strip to the next.
    std::vector<Bits> words_;
};

}  // namespace stagesmith
