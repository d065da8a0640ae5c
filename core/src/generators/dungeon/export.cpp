#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// For a cell's theme plus 1.
constexpr std::string_view theme_letters = " 0123456789abcdefghijklmnopqrstuvwxyz";

void write_area(Rect area, DataWriter& out) {
    out.whole("x", area.x);
    out.whole("y", area.y);
    out.whole("width", area.width);
    out.whole("height", area.height);
}

template <class Value>
void write_rows(std::string_view key, const Grid<Value>& cells, std::string_view letters, DataWriter& out) {
    out.begin_list(key, DataWriter::Layout::Lines);
    std::string row(cells.width(), ' ');
    for (std::int32_t y = 0; y < cells.height(); ++y) {
        std::transform(cells.row(y), cells.row(y) + cells.width(), row.begin(),
                       [letters](Value cell) { return letters[static_cast<int>(cell)]; });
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
    out.whole("seed", floor.seed);
    out.whole("width", floor.cells.width());
    out.whole("height", floor.cells.height());
    write_rows("cells", floor.cells, " #.,+", out);
    write_rows("theme_cells", cell_themes(floor), theme_letters, out);
    write_walls(floor.walls, out);
    out.objects("rooms", floor.rooms, [&](const Room& room) {
        write_area(room.area, out);
        out.text("type", type_name(room.type, params));
        out.text("theme", params.themes[room.theme].name);
        out.whole("zone", room.zone);
        out.whole("distance", room.distance);
        out.flag("pinned", room.pin >= 0);
    });
    out.objects("edges", floor.edges, [&](const Edge& edge) {
        out.whole("a", edge.a);
        out.whole("b", edge.b);
        out.text("kind", edge.kind == EdgeKind::Tree ? "tree" : "loop");
        out.text("theme", params.themes[edge.theme].name);
    });
    out.objects("doorways", floor.doorways, [&](const Doorway& doorway) {
        write_area(doorway.area, out);
        out.whole("rotation", rotation_of(doorway.facing));
        out.text("class", class_name(doorway, params));
        out.flag("door", doorway.door);
        out.whole("lock", doorway.lock);
    });
    out.objects("entities", floor.entities, [&](const Entity& entity) {
        out.text("type", type_name(entity.type));
        out.text("class", class_name(entity, params));
        out.whole("x", entity.cell.x);
        out.whole("y", entity.cell.y);
        out.whole("rotation", rotation_of(entity.facing));
        out.whole("room", entity.room);
        out.flag("blocking", is_blocking(entity.type));
        out.whole("lock", entity.lock);
        out.decimal("strength", strength_of(entity, floor, params));
    });
    out.objects("partitions", floor.partitions, [&](Rect area) { write_area(area, out); });
    const Connections connections = find_connections(floor);
    out.objects("connections", connections.pairs, [&](Connection connection) {
        out.whole("a", connection.a);
        out.whole("b", connection.b);
    });
    out.flag("connections_complete", connections.complete);
}

}  // namespace

std::string_view type_name(EntityType type) {
    constexpr std::array names{"player_start", "boss",   "chest",  "enemy", "trap",        "light",     "decoration",
                               "centrepiece",  "rubble", "pillar", "key",   "stairs_down", "stairs_up", "trapdoor"};
    return names[static_cast<int>(type)];
}

std::string_view type_name(TypeId type, const Params& params) {
    constexpr std::array names{"normal", "start", "boss", "custom"};
    return type < first_listed_type ? names[type] : std::string_view(params.room_types[type - first_listed_type].name);
}

const std::string& class_name(const Entity& entity, const Params& params) {
    constexpr std::array classes{&Params::player_start_class, &Params::boss_class,        &Params::chest_class,
                                 &Params::enemy_class,        &Params::trap_class,        &Params::light_class,
                                 &Params::decoration_class,   &Params::centrepiece_class, &Params::rubble_class,
                                 &Params::pillar_class,       &Params::key_class,         &Params::stairs_down_class,
                                 &Params::stairs_up_class,    &Params::trapdoor_class};
    return entity.item > 0 ? params.special_items[entity.item - 1].class_name
                           : params.*classes[static_cast<int>(entity.type)];
}

const std::string& class_name(const Doorway& doorway, const Params& params) {
    if (doorway.lock > 0) return params.locked_door_class;
    return doorway.door ? params.door_class : params.arch_class;
}

Milli strength_of(const Entity& entity, const Floor& floor, const Params& params) {
    if (entity.type != EntityType::Enemy && entity.type != EntityType::Boss) return 0;
    const std::string_view name = type_name(floor.rooms[entity.room].type, params);
    for (const RoomType& type : params.room_types) {
        if (same_name(type.name, name)) return type.enemy_strength;
    }
    return one;
}

void write_content(const Dungeon& dungeon, const Params& params, DataWriter& out) {
    out.decimal("tile_size", params.tile_size);
    std::vector<std::string_view> themes;
    themes.reserve(params.themes.size());
    for (const Theme& theme : params.themes) themes.emplace_back(theme.name);
    out.texts("themes", themes);
    out.objects(
        "floors", dungeon.floors, [&](const Floor& floor) { write_floor(floor, params, out); },
        DataWriter::Layout::Lines);
}

}  // namespace stagesmith::dungeon
