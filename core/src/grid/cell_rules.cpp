#include "grid/cell_rules.hpp"

#include "algo/region_map.hpp"
#include "base/rule_violations.hpp"
#include "grid/contents/entity_kinds.hpp"
#include "grid/geometry.hpp"

#include <stagesmith/base/text.hpp>

#include <utility>

namespace stagesmith::grid {
namespace {

class CellReader {
public:
    CellReader(const CellBits& cells, std::span<const NamedDoorway> doorways, std::span<const NamedEntity> entities)
        : cells_(cells),
          bounds_{0, 0, cells.walls.width(), cells.walls.height()},
          doorways_(doorways),
          entities_(entities) {}

    CellReading read(std::span<const Point> room_cells) {
        check_walls();
        check_doorway_cells();
        const RegionMap rooms(walkable_floor());
        if (!violations_.any()) number_rooms(rooms, room_cells);
        if (!violations_.any()) read_entities(rooms);
        if (!violations_.any()) read_passages(rooms);
        return {violations_.take(), std::move(graph_)};
    }

private:
    void fail(const char* rule, const char* pattern, Point cell) {
        violations_.add(rule, text(pattern, cell.x, cell.y));
    }

    void check_walls() {
        BitGrid inside = cells_.floors;
        inside.for_each_word([&](BitGrid::Word word) { inside[word] |= cells_.pits[word]; });
        for (std::int32_t x = 0; x < bounds_.width; x += 64) {
            for (std::int32_t y = 0; y < bounds_.height; ++y) {
                const BitGrid::Word word = inside.word_at({x, y});
                const Bits beside_a_room = inside.around(word);
                const Bits built = cells_.walls[word] | inside[word] | cells_.passages[word];
                const Bits holes = (beside_a_room | cells_.passages.around(word)) & ~built;
                const Bits breaches = beside_a_room & cells_.passages[word] & ~cells_.doorways[word];
                if (holes != 0) fail("wall-hole", "A wall is missing at {}, {}.", {x + std::countr_zero(holes), y});
                if (breaches != 0)
                    fail("room-wall", "A room's wall is broken at {}, {}.", {x + std::countr_zero(breaches), y});
            }
        }
        for (const Facing side : all_facings) {
            const Rect edge = side_of(bounds_.grown(-1), side);
            if (inside.any(edge) || cells_.passages.any(edge))
                fail("wall-hole", "A wall is missing on the edge that starts at {}, {}.", edge.origin());
        }
    }

    void check_doorway_cells() {
        BitGrid unlisted = cells_.doorways;
        for (const Doorway& doorway : doorways_) {
            const Point along = step_along(doorway.facing);
            bool is_whole = bounds_.contains(doorway.area.grown(1)) && cells_.walls.at(doorway.area.origin() - along) &&
                            cells_.walls.at(doorway.area.end() - Point{1, 1} + along);
            for_each_cell(doorway.area, [&](Point cell) { is_whole = is_whole && unlisted.at(cell); });
            if (is_whole) {
                unlisted.clear(doorway.area);
            } else {
                fail("doorway-list", "The doorway at {}, {} is no opening in a wall.", doorway.area.origin());
            }
            if (doorway.lock > 0 && !doorway.door)
                fail("lock", "The lock at {}, {} has no door.", doorway.area.origin());
        }
        if (unlisted.any(bounds_)) violations_.add("doorway-list", "An opening in a wall is not listed.");
    }

    BitGrid walkable_floor() {
        BitGrid walkable = cells_.floors;
        BitGrid taken;
        taken.reset(bounds_.width, bounds_.height);
        for (const Entity& entity : entities_) {
            const Point cell = entity.cell;
            if (!bounds_.contains(cell) || taken.at(cell) ||
                !(entity.room == no_room ? cells_.passages.at(cell) && !is_obstacle(entity.type)
                                         : cells_.floors.at(cell) || cells_.pits.at(cell))) {
                fail("entity-place", "The entity at {}, {} has no fit place to itself.", cell);
                continue;
            }
            taken.set(cell);
            if (is_obstacle(entity.type)) walkable[walkable.word_at(cell)] &= ~(Bits{1} << (cell.x & 63));
        }
        return walkable;
    }

    void number_rooms(const RegionMap& rooms, std::span<const Point> room_cells) {
        room_of_region_.assign(rooms.count(), no_room);
        for (std::int32_t id = 0; id < count_of(room_cells); ++id) {
            const std::int32_t region = rooms.at(room_cells[id]);
            if (region < 0) {
                fail("unreachable", "The way to the doorway is blocked at {}, {}.", room_cells[id]);
            } else if (std::exchange(room_of_region_[region], id) != no_room) {
                fail("room-list", "The room at {}, {} has no floor of its own.", room_cells[id]);
            }
        }
        graph_.keys.resize(room_cells.size());
    }

    std::int32_t room_at(const RegionMap& rooms, Point cell) const {
        const std::int32_t region = rooms.at(cell);
        return region < 0 ? no_room : room_of_region_[region];
    }

    void read_entities(const RegionMap& rooms) {
        std::int32_t starts = 0;
        for (const Entity& entity : entities_) {
            if (!is_needed(entity.type)) continue;
            if (entity.room == no_room || room_at(rooms, entity.cell) != entity.room) {
                fail("unreachable", "A player cannot walk to {}, {}.", entity.cell);
            } else if (entity.type == EntityType::Key) {
                graph_.keys[entity.room] |= key_set(entity.lock - 1);
            } else {
                (entity.type == EntityType::Boss ? graph_.boss : graph_.start) = entity.room;
            }
            starts += entity.type == EntityType::PlayerStart ? 1 : 0;
        }
        if (starts != 1) violations_.add("start", text("The level has {} places to start.", starts));
    }

    /// Adds the room that lies on one side of the doorway to the passage's way.
    void add_end(Way& way, const RegionMap& rooms, Rect inside, std::int32_t room) {
        for_each_cell(inside, [&](Point cell) {
            if (room_at(rooms, cell) != room) fail("unreachable", "The way to the doorway is blocked at {}, {}.", cell);
        });
        if (way.b != no_room) fail("passage", "The passage at {}, {} joins more than two rooms.", inside.origin());
        (way.a == no_room ? way.a : way.b) = room;
    }

    void read_passages(const RegionMap& rooms) {
        const RegionMap passages(cells_.passages);
        graph_.ways.assign(passages.count(), {no_room, no_room});
        std::vector<std::int32_t> only_from(passages.count(), no_room);
        for (const NamedDoorway& doorway : doorways_) {
            const std::int32_t passage = passages.at(doorway.area.origin());
            Way& way = graph_.ways[passage];
            const Point out = step_towards(doorway.facing);
            add_end(way, rooms, doorway.area.moved(out * -1), doorway.room);
            if (doorway.beyond != no_room) add_end(way, rooms, doorway.area.moved(out), doorway.beyond);
            if (doorway.lock > 0) way.lock = doorway.lock - 1;
            way.secret = way.secret || doorway.secret;
            if (doorway.one_way) only_from[passage] = doorway.room;
        }
        for (std::int32_t passage = 0; passage < passages.count(); ++passage) {
            Way& way = graph_.ways[passage];
            if (way.b == no_room || way.a == way.b) violations_.add("passage", "A passage does not join two rooms.");
            way.one_way = only_from[passage] != no_room;
            if (only_from[passage] == way.b) std::swap(way.a, way.b);
        }
    }

    const CellBits& cells_;
    Rect bounds_;
    std::span<const NamedDoorway> doorways_;
    std::span<const NamedEntity> entities_;
    std::vector<std::int32_t> room_of_region_;
    PlayGraph graph_;
    RuleViolations violations_;
};

}  // namespace

CellReading read_cells(const CellBits& cells, std::span<const Point> room_cells, std::span<const NamedDoorway> doorways,
                       std::span<const NamedEntity> entities) {
    return CellReader(cells, doorways, entities).read(room_cells);
}

}  // namespace stagesmith::grid
