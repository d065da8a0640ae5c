#include "generators/typed_level.hpp"
#include "grid/layout.hpp"
#include "halls/stages.hpp"
#include "params/spec_builder.hpp"

namespace stagesmith::halls {

grid::View grid_view_of(const Halls& halls, const Params& /*params*/) {
    return {one, {"marble", "brick"}, 1, [&halls](std::int32_t /*index*/) { return halls.floor; }};
}

void write_content(const Halls& halls, const Params& /*params*/, DataWriter& out) {
    const grid::Floor& floor = halls.floor;
    grid::write_cells(floor.cells, floor.themes, floor.walls, out);
    out.objects("doorways", floor.doorways,
                [&](const grid::NamedDoorway& doorway) { grid::write_doorway(doorway, doorway.class_name, out); });
    out.objects("entities", floor.entities, [&](const grid::NamedEntity& entity) { grid::write_entity(entity, out); });
    grid::write_connections(grid::find_connections(floor.cells, floor.room_ids, count_of(floor.rooms)), out);
}

Description describe_subject(const Halls& halls, const Params& /*params*/, Subject subject) {
    const grid::Floor& floor = halls.floor;
    if (is_in(subject, SubjectKind::Doorway, floor.doorways))
        return grid::describe_doorway(floor.doorways[subject.index], floor.doorways[subject.index].class_name);
    if (is_in(subject, SubjectKind::Entity, floor.entities))
        return grid::describe_entity(floor.entities[subject.index]);
    return {};
}

Description describe_place(const Halls& halls, Point point) {
    return grid::describe_cell(halls.floor.cells, halls.floor.walls, point);
}

namespace {

std::vector<ParamSpec> light_columns(int version) {
    SpecBuilder specs;
    if (version >= 2) specs.chance(member<&Light::chance>, {"chance", "Chance", "The chance that it is there."});
    specs.text(member<&Light::class_name>, {"class", "Class", "The game's name for it."});
    if (version < 2) specs.count(member<&Light::count>, {"count", "Count", "How many there are."}, {{0, 4}, {0, 4}});
    return specs.finish(Light{});
}

std::vector<ParamSpec> param_specs(int version) {
    SpecBuilder specs;
    specs.group("Rooms", Stage::Rooms);
    if (version >= 2)
        specs.flag(member<&Params::locks_last_room>, {"locks_last_room", "Lock", "The last room needs a key."});
    specs.count(member<&Params::room_count>, {"room_count", "Rooms", "How many stand in the row."},
                {{2, 200}, {2, 12}});
    specs.count(member<&Params::radius>, {"radius", "Radius", "From a room's middle to its end."},
                {{3, version >= 2 ? 8 : 12}, {3, 8}, "cells"});
    specs.text(member<&Params::chest_class>, {"chest_class", "Chest class", "The game's name for a chest."});
    specs.table(member<&Params::lights>, {"lights", "Lights", "The first room's lights."}, {0, 4},
                light_columns(version));
    return specs.finish(version >= 2 ? Params{.room_count = 6, .locks_last_room = true} : Params{});
}

Recipe prepare_halls(const Preset& preset, const std::function<bool()>& /*cancelled*/) {
    auto params = std::make_shared<const Params>(from_values<Params>(preset.generator->params, preset.params));
    return [version = preset.generator, params](Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Halls>>(params, make(*version, *params, seed, context));
    };
}

Generator describe_version(int version) {
    Generator made;
    made.key = "halls";
    made.label = "Halls";
    made.version = version;
    made.params = param_specs(version);
    made.stages = EnumTable<Stage::Contents, StageSpec>{{Stage::Rooms, {"rooms", "Rooms", "Places the rooms."}},
                                                        {Stage::Passages, {"passages", "Passages", "Joins them."}},
                                                        {Stage::Contents, {"contents", "Contents", "Furnishes them."}}}
                      .list();
    made.layers = EnumTable<Layer::Entities, LayerSpec>{
        {Layer::Tiles, {"tiles", "Tiles", "The cells.", Role::Wall, true}},
        {Layer::Doorways, {"doorways", "Doorways", "Arches and locks.", Role::Door, true}},
        {Layer::Entities,
         {"entities", "Entities", "The start, the key and chests.", Role::Chest,
          true}}}.list();
    // Version 2's own parameter and metric come first, so that nothing can match the two versions' by position.
    if (version >= 2) made.metrics.push_back({"key_count", "Keys", "Keys placed.", {"locks_last_room"}});
    made.metrics.push_back({"chest_count", "Chests", "Chests placed.", {"room_count"}});
    made.pixels_per_unit = 16 * one;
    made.prepare = prepare_halls;
    return made;
}

}  // namespace

Versions versions() {
    static const Generator first = describe_version(1);
    static const Generator second = describe_version(2);
    return {&first, &second};
}

}  // namespace stagesmith::halls
