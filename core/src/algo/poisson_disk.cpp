#include "algo/poisson_disk.hpp"

namespace stagesmith {

void PoissonDisk::claim(Point cell, std::int32_t spacing) {
    const Point centre = cell - area_.origin();
    if (small_ && spacing == 2 && area_.contains(cell)) {
        free_ &= ~(Bits{0x070707} << (bit_of(centre) - first_bit));
        return;
    }
    const Rect square = Rect{centre.x, centre.y, 1, 1}.grown(spacing - 1).clipped({0, 0, area_.width, area_.height});
    for (std::int32_t y = square.y; y < square.end_y(); ++y) {
        std::int32_t reach = spacing - 1;
        while (squared(reach) + squared(y - centre.y) >= squared(spacing)) --reach;
        const Rect row = Rect{centre.x - reach, y, 2 * reach + 1, 1}.clipped(square);
        if (row.empty()) continue;
        if (small_) {
            free_ &= ~(low_bits(row.width) << bit_of(row.origin()));
        } else {
            covered_.set(row);
        }
    }
}

std::optional<Point> PoissonDisk::next_in_large(Point first) {
    // One row more than there are, for the cells before `first` in its own.
    for (std::int32_t rows = 0; rows <= area_.height; ++rows, first = {0, (first.y + 1) % area_.height}) {
        for (; first.x < area_.width; first.x += 64) {
            const Bits free = ~covered_.from(first) & low_bits(std::min(64, area_.width - first.x));
            if (free == 0) continue;
            const Point cell = area_.origin() + first + Point{std::countr_zero(free), 0};
            claim(cell, spacing_);
            return cell;
        }
    }
    return std::nullopt;
}

}  // namespace stagesmith
