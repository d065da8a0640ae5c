#include "generators/rings/stages.hpp"

#include <array>

namespace stagesmith::rings {
namespace {

void trace_angles(Job& job, const Params& params, const Layout& layout, RingPlan& plan, std::int32_t ring) {
    Trace& trace = *job.trace;
    std::vector<PlannedElement>& planned = plan.rings[ring];
    const std::int32_t count = count_of(planned);
    const Milli radius = layout.radii[ring];
    const Angle max_offset = full_turn / count * params.angle_jitter / one;
    trace.step("Ring {}: steps of {}°{}, with each element moved by up to {}°.", ring, Decimal{full_turn / count},
               ring % 2 == 1 ? ", turned by half a step" : "", Decimal{max_offset});

    const Milli depth = std::min(radius, params.spawn_size / 2);
    for (std::int32_t slot = 0; slot < count; ++slot) {
        const Angle base = slot_angle(ring, slot, count, 0);
        trace.line({Layer::Wedges, Role::Wedge}, polar(radius - depth, base), polar(radius + depth, base));
        // Narrow pieces follow the ring's curve, and each stays convex.
        const std::int32_t pieces = max_offset == 0 ? 0 : 1 + max_offset / (4 * one);
        for (std::int32_t piece = 0; piece < pieces; ++piece) {
            const Angle from = base - max_offset + 2 * max_offset * piece / pieces;
            const Angle to = base - max_offset + 2 * max_offset * (piece + 1) / pieces;
            trace.polygon({Layer::Wedges, Role::WedgeFill},
                          std::array{polar(radius - depth, from), polar(radius + depth, from),
                                     polar(radius + depth, to), polar(radius - depth, to)});
        }
        trace.retire(planned[slot].mark);
        planned[slot].mark =
            trace.symbol({Layer::Elements, Role::Slot},
                         polar(radius, slot_angle(ring, slot, count, planned[slot].jitter)), params.spawn_size * 3 / 4);
    }
}

}  // namespace

void draw_angles(Job& job, const Params& params, const Layout& layout, RingPlan& plan) {
    const Rng stream = job.stream();
    for (std::int32_t ring = 0; ring < count_of(plan.rings); ++ring) {
        Rng rng = stream.for_item(ring);
        for (PlannedElement& element_plan : plan.rings[ring])
            element_plan.jitter = rng.between(-one, one) * params.angle_jitter / one;
        if (job.trace) trace_angles(job, params, layout, plan, ring);
    }
}

}  // namespace stagesmith::rings
