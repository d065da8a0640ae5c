#include "generators/rings/repair.hpp"

namespace stagesmith::rings {
namespace {

constexpr std::int32_t most_clashes_shown = 5000;

void trace_move(Trace& trace, Milli radius, Angle from, Angle to) {
    const Angle turn = turn_between(from, to);
    if (turn == 0) return;
    const std::int32_t pieces = 1 + std::abs(turn) / (3 * one);
    std::vector<Point> points;
    for (std::int32_t i = 0; i <= pieces; ++i) points.push_back(polar(radius, from + turn * i / pieces));
    trace.path({Layer::Repairs, Role::Nudge}, points);
}

std::string name_of(const Params& params, const Layout& layout, std::int32_t id) {
    const Element& element = layout.elements[id];
    return id == 0 ? "the spawn" : text("{} {} on ring {}", params.types[element.type].name, id, element.ring);
}

void trace_placement(Job& job, const Params& params, const Layout& layout, const RingPlan& plan, std::int32_t ring,
                     const RingPlacement& placement) {
    Trace& trace = *job.trace;
    const std::vector<PlannedElement>& planned = plan.rings[ring];
    const std::int32_t count = count_of(placement.entries);
    const char* why = placement.yield > 0 ? "to make way for a ring outside it" : "as nudging was not enough";
    if (count < count_of(planned)) {
        trace.step("Ring {} goes down from {} elements to {}, with {} % of its jitter, {}.", ring, planned.size(),
                   count, placement.jitter_kept / 10, why);
    } else if (placement.jitter_kept < one) {
        trace.step("Ring {} keeps {} % of its jitter, {}.", ring, placement.jitter_kept / 10, why);
    } else {
        trace.step("Ring {} keeps its {} element{s}.", ring, count);
    }
    for (const PlannedElement& element_plan : planned) trace.retire(element_plan.mark);

    const Milli radius = layout.radii[ring];
    std::vector<std::pair<std::int32_t, MarkId>> to_nudge;
    for (std::int32_t slot = 0; slot < count; ++slot) {
        const RingPlacement::ElementPlacement& entry = placement.entries[slot];
        trace_move(trace, radius, slot_angle(ring, entry.slot, count_of(planned), planned[entry.slot].jitter),
                   entry.wanted);
        if (entry.blocker < 0) {
            trace_element(job, params, layout, placement.first_element + slot);
            continue;
        }
        Element waiting = layout.elements[placement.first_element + slot];
        waiting.position = polar(radius, entry.wanted);
        to_nudge.emplace_back(slot, trace_symbol(trace, waiting, params));
    }
    for (const auto& [slot, mark] : to_nudge) {
        const RingPlacement::ElementPlacement& entry = placement.entries[slot];
        const std::int32_t id = placement.first_element + slot;
        const Angle angle = layout.elements[id].angle;
        trace.step("Nudged {} by {}°: it was too near {}.", name_of(params, layout, id),
                   Decimal{turn_between(entry.wanted, angle)}, name_of(params, layout, entry.blocker));
        trace.retire(mark);
        trace_move(trace, radius, entry.wanted, angle);
        trace_element(job, params, layout, id);
    }
}

}  // namespace

void trace_clashes(Job& job, const Params& params, const Layout& layout, const RingPlan& plan, const BandUsage& usage,
                   SpacingChecker& spacing) {
    std::vector<Element> drawn{layout.elements.front()};
    std::vector<std::pair<Point, Point>> clashes;
    spacing.hash.reset(widest_clearance(params), params.ring_count * params.elements_max);
    spacing.hash.add({});
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        if (job.cancelled()) return;
        const std::vector<PlannedElement>& planned = plan.rings[ring];
        const std::int32_t ring_start = count_of(drawn);
        for (std::int32_t slot = 0; slot < count_of(planned) && count_of(clashes) < most_clashes_shown; ++slot) {
            Element element = usage.make_element(ring, planned[slot].band);
            element.angle = slot_angle(ring, slot, count_of(planned), planned[slot].jitter);
            element.position = polar(layout.radii[ring], element.angle);
            std::vector<std::int32_t> others;
            spacing.hash.any_near(element.position, [&](std::int32_t id) {
                if (distance_squared(element.position, drawn[id].position) <
                    squared(clearance(element.size, drawn[id].size, params)))
                    others.push_back(id);
                return false;
            });
            for (std::int32_t id = ring_start; id < count_of(drawn); ++id) {
                if (std::abs(turn_between(element.angle, drawn[id].angle)) < params.min_angle) others.push_back(id);
            }
            std::sort(others.begin(), others.end());
            others.erase(std::unique(others.begin(), others.end()), others.end());
            for (const std::int32_t id : others) clashes.emplace_back(element.position, drawn[id].position);
            drawn.push_back(element);
            spacing.hash.add(element.position);
        }
    }
    job.trace->step("Checked every pair, across rings too, and found {}{} too near.",
                    count_of(clashes) >= most_clashes_shown ? "at least " : "", clashes.size());
    for (const auto& [from, to] : clashes) job.trace->line({Layer::Clashes, Role::Clash}, from, to);
}

void trace_repairs(Job& job, const Params& params, const Layout& layout, const RingPlan& plan,
                   const std::vector<MarkId>& ring_marks, std::span<const RingPlacement> placements,
                   std::span<const Milli> radii_before) {
    Trace& trace = *job.trace;
    if (!std::equal(radii_before.begin(), radii_before.end(), layout.radii.begin())) {
        trace.step("Nothing less was enough, so the rings go back to their even radii.");
        for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
            trace.retire(ring_marks[ring]);
            trace_ring(job, params, layout, ring);
        }
    }
    for (std::int32_t ring = 0; ring < count_of(placements); ++ring)
        trace_placement(job, params, layout, plan, ring, placements[ring]);
}

}  // namespace stagesmith::rings
