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
    DetourMap(FloorContext& context, const CarveGrid& carved, const Floor& floor, Point way_in) : direct_(context.required().locks, std::numeric_limits<std::int32_t>::max()) {
        BitGrid& open = context.scratch.bits[0];
        open = carved.floor;
        open.for_each_word([&](BitGrid::Word word) { open[word] |= carved.passages[word]; });
        std::vector<Point> ways_in{way_in};
        std::vector<Point> before_locks;
        std::vector<std::int32_t> locks;
        for (const Doorway& doorway : floor.doorways) {
            if (doorway.lock == 0) continue;
            open.clear(doorway.area);
            const Point onwards = step_towards(doorway.facing) * (floor.rooms[doorway.room].zone == doorway.lock ? -1 : 1);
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
    std::int32_t detour_to(Point cell, std::int32_t lock) const { return from_way_in_[cell] + to_lock_[cell] - direct_[lock]; }

private:
    Grid<std::int32_t> from_way_in_;
    Grid<std::int32_t> to_lock_;
    std::vector<std::int32_t> direct_;  ///< For each lock, the steps to it from its zone's way in.
};

Problem short_detour(const FloorContext& context, std::int32_t lock, std::int32_t room, std::int32_t detour) {
    const bool may_try_again = context.tries < tries_for_a_detour && context.work < most_work / 8;
    return {.severity = may_try_again ? Severity::Error : Severity::Warning,
            .rule = "key-detour",
            .message = text("Fetching key {} adds only {} step{s}, and {} are asked for.", lock, detour, context.params.key_min_detour),
            .remedy = "Allow more rooms, use fewer locks, or ask for a shorter key detour.",
            .params = {"key_min_detour", "room_count_max", "lock_count"},
            .subject = subject(SubjectKind::Room, room)};
}

}  // namespace

// A key lies in the middle of one of its room's sides, where nothing that blocks can stand.
void choose_key_cells(FloorContext& context, const FloorEnds& ends, const CarveGrid& carved, const Floor& floor, KeyPlaces& key_places) {
    if (context.params.key_min_detour == 0 || key_places.rooms.empty()) return;
    const Point way_in = context.index == 0 ? floor.rooms[ends.entry].area.centre() : context.stairs_above->cell;
    const DetourMap map(context, carved, floor, way_in);
    std::optional<Problem> problem;
    for (std::int32_t lock = 0; lock < count_of(key_places.rooms); ++lock) {
        const Rect room = floor.rooms[key_places.rooms[lock]].area;
        Point& best = key_places.cells.emplace_back();
        std::int32_t longest = std::numeric_limits<std::int32_t>::min();
        for (const Facing side : all_facings) {
            const Point cell = nearest_in(room, side_of(room, side).centre());
            if (cell == way_in || map.detour_to(cell, lock) <= longest) continue;
            best = cell;
            longest = map.detour_to(cell, lock);
        }
        if (longest < context.params.key_min_detour && !problem)
            problem = short_detour(context, context.required().first_zone + lock + 1, key_places.rooms[lock], longest);
    }
    if (problem) context.report(std::move(*problem));
}

}  // namespace stagesmith::dungeon
