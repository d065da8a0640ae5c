#pragma once

#include <stagesmith/base/geometry.hpp>

#include <vector>

namespace stagesmith {

/// One bit a cell. Testing a rectangle costs the same however many have been set.
class BitGrid {
public:
    void reset(std::int32_t width, std::int32_t height) {
        height_ = height;
        words_.assign(static_cast<std::size_t>(width / 64 + 1) * height, 0);
    }

    /// `area` must be inside the grid and not empty.
    void set(Rect area) {
        for (std::int32_t column = area.x / 64; column * 64 < area.end_x(); ++column) {
            const std::uint64_t bits = bits_in(area, column);
            std::uint64_t* words = &words_[column * height_];
            for (std::int32_t y = area.y; y < area.end_y(); ++y) words[y] |= bits;
        }
    }

    bool any(Rect area) const {
        for (std::int32_t column = area.x / 64; column * 64 < area.end_x(); ++column) {
            const std::uint64_t* words = &words_[column * height_];
            std::uint64_t found = 0;
            for (std::int32_t y = area.y; y < area.end_y(); ++y) found |= words[y];
            if ((found & bits_in(area, column)) != 0) return true;
        }
        return false;
    }

private:
    static std::uint64_t bits_in(Rect area, std::int32_t column) {
        constexpr std::uint64_t all = ~std::uint64_t{0};
        return all << std::max(0, area.x - column * 64) & all >> std::max(0, column * 64 + 64 - area.end_x());
    }

    std::int32_t height_ = 0;
    std::vector<std::uint64_t> words_;  ///< In columns 64 cells wide, so that a rectangle's rows lie side by side.
};

}  // namespace stagesmith
