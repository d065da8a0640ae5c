#include "algo/poisson_disk.hpp"

#include <numeric>

namespace stagesmith {

void PoissonDisk::reset(Rect area, std::int32_t spacing, Rng rng) {
    area_ = area;
    spacing_ = spacing;
    rng_ = rng;
    covered_.reset(area.width, area.height);
    untried_.resize(area.area());
    std::iota(untried_.begin(), untried_.end(), 0);
}

void PoissonDisk::claim(Point cell) {
    const Point centre = cell - area_.origin();
    const Rect reach = Rect{centre.x, centre.y, 1, 1}.grown(spacing_ - 1).clipped(covered_.bounds());
    for (std::int32_t y = reach.y; y < reach.end_y(); ++y) {
        for (std::int32_t x = reach.x; x < reach.end_x(); ++x) {
            if (distance_squared({x, y}, centre) < squared(spacing_)) covered_[Point{x, y}] = 1;
        }
    }
}

std::optional<Point> PoissonDisk::next() {
    while (!untried_.empty()) {
        std::swap(untried_[rng_.below(count_of(untried_))], untried_.back());
        const std::int32_t index = untried_.back();
        untried_.pop_back();
        if (covered_[index]) continue;
        const Point cell = area_.origin() + covered_.point(index);
        claim(cell);
        return cell;
    }
    return std::nullopt;
}

}  // namespace stagesmith
