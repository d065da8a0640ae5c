#include "generators/dungeon/stages.hpp"

// The stages are built to keep these rules. They are checked all the same, so that a fault in a stage fails the level
// instead of shipping it.
namespace stagesmith::dungeon {
namespace {

class Judge {
public:
    Judge(const Floor& floor, const Params& params, Buffers& buffers)
        : floor_(floor), cells_(floor.cells), params_(params), buffers_(buffers) {}

    std::vector<Problem> judge() {
        // The other checks look at neighbours, which is safe only once the border is known to be closed.
        if (check_border()) {
            check_walls();
            check_rooms();
            check_doorways();
            check_entities();
        }
        return faults_.take();
    }

private:
    void fail(const char* rule, std::string message, Subject subject = {}) {
        faults_.add(rule, std::move(message), subject);
    }

    bool check_border() {
        bool open = false;
        for (std::int32_t x = 0; x < cells_.width(); ++x)
            open |= is_open(cells_[Point{x, 0}]) || is_open(cells_[Point{x, cells_.height() - 1}]);
        for (std::int32_t y = 0; y < cells_.height(); ++y)
            open |= is_open(cells_[Point{0, y}]) || is_open(cells_[Point{cells_.width() - 1, y}]);
        if (open) fail("wall-hole", "An open cell lies on the grid's border.");
        return !open;
    }

    void check_walls() {
        const std::int32_t width = cells_.width();
        const auto bytes = std::as_bytes(cells_.cells());
        for (std::int32_t y = 1; y + 1 < cells_.height(); ++y) {
            const std::byte* row = bytes.data() + y * width;
            const auto lowest_of = [](std::byte a, std::byte b, std::byte c) {
                const std::byte lower = std::min(a, b);
                return std::min(lower, c);
            };
            const auto lowest_near = [&](const std::byte* at) { return lowest_of(at[-1], at[0], at[1]); };
            std::uint8_t holes = 0;
            for (std::int32_t x = 1; x + 1 < width; ++x) {
                const std::byte lowest =
                    lowest_of(lowest_near(row + x - width), lowest_near(row + x), lowest_near(row + x + width));
                holes |= static_cast<std::uint8_t>((is_open(static_cast<Cell>(row[x])) ? 1 : 0) &
                                                   (static_cast<Cell>(lowest) == Cell::Rock ? 1 : 0));
            }
            if (holes) fail("wall-hole", text("An open cell in row {} has no wall between it and the rock.", y));
        }
    }

    void check_rooms() {
        const std::int32_t count = count_of(floor_.rooms);
        if (count < params_.room_count_min || count > params_.room_count_max)
            fail("room-count", text("The floor has {} room{s}.", count));
        buffers_.taken.reset(cells_.width(), cells_.height());
        for (std::int32_t id = 0; id < count; ++id) {
            const Rect area = floor_.rooms[id].area;
            const Subject room = subject(Thing::Room, id);
            if (buffers_.taken.any(area)) fail("room-gap", text("Room {} is too close to another.", id), room);
            buffers_.taken.set(area.grown(params_.room_gap).clipped(cells_.bounds()));
            for (const Point corner : corners_of(area.grown(1))) {
                if (cells_[corner] != Cell::Wall)
                    fail("room-wall", text("A corridor cuts a corner of room {}.", id), room);
            }
            for (const Facing facing : all_facings) {
                if (!side_is_whole(side_of(area, facing), step_towards(facing))) {
                    fail("room-wall", text("A corridor breaks the wall of room {}.", id), room);
                }
            }
        }
    }

    /// Only wall, and openings that are no wider than a corridor and lead somewhere.
    bool side_is_whole(Rect side, Point outwards) const {
        const std::int32_t stride = outwards.x == 0 ? 1 : cells_.width();
        const Cell* cell = &cells_[side.origin()];
        std::int32_t run = 0;
        for (std::int32_t left = side.width * side.height; left > 0; --left, cell += stride) {
            if (*cell == Cell::Wall) {
                run = 0;
            } else if (*cell != Cell::Doorway || ++run > params_.corridor_width ||
                       !is_open(cell[cells_.index(outwards)])) {
                return false;
            }
        }
        return true;
    }

    void check_doorways() {
        BitGrid& doors = buffers_.taken;
        doors.reset(cells_.width(), cells_.height());
        std::int64_t listed = 0;
        for (std::int32_t id = 0; id < count_of(floor_.doorways); ++id) {
            const Doorway& doorway = floor_.doorways[id];
            listed += doorway.area.area();
            if (!doorway.door) continue;
            if (doors.any(doorway.area.moved(step_towards(doorway.facing)))) {
                fail("double-door", text("Two doors stand back to back at {}, {}.", doorway.area.x, doorway.area.y),
                     subject(Thing::Doorway, id));
            }
            doors.set(doorway.area);
        }
        std::uint32_t carved = 0;
        for (const Cell cell : cells_.cells()) carved += cell == Cell::Doorway ? 1 : 0;
        if (listed != carved)
            fail("doorway-list", text("The doorways cover {} cell{s}, but {} are open in walls.", listed, carved));
    }

    void check_entities() {
        Grid<std::uint8_t>& free = buffers_.inside;
        select_cells(cells_, Cell::Floor, free);
        std::int32_t starts = 0;
        std::int32_t bosses = 0;
        for (std::int32_t id = 0; id < count_of(floor_.entities); ++id) {
            const Entity& entity = floor_.entities[id];
            if (!free[entity.cell] || cells_[entity.cell] == Cell::Doorway) {
                fail("entity-place",
                     text("The {} at {}, {} has no free floor to itself.", type_name(entity.type), entity.cell.x,
                          entity.cell.y),
                     subject(Thing::Entity, id));
            }
            free[entity.cell] = 0;
            starts += entity.type == EntityType::PlayerStart ? 1 : 0;
            bosses += entity.type == EntityType::Boss ? 1 : 0;
        }
        if (starts != 1 || bosses != (floor_.rooms.size() > 1 ? 1 : 0)) {
            fail("start-and-boss", text("The level has {} start{s} and {} boss spawn{s}.", starts, bosses));
        }

        for (const Entity& entity : floor_.entities)
            free[entity.cell] = is_open(cells_[entity.cell]) && !is_blocking(entity.type);
        buffers_.regions.find(free);
        if (buffers_.regions.count() != 1) {
            fail("unreachable",
                 text("The level falls into {} parts that a player cannot walk between.", buffers_.regions.count()));
        }
        for (std::int32_t id = 0; id < count_of(floor_.entities); ++id) {
            const Entity& entity = floor_.entities[id];
            const auto can_stand = [&](Facing way) { return free[entity.cell + step_towards(way)] != 0; };
            if (entity.type == EntityType::Chest && std::none_of(all_facings.begin(), all_facings.end(), can_stand)) {
                fail("unreachable", "A chest is shut in on every side.", subject(Thing::Entity, id));
            }
        }
    }

    const Floor& floor_;
    const Grid<Cell>& cells_;
    const Params& params_;
    Buffers& buffers_;
    Faults faults_;
};

}  // namespace

std::vector<Problem> broken_rules(const Floor& floor, const Params& params, Buffers& buffers) {
    return Judge(floor, params, buffers).judge();
}

}  // namespace stagesmith::dungeon
