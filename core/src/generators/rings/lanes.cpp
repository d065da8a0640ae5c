// A lane crosses each ring in a gap between two elements, heading straight for the centre as it does. Lanes that meet
// in a gap go on as one.
#include "generators/rings/lanes.hpp"

#include <ranges>

#include "generators/rings/curves.hpp"

namespace stagesmith::rings {
namespace {

/// A wider gap can be crossed in several places.
constexpr Angle widest_gap = 50 * one;
/// From each place, a lane tries this many crossings of the next ring, the nearest first.
constexpr std::size_t crossings_tried = 4;

/// A place where a lane can cross a ring.
struct Crossing {
    enum class State : std::uint8_t { Untried, Blocked, Open };

    Angle angle = 0;
    State state = State::Untried;
    std::vector<Point> onwards{};  ///< When it is open, the chain of curves from here to the centre.
};

struct LanePoint {
    Milli radius = 0;
    Angle angle = 0;
    Point position;
};

std::array<Point, 4> curve_between(LanePoint from, LanePoint to) {
    const Milli handle = (from.radius - to.radius) / 2;
    return {from.position, polar(from.radius - handle, from.angle), polar(to.radius + handle, to.angle), to.position};
}

class LaneFinder {
public:
    LaneFinder(Job& job, const Params& params, const Layout& layout)
        : job_(job), layout_(layout), clearance_(params, layout), rings_(layout.radii.size()) {
        std::vector<std::vector<Angle>> angles(rings_.size());
        for (const Element& element : std::span(layout.elements).subspan(1)) {
            if (element.parent < 0) angles[element.ring].push_back(element.angle);
        }
        for (std::size_t ring = 0; ring < rings_.size(); ++ring) {
            std::ranges::sort(angles[ring]);
            angles[ring].push_back(angles[ring].front() + full_turn);
            for (std::size_t i = 1; i < angles[ring].size(); ++i) {
                const Angle gap = angles[ring][i] - angles[ring][i - 1];
                const std::int32_t parts = 2 + gap / widest_gap;
                for (std::int32_t part = 1; part < parts; ++part)
                    rings_[ring].push_back({within_a_turn(angles[ring][i - 1] + gap * part / parts)});
            }
        }
    }

    /// Empty when there is no way.
    std::vector<Point> from_element(std::int32_t id) {
        const Element& start = layout_.elements[id];
        const auto radius = static_cast<Milli>(square_root(distance_squared(start.position, {})));
        const auto rings_inside =
            std::ranges::lower_bound(layout_.radii, radius - start.size / 2) - layout_.radii.begin();
        return way_inwards({radius, angle_of(start.position), start.position},
                           static_cast<std::int32_t>(rings_inside) - 1, id);
    }

    /// From a gap in the outer ring that is near the angle.
    std::vector<Point> from_outer_ring(Angle angle) {
        const std::int32_t ring = count_of(rings_) - 1;
        for (Crossing* crossing : nearest_crossings(ring, angle)) {
            if (is_open(ring, *crossing)) return crossing->onwards;
        }
        return {};
    }

private:
    LanePoint point_of(std::int32_t ring, const Crossing& crossing) const {
        return {layout_.radii[ring], crossing.angle, polar(layout_.radii[ring], crossing.angle)};
    }

    std::vector<Crossing*> nearest_crossings(std::int32_t ring, Angle angle) {
        std::vector<Crossing*> nearest;
        for (Crossing& crossing : rings_[ring]) nearest.push_back(&crossing);
        const std::size_t count = std::min(crossings_tried, nearest.size());
        std::ranges::partial_sort(nearest, nearest.begin() + static_cast<std::ptrdiff_t>(count), {},
                                  [&](const Crossing* crossing) {
                                      return std::pair(std::abs(turn_between(angle, crossing->angle)), crossing->angle);
                                  });
        nearest.resize(count);
        return nearest;
    }

    bool is_open(std::int32_t ring, Crossing& crossing) {
        if (crossing.state == Crossing::State::Untried) {
            crossing.onwards = way_inwards(point_of(ring, crossing), ring - 1, -1);
            crossing.state = crossing.onwards.empty() ? Crossing::State::Blocked : Crossing::State::Open;
        }
        return crossing.state == Crossing::State::Open;
    }

    /// `ring` is the next to cross, or -1 when only the centre is left.
    std::vector<Point> way_inwards(LanePoint from, std::int32_t ring, std::int32_t start) {
        if (job_.cancelled()) return {};
        if (ring < 0) {
            const std::array curve = curve_between(from, {0, from.angle, {}});
            return clearance_.element_in_the_way(curve, start, true) < 0
                       ? std::vector<Point>(curve.begin(), curve.end())
                       : std::vector<Point>();
        }
        for (Crossing* crossing : nearest_crossings(ring, from.angle)) {
            const std::array curve = curve_between(from, point_of(ring, *crossing));
            if (crossing->state == Crossing::State::Blocked || clearance_.element_in_the_way(curve, start, true) >= 0 ||
                !is_open(ring, *crossing))
                continue;
            std::vector<Point> chain(curve.begin(), curve.end() - 1);
            chain.insert(chain.end(), crossing->onwards.begin(), crossing->onwards.end());
            return chain;
        }
        return {};
    }

    Job& job_;
    const Layout& layout_;
    LaneClearance clearance_;
    std::vector<std::vector<Crossing>> rings_;
};

Problem lane_blocked(const Params& params, std::int32_t start) {
    return {.rule = "lane-blocked",
            .message = text("No lane from {} reaches the centre while it keeps {} from every element.",
                            start < 0 ? "the outer ring" : text("element {}", start), Decimal{params.path_clearance}),
            .remedy = "Lower the lane clearance or the elements per ring, or spread the rings out.",
            .params = {"path_clearance", "elements_max", "radius_min", "radius_max"},
            .subject = start < 0 ? Subject{} : subject(SubjectKind::Element, start)};
}

}  // namespace

std::vector<std::int32_t> lane_starts(const Params& params, const Layout& layout) {
    std::vector<std::int32_t> starts;
    const std::int32_t type = find_type(params, params.path_start_type);
    for (std::int32_t id = 1; id < count_of(layout.elements); ++id) {
        if (layout.elements[id].type == type) starts.push_back(id);
    }
    return starts;
}

LaneClearance::LaneClearance(const Params& params, const Layout& layout) : params_(params), layout_(layout) {
    for (std::int32_t id = 1; id < count_of(layout.elements); ++id) {
        by_distance_.emplace_back(square_root(distance_squared(layout.elements[id].position, {})), id);
        largest_size_ = std::max(largest_size_, layout.elements[id].size);
    }
    std::ranges::sort(by_distance_);
}

std::int32_t LaneClearance::element_in_the_way(std::span<const Point> curve, std::int32_t start,
                                               bool is_cautious) const {
    const std::vector<Point> points = flattened(curve, is_cautious ? 24 : 40);
    std::int64_t step = 0;
    Rect bounds = Rect::between(points.front(), points.back());
    std::int64_t nearest = distance_squared(points.front(), {});
    std::int64_t furthest = nearest;
    for (std::size_t i = 1; i < points.size(); ++i) {
        step = std::max(step, distance_squared(points[i - 1], points[i]));
        bounds = bounds.joined(Rect::between(points[i], points[i]));
        nearest = std::min(nearest, distance_squared(points[i], {}));
        furthest = std::max(furthest, distance_squared(points[i], {}));
    }
    // Between two points, the curve is at most about half a step from the nearer.
    const auto margin = static_cast<Milli>(is_cautious ? square_root(step) * 9 / 16 + 2 : 0);
    const Milli reach = largest_size_ / 2 + params_.path_clearance + margin + 2;
    const auto first = std::ranges::lower_bound(by_distance_, std::pair(square_root(nearest) - reach, 0));
    const auto end = std::ranges::lower_bound(by_distance_, std::pair(square_root(furthest) + reach, 0));
    for (const auto& [distance, id] : std::ranges::subrange(first, end)) {
        const Element& element = layout_.elements[id];
        if (id == start || !bounds.grown(reach).contains(element.position)) continue;
        const std::int64_t least = squared(element.size / 2 + params_.path_clearance + margin);
        if (std::ranges::any_of(points, [&](Point point) { return distance_squared(point, element.position) < least; }))
            return id;
    }
    return -1;
}

void add_lanes(Job& job, const Params& params, Layout& layout) {
    const std::vector<std::int32_t> starts =
        params.path_start_type.empty() ? std::vector<std::int32_t>(params.path_count, -1) : lane_starts(params, layout);
    if (starts.empty()) return;
    LaneFinder finder(job, params, layout);
    const Angle first_angle = job.stream().below(full_turn);
    for (std::int32_t lane = 0; lane < count_of(starts); ++lane) {
        const std::int32_t start = starts[lane];
        std::vector<Point> chain =
            start < 0 ? finder.from_outer_ring(within_a_turn(first_angle + full_turn * lane / count_of(starts)))
                      : finder.from_element(start);
        if (chain.empty()) {
            if (!job.failed()) job.report(lane_blocked(params, start));
            return;
        }
        layout.paths.push_back(std::move(chain));
        if (!job.trace) continue;
        job.trace->step("Lane {} winds from {} to the centre, through a gap in each ring.", lane,
                        start < 0 ? "the outer ring" : text("element {}", start));
        trace_path(*job.trace, params, layout, lane);
    }
}

void trace_path(Trace& trace, const Params& params, const Layout& layout, std::int32_t id) {
    constexpr std::int64_t pieces = 12;
    const std::span<const Point> points = layout.paths[id];
    for (std::int32_t first = 0; first + 3 < count_of(points); first += 3) {
        trace.delay(trace.path({Layer::Paths, Role::Trail, subject(SubjectKind::Path, id)},
                               flattened(points.subspan(first, 4), pieces)),
                    reveal_delay(params.ring_count - 1 - first / 3, params));
    }
}

}  // namespace stagesmith::rings
