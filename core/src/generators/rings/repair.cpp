#include "generators/rings/repair.hpp"

namespace stagesmith::rings {
namespace {

constexpr std::int32_t most_nudges_each_way = 12;
constexpr std::int32_t packing_starts = 6;
/// A ring that has yielded this far has its fewest elements, evenly spaced.
constexpr std::int32_t most_yield = 3;
/// Places tried, in all. Real layouts take a few hundred; past this, repair goes straight to its last resort.
constexpr std::int64_t effort_budget = 5'000'000;

/// Seats the rings from the inside out. A ring first nudges its elements, then calms its jitter, then gives up some.
/// If it still does not fit, the rings that it can touch make way, and are seated again.
class Repairer {
public:
    explicit Repairer(Site& site)
        : site_(site), params_(site.params), seatings_(site.params.ring_count), reach_(widest_clearance(site.params)) {}

    /// Returns how many rings were seated: all of them, or those inside the one that cannot be.
    std::int32_t seat_all() {
        std::int32_t ring = 0;
        seatings_[0].first_element = 1;
        while (ring < params_.ring_count && !site_.job.cancelled()) {
            if (seat(ring)) {
                if (++ring < params_.ring_count) seatings_[ring].first_element = count_of(site_.layout.elements);
                continue;
            }
            if (last_resort_ || site_.job.failed()) break;
            site_.job.count_retry();
            ring = make_way_for(ring);
        }
        return ring;
    }

    std::span<const Seating> seatings() const { return seatings_; }

    /// The most that the ring holds beside those inside it.
    std::int32_t most_seated() const { return most_seated_; }

private:
    /// Returns the ring to go on from.
    std::int32_t make_way_for(std::int32_t ring) {
        std::vector<Milli>& radii = site_.layout.radii;
        std::int32_t first = ring;
        for (std::int32_t inner = ring - 1;
             inner >= 0 && radii[ring] - radii[inner] < reach_ && effort_ < effort_budget; --inner) {
            if (seatings_[inner].yield == most_yield) continue;
            ++seatings_[inner].yield;
            first = inner;
        }
        if (first < ring) return first;

        last_resort_ = true;
        for (std::int32_t each = 0; each < params_.ring_count; ++each) {
            seatings_[each].yield = most_yield;
            // A ring that was given hostile elements must stay outside the safe radius.
            const Milli base = base_radius(each, params_);
            const Milli even =
                radii[each] >= params_.spawn_safe_radius ? std::max(base, params_.spawn_safe_radius) : base;
            radii[each] = each > 0 ? std::max(even, radii[each - 1] + 1) : even;
        }
        return 0;
    }

    bool seat(std::int32_t ring) {
        const std::int32_t yield = seatings_[ring].yield;
        const std::int32_t least = site_.least_counts[ring];
        std::int32_t count = least + (count_of(site_.drafts[ring]) - least) * (most_yield - yield) / most_yield;
        count = std::max(least, std::min(count, capacity_at(site_.layout.radii[ring], params_)));
        most_seated_ = 0;
        while (true) {
            for (const Milli jitter_kept : {one, one / 2, 0}) {
                const bool worth_trying =
                    jitter_kept == 0 ? params_.angle_jitter > 0 || yield == most_yield : yield < most_yield;
                if (worth_trying && try_seating(ring, count, jitter_kept)) return true;
            }
            if (count == least || effort_ > effort_budget) break;
            count -= 1 + (count - least) / 8;
        }
        for (std::int32_t start = 0; last_resort_ && start < packing_starts; ++start) {
            if (try_packing(ring, count, full_turn / count * start / packing_starts)) return true;
        }
        site_.truncate(seatings_[ring].first_element);
        return false;
    }

    /// Gives up even steps: goes once round the ring, and puts each element in the first place where it fits.
    bool try_packing(std::int32_t ring, std::int32_t count, Angle start) {
        site_.truncate(seatings_[ring].first_element);
        angles_.clear();
        const Angle fine = std::max(1, full_turn / count / 64);
        Angle angle = start;
        for (Seating::Seat& seat : seatings_[ring].seats) {
            const Element element = site_.make_element(ring, site_.drafts[ring][seat.draft].band);
            for (bool placed = false; !placed; angle += fine) {
                if (angle >= start + full_turn) return false;
                seat.wanted = within_a_turn(angle);
                placed = place(element, seat, 0, 0);
            }
            most_seated_ = std::max(most_seated_, count_of(angles_));
        }
        return true;
    }

    /// Keeps `count` of the ring's drafts: those that a band requires, and the first of the rest.
    void choose_drafts(std::int32_t ring, std::int32_t count) {
        const std::vector<Draft>& drafts = site_.drafts[ring];
        std::vector<Seating::Seat>& seats = seatings_[ring].seats;
        seats.clear();
        auto optional_left =
            count - std::count_if(drafts.begin(), drafts.end(), [](const Draft& draft) { return draft.required; });
        for (std::int32_t draft = 0; draft < count_of(drafts); ++draft) {
            if (drafts[draft].required || optional_left-- > 0) seats.push_back({draft});
        }
    }

    bool try_seating(std::int32_t ring, std::int32_t count, Milli jitter_kept) {
        Seating& seating = seatings_[ring];
        seating.jitter_kept = jitter_kept;
        site_.truncate(seating.first_element);
        angles_.clear();
        choose_drafts(ring, count);
        // With nothing left to give up, finer nudges are worth their time.
        const Angle step = full_turn / count;
        const Angle nudge =
            std::max(1, last_resort_ ? step / (2 * most_nudges_each_way) : std::min(params_.nudge_angle, step / 2));
        const std::int32_t nudges = std::min(most_nudges_each_way, step / nudge);
        for (std::int32_t slot = 0; slot < count; ++slot) {
            Seating::Seat& seat = seating.seats[slot];
            const Draft& draft = site_.drafts[ring][seat.draft];
            seat.wanted = slot_angle(ring, slot, count, draft.wobble * jitter_kept / one);
            if (!place(site_.make_element(ring, draft.band), seat, nudge, nudges) && !last_resort_) return false;
        }
        most_seated_ = std::max(most_seated_, count_of(angles_));
        return count_of(angles_) == count;
    }

    bool place(Element element, Seating::Seat& seat, Angle nudge, std::int32_t nudges) {
        if (site_.must_stop()) return false;
        element.radius = site_.layout.radii[element.ring];
        for (std::int32_t tried = 0; tried <= 2 * nudges; ++tried) {
            ++effort_;
            element.angle = within_a_turn(seat.wanted + nudge * (tried % 2 == 1 ? (tried + 1) / 2 : -tried / 2));
            element.position = polar(element.radius, element.angle);
            const auto after = std::lower_bound(angles_.begin(), angles_.end(), std::pair(element.angle, 0));
            std::int32_t blocker = crowding_neighbour(element.angle, after);
            if (blocker < 0) blocker = site_.clash_of(element);
            if (tried == 0) seat.blocker = blocker;
            if (blocker >= 0) continue;
            angles_.emplace(after, element.angle, count_of(site_.layout.elements));
            site_.add(element);
            return true;
        }
        return false;
    }

    using Angles = std::vector<std::pair<Angle, std::int32_t>>;

    /// The element before or after this angle on the ring, round through 0, that is within min_angle; or -1.
    std::int32_t crowding_neighbour(Angle angle, Angles::const_iterator after) const {
        if (angles_.empty()) return -1;
        for (const auto& [other, id] : {after == angles_.end() ? angles_.front() : *after,
                                        after == angles_.begin() ? angles_.back() : *std::prev(after)}) {
            if (std::abs(turn_between(angle, other)) < params_.min_angle) return id;
        }
        return -1;
    }

    Site& site_;
    const Params& params_;
    std::vector<Seating> seatings_;
    Milli reach_;
    Angles angles_;  ///< Of the elements seated so far on the ring in hand, in order, with their ids.
    std::int64_t effort_ = 0;
    std::int32_t most_seated_ = 0;
    bool last_resort_ = false;
};

Problem overfull(const Site& site, std::int32_t ring, std::int32_t held) {
    return {.rule = "ring-overfull",
            .message = text("Ring {}, at radius {}, holds {} element{s} beside what is inside it, and {} are needed.",
                            ring, Decimal{site.layout.radii[ring]}, held, site.least_counts[ring]),
            .remedy = ring == 0 ? "Raise the inner radius, or lower the least count, the distance or the sizes."
                                : "Raise the outer radius, or lower the ring count, the least count or the distance.",
            .params = {ring == 0 ? "radius_min" : "radius_max", "elements_min", "min_distance", "ring_count",
                       ring == 0 ? "radius_max" : "radius_min"},
            .subject = subject(Thing::Ring, ring)};
}

/// Counts the repairs, and warns of what was given up.
void account(Site& site, std::span<const Seating> seatings) {
    std::int32_t calmed = 0;
    std::int32_t lowered = 0;
    std::int32_t dropped = 0;
    Subject first;
    std::fill(site.band_counts.begin(), site.band_counts.end(), 0);
    for (std::int32_t ring = 0; ring < count_of(seatings); ++ring) {
        const Seating& seating = seatings[ring];
        const std::vector<Draft>& drafts = site.drafts[ring];
        const std::int32_t lost = count_of(drafts) - count_of(seating.seats);
        const bool was_calmed = seating.jitter_kept < one && site.params.angle_jitter > 0;
        dropped += lost;
        lowered += lost > 0 ? 1 : 0;
        calmed += was_calmed ? 1 : 0;
        if (!first && (lost > 0 || was_calmed)) first = subject(Thing::Ring, ring);
        site.repairs += lost;
        for (std::int32_t slot = 0; slot < count_of(seating.seats); ++slot) {
            const std::int32_t draft = seating.seats[slot].draft;
            ++site.band_counts[drafts[draft].band];
            site.repairs += site.layout.elements[seating.first_element + slot].angle !=
                                    slot_angle(ring, draft, count_of(drafts), drafts[draft].wobble)
                                ? 1
                                : 0;
        }
    }
    if (!first) return;
    site.job.report({.severity = Severity::Warning,
                     .rule = lowered > 0 ? "count-lowered" : "jitter-calmed",
                     .message = lowered > 0
                                    ? text("To keep the spacing, {} ring{s} gave up {} element{s}.", lowered, dropped)
                                    : text("To keep the spacing, the jitter was calmed on {} ring{s}.", calmed),
                     .remedy = "Raise the radii, or lower the greatest count or the distance.",
                     .params = {"elements_max", "radius_max", "min_distance"},
                     .subject = first});
}

}  // namespace

void repair(Site& site) {
    const Params& params = site.params;
    const std::int32_t in_clusters = params.cluster_chance * params.cluster_count_max / one;
    const std::int32_t expected = params.ring_count * params.elements_max * (1 + in_clusters) + 1;
    if (site.job.trace) trace_clashes(site);
    site.layout.elements.reserve(expected);
    site.hash.reset(widest_clearance(params), expected);
    site.hash.add({});

    const std::vector<Milli> radii_before = site.layout.radii;
    Repairer repairer(site);
    const std::int32_t seated = repairer.seat_all();
    if (site.job.failed()) return;
    if (site.job.trace) trace_repairs(site, repairer.seatings().first(seated), radii_before);
    if (seated < params.ring_count) {
        site.job.report(overfull(site, seated, repairer.most_seated()));
    } else {
        account(site, repairer.seatings());
    }
}

}  // namespace stagesmith::rings
