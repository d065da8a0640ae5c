#include "algo/region_map.hpp"
#include "generators/flow/templates/generated_shapes.hpp"
#include "grid/geometry.hpp"

#include <utility>

namespace stagesmith::flow {
namespace {

/// Lengths are in eighths of a cell.
constexpr std::int32_t fine = 8;
/// A cave of this many cells has one more side chamber, and may have one more rock pillar.
constexpr std::int32_t cells_per_feature = 110;

/// A cave is a chamber with a lobe towards each side of its box. Noise roughens its edge, and the majority rule of a
/// cellular automaton smooths it again.
class CaveDigger {
public:
    CaveDigger(Point size, Rng& rng) : size_(size), rng_(rng), open_(size.x, size.y), kept_(size.x, size.y) {}

    Grid<std::uint8_t> dig() {
        const std::int32_t narrow = std::min(size_.x, size_.y) * fine;
        const Point centre = point_in(open_.bounds(), 35);
        for (const grid::Facing side : grid::all_facings) {
            const Rect edge = grid::side_of(open_.bounds(), side).moved(step_towards(side) * -1);
            const Point tip = point_in(edge, 22);
            const std::int32_t radius = rng_.between(narrow * 14 / 100, narrow * 25 / 100);
            dig_line(centre, tip - step_towards(side) * (radius - fine), narrow / 4, radius);
            keep_line(centre, tip);
        }
        for (std::int64_t left = 1 + open_.bounds().area() / cells_per_feature; left > 0; --left) {
            const Point chamber = point_in(open_.bounds(), 18);
            const std::int32_t radius = std::min(rng_.between(narrow / 9, narrow / 5), 5 * fine);
            dig_line(centre, chamber, radius / 2, radius);
        }
        roughen();
        smooth();
        keep_connected({centre.x / fine, centre.y / fine});
        for (std::int64_t left = open_.bounds().area() / cells_per_feature; left > 0; --left) leave_pillar();
        return std::move(open_);
    }

private:
    /// `margin` is the percentage to keep from each end.
    Point point_in(Rect cells, std::int32_t margin) {
        const Rect area = cells.scaled(fine);
        const std::int32_t x = area.x + area.width * rng_.between(margin, 100 - margin) / 100;
        const std::int32_t y = area.y + area.height * rng_.between(margin, 100 - margin) / 100;
        return {x, y};
    }

    static Point part_way(Point from, Point to, std::int32_t step, std::int32_t steps) {
        return from + Point{(to.x - from.x) * step / steps, (to.y - from.y) * step / steps};
    }

    void dig_line(Point from, Point to, std::int32_t first_radius, std::int32_t last_radius) {
        const auto steps = static_cast<std::int32_t>(1 + square_root(distance_squared(from, to)) /
                                                             std::max(fine, std::min(first_radius, last_radius)));
        for (std::int32_t step = 0; step <= steps; ++step) {
            const Point centre = part_way(from, to, step, steps);
            const std::int32_t radius = first_radius + (last_radius - first_radius) * step / steps;
            const Rect near = grid::cell_at({centre.x / fine, centre.y / fine}).grown(radius / fine + 1);
            grid::for_each_cell(near.clipped(open_.bounds()), [&](Point cell) {
                if (distance_squared(cell * fine + Point{fine / 2, fine / 2}, centre) <= squared(radius))
                    open_[cell] = 1;
            });
        }
    }

    /// A way two cells wide that smoothing cannot close, so that the cave fills its box and has room for a door there.
    void keep_line(Point from, Point to) {
        const std::int32_t steps = 1 + std::max(std::abs(to.x - from.x), std::abs(to.y - from.y)) / (fine / 2);
        for (std::int32_t step = 0; step <= steps; ++step) {
            const Point point = part_way(from, to, step, steps);
            kept_.fill({std::min(point.x / fine, size_.x - 2), std::min(point.y / fine, size_.y - 2), 2, 2}, 1);
        }
    }

    /// For each cell, how many of the nine around and on it are open.
    Grid<std::uint8_t> open_nearby() const {
        Grid<std::uint8_t> counts(size_.x, size_.y);
        for (std::int32_t y = 0; y < size_.y; ++y) {
            const auto column = [&](std::int32_t x) {
                if (x == size_.x) return 0;
                return open_[{x, y}] + (y > 0 ? open_[{x, y - 1}] : 0) + (y + 1 < size_.y ? open_[{x, y + 1}] : 0);
            };
            for (std::int32_t x = 0, before = 0, here = column(0); x < size_.x; ++x) {
                const std::int32_t after = column(x + 1);
                counts[{x, y}] = static_cast<std::uint8_t>(before + here + after);
                before = std::exchange(here, after);
            }
        }
        return counts;
    }

    void roughen() {
        const Grid<std::uint8_t> nearby = open_nearby();
        for (std::int32_t cell = 0; cell < open_.bounds().area(); ++cell) {
            if (nearby[cell] > 0 && nearby[cell] < 9) open_[cell] = rng_.chance(open_[cell] != 0 ? 720 : 420) ? 1 : 0;
        }
    }

    void smooth() {
        for (int pass = 0; pass < 2; ++pass) {
            const Grid<std::uint8_t> nearby = open_nearby();
            for (std::int32_t cell = 0; cell < open_.bounds().area(); ++cell)
                open_[cell] = nearby[cell] >= 5 || kept_[cell] != 0 ? 1 : 0;
        }
    }

    void keep_connected(Point centre) {
        BitGrid bits;
        bits.reset(size_.x, size_.y);
        grid::for_each_cell(open_.bounds(), [&](Point cell) {
            if (open_[cell] != 0) bits.set(cell);
        });
        const RegionMap regions(bits);
        if (regions.count() == 1) return;
        grid::for_each_cell(open_.bounds(),
                            [&](Point cell) { open_[cell] = regions.at(cell) == regions.at(centre) ? 1 : 0; });
    }

    /// Only where two open cells lie all round it, so that it parts nothing.
    void leave_pillar() {
        const Point at = point_in(open_.bounds(), 25);
        const std::int32_t width = rng_.between(1, 2);
        const Rect pillar{at.x / fine, at.y / fine, width, rng_.between(3 - width, 2)};
        bool is_clear = open_.bounds().contains(pillar.grown(2));
        grid::for_each_cell(pillar.grown(2), [&](Point cell) { is_clear = is_clear && open_[cell] != 0; });
        if (is_clear) open_.fill(pillar, 0);
    }

    Point size_;
    Rng& rng_;
    Grid<std::uint8_t> open_;
    Grid<std::uint8_t> kept_;
};

}  // namespace

Grid<std::uint8_t> draw_cave(Point size, Rng& rng) {
    return CaveDigger(size, rng).dig();
}

}  // namespace stagesmith::flow
