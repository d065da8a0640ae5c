#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

/// From 0 for the inner ring to 1 for the outer.
Milli place_of(std::int32_t ring, const Params& params) {
    return params.ring_count > 1 ? ring * one / (params.ring_count - 1) : one;
}

bool allows_hostiles(const Site& site, std::int32_t ring) {
    return site.layout.radii[ring] >= site.params.spawn_safe_radius;
}

/// Gives a band its least count, on random free places of its rings. A ring takes no more of these than its least
/// count, so that repair never has to drop one.
bool place_required(Site& site, std::int32_t band, std::vector<std::int32_t>& required_on, Rng& rng) {
    const Params& params = site.params;
    std::vector<std::pair<std::int32_t, std::int32_t>> places;
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        if (distance_to(params.bands[band], ring, params) > 0 ||
            (site.type_of(band).hostile && !allows_hostiles(site, ring)))
            continue;
        for (std::int32_t slot = 0; slot < count_of(site.drafts[ring]); ++slot) {
            if (site.drafts[ring][slot].band < 0) places.emplace_back(ring, slot);
        }
    }
    for (; site.band_counts[band] < params.bands[band].least && !places.empty(); places.pop_back()) {
        std::swap(places[rng.below(count_of(places))], places.back());
        const auto [ring, slot] = places.back();
        if (required_on[ring] == site.least_counts[ring]) continue;
        ++required_on[ring];
        ++site.band_counts[band];
        site.drafts[ring][slot].band = band;
        site.drafts[ring][slot].required = true;
    }
    return site.band_counts[band] == params.bands[band].least;
}

Problem band_unmet(const Site& site, std::int32_t band) {
    const Band& row = site.params.bands[band];
    const bool hostile = site.type_of(band).hostile;
    Problem problem{
        .rule = "band-unmet",
        .message = text("Band {} needs {} of type {}, and its rings{} have space for {}.", band + 1, row.least,
                        row.type, hostile ? " outside the safe radius" : "", site.band_counts[band]),
        .remedy = text("Widen the band, lower its least, or put more elements on a ring{}.",
                       hostile ? "; or lower the safe radius" : ""),
        .params = {"bands", "elements_max", "elements_min"}};
    if (hostile) problem.params.insert(problem.params.begin(), {"spawn_safe_radius", "radius_max"});
    return problem;
}

Problem no_type(const Site& site, std::int32_t ring) {
    const bool in_safety = !allows_hostiles(site, ring);
    return {.rule = "no-type",
            .message = text("No band has {} left for ring {}{}.", in_safety ? "a harmless type" : "a type", ring,
                            in_safety ? ", which is inside the safe radius" : ""),
            .remedy = in_safety ? "Lower the safe radius, or add a band of a harmless type."
                                : "Add a band with a weight and no limit.",
            .params = in_safety ? std::vector<std::string>{"spawn_safe_radius", "radius_min", "bands"}
                                : std::vector<std::string>{"bands"},
            .subject = subject(Thing::Ring, ring)};
}

void trace_types(Site& site, std::int32_t ring) {
    const Params& params = site.params;
    Trace& trace = *site.job.trace;
    std::vector<Draft>& drafts = site.drafts[ring];
    std::vector<std::string> parts;
    for (std::int32_t type = 0; type < count_of(params.types); ++type) {
        const auto count = std::count_if(drafts.begin(), drafts.end(),
                                         [&](const Draft& draft) { return site.band_types[draft.band] == type; });
        if (count > 0) parts.push_back(text("{} × {}", count, params.types[type].name));
    }
    trace.step("Ring {}{} gets {}.", ring, allows_hostiles(site, ring) ? "" : ", inside the safe radius,",
               joined(parts));
    const Milli radius = site.layout.radii[ring];
    for (std::int32_t slot = 0; slot < count_of(drafts); ++slot) {
        Element element = site.make_element(ring, drafts[slot].band);
        element.position = polar(radius, slot_angle(ring, slot, count_of(drafts), drafts[slot].wobble));
        trace.retire(drafts[slot].mark);
        drafts[slot].mark = trace_symbol(trace, element, params);
    }
    const Milli height = params.ring_count > 1 ? ring_step(params) : radius;
    trace.words({Layer::Values, Role::Note}, {-params.radius_max, -radius - height / 2, 2 * params.radius_max, height},
                "{} health, reward × {}", Decimal{params.health_base + std::int64_t{params.health_per_ring} * ring},
                Decimal{one + params.reward_per_ring * ring});
}

}  // namespace

Milli distance_to(const Band& band, std::int32_t ring, const Params& params) {
    const Milli place = place_of(ring, params);
    return std::max({0, band.from - place, place - band.to});
}

std::int32_t draw_band(const Site& site, std::int32_t ring, bool hostile_allowed, Rng& rng) {
    const std::vector<Band>& bands = site.params.bands;
    // When none of the ring's own bands can serve, the nearest that can stand in.
    constexpr Milli out_of_play = 2 * one;

    const auto distance = [&](std::int32_t id) {
        const Band& band = bands[id];
        const bool can_serve = band.weight > 0 && (band.most == 0 || site.band_counts[id] < band.most) &&
                               (hostile_allowed || !site.type_of(id).hostile);
        return can_serve ? distance_to(band, ring, site.params) : out_of_play;
    };
    Milli nearest = out_of_play;
    Milli total = 0;
    for (std::int32_t id = 0; id < count_of(bands); ++id) {
        const Milli apart = distance(id);
        if (apart < nearest) total = 0;
        nearest = std::min(nearest, apart);
        if (apart == nearest) total += bands[id].weight;
    }
    if (nearest == out_of_play) return -1;
    Milli drawn = rng.below(total);
    for (std::int32_t id = 0;; ++id) {
        if (distance(id) == nearest) drawn -= bands[id].weight;
        if (drawn < 0) return id;
    }
}

void assign_types(Site& site) {
    const Params& params = site.params;
    for (const Band& band : params.bands) {
        const auto type = std::find_if(params.types.begin(), params.types.end(),
                                       [&](const Type& known) { return same_name(known.name, band.type); });
        site.band_types.push_back(static_cast<std::int32_t>(type - params.types.begin()));
    }
    site.band_counts.assign(params.bands.size(), 0);

    // The narrowest bands go first, or a wide one could take the only places that they have.
    std::vector<std::pair<Milli, std::int32_t>> demanding;
    for (std::int32_t band = 0; band < count_of(params.bands); ++band) {
        if (params.bands[band].least > 0) demanding.emplace_back(params.bands[band].to - params.bands[band].from, band);
    }
    std::sort(demanding.begin(), demanding.end());
    Rng rng = site.job.stream();
    std::vector<std::int32_t> required_on(params.ring_count);
    for (const auto& [width, band] : demanding) {
        if (place_required(site, band, required_on, rng)) continue;
        site.job.report(band_unmet(site, band));
        return;
    }
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        for (Draft& draft : site.drafts[ring]) {
            if (draft.required) continue;
            draft.band = draw_band(site, ring, allows_hostiles(site, ring), rng);
            if (draft.band < 0) {
                site.job.report(no_type(site, ring));
                return;
            }
            ++site.band_counts[draft.band];
        }
        if (site.job.trace) trace_types(site, ring);
    }
}

}  // namespace stagesmith::rings
