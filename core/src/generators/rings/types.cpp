#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

/// Gives a band its least count, on random free places of its rings. A ring takes no more of these than its least
/// count, so that repair never has to drop one.
bool place_required(const Params& params, const Layout& layout, RingPlan& plan, BandUsage& usage, std::int32_t band,
                    std::vector<std::int32_t>& required_on, Rng& rng) {
    std::vector<std::pair<std::int32_t, std::int32_t>> places;
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        if (distance_to(params.bands[band], ring, params) > 0 ||
            (usage.type_of(band).hostile && !allows_hostiles(params, layout, ring)))
            continue;
        for (std::int32_t slot = 0; slot < count_of(plan.rings[ring]); ++slot) {
            if (plan.rings[ring][slot].band < 0) places.emplace_back(ring, slot);
        }
    }
    for (; usage.counts[band] < params.bands[band].least && !places.empty(); places.pop_back()) {
        std::swap(places[rng.below(count_of(places))], places.back());
        const auto [ring, slot] = places.back();
        if (required_on[ring] == plan.least_counts[ring]) continue;
        ++required_on[ring];
        ++usage.counts[band];
        plan.rings[ring][slot].band = band;
        plan.rings[ring][slot].required = true;
    }
    return usage.counts[band] == params.bands[band].least;
}

Problem no_type(const Params& params, const Layout& layout, std::int32_t ring) {
    const bool in_safety = !allows_hostiles(params, layout, ring);
    return {.rule = "no-type",
            .message = text("Ring {}{} needs {} element{s}, and no band has {} left for it.", ring,
                            in_safety ? ", which is inside the safe radius," : "", params.elements_min,
                            in_safety ? "a harmless type" : "a type"),
            .remedy = in_safety
                          ? "Lower the safe radius or the least elements per ring, or add a band of a harmless type."
                          : "Raise a band's maximum count, add a band with a weight and no limit, or lower the least "
                            "elements per ring.",
            .params = in_safety ? std::vector<std::string>{"spawn_safe_radius", "radius_min", "bands", "elements_min"}
                                : std::vector<std::string>{"bands", "elements_min"},
            .subject = subject(SubjectKind::Ring, ring)};
}

/// Gives every place a band by chance. False when it runs into a dead end, which another order might have avoided.
bool draw_types(const Params& params, const Layout& layout, RingPlan& plan, BandUsage& usage, Rng& rng) {
    // The narrowest bands go first, or a wide one could take the only places that they have.
    std::vector<std::pair<Milli, std::int32_t>> demanding;
    for (std::int32_t band = 0; band < count_of(params.bands); ++band) {
        if (params.bands[band].least > 0) demanding.emplace_back(params.bands[band].to - params.bands[band].from, band);
    }
    std::sort(demanding.begin(), demanding.end());
    std::vector<std::int32_t> required_on(params.ring_count);
    for (const auto& [width, band] : demanding) {
        if (!place_required(params, layout, plan, usage, band, required_on, rng)) return false;
    }
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        for (PlannedElement& element_plan : plan.rings[ring]) {
            if (element_plan.required) continue;
            element_plan.band = draw_band(params, usage, ring, allows_hostiles(params, layout, ring), rng);
            if (element_plan.band < 0) return false;
            ++usage.counts[element_plan.band];
        }
    }
    return true;
}

/// Gives the ring's places these bands, in a random order. The first `required` of them are its bands' least counts.
void shuffle_bands_onto(Job& job, const Params& params, RingPlan& plan, std::int32_t ring,
                        std::span<const std::int32_t> bands, std::int32_t required, Rng& rng) {
    std::vector<PlannedElement>& planned = plan.rings[ring];
    for (std::size_t slot = bands.size(); job.trace && slot < planned.size(); ++slot)
        job.trace->retire(planned[slot].mark);
    planned.resize(bands.size());
    for (std::int32_t slot = 0; slot < count_of(bands); ++slot) {
        PlannedElement& other = planned[rng.below(slot + 1)];
        planned[slot].band = other.band;
        planned[slot].required = other.required;
        other.band = bands[slot];
        other.required = slot < required;
    }
    plan.least_counts[ring] = std::max(params.elements_min, required);
}

/// Finds types whenever the bands allow any. A ring grows where its bands need that, and stays smaller than was drawn
/// where they run out.
void match_types(Job& job, const Params& params, const Layout& layout, RingPlan& plan, BandUsage& usage, Rng& rng) {
    std::optional<std::vector<std::vector<std::int32_t>>> bands = match_least_counts(job, params, layout, usage, rng);
    if (!bands) return;
    std::vector<std::int32_t> required;
    for (const auto& on_ring : *bands) required.push_back(count_of(on_ring));
    for (std::size_t band = 0; band < params.bands.size(); ++band) usage.counts[band] = params.bands[band].least;
    const auto add_one = [&](std::int32_t ring) {
        const std::int32_t band = draw_band(params, usage, ring, allows_hostiles(params, layout, ring), rng);
        if (band < 0) return false;
        ++usage.counts[band];
        (*bands)[ring].push_back(band);
        return true;
    };
    // From the inside, so that the rings within the safe radius have the first choice of the harmless types.
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        while (count_of((*bands)[ring]) < params.elements_min) {
            if (add_one(ring)) continue;
            job.report(no_type(params, layout, ring));
            return;
        }
    }
    std::int32_t left_out = 0;
    for (std::int32_t count = params.elements_min; count < params.elements_max; ++count) {
        for (std::int32_t ring = params.ring_count - 1; ring >= 0; --ring) {
            if (count_of((*bands)[ring]) <= count && count < count_of(plan.rings[ring]) && !add_one(ring)) ++left_out;
        }
    }
    if (job.trace) job.trace->step("Matched the bands' least counts to their rings, so that all of them fit.");
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring)
        shuffle_bands_onto(job, params, plan, ring, (*bands)[ring], required[ring], rng);
    if (left_out == 0) return;
    job.report(
        {.severity = Severity::Warning,
         .rule = "types-run-out",
         .message = text("The bands have no types left for {} of the elements that were drawn, so they are left out.",
                         left_out),
         .remedy = "Raise a band's maximum count, add a band with no limit, or lower the most elements per ring.",
         .params = {"bands", "elements_max"}});
}

void trace_types(Job& job, const Params& params, const Layout& layout, RingPlan& plan, BandUsage& usage,
                 std::int32_t ring) {
    Trace& trace = *job.trace;
    std::vector<PlannedElement>& planned = plan.rings[ring];
    std::vector<std::string> parts;
    for (std::int32_t type = 0; type < count_of(params.types); ++type) {
        const auto count = std::count_if(planned.begin(), planned.end(), [&](const PlannedElement& element_plan) {
            return usage.types[element_plan.band] == type;
        });
        if (count > 0) parts.push_back(text("{} × {}", count, params.types[type].name));
    }
    trace.step("Ring {}{} gets {}.", ring, allows_hostiles(params, layout, ring) ? "" : ", inside the safe radius,",
               joined(parts));
    const Milli radius = layout.radii[ring];
    for (std::int32_t slot = 0; slot < count_of(planned); ++slot) {
        Element element = usage.make_element(ring, planned[slot].band);
        element.position = polar(radius, slot_angle(ring, slot, count_of(planned), planned[slot].jitter));
        if (planned[slot].mark >= 0) trace.retire(planned[slot].mark);
        planned[slot].mark = trace_symbol(trace, element, params);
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

std::int32_t draw_band(const Params& params, const BandUsage& usage, std::int32_t ring, bool hostile_allowed,
                       Rng& rng) {
    const std::vector<Band>& bands = params.bands;
    // When none of the ring's own bands has a type left, the nearest bands that have one are used.
    constexpr Milli out_of_play = 2 * one;

    const auto distance = [&](std::int32_t id) {
        const Band& band = bands[id];
        const bool can_serve = band.weight > 0 && (band.most == 0 || usage.counts[id] < band.most) &&
                               (hostile_allowed || !usage.type_of(id).hostile);
        return can_serve ? distance_to(band, ring, params) : out_of_play;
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

void assign_types(Job& job, const Params& params, const Layout& layout, RingPlan& plan, BandUsage& usage) {
    for (const Band& band : params.bands) usage.types.push_back(find_type(params, band.type));
    usage.counts.assign(params.bands.size(), 0);

    Rng rng = job.stream();
    usage.is_matched = usage.is_matched || !draw_types(params, layout, plan, usage, rng);
    if (usage.is_matched) match_types(job, params, layout, plan, usage, rng);
    if (params.spread_types && !job.failed()) spread_types(usage, plan, rng);
    for (std::int32_t ring = 0; job.trace && !job.failed() && ring < params.ring_count; ++ring)
        trace_types(job, params, layout, plan, usage, ring);
}

}  // namespace stagesmith::rings
