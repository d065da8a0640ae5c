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

std::string name_of(const Site& site, std::int32_t id) {
    const Element& element = site.layout.elements[id];
    return id == 0 ? "the spawn" : text("{} {} on ring {}", site.params.types[element.type].name, id, element.ring);
}

void trace_seating(Site& site, std::int32_t ring, const Seating& seating) {
    Trace& trace = *site.job.trace;
    const std::vector<Draft>& drafts = site.drafts[ring];
    const std::int32_t count = count_of(seating.seats);
    const char* why = seating.yield > 0 ? "to make way for a ring outside it" : "as nudging was not enough";
    if (count < count_of(drafts)) {
        trace.step("Ring {} goes down from {} elements to {}, with {} % of its jitter, {}.", ring, drafts.size(), count,
                   seating.jitter_kept / 10, why);
    } else if (seating.jitter_kept < one) {
        trace.step("Ring {} keeps {} % of its jitter, {}.", ring, seating.jitter_kept / 10, why);
    } else {
        trace.step("Ring {} keeps its {} element{s}.", ring, count);
    }
    for (const Draft& draft : drafts) trace.retire(draft.mark);

    const Milli radius = site.layout.radii[ring];
    std::vector<std::pair<std::int32_t, MarkId>> to_nudge;
    for (std::int32_t slot = 0; slot < count; ++slot) {
        const Seating::Seat& seat = seating.seats[slot];
        trace_move(trace, radius, slot_angle(ring, seat.draft, count_of(drafts), drafts[seat.draft].wobble),
                   seat.wanted);
        if (seat.blocker < 0) {
            trace_element(site, seating.first_element + slot);
            continue;
        }
        Element waiting = site.layout.elements[seating.first_element + slot];
        waiting.position = polar(radius, seat.wanted);
        to_nudge.emplace_back(slot, trace_symbol(trace, waiting, site.params));
    }
    for (const auto& [slot, mark] : to_nudge) {
        const Seating::Seat& seat = seating.seats[slot];
        const std::int32_t id = seating.first_element + slot;
        const Angle angle = site.layout.elements[id].angle;
        trace.step("Nudged {} by {}°: it was too near {}.", name_of(site, id),
                   Decimal{turn_between(seat.wanted, angle)}, name_of(site, seat.blocker));
        trace.retire(mark);
        trace_move(trace, radius, seat.wanted, angle);
        trace_element(site, id);
    }
}

}  // namespace

void trace_clashes(const Site& site) {
    const Params& params = site.params;
    std::vector<Element> drawn{site.layout.elements.front()};
    std::vector<std::pair<Point, Point>> clashes;
    site.hash.reset(widest_clearance(params), params.ring_count * params.elements_max);
    site.hash.add({});
    for (std::int32_t ring = 0; ring < params.ring_count; ++ring) {
        if (site.job.cancelled()) return;
        const std::vector<Draft>& drafts = site.drafts[ring];
        const std::int32_t ring_start = count_of(drawn);
        for (std::int32_t slot = 0; slot < count_of(drafts) && count_of(clashes) < most_clashes_shown; ++slot) {
            Element element = site.make_element(ring, drafts[slot].band);
            element.angle = slot_angle(ring, slot, count_of(drafts), drafts[slot].wobble);
            element.position = polar(site.layout.radii[ring], element.angle);
            std::vector<std::int32_t> others;
            site.hash.any_near(element.position, [&](std::int32_t id) {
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
            site.hash.add(element.position);
        }
    }
    site.job.trace->step("Checked every pair, across rings too, and found {}{} too near.",
                         count_of(clashes) >= most_clashes_shown ? "at least " : "", clashes.size());
    for (const auto& [from, to] : clashes) site.job.trace->line({Layer::Clashes, Role::Clash}, from, to);
}

void trace_repairs(Site& site, std::span<const Seating> seatings, std::span<const Milli> radii_before) {
    Trace& trace = *site.job.trace;
    if (!std::equal(radii_before.begin(), radii_before.end(), site.layout.radii.begin())) {
        trace.step("Nothing less was enough, so the rings go back to their even radii.");
        for (std::int32_t ring = 0; ring < site.params.ring_count; ++ring) {
            trace.retire(site.ring_marks[ring]);
            trace_ring(site, ring);
        }
    }
    for (std::int32_t ring = 0; ring < count_of(seatings); ++ring) trace_seating(site, ring, seatings[ring]);
}

}  // namespace stagesmith::rings
