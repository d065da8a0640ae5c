#include "algo/bit_grid.hpp"

namespace stagesmith {

void BitGrid::list_cells(std::vector<Point>& found) const {
    found.resize(found.size() + width_ + 1);
    Point* next = found.data();
    for (std::int32_t y = 0, height = height_; y < height; ++y) {
        if (found.data() + found.size() - next <= width_) {
            const std::ptrdiff_t count = next - found.data();
            found.resize(2 * found.size());
            next = found.data() + count;
        }
        const Bits* word = &words_[word_at({0, y})];
        for (std::int32_t x = 0, width = width_, pitch = pitch_; x < width; x += 64, word += pitch) {
            // Three at a time are written to the next free slot, and only a real one moves the slot on. So in a sparse
            // grid there is seldom a branch to mispredict.
            Bits bits = *word;
            do {
                for (int taken = 0; taken < 3; ++taken, bits &= bits - 1) {
                    *next = {x + std::countr_zero(bits | Bits{1} << 63), y};
                    next += bits != 0 ? 1 : 0;
                }
            } while (bits != 0);
        }
    }
    found.resize(next - found.data());
}

Bits BitGrid::down_from(Point cell, std::int32_t count) const {
    const Bits* column = &words_[word_at(cell)];
    Bits found = 0;
    for (std::int32_t y = count - 1; y >= 0; --y) found = 2 * found + (column[y] >> (cell.x & 63) & 1);
    return found;
}

void BitGrid::set_any_area(Rect area) {
    for_words_in(area, [this](Word word, Bits bits) { words_[word] |= bits; });
}

void BitGrid::clear(Rect area) {
    for_words_in(area, [this](Word word, Bits bits) { words_[word] &= ~bits; });
}

bool BitGrid::any_in_any_area(Rect area) const {
    // Most of these lie across the line between two strips.
    const std::int32_t in_first_strip = 64 - (area.x & 63);
    const Rect rest{area.x + in_first_strip, area.y, area.width - in_first_strip, area.height};
    if (rest.width > 0 && is_small(rest)) return any({area.x, area.y, in_first_strip, area.height}) || any(rest);
    Bits found = 0;
    for_words_in(area, [&](Word word, Bits bits) { found |= words_[word] & bits; });
    return found != 0;
}

}  // namespace stagesmith
