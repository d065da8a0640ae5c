#include "generators/rings/repair.hpp"

namespace stagesmith::rings {
namespace {

constexpr std::int32_t most_nudges_each_way = 12;
constexpr std::int32_t packing_starts = 6;
/// A ring that has yielded this far has its fewest elements, evenly spaced.
constexpr std::int32_t most_yield = 3;
/// Places tried, in all. Real layouts take a few hundred; past this, repair goes straight to its last resort.
constexpr std::int64_t effort_budget = 5'000'000;

/// Places the rings from the inside out. A ring first nudges its elements, then reduces its jitter, then drops some.
/// If it still does not fit, the rings that it can touch are given fewer elements, and are placed again.
class Repairer {
public:
    Repairer(Job& job, const Params& params, const RingPlan& plan, const BandUsage& usage, Layout& layout,
             SpacingChecker& spacing)
        : job_(job),
          params_(params),
          plan_(plan),
          usage_(usage),
          layout_(layout),
          spacing_(spacing),
          placements_(params.ring_count),
          reach_(widest_clearance(params)) {}

    /// Returns how many rings were placed: all of them, or those inside the one that cannot be.
    std::int32_t place_all() {
        std::int32_t ring = 0;
        placements_[0].first_element = 1;
        while (ring < params_.ring_count && !job_.cancelled()) {
            if (place_ring(ring)) {
                if (++ring < params_.ring_count) placements_[ring].first_element = count_of(layout_.elements);
                continue;
            }
            if (last_resort_ || job_.failed()) break;
            job_.count_retry();
            ring = make_way_for(ring);
        }
        return ring;
    }

    std::span<const RingPlacement> placements() const { return placements_; }

    /// The most that the ring holds beside those inside it.
    std::int32_t most_placed() const { return most_placed_; }

private:
    /// Returns the ring to go on from.
    std::int32_t make_way_for(std::int32_t ring) {
        std::vector<Milli>& radii = layout_.radii;
        std::int32_t first = ring;
        for (std::int32_t inner = ring - 1;
             inner >= 0 && radii[ring] - radii[inner] < reach_ && effort_ < effort_budget; --inner) {
            if (placements_[inner].yield == most_yield) continue;
            ++placements_[inner].yield;
            first = inner;
        }
        if (first < ring) return first;

        last_resort_ = true;
        for (std::int32_t each = 0; each < params_.ring_count; ++each) {
            placements_[each].yield = most_yield;
            // A ring that was given hostile elements must stay outside the safe radius.
            const Milli base = base_radius(each, params_);
            const Milli even =
                radii[each] >= params_.spawn_safe_radius ? std::max(base, params_.spawn_safe_radius) : base;
            radii[each] = each > 0 ? std::max(even, radii[each - 1] + 1) : even;
        }
        return 0;
    }

    bool place_ring(std::int32_t ring) {
        const std::int32_t yield = placements_[ring].yield;
        const std::int32_t least = plan_.least_counts[ring];
        std::int32_t count = least + (count_of(plan_.rings[ring]) - least) * (most_yield - yield) / most_yield;
        count = std::max(least, std::min(count, capacity_at(layout_.radii[ring], params_)));
        most_placed_ = 0;
        while (true) {
            for (const Milli jitter_kept : {one, one / 2, 0}) {
                const bool worth_trying =
                    jitter_kept == 0 ? params_.angle_jitter > 0 || yield == most_yield : yield < most_yield;
                if (worth_trying && try_placing(ring, count, jitter_kept)) return true;
            }
            if (count == least || effort_ > effort_budget) break;
            count -= 1 + (count - least) / 8;
        }
        for (std::int32_t start = 0; last_resort_ && start < packing_starts; ++start) {
            if (try_packing(ring, count, full_turn / count * start / packing_starts)) return true;
        }
        spacing_.truncate(placements_[ring].first_element);
        return false;
    }

    /// Gives up even steps: goes once round the ring, and puts each element in the first place where it fits.
    bool try_packing(std::int32_t ring, std::int32_t count, Angle start) {
        spacing_.truncate(placements_[ring].first_element);
        angles_.clear();
        const Angle fine = std::max(1, full_turn / count / 64);
        Angle angle = start;
        for (RingPlacement::ElementPlacement& entry : placements_[ring].entries) {
            const Element element = usage_.make_element(ring, plan_.rings[ring][entry.slot].band);
            for (bool placed = false; !placed; angle += fine) {
                if (angle >= start + full_turn) return false;
                entry.wanted = within_a_turn(angle);
                placed = place(element, entry, 0, 0);
            }
            most_placed_ = std::max(most_placed_, count_of(angles_));
        }
        return true;
    }

    /// Keeps `count` of the ring's planned elements: those that a band requires, and the first of the rest.
    void choose_elements(std::int32_t ring, std::int32_t count) {
        const std::vector<PlannedElement>& planned = plan_.rings[ring];
        std::vector<RingPlacement::ElementPlacement>& entries = placements_[ring].entries;
        entries.clear();
        auto optional_left =
            count - std::count_if(planned.begin(), planned.end(),
                                  [](const PlannedElement& element_plan) { return element_plan.required; });
        for (std::int32_t index = 0; index < count_of(planned); ++index) {
            if (planned[index].required || optional_left-- > 0) entries.push_back({index});
        }
    }

    bool try_placing(std::int32_t ring, std::int32_t count, Milli jitter_kept) {
        RingPlacement& placement = placements_[ring];
        placement.jitter_kept = jitter_kept;
        spacing_.truncate(placement.first_element);
        angles_.clear();
        choose_elements(ring, count);
        // With nothing left to give up, finer nudges are worth their time.
        const Angle step = full_turn / count;
        const Angle nudge =
            std::max(1, last_resort_ ? step / (2 * most_nudges_each_way) : std::min(params_.nudge_angle, step / 2));
        const std::int32_t nudges = std::min(most_nudges_each_way, step / nudge);
        for (std::int32_t slot = 0; slot < count; ++slot) {
            RingPlacement::ElementPlacement& entry = placement.entries[slot];
            const PlannedElement& element_plan = plan_.rings[ring][entry.slot];
            entry.wanted = slot_angle(ring, slot, count, element_plan.jitter * jitter_kept / one);
            if (!place(usage_.make_element(ring, element_plan.band), entry, nudge, nudges) && !last_resort_)
                return false;
        }
        most_placed_ = std::max(most_placed_, count_of(angles_));
        return count_of(angles_) == count;
    }

    bool place(Element element, RingPlacement::ElementPlacement& entry, Angle nudge, std::int32_t nudges) {
        if (spacing_.must_stop()) return false;
        element.radius = layout_.radii[element.ring];
        for (std::int32_t tried = 0; tried <= 2 * nudges; ++tried) {
            ++effort_;
            element.angle = within_a_turn(entry.wanted + nudge * (tried % 2 == 1 ? (tried + 1) / 2 : -tried / 2));
            element.position = polar(element.radius, element.angle);
            const auto after = std::lower_bound(angles_.begin(), angles_.end(), std::pair(element.angle, 0));
            std::int32_t blocker = crowding_neighbour(element.angle, after);
            if (blocker < 0) blocker = spacing_.clash_of(element);
            if (tried == 0) entry.blocker = blocker;
            if (blocker >= 0) continue;
            angles_.emplace(after, element.angle, count_of(layout_.elements));
            spacing_.add(element);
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

    Job& job_;
    const Params& params_;
    const RingPlan& plan_;
    const BandUsage& usage_;
    Layout& layout_;
    SpacingChecker& spacing_;
    std::vector<RingPlacement> placements_;
    Milli reach_;
    Angles angles_;  ///< Of the elements placed so far on the current ring, in order, with their ids.
    std::int64_t effort_ = 0;
    std::int32_t most_placed_ = 0;
    bool last_resort_ = false;
};

Problem overfull(const Layout& layout, const RingPlan& plan, std::int32_t ring, std::int32_t held) {
    return {.rule = "ring-overfull",
            .message = text("Ring {}, at radius {}, holds {} element{s} beside what is inside it, and {} are needed.",
                            ring, Decimal{layout.radii[ring]}, held, plan.least_counts[ring]),
            .remedy =
                ring == 0
                    ? "Raise the inner radius, or lower the least elements per ring, the minimum distance or the sizes."
                    : "Raise the outer radius, or lower the ring count, the least elements per ring or the minimum "
                      "distance.",
            .params = {ring == 0 ? "radius_min" : "radius_max", "elements_min", "min_distance", "ring_count",
                       ring == 0 ? "radius_max" : "radius_min"},
            .subject = subject(SubjectKind::Ring, ring)};
}

/// Counts the repairs, and warns of what was given up.
void count_repairs(Job& job, const Params& params, Layout& layout, const RingPlan& plan, BandUsage& usage,
                   std::int32_t& repairs, std::span<const RingPlacement> placements) {
    std::int32_t with_less_jitter = 0;
    std::int32_t lowered = 0;
    std::int32_t dropped = 0;
    Subject first;
    std::fill(usage.counts.begin(), usage.counts.end(), 0);
    for (std::int32_t ring = 0; ring < count_of(placements); ++ring) {
        const RingPlacement& placement = placements[ring];
        const std::vector<PlannedElement>& planned = plan.rings[ring];
        const std::int32_t lost = count_of(planned) - count_of(placement.entries);
        const bool lost_jitter = placement.jitter_kept < one && params.angle_jitter > 0;
        dropped += lost;
        lowered += lost > 0 ? 1 : 0;
        with_less_jitter += lost_jitter ? 1 : 0;
        if (!first && (lost > 0 || lost_jitter)) first = subject(SubjectKind::Ring, ring);
        repairs += lost;
        for (std::int32_t slot = 0; slot < count_of(placement.entries); ++slot) {
            const std::int32_t index = placement.entries[slot].slot;
            ++usage.counts[planned[index].band];
            Element& element = layout.elements[placement.first_element + slot];
            element.was_repaired = element.angle != slot_angle(ring, index, count_of(planned), planned[index].jitter);
            repairs += element.was_repaired ? 1 : 0;
        }
    }
    if (!first) return;
    job.report({.severity = Severity::Warning,
                .rule = lowered > 0 ? "count-lowered" : "jitter-calmed",
                .message = lowered > 0
                               ? text("To keep the spacing, {} ring{s} gave up {} element{s}.", lowered, dropped)
                               : text("To keep the spacing, the jitter was calmed on {} ring{s}.", with_less_jitter),
                .remedy = "Raise the radii, or lower the most elements per ring or the minimum distance.",
                .params = {"elements_max", "radius_max", "min_distance"},
                .subject = first});
}

}  // namespace

void repair(Job& job, const Params& params, const RingPlan& plan, const std::vector<MarkId>& ring_marks, Layout& layout,
            BandUsage& usage, SpacingChecker& spacing, std::int32_t& repairs) {
    const std::int32_t in_clusters = params.cluster_chance * params.cluster_count_max / one;
    const std::int32_t expected = params.ring_count * params.elements_max * (1 + in_clusters) + 1;
    if (job.trace) trace_clashes(job, params, layout, plan, usage, spacing);
    layout.elements.reserve(expected);
    spacing.hash.reset(widest_clearance(params), expected);
    spacing.hash.add({});

    const std::vector<Milli> radii_before = layout.radii;
    Repairer repairer(job, params, plan, usage, layout, spacing);
    const std::int32_t placed = repairer.place_all();
    if (job.failed()) return;
    if (job.trace)
        trace_repairs(job, params, layout, plan, ring_marks, repairer.placements().first(placed), radii_before);
    if (placed < params.ring_count) {
        job.report(overfull(layout, plan, placed, repairer.most_placed()));
    } else {
        count_repairs(job, params, layout, plan, usage, repairs, repairer.placements());
    }
}

}  // namespace stagesmith::rings
