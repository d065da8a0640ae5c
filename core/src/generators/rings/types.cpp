#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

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

Problem no_type(const Site& site, std::int32_t ring) {
    const bool in_safety = !allows_hostiles(site, ring);
    return {.rule = "no-type",
            .message = text("Ring {}{} needs {} element{s}, and no band has {} left for it.", ring,
                            in_safety ? ", which is inside the safe radius," : "", site.params.elements_min,
                            in_safety ? "a harmless type" : "a type"),
            .remedy = in_safety
                          ? "Lower the safe radius or the least count, or add a band of a harmless type."
                          : "Raise a band's most, add a band with a weight and no limit, or lower the least count.",
            .params = in_safety ? std::vector<std::string>{"spawn_safe_radius", "radius_min", "bands", "elements_min"}
                                : std::vector<std::string>{"bands", "elements_min"},
            .subject = subject(Thing::Ring, ring)};
}

/// Gives every place a band by chance. False when it runs into a dead end, which another order might have avoided.
bool draw_types(Site& site, Rng& rng) {
    const Params& params = site.params;
    // The narrowest bands go first, or a wide one could take the only places that they have.
    std::vector<std::pair<Milli, std::int32_t>> demanding;
    for (std::int32_t band = 0; band < count_of(params.bands); ++band) {
        if (params.bands[band].least > 0) demanding.emplace_back(params.bands[band].to - params.bands[band].from, band);
    }
    std::sort(demanding.begin(), demanding.end());
    std::vector<std::int32_t> required_on(params.ring_count);
    for (const auto& [width, band] : demanding) {
        if (!place_required(site, band, required_on, rng)) return false;
    }
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        for (Draft& draft : site.drafts[ring]) {
            if (draft.required) continue;
            draft.band = draw_band(site, ring, allows_hostiles(site, ring), rng);
            if (draft.band < 0) return false;
            ++site.band_counts[draft.band];
        }
    }
    return true;
}

/// Gives the ring's places these bands, in a random order. The first `required` of them are its bands' least counts.
void seat_bands(Site& site, std::int32_t ring, std::span<const std::int32_t> bands, std::int32_t required, Rng& rng) {
    std::vector<Draft>& drafts = site.drafts[ring];
    for (std::size_t slot = bands.size(); site.job.trace && slot < drafts.size(); ++slot)
        site.job.trace->retire(drafts[slot].mark);
    drafts.resize(bands.size());
    for (std::int32_t slot = 0; slot < count_of(bands); ++slot) {
        Draft& other = drafts[rng.below(slot + 1)];
        drafts[slot].band = other.band;
        drafts[slot].required = other.required;
        other.band = bands[slot];
        other.required = slot < required;
    }
    site.least_counts[ring] = std::max(site.params.elements_min, required);
}

/// Finds types whenever the bands allow any. A ring grows where its bands need that, and stays smaller than was drawn
/// where they run out.
void match_types(Site& site, Rng& rng) {
    const Params& params = site.params;
    std::optional<std::vector<std::vector<std::int32_t>>> bands = match_least_counts(site, rng);
    if (!bands) return;
    std::vector<std::int32_t> required;
    for (const auto& on_ring : *bands) required.push_back(count_of(on_ring));
    for (std::size_t band = 0; band < params.bands.size(); ++band) site.band_counts[band] = params.bands[band].least;
    const auto add_one = [&](std::int32_t ring) {
        const std::int32_t band = draw_band(site, ring, allows_hostiles(site, ring), rng);
        if (band < 0) return false;
        ++site.band_counts[band];
        (*bands)[ring].push_back(band);
        return true;
    };
    // From the inside, so that the rings within the safe radius have the first choice of the harmless types.
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        while (count_of((*bands)[ring]) < params.elements_min) {
            if (add_one(ring)) continue;
            site.job.report(no_type(site, ring));
            return;
        }
    }
    std::int32_t left_out = 0;
    for (std::int32_t count = params.elements_min; count < params.elements_max; ++count) {
        for (std::int32_t ring = params.ring_count - 1; ring >= 0; --ring) {
            if (count_of((*bands)[ring]) <= count && count < count_of(site.drafts[ring]) && !add_one(ring)) ++left_out;
        }
    }
    if (site.job.trace)
        site.job.trace->step("Matched the bands' least counts to their rings, so that all of them fit.");
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring)
        seat_bands(site, ring, (*bands)[ring], required[ring], rng);
    if (left_out == 0) return;
    site.job.report(
        {.severity = Severity::Warning,
         .rule = "types-run-out",
         .message = text("The bands have no types left for {} of the elements that were drawn, so they are left out.",
                         left_out),
         .remedy = "Raise a band's most, add a band with no limit, or lower the greatest count.",
         .params = {"bands", "elements_max"}});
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
        if (drafts[slot].mark >= 0) trace.retire(drafts[slot].mark);
        drafts[slot].mark = trace_symbol(trace, element, params);
    }
    const Milli height = params.ring_count > 1 ? ring_step(params) : radius;
    trace.words({Layer::Values, Role::Note}, {-params.radius_max, -radius - height / 2, 2 * params.radius_max, height},
                "{} health, reward × {}", Decimal{params.health_base + std::int64_t{params.health_per_ring} * ring},
                Decimal{one + params.reward_per_ring * ring});
}

}  // namespace

Milli place_of(std::int32_t ring, const Params& params) {
    return params.ring_count > 1 ? ring * one / (params.ring_count - 1) : one;
}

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

    Rng rng = site.job.stream();
    site.matches_bands = site.matches_bands || !draw_types(site, rng);
    if (site.matches_bands) match_types(site, rng);
    for (std::int32_t ring = 0; site.job.trace && !site.job.failed() && ring < params.ring_count; ++ring)
        trace_types(site, ring);
}

}  // namespace stagesmith::rings
