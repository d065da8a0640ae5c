#include "generators/dungeon/cells.hpp"
#include "generators/dungeon/rules.hpp"

namespace stagesmith::dungeon {
namespace {

/// A bit for each type that a player must be able to go round: what blocks, and trapdoors.
constexpr unsigned obstacle_types = [] {
    unsigned types = 1U << static_cast<int>(EntityType::Trapdoor);
    for (int type = 0; type < static_cast<int>(EntityType::Trapdoor); ++type)
        types |= (is_blocking(static_cast<EntityType>(type)) ? 1U : 0U) << type;
    return types;
}();

template <class Item>
std::int32_t position_of(const Item& item, const std::vector<Item>& list) {
    return static_cast<std::int32_t>(&item - list.data());
}

class FloorJudge {
public:
    FloorJudge(const Floor& floor, std::int32_t index, const Brief& brief, Buffers& buffers, Faults& faults)
        : floor_(floor),
          index_(index),
          brief_(brief),
          params_(brief.params),
          read_(buffers.reading),
          marked_(buffers.marked),
          also_marked_(buffers.also_marked),
          faults_(faults),
          openings_(floor.rooms.size()) {
        read_cells(floor.cells, buffers.reading);
    }

    std::int32_t judge() {
        check_rooms();
        check_doorways();
        check_walls();
        check_types();
        check_entities();
        return static_cast<std::int32_t>(std::count(openings_.begin(), openings_.end(), 1));
    }

private:
    void fail(const char* rule, std::string message, Subject subject = {}) {
        faults_.add(rule, std::move(message), subject, index_);
    }

    void check_walls() {
        const Rect inside = floor_.cells.bounds().grown(-1);
        BitGrid& open = marked_;
        open.for_each_word([&](BitGrid::Word word) { open[word] = read_.floor[word] | read_.passage[word]; });
        Bits holes = 0;
        Bits breaches = 0;
        open.for_each_word([&](BitGrid::Word word) {
            holes |= (open.around(word) & ~open[word]) ^ read_.wall[word];
            breaches |= read_.floor.around(word) & read_.corridor[word];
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
        marked_.reset(floor_.cells.width(), floor_.cells.height());
        for (std::int32_t id = 0; id < count; ++id) {
            const Rect area = floor_.rooms[id].area;
            if (marked_.any(area.grown(params_.room_gap).clipped(floor_.cells.bounds())))
                fail("room-gap", text("Room {} is too close to another.", id), subject(Thing::Room, id));
            marked_.set(area);
        }
        if (marked_ != read_.floor) fail("room-list", "The rooms' boxes and the floor cells differ.");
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
             subject(Thing::Doorway, position_of(doorway, floor_.doorways)));
    }

    void check_doorways() {
        BitGrid& doors = marked_;
        doors.reset(floor_.cells.width(), floor_.cells.height());
        read_.passage = read_.corridor;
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
            width == 1 ? read_.passage.set(doorway.area.origin()) : read_.passage.set(doorway.area);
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
        std::vector<std::int32_t> counts(brief_.types.size());
        std::int32_t pinned = 0;
        for (std::int32_t id = 0; id < count_of(floor_.rooms); ++id) {
            const Room& room = floor_.rooms[id];
            const TypeRule& type = brief_.types[room.type];
            const auto refuse = [&](const char* rule, const char* cause) {
                fail(rule, text("Room {}, a {} room, {}.", id, type_name(room.type, params_), cause),
                     subject(Thing::Room, id));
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
        if (pinned != count_of(brief_.floors[index_].pins) + count_of(brief_.floors[index_].expected))
            fail("pin", "A pinned room is missing, or has moved.");
        for (TypeId type = first_listed_type; type < static_cast<TypeId>(counts.size()); ++type) {
            if (!brief_.types[type].count.contains(counts[type]))
                fail("room-type", text("The floor has {} {} room{s}.", counts[type], type_name(type, params_)));
        }
    }

    void fail_entity(const Entity& entity, const char* rule, const char* cause) {
        fail(rule, text("The {} at {}, {} {}.", type_name(entity.type), entity.cell.x, entity.cell.y, cause),
             subject(Thing::Entity, position_of(entity, floor_.entities)));
    }

    /// A thing that has free floor all round it cannot close a way, and can be reached.
    void check_entities() {
        for (BitGrid* grid : {&marked_, &also_marked_}) grid->reset(floor_.cells.width(), floor_.cells.height());
        BitGrid& taken = marked_;
        BitGrid& obstacles = also_marked_;
        for (const Entity& entity : floor_.entities) {
            const BitGrid::Spot spot = taken.spot(entity.cell);

            const auto is_an_obstacle = static_cast<std::int32_t>(obstacle_types >> static_cast<int>(entity.type) & 1);
            const bool in_place = entity.room >= 0
                                      ? floor_.rooms[entity.room].area.grown(-is_an_obstacle).contains(entity.cell)
                                      : floor_.cells[entity.cell] == Cell::Corridor && is_an_obstacle == 0;
            if (!in_place || taken.at(spot)) fail_entity(entity, "entity-place", "has no fit place to itself");
            taken.set(spot);
            obstacles[spot.word] |= static_cast<Bits>(is_an_obstacle) << spot.bit;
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
    const Brief& brief_;
    const Params& params_;
    Reading& read_;
    BitGrid& marked_;
    BitGrid& also_marked_;
    Faults& faults_;
    std::vector<std::int32_t> openings_;  ///< Of each room.
};

}  // namespace

std::int32_t judge_floor(const Floor& floor, std::int32_t index, const Brief& brief, Buffers& buffers, Faults& faults) {
    return FloorJudge(floor, index, brief, buffers, faults).judge();
}

}  // namespace stagesmith::dungeon
