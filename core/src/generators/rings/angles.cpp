#include "generators/rings/stages.hpp"

#include <array>

namespace stagesmith::rings {
namespace {

void trace_angles(Site& site, std::int32_t ring) {
    Trace& trace = *site.job.trace;
    const Params& params = site.params;
    std::vector<Draft>& drafts = site.drafts[ring];
    const std::int32_t count = count_of(drafts);
    const Milli radius = site.layout.radii[ring];
    const Angle stray = full_turn / count * params.angle_jitter / one;
    trace.step("Ring {}: steps of {}°{}, with each element moved by up to {}°.", ring, Decimal{full_turn / count},
               ring % 2 == 1 ? ", turned by half a step" : "", Decimal{stray});

    const Milli depth = std::min(radius, params.spawn_size / 2);
    for (std::int32_t slot = 0; slot < count; ++slot) {
        const Angle base = slot_angle(ring, slot, count, 0);
        trace.line({Layer::Wedges, Role::Wedge}, polar(radius - depth, base), polar(radius + depth, base));
        // Narrow pieces follow the ring's curve, and each stays convex.
        const std::int32_t pieces = stray == 0 ? 0 : 1 + stray / (4 * one);
        for (std::int32_t piece = 0; piece < pieces; ++piece) {
            const Angle from = base - stray + 2 * stray * piece / pieces;
            const Angle to = base - stray + 2 * stray * (piece + 1) / pieces;
            trace.polygon({Layer::Wedges, Role::WedgeFill},
                          std::array{polar(radius - depth, from), polar(radius + depth, from),
                                     polar(radius + depth, to), polar(radius - depth, to)});
        }
        trace.retire(drafts[slot].mark);
        drafts[slot].mark =
            trace.symbol({Layer::Elements, Role::Slot},
                         polar(radius, slot_angle(ring, slot, count, drafts[slot].wobble)), params.spawn_size * 3 / 4);
    }
}

}  // namespace

void draw_angles(Site& site) {
    const Rng stream = site.job.stream();
    for (std::int32_t ring = 0; ring < count_of(site.drafts); ++ring) {
        Rng rng = stream.for_item(ring);
        for (Draft& draft : site.drafts[ring]) draft.wobble = rng.between(-one, one) * site.params.angle_jitter / one;
        if (site.job.trace) trace_angles(site, ring);
    }
}

}  // namespace stagesmith::rings
