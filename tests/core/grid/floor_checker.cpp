#include "core/grid/floor_checker.hpp"

#include "base/rule_violations.hpp"
#include "grid/contents/entity_kinds.hpp"
#include "grid/layout.hpp"
#include "grid/walkability.hpp"

#include <stagesmith/base/text.hpp>

#include <map>
#include <set>

namespace stagesmith::grid {
namespace {

class FloorChecker {
public:
    FloorChecker(const Floor& floor) : floor_(floor), bounds_(floor.cells.bounds()) {}

    std::vector<Problem> check(Point way_in) {
        for_each_cell(bounds_, [&](Point cell) { check_cell(cell); });
        check_doorways();
        check_entities();
        // Walking trusts the walls and the lists.
        if (!violations_.any()) check_reach(way_in);
        return violations_.take();
    }

private:
    void fail(const char* rule, const char* pattern, Point cell) {
        violations_.add(rule, text(pattern, cell.x, cell.y));
    }

    void check_cell(Point cell) {
        const std::int32_t room = floor_.room_ids[cell];
        const bool is_listed = room >= 0 && room < count_of(floor_.rooms) && floor_.rooms[room].bounds.contains(cell);
        if (is_in_a_room(floor_.cells[cell]) ? !is_listed : room != no_room)
            fail("room-list", "The list of rooms and the floor cells differ at {}, {}.", cell);
        if (!is_open(floor_.cells[cell])) return;
        for_each_cell(cell_at(cell).grown(1), [&](Point other) {
            if (!bounds_.contains(other) || floor_.cells[other] == Cell::Rock) {
                fail("wall-hole", "A wall is missing beside {}, {}.", cell);
            } else if (room != no_room && (floor_.cells[other] == Cell::Corridor ||
                                           (floor_.cells[other] == Cell::Floor && floor_.room_ids[other] != room))) {
                fail("room-wall", "A room's wall is broken at {}, {}.", other);
            }
        });
    }

    void check_doorways() {
        const std::vector<Doorway> found = find_doorways(floor_);
        const auto is_same_opening = [](const Doorway& a, const Doorway& b) {
            // An opening in a shared wall may be listed from either room.
            const bool is_reversed =
                a.room == b.beyond && a.beyond == b.room && step_towards(a.facing) == step_towards(b.facing) * -1;
            return a.room != no_room && a.area == b.area &&
                   (is_reversed || (a.room == b.room && a.beyond == b.beyond && a.facing == b.facing));
        };
        if (!std::equal(found.begin(), found.end(), floor_.doorways.begin(), floor_.doorways.end(), is_same_opening))
            violations_.add("doorway-list", "The list of doorways and the openings in walls differ.");
        for (const Doorway& doorway : floor_.doorways) {
            if (doorway.lock > 0 && !doorway.door)
                fail("lock", "The lock at {}, {} has no door.", doorway.area.origin());
        }
    }

    void check_entities() {
        std::set<std::int32_t> taken;
        for (const Entity& entity : floor_.entities) {
            const bool is_in_place = bounds_.contains(entity.cell) && floor_.room_ids[entity.cell] == entity.room &&
                                     (entity.room != no_room || floor_.cells[entity.cell] == Cell::Corridor);
            if (!is_in_place || !taken.insert(floor_.cells.index(entity.cell)).second)
                fail("entity-place", "The entity at {}, {} has no fit place to itself.", entity.cell);
        }
    }

    /// The cells that the player can stand on. A key opens every lock of its number, and is not used up.
    BitGrid walk(Point way_in, const Grid<Walkability>& walkable) const {
        Grid<std::uint8_t> numbers(bounds_.width, bounds_.height);  // Of the lock or the key on each cell.
        for (const Doorway& doorway : floor_.doorways) numbers.fill(doorway.area, doorway.lock);
        for (const Entity& entity : floor_.entities)
            numbers[entity.cell] = entity.type == EntityType::Key ? entity.lock : 0;
        BitGrid reached;
        reached.reset(bounds_.width, bounds_.height);
        std::set<std::uint8_t> keys;
        std::map<std::uint8_t, std::vector<Point>> locks_met;
        std::vector<Point> waiting{way_in};
        while (!waiting.empty()) {
            const Point cell = waiting.back();
            waiting.pop_back();
            if (reached.at(cell) || walkable[cell] == Walkability::Blocked || walkable[cell] == Walkability::Trapdoor)
                continue;
            const std::uint8_t number = numbers[cell];
            if (walkable[cell] == Walkability::Locked && !keys.contains(number)) {
                locks_met[number].push_back(cell);
                continue;
            }
            if (number > 0 && keys.insert(number).second)
                waiting.insert(waiting.end(), locks_met[number].begin(), locks_met[number].end());
            reached.set(cell);
            for (const Facing facing : all_facings) waiting.push_back(cell + step_towards(facing));
        }
        return reached;
    }

    void check_reach(Point way_in) {
        const Grid<Walkability> walkable = walkability_of(floor_);
        const BitGrid reached = walk(nearest_in(bounds_, way_in), walkable);
        const auto is_beside_reach = [&](Point cell) {
            return std::any_of(all_facings.begin(), all_facings.end(),
                               [&](Facing facing) { return reached.at(cell + step_towards(facing)); });
        };
        for_each_cell(bounds_, [&](Point cell) {
            if (reached.at(cell) || !is_open(floor_.cells[cell])) return;
            if (walkable[cell] == Walkability::Locked && is_beside_reach(cell)) {
                fail("key", "The lock at {}, {} has no key before it.", cell);
            } else if (walkable[cell] == Walkability::Open || !is_beside_reach(cell)) {
                fail("unreachable", "A player cannot walk to {}, {}.", cell);
            }
        });
    }

    const Floor& floor_;
    Rect bounds_;
    RuleViolations violations_;
};

}  // namespace

std::vector<Problem> check_floor(const Floor& floor, Point way_in) {
    return FloorChecker(floor).check(way_in);
}

}  // namespace stagesmith::grid
