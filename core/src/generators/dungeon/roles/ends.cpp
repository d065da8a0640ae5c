// A floor's way in and way on, at ends of the longest route that its tree offers.
#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t none = -1;

class EndFinder {
public:
    EndFinder(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const CarveGrid& carved,
              const Floor& floor, FloorEnds& ends)
        : context_(context),
          graph_(graph),
          tree_(tree),
          carved_(carved),
          floor_(floor),
          ends_(ends),
          rooms_(floor.rooms) {}

    /// False when no room can be one of the ends, which is then `none`.
    bool find() {
        ends_.entry = context_.index > 0 ? carved_.room_at(context_.stairs_above->cell) : room_of_type(start_room);
        const std::int32_t boss = room_of_type(boss_room);
        const bool entry_is_open = ends_.entry == none;
        if (entry_is_open) {
            // The rooms below follow from the stairs, so with floors a reroll leaves the ends alone.
            Rng rng = context_.params.floor_count > 1 ? context_.first_roll() : context_.stream();
            // The room farthest from any other is one end of the tree's longest route.
            ends_.entry = farthest_start(boss != none ? boss : rng.below(count_of(rooms_)), none);
            if (ends_.entry == none) return false;
        }
        ends_.walk = walk_tree(tree_.links, ends_.entry);
        ends_.exit = boss != none ? boss : farthest(ends_.walk, [&](std::int32_t room) { return can_be_exit(room); });
        // The start may have taken the only room that suits the other end.
        if (ends_.exit == none && entry_is_open) return swap_ends();
        return ends_.exit != none;
    }

private:
    std::int32_t room_of_type(TypeId type) const {
        const auto found =
            std::find_if(rooms_.begin(), rooms_.end(), [type](const Room& room) { return room.type == type; });
        return found == rooms_.end() ? none : static_cast<std::int32_t>(found - rooms_.begin());
    }

    bool suits(std::int32_t room, TypeId type) const {
        const TypeRule& rule = context_.resolved.types[type];
        return is_plain(rooms_[room]) && rule.fits(rooms_[room].area) &&
               (rule.place != Place::DeadEnd || tree_.degrees[room] <= 1) &&
               rule.door_count.contains(tree_.degrees[room]);
    }

    bool can_be_exit(std::int32_t room) const {
        const bool is_alone = rooms_.size() == 1;
        if (room == ends_.entry && !is_alone) return false;
        if (context_.is_last())
            return (is_alone && context_.index == 0) ||
                   (suits(room, boss_room) &&
                    context_.resolved.types[boss_room].distance.contains(ends_.walk.hops[room]));
        return (is_alone || is_plain(rooms_[room]) || rooms_[room].pin >= 0) &&
               stairs_from(context_, ends_, floor_, room);
    }

    /// Most hops along the tree; then the greatest distance; then the lowest id.
    template <class Test>
    std::int32_t farthest(const Walk& walk, Test can_be) const {
        const Point origin = graph_.centres[walk.order.front()];
        std::int32_t best = none;
        std::pair<std::int32_t, std::int64_t> best_rank{-1, 0};
        for (std::int32_t room = 0; room < count_of(rooms_); ++room) {
            if (walk.hops[room] < best_rank.first) continue;
            const std::pair rank{walk.hops[room], distance_squared(graph_.centres[room], origin)};
            if (rank <= best_rank || !can_be(room)) continue;
            best = room;
            best_rank = rank;
        }
        return best;
    }

    std::int32_t farthest_start(std::int32_t origin, std::int32_t except) const {
        return farthest(walk_tree(tree_.links, origin),
                        [&](std::int32_t room) { return room != except && suits(room, start_room); });
    }

    bool swap_ends() {
        const std::int32_t first = ends_.entry;
        const std::int32_t other = farthest_start(first, first);
        if (other == none) return false;
        ends_.entry = other;
        ends_.walk = walk_tree(tree_.links, other);
        ends_.exit = can_be_exit(first) ? first : none;
        return ends_.exit != none;
    }

    FloorContext& context_;
    const CandidateGraph& graph_;
    const SpanningTree& tree_;
    const CarveGrid& carved_;
    const Floor& floor_;
    FloorEnds& ends_;
    const std::vector<Room>& rooms_;
};

Problem no_end(const FloorContext& context, const FloorEnds& ends) {
    if (ends.entry != none && !context.is_last()) {
        return {
            .rule = "no-stairs",
            .message = "No room can hold the stairs down: under each, the next floor's pins leave no place for a room.",
            .remedy = "Move or remove a pin on the floor below, or allow more rooms.",
            .params = {"pins", "room_count_max"}};
    }
    const TypeId type = ends.entry == none ? start_room : boss_room;
    return {.rule = "required-room",
            .message =
                text("No room can be the {} room: none that is free has its size{}.", type_name(type, context.params),
                     text("{}{}", context.resolved.types[type].place == Place::DeadEnd ? " and is a dead end" : "",
                          ranges_text(context.resolved.types[type]))),
            .remedy = "Ease that type's size or place, allow more rooms, or clear a pin's type.",
            .params = {"room_types", "room_count_max", "pins"}};
}

Problem route_too_short(const FloorContext& context, const FloorEnds& ends, std::int32_t length) {
    const FloorRequirements& required = context.required();
    const bool for_locks = required.locks > required.distance;
    const bool none_was_enough = context.longest_route < required.route_length();
    return {
        .rule = for_locks ? "too-many-locks" : "boss-too-near",
        .message = text("The longest route {} enters {} room{s}, and {} needs {}.",
                        none_was_enough ? "that was found" : "of this layout",
                        none_was_enough ? context.longest_route : length,
                        for_locks ? "a door for each lock" : "the boss distance", required.route_length()),
        .remedy = text("{}, or allow more rooms{}.", for_locks ? "Use fewer locks" : "Lower the minimum boss distance",
                       required.pins.empty() ? "" : ", or move the pinned ends apart"),
        .params = {for_locks ? "lock_count" : "boss_min_distance", "room_count_max", "width", "height"},
        .subject = subject(SubjectKind::Room, ends.exit)};
}

void trace_entry(Trace& trace, FloorContext& context, FloorEnds& ends, Floor& floor) {
    const std::int32_t entry = ends.entry;
    if (context.index > 0) {
        trace.step("Room {} is the way in: the stairs from above arrive there.", entry);
    } else if (floor.rooms.size() == 1) {
        trace.step("Room 0 is the start.{}", context.is_last() ? " A dungeon of one room has no boss." : "");
    } else {
        trace.step("Room {} is the start: of the rooms that suit, it ends the tree's longest route.", entry);
    }
    trace_room(context, floor, entry);
}

}  // namespace

void choose_ends(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const CarveGrid& carved,
                 FloorEnds& ends, Floor& floor) {
    std::vector<Room>& rooms = floor.rooms;
    Trace* trace = context.job.trace;
    if (!EndFinder(context, graph, tree, carved, floor, ends).find()) {
        context.report(no_end(context, ends));
        return;
    }
    if (context.index == 0) rooms[ends.entry].type = start_room;
    if (trace) trace_entry(*trace, context, ends, floor);

    const std::int32_t length = ends.walk.hops[ends.exit];
    context.longest_route = std::max(context.longest_route, length);
    const bool has_boss = context.is_last() && rooms[ends.exit].type != start_room;
    if (has_boss) rooms[ends.exit].type = boss_room;
    if (!context.is_last()) ends.stairs = *stairs_from(context, ends, floor, ends.exit);
    if (trace && (has_boss || !context.is_last())) {
        trace->step("Room {} {}: the farthest that suits, {} room{s} along the tree.", ends.exit,
                    has_boss ? "is the boss's" : "has the stairs down", length);
        trace_room(context, floor, ends.exit);
    }
    if (length < context.required().route_length()) context.report(route_too_short(context, ends, length));

    ends.on_route.assign(rooms.size(), 0);
    for (std::int32_t room = ends.exit; !ends.on_route[room]; room = ends.walk.parents[room]) ends.on_route[room] = 1;
    ends.branch_points.resize(rooms.size());
    for (const std::int32_t room : ends.walk.order)
        ends.branch_points[room] =
            ends.on_route[room] ? ends.walk.hops[room] : ends.branch_points[ends.walk.parents[room]];
}

void number_sections(const FloorContext& context, const Floor& floor, FloorEnds& ends) {
    ends.sections.clear();
    const auto rule_of = [&](std::int32_t room) -> const TypeRule& {
        return context.resolved.rule_of(floor.rooms[room]);
    };
    if (std::ranges::none_of(ends.walk.order, [&](std::int32_t room) { return rule_of(room).must_be_passed; })) return;
    ends.sections.resize(floor.rooms.size());
    for (const std::int32_t room : ends.walk.order) {
        const std::int32_t parent = ends.walk.parents[room];
        // Nothing may come between a room that is just before the boss and the boss's own.
        const bool is_set_apart = room == ends.exit && rule_of(parent).place == Place::BeforeBoss;
        ends.sections[room] = ends.sections[parent] + (rule_of(room).must_be_passed ? 1 : 0) + (is_set_apart ? 1 : 0);
    }
}

}  // namespace stagesmith::dungeon
