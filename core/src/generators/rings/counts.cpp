#include "generators/rings/stages.hpp"

namespace stagesmith::rings {

void draw_counts(Site& site) {
    const Params& params = site.params;
    Trace* trace = site.job.trace;
    const std::vector<Milli>& radii = site.layout.radii;
    Rng rng = site.job.stream();
    site.drafts.resize(radii.size());
    for (std::int32_t ring = 0; ring < count_of(radii); ++ring) {
        const std::int64_t spread = params.elements_max - params.elements_min;
        const std::int64_t drawn = rng.below(one);
        std::int64_t extra = (spread + 1) * drawn / one;
        if (params.grow_counts && radii.size() > 1) {
            // The draw only rounds, so that no ring is emptier than the one inside it.
            const std::int64_t before = ring == 0 ? 0 : count_of(site.drafts[ring - 1]) - params.elements_min;
            extra = std::max(
                before, (spread * one * (radii[ring] - radii.front()) / (radii.back() - radii.front()) + drawn) / one);
        }
        const auto count = static_cast<std::int32_t>(params.elements_min + extra);
        site.drafts[ring].resize(count);
        if (!trace) continue;
        trace->step("Ring {} gets {} element{s}, {} from {} to {}.", ring, count,
                    params.grow_counts ? "growing with the radius" : "drawn", params.elements_min, params.elements_max);
        for (std::int32_t slot = 0; slot < count; ++slot) {
            site.drafts[ring][slot].mark =
                trace->symbol({Layer::Elements, Role::Slot}, polar(radii[ring], slot_angle(0, slot, count, 0)),
                              params.spawn_size * 3 / 4);
        }
    }
}

}  // namespace stagesmith::rings
