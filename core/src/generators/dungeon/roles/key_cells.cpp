// A key's detour is the steps that fetching it adds to the walk from its zone's way in to its lock.
#include "algo/regions.hpp"
#include "generators/dungeon/floor_state.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// A floor whose keys lie too near the way is laid out again this often, and is then kept with a warning.
constexpr std::int32_t tries_for_a_detour = 40;

/// Walks every zone at once, since the shut locks keep the zones apart.
class DetourMap {
public:
    DetourMap(FloorContext& context, const CarveGrid& carved, const Floor& floor, Point way_in)
        : direct_(context.required().locks, std::numeric_limits<std::int32_t>::max()) {
        BitGrid& open = context.scratch.bits[0];
        open = carved.floor;
        open.for_each_word([&](BitGrid::Word word) { open[word] |= carved.passages[word]; });
        std::vector<Point> ways_in{way_in};
        std::vector<Point> before_locks;
        std::vector<std::int32_t> locks;
        for (const Doorway& doorway : floor.doorways) {
            if (doorway.lock == 0) continue;
            open.clear(doorway.area);
            const Point onwards =
                step_towards(doorway.facing) * (floor.rooms[doorway.room].zone == doorway.lock ? -1 : 1);
            ways_in.push_back(doorway.area.origin() + onwards);
            before_locks.push_back(doorway.area.origin() - onwards);
            locks.push_back(doorway.lock - context.required().first_zone - 1);
        }
        from_way_in_ = walking_distances(open, std::move(ways_in));
        to_lock_ = walking_distances(open, before_locks);
        for (std::size_t door = 0; door < locks.size(); ++door)
            direct_[locks[door]] = std::min(direct_[locks[door]], from_way_in_[before_locks[door]]);
        context.work += carved.bounds().area() / 4;
    }

    /// `lock` counts the floor's own locks, from 0.
    std::int32_t detour_to(Point cell, std::int32_t lock) const {
        return from_way_in_[cell] + to_lock_[cell] - direct_[lock];
    }

private:
    Grid<std::int32_t> from_way_in_;
    Grid<std::int32_t> to_lock_;
    std::vector<std::int32_t> direct_;  ///< For each lock, the steps to it from its zone's way in.
};

bool may_try_again(const FloorContext& context) {
    return context.tries < tries_for_a_detour && context.work < most_work / 8;
}

Problem short_detour(const FloorContext& context, std::int32_t room, std::string message) {
    return {.severity = may_try_again(context) ? Severity::Error : Severity::Warning,
            .rule = "key-detour",
            .message = std::move(message),
            .remedy = "Allow more rooms, use fewer locks, or ask for a shorter key detour.",
            .params = {"key_min_detour", "room_count_max", "lock_count"},
            .subject = subject(SubjectKind::Room, room)};
}

/// A cell for a key, and a detour that it is sure to cost.
struct KeyCell {
    Point cell;
    std::int32_t detour = std::numeric_limits<std::int32_t>::min();
};

/// The middle of one of the room's sides, where nothing that blocks can stand.
template <class DetourTo>
KeyCell furthest_side(Rect room, Point way_in, DetourTo detour_to) {
    KeyCell best;
    for (const Facing side : all_facings) {
        const Point cell = nearest_in(room, side_of(room, side).centre());
        if (cell != way_in && detour_to(cell) > best.detour) best = {cell, detour_to(cell)};
    }
    return best;
}

/// At a dead end off the main route, a player walks the corridor and the room twice. That bounds the detour from below,
/// and mostly saves walking the floor. For any other room it gives no detour.
KeyCell key_at_a_dead_end(const FloorContext& context, const FloorEnds& ends, const Floor& floor, std::int32_t room) {
    const auto is_its_own = [&](const Doorway& doorway) { return doorway.room == room || doorway.beyond == room; };
    if (!context.params.separate_corridors || ends.on_route[room] ||
        std::ranges::count_if(floor.doorways, is_its_own) != 1)
        return {};
    const Rect door = std::ranges::find_if(floor.doorways, is_its_own)->area;
    const std::int32_t corridor = grid::steps_between(floor.rooms[ends.walk.parents[room]].area, door);
    // Coming back by another lane of a wide corridor can be progress.
    const auto sideways = static_cast<std::int32_t>(door.area() - 1);
    return furthest_side(floor.rooms[room].area, {}, [&](Point cell) {
        return 2 * (corridor + grid::steps_between(door, cell_at(cell))) - sideways;
    });
}

}  // namespace

void check_keys_are_off_the_route(FloorContext& context, const FloorEnds& ends, const KeyPlaces& key_places) {
    if (context.params.key_min_detour == 0 || !may_try_again(context)) return;
    const auto room = std::ranges::find_if(key_places.rooms, [&](std::int32_t its) { return ends.on_route[its] != 0; });
    if (room != key_places.rooms.end())
        context.report(short_detour(context, *room, "A key has no side branch to lie in."));
}

void choose_key_cells(FloorContext& context, const FloorEnds& ends, const CarveGrid& carved, const Floor& floor,
                      KeyPlaces& key_places) {
    const std::int32_t least = context.params.key_min_detour;
    if (least == 0) return;
    const Point way_in = context.index == 0 ? floor.rooms[ends.entry].area.centre() : context.stairs_above->cell;
    std::optional<DetourMap> map;
    std::optional<Problem> problem;
    for (std::int32_t lock = 0; lock < count_of(key_places.rooms); ++lock) {
        const std::int32_t room = key_places.rooms[lock];
        KeyCell key = key_at_a_dead_end(context, ends, floor, room);
        if (key.detour < least) {
            if (!map) map.emplace(context, carved, floor, way_in);
            key = furthest_side(floor.rooms[room].area, way_in, [&](Point cell) { return map->detour_to(cell, lock); });
        }
        key_places.cells.push_back(key.cell);
        if (key.detour >= least || problem) continue;
        problem = short_detour(context, room,
                               text("Fetching key {} adds only {} step{s}, and {} are asked for.",
                                    context.required().first_zone + lock + 1, key.detour, least));
    }
    if (problem) context.report(std::move(*problem));
}

}  // namespace stagesmith::dungeon
