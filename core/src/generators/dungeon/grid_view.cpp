// A dungeon in the terms that all grid levels share, with its ids turned into names.
#include "generators/dungeon/stages.hpp"
#include "grid/param_specs.hpp"

namespace stagesmith::dungeon {
namespace {

Grid<std::int32_t> room_ids_of(const Floor& floor) {
    Grid<std::int32_t> ids(floor.cells.width(), floor.cells.height(), grid::no_room);
    for (std::int32_t id = 0; id < count_of(floor.rooms); ++id) ids.fill(floor.rooms[id].area, id);
    return ids;
}

grid::Floor as_grid_floor(const Floor& floor, const Params& params) {
    grid::Floor shown;
    shown.cells = floor.cells;
    shown.room_ids = room_ids_of(floor);
    shown.themes = cell_themes(floor);
    shown.walls = floor.walls;
    for (const Room& room : floor.rooms)
        shown.rooms.push_back(
            {room.area, std::string(type_name(room.type, params)), room.theme, room.zone, room.distance});
    for (const Doorway& doorway : floor.doorways) shown.doorways.push_back({doorway, class_name(doorway, params)});
    for (const Entity& entity : floor.entities) shown.entities.push_back(named(entity, floor, params));
    return shown;
}

}  // namespace

std::string_view type_name(TypeId type, const Params& params) {
    switch (type) {
        case normal_room: return "normal";
        case start_room: return "start";
        case boss_room: return "boss";
        case custom_room: return "custom";
        default: return params.room_types[type - first_listed_type].name;
    }
}

const std::string& class_name(const Entity& entity, const Params& params) {
    if (entity.edit > 0 && !params.edits[entity.edit - 1].class_name.empty())
        return params.edits[entity.edit - 1].class_name;
    if (entity.encounter > 0) return params.encounters[entity.encounter - 1].class_name;
    return entity.item > 0 ? params.special_items[entity.item - 1].class_name : grid::class_of(entity.type, params);
}

const std::string& class_name(const Doorway& doorway, const Params& params) {
    if (doorway.lock > 0) return params.locked_door_class;
    return doorway.door ? params.door_class : params.arch_class;
}

std::string_view loot_class(const Entity& entity, const Params& params) {
    return entity.loot > 0 ? params.loot[entity.loot - 1].class_name : std::string_view();
}

grid::NamedEntity named(const Entity& entity, const Floor& floor, const Params& params) {
    return {entity, class_name(entity, params), strength_of(entity, floor, params),
            std::string(loot_class(entity, params))};
}

Milli strength_of(const Entity& entity, const Floor& floor, const Params& params) {
    if (entity.type != EntityType::Enemy && entity.type != EntityType::Boss) return 0;
    if (entity.room < 0) return one;
    const std::string_view name = type_name(floor.rooms[entity.room].type, params);
    for (const RoomType& type : params.room_types) {
        if (same_name(type.name, name)) return strength_in(type.enemy_strength, entity);
    }
    return one;
}

Connections find_connections(const Floor& floor) {
    return grid::find_connections(floor.cells, room_ids_of(floor), count_of(floor.rooms));
}

std::vector<std::string> room_type_names(const Params& params) {
    std::vector<std::string> names;
    names.reserve(params.room_types.size());
    for (const RoomType& type : params.room_types) names.push_back(type.name);
    return names;
}

grid::View grid_view_of(const Dungeon& dungeon, const Params& params) {
    grid::View view{params.tile_size, {}, count_of(dungeon.floors), [&](std::int32_t index) {
                        return as_grid_floor(dungeon.floors[index], params);
                    }};
    for (const Theme& theme : params.themes) view.themes.push_back(theme.name);
    view.room_types = room_type_names(params);
    view.room_kind = static_cast<std::int32_t>(SubjectKind::Room);
    view.doorway_kind = static_cast<std::int32_t>(SubjectKind::Doorway);
    view.entity_kind = static_cast<std::int32_t>(SubjectKind::Entity);
    return view;
}

}  // namespace stagesmith::dungeon
