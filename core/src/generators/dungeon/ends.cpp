// A floor's way in and way on, at ends of the longest route that its tree offers.
#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t none = -1;

class EndFinder {
public:
    explicit EndFinder(Site& site) : site_(site), draft_(site.draft), rooms_(site.floor.rooms) {}

    /// False when no room can be one of the ends, which is then `none`.
    bool find() {
        draft_.entry = site_.index > 0 ? draft_.ground.room_at(site_.stairs_above().cell) : room_of_type(start_room);
        const std::int32_t boss = room_of_type(boss_room);
        const bool entry_is_open = draft_.entry == none;
        if (entry_is_open) {
            // The rooms below follow from the stairs, so with floors a reroll leaves the ends alone.
            Rng rng = site_.params.floor_count > 1 ? site_.first_roll() : site_.stream();
            // The room farthest from any other is one end of the tree's longest route.
            draft_.entry = farthest_start(boss != none ? boss : rng.below(count_of(rooms_)), none);
            if (draft_.entry == none) return false;
        }
        draft_.tree = walk_tree(draft_.tree_links, draft_.entry);
        draft_.exit = boss != none ? boss : farthest(draft_.tree, [&](std::int32_t room) { return can_be_exit(room); });
        // The start may have taken the only room that suits the other end.
        if (draft_.exit == none && entry_is_open) return swap_ends();
        return draft_.exit != none;
    }

private:
    std::int32_t room_of_type(TypeId type) const {
        const auto found =
            std::find_if(rooms_.begin(), rooms_.end(), [type](const Room& room) { return room.type == type; });
        return found == rooms_.end() ? none : static_cast<std::int32_t>(found - rooms_.begin());
    }

    bool suits(std::int32_t room, TypeId type) const {
        const TypeRule& rule = site_.brief.types[type];
        return is_plain(rooms_[room]) && rule.fits(rooms_[room].area) &&
               (rule.place != Place::DeadEnd || draft_.degrees[room] <= 1);
    }

    bool can_be_exit(std::int32_t room) const {
        const bool is_alone = rooms_.size() == 1;
        if (room == draft_.entry && !is_alone) return false;
        if (site_.is_last()) return (is_alone && site_.index == 0) || suits(room, boss_room);
        return (is_alone || is_plain(rooms_[room]) || rooms_[room].pin >= 0) && stairs_from(site_, room);
    }

    /// Most hops along the tree; then the greatest distance; then the lowest id.
    template <class Test>
    std::int32_t farthest(const Walk& walk, Test can_be) const {
        const Point origin = draft_.centres[walk.order.front()];
        std::int32_t best = none;
        std::pair<std::int32_t, std::int64_t> best_rank{-1, 0};
        for (std::int32_t room = 0; room < count_of(rooms_); ++room) {
            if (walk.hops[room] < best_rank.first) continue;
            const std::pair rank{walk.hops[room], distance_squared(draft_.centres[room], origin)};
            if (rank <= best_rank || !can_be(room)) continue;
            best = room;
            best_rank = rank;
        }
        return best;
    }

    std::int32_t farthest_start(std::int32_t origin, std::int32_t except) const {
        return farthest(walk_tree(draft_.tree_links, origin),
                        [&](std::int32_t room) { return room != except && suits(room, start_room); });
    }

    bool swap_ends() {
        const std::int32_t first = draft_.entry;
        const std::int32_t other = farthest_start(first, first);
        if (other == none) return false;
        draft_.entry = other;
        draft_.tree = walk_tree(draft_.tree_links, other);
        draft_.exit = can_be_exit(first) ? first : none;
        return draft_.exit != none;
    }

    Site& site_;
    Draft& draft_;
    const std::vector<Room>& rooms_;
};

Problem no_end(const Site& site) {
    if (site.draft.entry != none && !site.is_last()) {
        return {
            .rule = "no-stairs",
            .message = "No room can hold the stairs down: under each, the next floor's pins leave no place for a room.",
            .remedy = "Move or remove a pin on the floor below, or allow more rooms.",
            .params = {"pins", "room_count_max"}};
    }
    const TypeId type = site.draft.entry == none ? start_room : boss_room;
    return {
        .rule = "required-room",
        .message = text("No room can be the {} room: none that is free has its size{}.", type_name(type, site.params),
                        site.brief.types[type].place == Place::DeadEnd ? " and is a dead end" : ""),
        .remedy = "Ease that type's size or place, allow more rooms, or clear a pin's type.",
        .params = {"room_types", "room_count_max", "pins"}};
}

Problem route_too_short(const Site& site, std::int32_t length) {
    const FloorBrief& owed = site.owed();
    const bool for_locks = owed.locks > owed.distance;
    const bool none_was_enough = site.longest_route < owed.route_length();
    return {.rule = for_locks ? "too-many-locks" : "boss-too-near",
            .message = text("The longest route {} enters {} room{s}, and {} needs {}.",
                            none_was_enough ? "that was found" : "of this layout",
                            none_was_enough ? site.longest_route : length,
                            for_locks ? "a door for each lock" : "the boss distance", owed.route_length()),
            .remedy = text("{}, or allow more rooms{}.", for_locks ? "Use fewer locks" : "Lower the boss distance",
                           owed.pins.empty() ? "" : ", or move the pinned ends apart"),
            .params = {for_locks ? "lock_count" : "boss_min_distance", "room_count_max", "width", "height"},
            .subject = subject(Thing::Room, site.draft.exit)};
}

void trace_entry(Trace& trace, Site& site) {
    const std::int32_t entry = site.draft.entry;
    if (site.index > 0) {
        trace.step("Room {} is the way in: the stairs from above arrive there.", entry);
    } else if (site.floor.rooms.size() == 1) {
        trace.step("Room 0 is the start.{}", site.is_last() ? " A dungeon of one room has no boss." : "");
    } else {
        trace.step("Room {} is the start: of the rooms that suit, it ends the tree's longest route.", entry);
    }
    trace_room(trace, site, entry);
}

}  // namespace

void choose_ends(Site& site) {
    Draft& draft = site.draft;
    std::vector<Room>& rooms = site.floor.rooms;
    Trace* trace = site.job.trace;
    if (!EndFinder(site).find()) {
        site.report(no_end(site));
        return;
    }
    if (site.index == 0) rooms[draft.entry].type = start_room;
    if (trace) trace_entry(*trace, site);

    const std::int32_t length = draft.tree.hops[draft.exit];
    site.longest_route = std::max(site.longest_route, length);
    const bool has_boss = site.is_last() && rooms[draft.exit].type != start_room;
    if (has_boss) rooms[draft.exit].type = boss_room;
    if (!site.is_last()) draft.stairs = *stairs_from(site, draft.exit);
    if (trace && (has_boss || !site.is_last())) {
        trace->step("Room {} {}: the farthest that suits, {} room{s} along the tree.", draft.exit,
                    has_boss ? "is the boss's" : "has the stairs down", length);
        trace_room(*trace, site, draft.exit);
    }
    if (length < site.owed().route_length()) site.report(route_too_short(site, length));

    draft.on_route.assign(rooms.size(), 0);
    for (std::int32_t room = draft.exit; !draft.on_route[room]; room = draft.tree.parents[room])
        draft.on_route[room] = 1;
}

}  // namespace stagesmith::dungeon
