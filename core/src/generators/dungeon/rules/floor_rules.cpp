#include "algo/region_map.hpp"
#include "generators/dungeon/corridors/cells.hpp"
#include "generators/dungeon/rules/rules.hpp"
#include "grid/contents/entity_kinds.hpp"

namespace stagesmith::dungeon {
namespace {

/// grid::is_obstacle() as a bit for each type, which takes no branch.
constexpr unsigned obstacle_types = [] {
    unsigned types = 0;
    for (int type = 0; type <= static_cast<int>(EntityType::Trapdoor); ++type)
        types |= (grid::is_obstacle(static_cast<EntityType>(type)) ? 1U : 0U) << type;
    return types;
}();

template <class Item>
std::int32_t position_of(const Item& item, const std::vector<Item>& list) {
    return static_cast<std::int32_t>(&item - list.data());
}

class FloorChecker {
public:
    FloorChecker(const Floor& floor, std::int32_t index, const ResolvedParams& resolved, Scratch& scratch,
                 CellMasks& masks, RuleViolations& faults)
        : floor_(floor),
          index_(index),
          resolved_(resolved),
          params_(resolved.params),
          masks_(masks),
          scratch_(scratch.bits[0]),
          faults_(faults),
          openings_(floor.rooms.size()) {
        read_cells(floor.cells, masks);
    }

    std::int32_t check(bool is_edited) {
        check_rooms();
        check_doorways();
        check_walls();
        check_types();
        check_entities(is_edited);
        return static_cast<std::int32_t>(std::count(openings_.begin(), openings_.end(), 1));
    }

private:
    void fail(const char* rule, std::string message, Subject subject = {}) {
        faults_.add(rule, std::move(message), subject, index_);
    }

    void check_walls() {
        const Rect inside = floor_.cells.bounds().grown(-1);
        BitGrid& open = scratch_;
        open.for_each_word([&](BitGrid::Word word) { open[word] = masks_.floor[word] | masks_.passage[word]; });
        Bits holes = 0;
        Bits breaches = 0;
        open.for_each_word([&](BitGrid::Word word) {
            holes |= (open.around(word) & ~open[word]) ^ masks_.wall[word];
            breaches |= masks_.floor.around(word) & masks_.corridor[word];
        });
        const auto is_open_on = [&](Facing side) { return open.any(side_of(inside, side)); };
        if (holes != 0 || std::any_of(all_facings.begin(), all_facings.end(), is_open_on))
            fail("wall-hole", "The walls do not stand exactly between the open cells and the rock.");
        if (breaches != 0) fail("room-wall", "A corridor breaks a room's wall.");
    }

    void check_rooms() {
        const std::int32_t count = count_of(floor_.rooms);
        if (count < params_.room_count_min || count > params_.room_count_max)
            fail("room-count", text("The floor has {} room{s}.", count));
        scratch_.reset(floor_.cells.width(), floor_.cells.height());
        for (std::int32_t id = 0; id < count; ++id) {
            const Rect area = floor_.rooms[id].area;
            if (scratch_.any(area.grown(params_.room_gap).clipped(floor_.cells.bounds())))
                fail("room-gap", text("Room {} is too close to another.", id), subject(SubjectKind::Room, id));
            scratch_.set(area);
        }
        if (scratch_ != masks_.floor) fail("room-list", "The rooms' boxes and the floor cells differ.");
    }

    /// Straight through its room's wall, no wider than a corridor, and on to the corridor or the room that it names.
    bool is_sound(const Doorway& doorway, Point out) const {
        const Rect area = doorway.area;
        const std::ptrdiff_t stride = floor_.cells.width();
        const std::ptrdiff_t along = (out.y & 1) + (out.x & 1) * stride;
        const std::ptrdiff_t outwards = out.x + out.y * stride;
        const std::int32_t width = area.width * area.height;
        const Cell* cell = &floor_.cells[area.origin()];
        if (width > params_.corridor_width || cell[-along] != Cell::Wall ||
            !floor_.rooms[doorway.room].area.contains(area.moved(out * -1)) ||
            (doorway.beyond >= 0 && !floor_.rooms[doorway.beyond].area.contains(area.origin() + out))) {
            return false;
        }
        const Cell* const end = cell + along * width;
        for (; *cell == Cell::Doorway; cell += along) {
            if (!is_open(cell[outwards]) || (cell[outwards] == Cell::Floor) != (doorway.beyond >= 0)) return false;
        }
        return cell == end;
    }

    void fail_doorway(const Doorway& doorway, const char* rule, const char* pattern) {
        fail(rule, text(pattern, doorway.area.x, doorway.area.y),
             subject(SubjectKind::Doorway, position_of(doorway, floor_.doorways)));
    }

    void check_doorways() {
        BitGrid& doors = scratch_;
        doors.reset(floor_.cells.width(), floor_.cells.height());
        masks_.passage = masks_.corridor;
        std::int32_t unlisted = count_doorway_cells(floor_.cells);
        std::int32_t last_cell = -1;
        for (const Doorway& doorway : floor_.doorways) {
            const Point out = step_towards(doorway.facing);
            const std::int32_t width = doorway.area.width * doorway.area.height;
            const std::int32_t cell = floor_.cells.index(doorway.area.origin());
            if (std::exchange(last_cell, cell) >= cell)
                fail_doorway(doorway, "doorway-list", "The doorway at {}, {} is listed twice, or out of order.");
            if (!is_sound(doorway, out))
                fail_doorway(doorway, "room-wall", "The doorway at {}, {} is not a clean opening.");
            if (doorway.lock > 0 && !doorway.door) fail_doorway(doorway, "lock", "The lock at {}, {} has no door.");
            unlisted -= width;
            width == 1 ? masks_.passage.set(doorway.area.origin()) : masks_.passage.set(doorway.area);
            ++openings_[doorway.room];
            if (doorway.beyond >= 0) ++openings_[doorway.beyond];
            if (!doorway.door || (width == 1 && floor_.cells[doorway.area.origin() + out] != Cell::Doorway)) continue;
            if (doors.any(doorway.area.moved(out)))
                fail_doorway(doorway, "double-door", "Two doors stand back to back at {}, {}.");
            doors.set(doorway.area);
        }
        if (unlisted != 0) fail("doorway-list", "The list of doorways and the openings in walls differ.");
    }

    void check_types() {
        std::vector<std::int32_t> counts(resolved_.types.size());
        std::int32_t pinned = 0;
        for (std::int32_t id = 0; id < count_of(floor_.rooms); ++id) {
            const Room& room = floor_.rooms[id];
            const TypeRule& type = resolved_.types[room.type];
            const auto refuse = [&](const char* rule, const char* cause) {
                fail(rule, text("Room {}, a {} room, {}.", id, type_name(room.type, params_), cause),
                     subject(SubjectKind::Room, id));
            };
            ++counts[room.type];
            if (room.pin >= 0) {
                const Pin& pin = params_.pins[room.pin];
                pinned += room.area == Rect{pin.x, pin.y, pin.width, pin.height} ? 1 : 0;
            }
            if ((room.pin < 0 || room.type == normal_room) && !type.size.holds(room.area))
                refuse("room-type", "has the wrong size");
            if (type.place == Place::DeadEnd && openings_[id] > 1) refuse("room-type", "is not a dead end");
            if (room.theme >= params_.themes.size()) refuse("theme", "has no theme");
        }
        if (pinned != count_of(resolved_.floors[index_].pins) + count_of(resolved_.floors[index_].expected))
            fail("pin", "A pinned room is missing, or has moved.");
        for (TypeId type = first_listed_type; type < static_cast<TypeId>(counts.size()); ++type) {
            if (!resolved_.types[type].count.contains(counts[type]))
                fail("room-type", text("The floor has {} {} room{s}.", counts[type], type_name(type, params_)));
        }
    }

    void fail_entity(const Entity& entity, const char* rule, const char* cause) {
        fail(rule, text("The {} at {}, {} {}.", type_name(entity.type), entity.cell.x, entity.cell.y, cause),
             subject(SubjectKind::Entity, position_of(entity, floor_.entities)));
    }

    /// For obstacles that may stand anywhere: each room's free floor must be in one piece, and reach its doorways.
    void check_ways_round(const BitGrid& obstacles) {
        BitGrid free = masks_.floor;
        free.for_each_word([&](BitGrid::Word word) { free[word] &= ~obstacles[word]; });
        const RegionMap regions(free);
        for (std::int32_t id = 0; id < count_of(floor_.rooms); ++id) {
            std::int32_t own = -1;
            for_each_cell(floor_.rooms[id].area, [&](Point cell) {
                if (!free.at(cell)) return;
                if (own < 0) own = regions.at(cell);
                if (regions.at(cell) != own)
                    fail("blocked-way", text("Things that block the way cut room {} in two.", id),
                         subject(SubjectKind::Room, id));
            });
        }
        for (const Doorway& doorway : floor_.doorways) {
            const Point out = step_towards(doorway.facing);
            if (obstacles.any(doorway.area.moved(out)) || obstacles.any(doorway.area.moved(out * -1)))
                fail_doorway(doorway, "blocked-way", "Something blocks the doorway at {}, {}.");
        }
    }

    /// A thing that has free floor all round it cannot close a way, and can be reached.
    void check_entities(bool is_edited) {
        BitGrid& taken = masks_.entities;
        BitGrid& obstacles = scratch_;
        for (BitGrid* bits : {&taken, &obstacles}) bits->reset(floor_.cells.width(), floor_.cells.height());
        for (const Entity& entity : floor_.entities) {
            const BitGrid::Spot spot = taken.spot(entity.cell);

            const auto is_an_obstacle = static_cast<std::int32_t>(obstacle_types >> static_cast<int>(entity.type) & 1);
            const bool in_place =
                entity.room >= 0
                    ? floor_.rooms[entity.room].area.grown(is_edited ? 0 : -is_an_obstacle).contains(entity.cell)
                    : floor_.cells[entity.cell] == Cell::Corridor && is_an_obstacle == 0;
            if (!in_place || taken.at(spot)) fail_entity(entity, "entity-place", "has no fit place to itself");
            taken.set(spot);
            obstacles[spot.word] |= static_cast<Bits>(is_an_obstacle) << spot.bit;
        }
        if (is_edited) {
            check_ways_round(obstacles);
            return;
        }
        Bits touching = 0;
        obstacles.for_each_word([&](BitGrid::Word word) {
            touching |= obstacles[word] & (obstacles.across(word - 1) | obstacles.west(word));
        });
        if (touching != 0) {
            fail("blocked-way", "Two things that block the way touch, and leave no way round them.");
        }
    }

    const Floor& floor_;
    std::int32_t index_;
    const ResolvedParams& resolved_;
    const Params& params_;
    CellMasks& masks_;
    BitGrid& scratch_;
    RuleViolations& faults_;
    std::vector<std::int32_t> openings_;  ///< Of each room.
};

}  // namespace

std::int32_t check_floor(const Floor& floor, std::int32_t index, const ResolvedParams& resolved, Scratch& scratch,
                         CellMasks& masks, RuleViolations& faults, bool is_edited) {
    return FloorChecker(floor, index, resolved, scratch, masks, faults).check(is_edited);
}

}  // namespace stagesmith::dungeon
