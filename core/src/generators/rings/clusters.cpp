#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

/// Tries the wanted angle and a few on each side of it. Returns whether the element was added.
bool place_in_cluster(Site& site, Element element, Angle wanted, Angle step) {
    const Point centre = site.layout.elements[element.parent].position;
    const bool hostile = site.params.types[element.type].hostile;
    for (const std::int32_t sixths : {0, 1, -1, 2, -2, 3}) {
        element.angle = within_a_turn(wanted + step * sixths / 6);
        element.position = centre + polar(element.radius, element.angle);
        if (hostile && distance_squared(element.position, {}) < squared(site.params.spawn_safe_radius)) continue;
        if (site.clash_of(element) >= 0) continue;
        site.add(element);
        return true;
    }
    return false;
}

/// Returns whether a cluster formed.
bool grow_cluster(Site& site, std::int32_t parent, Rng& rng) {
    const Params& params = site.params;
    const Element centre = site.layout.elements[parent];
    const std::int32_t count = rng.between(params.cluster_count_min, params.cluster_count_max);
    const Angle start = rng.below(full_turn);
    const std::vector<std::int32_t> counts_before = site.band_counts;

    // Rounding a position can cost a thousandth or two of the distance.
    constexpr Milli slack = 2;
    Milli radius = params.cluster_radius;
    std::vector<std::int32_t> bands;
    for (std::int32_t i = 0; i < count; ++i) {
        const std::int32_t band = draw_band(site, centre.ring, centre.radius >= params.spawn_safe_radius, rng);
        if (band < 0) break;
        ++site.band_counts[band];
        bands.push_back(band);
        radius = std::max(radius, clearance(centre.size, site.type_of(band).size, params) + slack);
    }
    const std::int32_t first = count_of(site.layout.elements);
    for (std::int32_t i = 0; i < count_of(bands); ++i) {
        Element element = site.make_element(centre.ring, bands[i]);
        element.parent = parent;
        element.radius = radius;
        if (!place_in_cluster(site, element, start + full_turn * i / count, full_turn / count))
            --site.band_counts[bands[i]];
    }
    const std::int32_t placed = count_of(site.layout.elements) - first;
    Trace* trace = site.job.trace;
    if (placed < params.cluster_count_min) {
        site.truncate(first);
        site.band_counts = counts_before;
        if (trace)
            trace->step("Element {} gets no cluster: {} fit around it, and {} are needed.", parent, placed,
                        params.cluster_count_min);
        return false;
    }
    if (!trace) return true;
    trace->step("Element {} becomes the centre of a cluster: {} of {} fit around it.", parent, placed, count);
    trace->delay(trace->circle({Layer::Rings, Role::Ring}, centre.position, radius), centre.reveal_ms);
    for (std::int32_t id = first; id < first + placed; ++id) trace_element(site, id);
    return true;
}

}  // namespace

void grow_clusters(Site& site) {
    const Milli chance = site.params.cluster_chance;
    if (site.job.trace)
        site.job.trace->step("Each element becomes the centre of a cluster with a chance of {} %.",
                             Decimal{chance * 100});
    if (chance == 0) return;
    const Rng stream = site.job.stream();
    std::int32_t drawn = 0;
    std::int32_t formed = 0;
    for (std::int32_t id = 1, end = count_of(site.layout.elements); id < end; ++id) {
        if (site.must_stop() || (id % 256 == 0 && site.job.cancelled())) return;
        Rng rng = stream.for_item(id);
        if (!rng.chance(chance)) continue;
        ++drawn;
        formed += grow_cluster(site, id, rng) ? 1 : 0;
    }
    if (2 * formed >= drawn) return;
    site.job.report({.severity = Severity::Advice,
                     .rule = "cluster-space",
                     .message = text("Only {} of {} cluster{s} had space to form.", formed, drawn),
                     .remedy = "Spread the rings out, or ask for smaller clusters.",
                     .params = {"radius_max", "cluster_count_min", "cluster_radius"}});
}

}  // namespace stagesmith::rings
