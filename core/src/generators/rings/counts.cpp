#include "generators/rings/stages.hpp"

namespace stagesmith::rings {

namespace {

/// A band's least count is shared out evenly among its rings, from the outside in.
std::vector<std::int32_t> least_counts(const Params& params) {
    std::vector<std::int32_t> counts(params.ring_count);
    std::vector<std::int32_t> rings;
    for (const Band& band : params.bands) {
        rings.clear();
        for (std::int32_t ring = params.ring_count - 1; band.least > 0 && ring >= 0; --ring) {
            if (distance_to(band, ring, params) == 0) rings.push_back(ring);
        }
        for (std::int32_t i = 0; i < count_of(rings); ++i)
            counts[rings[i]] += (band.least + count_of(rings) - 1 - i) / count_of(rings);
    }
    for (std::int32_t& count : counts) count = std::clamp(count, params.elements_min, params.elements_max);
    return counts;
}

}  // namespace

void draw_counts(Job& job, const Params& params, const Layout& layout, RingPlan& plan) {
    Trace* trace = job.trace;
    const std::vector<Milli>& radii = layout.radii;
    Rng rng = job.stream();
    plan.rings.resize(radii.size());
    plan.least_counts = least_counts(params);
    for (std::int32_t ring = 0; ring < count_of(radii); ++ring) {
        const std::int64_t spread = params.elements_max - params.elements_min;
        const std::int64_t drawn = rng.below(one);
        std::int64_t extra = (spread + 1) * drawn / one;
        if (params.grow_counts && radii.size() > 1) {
            // The draw only rounds, so that no ring is emptier than the one inside it.
            const std::int64_t before = ring == 0 ? 0 : count_of(plan.rings[ring - 1]) - params.elements_min;
            extra = std::max(
                before, (spread * one * (radii[ring] - radii.front()) / (radii.back() - radii.front()) + drawn) / one);
        }
        const auto count = std::max(plan.least_counts[ring], static_cast<std::int32_t>(params.elements_min + extra));
        plan.rings[ring].resize(count);
        if (!trace) continue;
        trace->step("Ring {} gets {} element{s}, {} from {} to {}.", ring, count,
                    params.grow_counts ? "growing with the radius" : "drawn", params.elements_min, params.elements_max);
        for (std::int32_t slot = 0; slot < count; ++slot) {
            plan.rings[ring][slot].mark =
                trace->symbol({Layer::Elements, Role::Slot}, polar(radii[ring], slot_angle(0, slot, count, 0)),
                              params.spawn_size * 3 / 4);
        }
    }
}

}  // namespace stagesmith::rings
