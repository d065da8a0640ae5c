#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr std::string_view default_theme = "stone";

void write_area(Rect area, DataWriter& out) {
    out.whole("x", area.x);
    out.whole("y", area.y);
    out.whole("width", area.width);
    out.whole("height", area.height);
}

void write_cells(const Grid<Cell>& cells, DataWriter& out) {
    out.whole("width", cells.width());
    out.whole("height", cells.height());
    out.begin_list("cells", DataWriter::Layout::Lines);
    std::string row(cells.width(), ' ');
    for (std::int32_t y = 0; y < cells.height(); ++y) {
        std::transform(cells.row(y), cells.row(y) + cells.width(), row.begin(),
                       [](Cell cell) { return " #.,+"[static_cast<int>(cell)]; });
        out.text({}, row);
    }
    out.end();
}

void write_walls(std::span<const Wall> walls, DataWriter& out) {
    const auto column = [&](std::string_view key, auto field) {
        out.begin_list(key, DataWriter::Layout::Compact);
        for (const Wall& wall : walls) out.whole({}, wall.*field);
        out.end();
    };
    out.begin_object("walls", DataWriter::Layout::Lines);
    column("cells", &Wall::cell);
    column("masks", &Wall::mask);
    column("open_masks", &Wall::open_mask);
    out.end();
}

void write_floor(const Floor& floor, const Params& params, DataWriter& out) {
    write_cells(floor.cells, out);
    write_walls(floor.walls, out);
    out.objects("rooms", floor.rooms, [&](const Room& room) {
        write_area(room.area, out);
        out.text("type", type_name(room.type));
        out.text("theme", default_theme);
    });
    out.objects("edges", floor.edges, [&](const Edge& edge) {
        out.whole("a", edge.a);
        out.whole("b", edge.b);
        out.text("kind", edge.kind == EdgeKind::Tree ? "tree" : "loop");
    });
    out.objects("doorways", floor.doorways, [&](const Doorway& doorway) {
        write_area(doorway.area, out);
        out.whole("rotation", rotation_of(doorway.facing));
        out.text("class", class_name(doorway, params));
        out.flag("door", doorway.door);
        out.whole("lock", 0);
    });
    out.objects("entities", floor.entities, [&](const Entity& entity) {
        out.text("type", type_name(entity.type));
        out.text("class", class_name(entity.type, params));
        out.whole("x", entity.cell.x);
        out.whole("y", entity.cell.y);
        out.whole("rotation", rotation_of(entity.facing));
        out.whole("room", entity.room);
        out.flag("blocking", is_blocking(entity.type));
        out.whole("lock", 0);
    });
}

}  // namespace

std::string_view type_name(EntityType type) {
    constexpr std::array names{"player_start", "boss",       "chest",       "enemy", "trap",
                               "light",        "decoration", "centrepiece", "rubble"};
    return names[static_cast<int>(type)];
}

std::string_view type_name(RoomType type) {
    constexpr std::array names{"normal", "start", "boss"};
    return names[static_cast<int>(type)];
}

const std::string& class_name(EntityType type, const Params& params) {
    constexpr std::array classes{&Params::player_start_class, &Params::boss_class,        &Params::chest_class,
                                 &Params::enemy_class,        &Params::trap_class,        &Params::light_class,
                                 &Params::decoration_class,   &Params::centrepiece_class, &Params::rubble_class};
    return params.*classes[static_cast<int>(type)];
}

const std::string& class_name(const Doorway& doorway, const Params& params) {
    return doorway.door ? params.door_class : params.arch_class;
}

void write_content(const Dungeon& dungeon, const Params& params, DataWriter& out) {
    out.decimal("tile_size", params.tile_size);
    out.objects(
        "floors", dungeon.floors, [&](const Floor& floor) { write_floor(floor, params, out); },
        DataWriter::Layout::Lines);
}

// Frozen with the generator's version. Walls follow from the cells, and class names and the tile size are the preset's.
std::uint64_t content_hash(const Dungeon& dungeon) {
    Hash hash;
    for (const Floor& floor : dungeon.floors) {
        hash.add(floor.cells.bounds()).add_bytes(std::as_bytes(floor.cells.cells()));
        hash.add(count_of(floor.rooms));
        for (const Room& room : floor.rooms) hash.add(room.area).add(static_cast<int>(room.type));
        hash.add(count_of(floor.edges));
        for (const Edge& edge : floor.edges) hash.add(Point{edge.a, edge.b}).add(static_cast<int>(edge.kind));
        hash.add(count_of(floor.doorways));
        for (const Doorway& doorway : floor.doorways)
            hash.add(doorway.area).add(Point{rotation_of(doorway.facing), doorway.door});
        hash.add(count_of(floor.entities));
        for (const Entity& entity : floor.entities)
            hash.add(entity.cell).add(Point{static_cast<int>(entity.type), rotation_of(entity.facing)});
    }
    return hash.value();
}

}  // namespace stagesmith::dungeon
