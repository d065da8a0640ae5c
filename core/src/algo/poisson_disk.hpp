#pragma once

#include "algo/bit_grid.hpp"

#include <stagesmith/base/rng.hpp>

#include <optional>

namespace stagesmith {

/// Poisson-disk sampling on an area's cells: each point is the first cell, from a random one on, that is far enough
/// from the points before it. They come one at a time, so a caller pays only for those it uses.
class PoissonDisk {
public:
    /// `spacing` is the least straight-line distance between points, in cells.
    PoissonDisk(Rect area, std::int32_t spacing)
        : area_(area), spacing_(spacing), small_(area.width < 8 && area.height < 8 && spacing == 2) {
        if (small_) {
            free_ = (low_bits(area.width) * 0x0101010101010101 & low_bits(8 * area.height)) << first_bit;
        } else {
            covered_.reset(area.width, area.height);
        }
    }

    /// Counts `cell` as a point, which later ones keep `spacing` away from. That may be less than the sampler's own,
    /// and the cell may be outside the area.
    void claim(Point cell, std::int32_t spacing);

    bool is_free(Point cell) const {
        cell = cell - area_.origin();
        return small_ ? (free_ >> bit_of(cell) & 1) != 0 : !covered_.at(cell);
    }

    /// Uses two of the draws in `lots`. Nothing once no cell is left.
    std::optional<Point> next(Lots& lots) {
        const std::int32_t column = lots.below(area_.width);
        const std::int32_t row = lots.below(area_.height);
        if (!small_) return next_in_large({column, row});
        if (free_ == 0) return std::nullopt;
        const std::int32_t start = bit_of({column, row});
        const std::int32_t place = ((start + std::countr_zero(std::rotr(free_, start))) & 63) - first_bit;
        free_ &= ~(Bits{0x070707} << place);
        return area_.origin() + Point{place & 7, place >> 3};
    }

private:
    /// A small area is held as 8 rows of 8 bits, of which the first row and column are a margin.
    static constexpr std::int32_t first_bit = 9;
    static constexpr std::int32_t bit_of(Point cell) { return first_bit + 8 * cell.y + cell.x; }

    std::optional<Point> next_in_large(Point first);

    Rect area_;
    std::int32_t spacing_;
    bool small_;       ///< Most areas fit in one word.
    Bits free_ = 0;    ///< For a small area.
    BitGrid covered_;  ///< For any other.
};

}  // namespace stagesmith
