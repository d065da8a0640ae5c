#include "algo/regions.hpp"
#include "generators/flow/stages.hpp"

#include <stagesmith/base/angle.hpp>

namespace stagesmith::flow {
namespace {

/// How far a tunnel may stray from its route, in cells.
constexpr std::int32_t widest_swing = 5;

/// Swings the route's middle line from side to side, and digs along it with a brush that swells and shrinks.
class TunnelDigger {
public:
    TunnelDigger(const Grid<Cell>& cells, const Route& route, Rng& rng)
        : cells_(cells),
          route_(route),
          rng_(rng),
          width_(static_cast<std::int32_t>(route.ends[0].opening.area())),
          area_(route.box().grown(widest_swing + 2).clipped(cells.bounds())) {
        // The cells that touch a doorway's front, and then the corners between.
        std::vector<Point> corners{front_of(route.ends[0]).centre()};
        for (std::size_t leg = 1; leg < route.leg_count; ++leg)
            corners.push_back(route.leg_areas[leg - 1].clipped(route.leg_areas[leg]).centre());
        corners.push_back(front_of(route.ends[1]).centre());
        line_.push_back(corners.front());
        for (const Point corner : corners) {
            while (line_.back() != corner) line_.push_back(line_.back() + one_step(line_.back(), corner));
        }
    }

    /// `swing` is in thousandths of a cell. With `keeps_route`, the swings are bays beside the route, and add no steps.
    std::optional<Tunnel> dig(Milli swing, bool keeps_route) {
        open_.reset(area_.width, area_.height);
        dug_.clear();
        for (const RouteEnd& end : route_.ends) grid::for_each_cell(front_of(end), [&](Point cell) { open(cell); });
        const std::int32_t last = count_of(line_) - 1;
        const Point phases{rng_.below(full_turn), rng_.below(full_turn)};
        const Angle pace = full_turn / rng_.between(9, 15);
        Point at = line_.front();
        for (std::int32_t step = 1; step <= last; ++step) {
            const Milli reach = std::min({swing, step * 700, (last - step) * 700});
            const Point aside{polar(reach, phases.x + step * pace).x, polar(reach, phases.y + step * pace).x};
            const Point across = across_at(step);
            const Point goal = line_[step] + Point{rounded(aside.x) * across.x, rounded(aside.y) * across.y};
            if (keeps_route) {
                if (!open(line_[step])) return std::nullopt;
                for (at = line_[step]; at != goal && open(at + one_step(at, goal));) at = at + one_step(at, goal);
                widen(at);
                continue;
            }
            for (; at != goal; widen(at)) {
                at = at + one_step(at, goal);
                if (!open(at)) return std::nullopt;
            }
        }
        smooth();
        return Tunnel{dug_, steps_through()};
    }

private:
    static Rect front_of(const RouteEnd& end) { return end.opening.moved(step_towards(end.facing)); }
    static std::int32_t rounded(Milli length) { return (length + (length < 0 ? -one : one) / 2) / one; }

    static Point one_step(Point from, Point to) { return step_towards(grid::facing_towards(from, to)); }

    /// 1 for the axis that lies across the line there, or for both near a corner.
    Point across_at(std::int32_t step) const {
        const Point way = line_[std::min(step + 1, count_of(line_) - 1)] - line_[step - 1];
        return {way.y != 0 ? 1 : 0, way.x != 0 ? 1 : 0};
    }

    bool is_open(Point cell) const { return area_.contains(cell) && open_.at(cell - area_.origin()); }

    /// It must be rock, with nothing around it but rock, walls and the tunnel's own two doorways.
    bool open(Point cell) {
        if (is_open(cell)) return true;
        bool is_free = area_.contains(grid::cell_at(cell).grown(1)) && cells_[cell] == Cell::Rock;
        grid::for_each_cell(grid::cell_at(cell).grown(1), [&](Point other) {
            is_free = is_free && (cells_[other] <= Cell::Wall || route_.ends[0].opening.contains(other) ||
                                  route_.ends[1].opening.contains(other));
        });
        if (!is_free) return false;
        open_.set(cell - area_.origin());
        dug_.push_back(cell);
        return true;
    }

    /// Each cell that it adds is beside one that is open, so the tunnel stays in one piece.
    void widen(Point at) {
        if (rng_.chance(swelling_ > 0 ? 450 : 180)) swelling_ = 1 - swelling_;
        const std::int32_t side = width_ + swelling_;
        grid::for_each_cell({at.x - side / 2, at.y - side / 2, side, side}, [&](Point cell) {
            if (open_sides(cell) > 0) open(cell);
        });
    }

    std::int32_t open_sides(Point cell) const {
        return static_cast<std::int32_t>(
            std::ranges::count_if(grid::all_facings, [&](Facing side) { return is_open(cell + step_towards(side)); }));
    }

    /// Takes away the spikes of rock that are left between swings.
    void smooth() {
        for (std::size_t next = 0; next < dug_.size();) {
            const Point from = dug_[next++];
            for (const Facing side : grid::all_facings) {
                const Point cell = from + step_towards(side);
                if (!is_open(cell) && open_sides(cell) >= 3) open(cell);
            }
        }
    }

    std::int32_t steps_through() const {
        std::int32_t fewest = std::numeric_limits<std::int32_t>::max();
        grid::for_each_cell(front_of(route_.ends[0]), [&](Point first) {
            const Grid<std::int32_t> steps = walking_distances(open_, first - area_.origin());
            grid::for_each_cell(front_of(route_.ends[1]),
                                [&](Point last) { fewest = std::min(fewest, steps[last - area_.origin()]); });
        });
        return fewest + 2;
    }

    const Grid<Cell>& cells_;
    const Route& route_;
    Rng& rng_;
    std::int32_t width_;
    Rect area_;
    std::vector<Point> line_;
    BitGrid open_;  ///< Over `area_`.
    std::vector<Point> dug_;
    std::int32_t swelling_ = 0;
};

}  // namespace

std::optional<Tunnel> dig_tunnel(const Grid<Cell>& cells, const Route& route, Limits length, Rng& rng) {
    TunnelDigger digger(cells, route, rng);
    for (const auto& [swing, keeps_route] : {std::pair{3000, false},
                                             {2400, false},
                                             {1800, false},
                                             {1400, false},
                                             {1000, false},
                                             {2000, true},
                                             {1000, true},
                                             {0, true}}) {
        std::optional<Tunnel> tunnel = digger.dig(swing, keeps_route);
        if (tunnel && length.contains(tunnel->length)) return tunnel;
    }
    return std::nullopt;
}

}  // namespace stagesmith::flow
