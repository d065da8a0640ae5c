#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

void trace_background(Job& job, const Params& params, const Layout& layout, Milli max_offset) {
    Trace& trace = *job.trace;
    const Milli clusters = params.cluster_chance > 0 ? std::max(params.cluster_radius, widest_clearance(params)) : 0;
    const Rect extent =
        Rect{}.grown(base_radius(params.ring_count - 1, params) + max_offset + clusters + widest_clearance(params) / 2);
    const Rect frame = viewport_frame(params);
    trace.set_bounds(extent.joined(frame.grown(frame.width / 100)));
    trace.set_reveal({params.reveal_ms, reveal_fade(params)});
    trace.step("The spawn stands at the centre, with {} ring{s} around it.", params.ring_count);
    trace_element(job, params, layout, 0);
    if (!frame.empty())
        trace.label(trace.box({Layer::Viewport, Role::Viewport}, frame), "{} × {}", Decimal{frame.width},
                    Decimal{frame.height});
    if (params.spawn_safe_radius > 0) trace.circle({Layer::SafeRadius, Role::SafeZone}, {}, params.spawn_safe_radius);
}

}  // namespace

Milli ring_step(const Params& params) {
    return params.ring_count > 1 ? (params.radius_max - params.radius_min) / (params.ring_count - 1) : 0;
}

Milli base_radius(std::int32_t ring, const Params& params) {
    return params.radius_min + static_cast<Milli>(std::int64_t{params.radius_max - params.radius_min} * ring /
                                                  std::max(1, params.ring_count - 1));
}

std::int32_t capacity_at(Milli radius, const Params& params) {
    const auto holds = [&](std::int32_t count) {
        const Angle step = full_turn / count;
        return step >= params.min_angle &&
               distance_squared({radius, 0}, polar(radius, step)) >= squared(params.min_distance);
    };
    if (holds(params.elements_max)) return params.elements_max;
    std::int32_t known = 1;
    for (std::int32_t too_many = params.elements_max; known + 1 < too_many;) {
        const std::int32_t middle = (known + too_many) / 2;
        (holds(middle) ? known : too_many) = middle;
    }
    return known;
}

MarkId trace_ring(Job& job, const Params& params, const Layout& layout, std::int32_t ring) {
    Trace& trace = *job.trace;
    return trace.delay(
        trace.circle({Layer::Rings, Role::Ring, subject(SubjectKind::Ring, ring)}, {}, layout.radii[ring]),
        reveal_delay(ring, params));
}

void space_rings(Job& job, const Params& params, Layout& layout, std::vector<MarkId>& ring_marks) {
    Trace* trace = job.trace;
    const Milli step = ring_step(params);
    const auto max_offset = static_cast<Milli>(std::int64_t{step} * params.radius_jitter / one);
    layout.elements.push_back({.size = params.spawn_size});
    if (trace) trace_background(job, params, layout, max_offset);

    Rng rng = job.stream();
    std::vector<Milli>& radii = layout.radii;
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        const Milli base = base_radius(ring, params);
        // A ring keeps a tenth of a step outside the one before, so that they never cross.
        Milli radius =
            rng.between(std::max(base - max_offset, ring == 0 ? 1 : radii.back() + step / 10), base + max_offset);
        // Jitter must not shrink a ring until even the fewest elements no longer fit.
        if (radius < params.radius_min &&
            (radius < widest_clearance(params) || capacity_at(radius, params) < params.elements_min))
            radius = base;
        // Nor may it carry a ring into the safe radius, where the ring's hostile types could not stand.
        if (base >= params.spawn_safe_radius) radius = std::max(radius, params.spawn_safe_radius);
        radii.push_back(radius);
        if (!trace) continue;
        trace->step("Ring {} stands at {}, {} from its even place at {}.", ring, Decimal{radius},
                    Decimal{std::abs(radius - base)}, Decimal{base});
        trace->circle({Layer::BaseRings, Role::BaseRing}, {}, base);
        ring_marks.push_back(trace_ring(job, params, layout, ring));
    }
}

}  // namespace stagesmith::rings
