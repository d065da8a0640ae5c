#include "generators/rings/lanes.hpp"

namespace stagesmith::rings {
namespace {

/// One ring's elements, as angle and id, in order of angle.
using Around = std::vector<std::pair<Angle, std::int32_t>>;

std::vector<Around> sort_rings(const Layout& layout) {
    std::vector<Around> rings(layout.radii.size());
    for (std::int32_t id = 1; id < count_of(layout.elements); ++id) {
        const Element& element = layout.elements[id];
        if (element.parent < 0) rings[element.ring].emplace_back(element.angle, id);
    }
    for (Around& ring : rings) std::sort(ring.begin(), ring.end());
    return rings;
}

/// The ring's two elements on either side of an angle, the nearer first.
std::pair<std::int32_t, std::int32_t> either_side(const Around& ring, Angle angle) {
    const auto found = std::lower_bound(ring.begin(), ring.end(), std::pair(angle, 0));
    const auto& after = found == ring.end() ? ring.front() : *found;
    const auto& before = found == ring.begin() ? ring.back() : *std::prev(found);
    const bool after_is_nearer =
        std::abs(turn_between(angle, after.first)) < std::abs(turn_between(angle, before.first));
    return after_is_nearer ? std::pair(after.second, before.second) : std::pair(before.second, after.second);
}

/// A Catmull-Rom curve through the stops, as cubic Béziers. Both handles of a stop lie on one line, so it is smooth.
std::vector<Point> curve_through(std::span<const Point> stops) {
    const auto handle = [&](std::size_t stop) {
        const Point across = stops[std::min(stop + 1, stops.size() - 1)] - stops[stop > 0 ? stop - 1 : 0];
        return Point{across.x / 6, across.y / 6};
    };
    std::vector<Point> points{stops.front()};
    for (std::size_t i = 1; i < stops.size(); ++i)
        points.insert(points.end(), {stops[i - 1] + handle(i - 1), stops[i] - handle(i), stops[i]});
    return points;
}

void add_paths(Job& job, const Params& params, Layout& layout, const std::vector<Around>& rings) {
    const std::vector<Element>& elements = layout.elements;
    std::vector<bool> used(elements.size());
    const Angle start = job.stream().below(full_turn);
    for (std::int32_t path = 0; path < params.path_count; ++path) {
        Angle heading = within_a_turn(start + full_turn * path / params.path_count);
        std::vector<Point> stops;
        for (std::int32_t ring = count_of(rings) - 1; ring >= 0; --ring) {
            // Paths keep apart for as long as the other side offers a free element.
            const auto [nearer, further] = either_side(rings[ring], heading);
            const std::int32_t stop = used[nearer] && !used[further] ? further : nearer;
            used[stop] = true;
            heading = elements[stop].angle;
            stops.push_back(elements[stop].position);
        }
        stops.emplace_back();
        layout.paths.push_back(curve_through(stops));
        if (!job.trace) continue;
        job.trace->step("Path {} runs from the outer ring to the centre, through a near element on each ring.", path);
        trace_path(*job.trace, params, layout, path);
    }
}

void add_links(Job& job, const Params& params, Layout& layout, const std::vector<Around>& rings) {
    std::vector<Element>& elements = layout.elements;
    for (std::int32_t id = 1; id < count_of(elements); ++id) {
        Element& element = elements[id];
        std::int32_t from = element.parent;
        if (from < 0) from = element.ring == 0 ? 0 : either_side(rings[element.ring - 1], element.angle).first;
        element.unlock_level = elements[from].unlock_level + params.unlock_step;
        layout.links.push_back({from, id});
        Trace* trace = job.trace;
        if (!trace) continue;
        trace->step("Element {} unlocks at level {}, from element {}.", id, element.unlock_level, from);
        trace->delay(trace->line({Layer::Links, Role::Link}, elements[from].position, element.position),
                     element.reveal_ms);
    }
}

void add_cross_links(Job& job, const Params& params, Layout& layout, const std::vector<Around>& rings) {
    // Beyond this, a straight link would pass near the ring inside.
    constexpr Angle widest_link = 50 * one;
    const Rng stream = job.stream().for_item(2);
    for (const Around& ring : rings) {
        for (std::size_t i = 0; ring.size() > 2 && i < ring.size(); ++i) {
            const auto [angle, a] = ring[i];
            const auto [next_angle, b] = ring[(i + 1) % ring.size()];
            const Element& element = layout.elements[a];
            if (within_a_turn(next_angle - angle) > widest_link ||
                !stream.lots_for({element.ring, element.slot}).chance(params.cross_link_chance))
                continue;
            layout.cross_links.push_back({a, b});
            if (!job.trace) continue;
            job.trace->step("Elements {} and {} are neighbours on a ring, and get a cross-link by chance.", a, b);
            job.trace->delay(job.trace->line({Layer::Links, Role::Loop}, element.position, layout.elements[b].position),
                             element.reveal_ms);
        }
    }
}

void trace_names(Trace& trace, const Params& params, const Layout& layout) {
    const Milli width = 3 * widest_clearance(params);
    for (std::size_t id = 0; id < layout.names.size(); ++id) {
        const Element& element = layout.elements[id];
        const Rect below{element.position.x - width / 2, element.position.y + element.size / 2, width, width / 6};
        if (!layout.names[id].empty())
            trace.delay(trace.words({Layer::Names, Role::Note}, below, "{}", layout.names[id]), element.reveal_ms);
    }
}

}  // namespace

void connect(Job& job, const Params& params, Layout& layout) {
    if (job.trace) trace_names(*job.trace, params, layout);
    const bool has_lanes = params.path_mode == PathMode::Between;
    if (has_lanes) add_lanes(job, params, layout);
    if (job.failed()) return;
    if (params.path_count == 0 && !params.links) {
        if (job.trace && layout.paths.empty()) job.trace->step("No paths or links are asked for.");
        return;
    }
    const std::vector<Around> rings = sort_rings(layout);
    if (!has_lanes) add_paths(job, params, layout, rings);
    if (params.links) add_links(job, params, layout, rings);
    if (params.links && params.cross_link_chance > 0) add_cross_links(job, params, layout, rings);
}

}  // namespace stagesmith::rings
