#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

/// Tries the wanted angle and a few on each side of it. Returns whether the element was added.
bool place_in_cluster(const Params& params, const Layout& layout, SpacingChecker& spacing, Element element,
                      Angle wanted, Angle step) {
    const Point centre = layout.elements[element.parent].position;
    const bool hostile = params.types[element.type].hostile;
    for (const std::int32_t sixths : {0, 1, -1, 2, -2, 3}) {
        element.angle = within_a_turn(wanted + step * sixths / 6);
        element.position = centre + polar(element.radius, element.angle);
        if (hostile && distance_squared(element.position, {}) < squared(params.spawn_safe_radius)) continue;
        if (spacing.clash_of(element) >= 0) continue;
        spacing.add(element);
        return true;
    }
    return false;
}

/// Returns whether a cluster formed.
bool grow_cluster(Job& job, const Params& params, const Layout& layout, BandUsage& usage, SpacingChecker& spacing,
                  std::int32_t parent, Rng& rng) {
    const Element centre = layout.elements[parent];
    const std::int32_t count = rng.between(params.cluster_count_min, params.cluster_count_max);
    const Angle start = rng.below(full_turn);
    const std::vector<std::int32_t> counts_before = usage.counts;

    // Rounding a position can cost a thousandth or two of the distance.
    constexpr Milli slack = 2;
    Milli radius = params.cluster_radius;
    std::vector<std::int32_t> bands;
    for (std::int32_t i = 0; i < count; ++i) {
        const std::int32_t band = draw_band(params, usage, centre.ring, centre.radius >= params.spawn_safe_radius, rng);
        if (band < 0) break;
        ++usage.counts[band];
        bands.push_back(band);
        radius = std::max(radius, clearance(centre.size, usage.type_of(band).size, params) + slack);
    }
    const std::int32_t first = count_of(layout.elements);
    for (std::int32_t i = 0; i < count_of(bands); ++i) {
        Element element = usage.make_element(centre.ring, bands[i]);
        element.parent = parent;
        element.radius = radius;
        if (!place_in_cluster(params, layout, spacing, element, start + full_turn * i / count, full_turn / count))
            --usage.counts[bands[i]];
    }
    const std::int32_t placed = count_of(layout.elements) - first;
    Trace* trace = job.trace;
    if (placed < params.cluster_count_min) {
        spacing.truncate(first);
        usage.counts = counts_before;
        if (trace)
            trace->step("Element {} gets no cluster: {} fit around it, and {} are needed.", parent, placed,
                        params.cluster_count_min);
        return false;
    }
    if (!trace) return true;
    trace->step("Element {} becomes the centre of a cluster: {} of {} fit around it.", parent, placed, count);
    trace->delay(trace->circle({Layer::Rings, Role::Ring}, centre.position, radius), centre.reveal_ms);
    for (std::int32_t id = first; id < first + placed; ++id) trace_element(job, params, layout, id);
    return true;
}

}  // namespace

void grow_clusters(Job& job, const Params& params, const Layout& layout, BandUsage& usage, SpacingChecker& spacing) {
    const Milli chance = params.cluster_chance;
    if (job.trace)
        job.trace->step("Each element becomes the centre of a cluster with a chance of {} %.", Decimal{chance * 100});
    if (chance == 0) return;
    const Rng stream = job.stream();
    std::int32_t drawn = 0;
    std::int32_t formed = 0;
    for (std::int32_t id = 1, end = count_of(layout.elements); id < end; ++id) {
        if (spacing.must_stop() || (id % 256 == 0 && job.cancelled())) return;
        Rng rng = stream.for_item(id);
        if (!rng.chance(chance)) continue;
        ++drawn;
        formed += grow_cluster(job, params, layout, usage, spacing, id, rng) ? 1 : 0;
    }
    if (2 * formed >= drawn) return;
    job.report({.severity = Severity::Advice,
                .rule = "cluster-space",
                .message = text("Only {} of {} cluster{s} had space to form.", formed, drawn),
                .remedy = "Spread the rings out, or ask for smaller clusters.",
                .params = {"radius_max", "cluster_count_min", "cluster_radius"}});
}

}  // namespace stagesmith::rings
