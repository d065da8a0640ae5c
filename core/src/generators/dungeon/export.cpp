#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

void write_floor(const Floor& floor, const Params& params, DataWriter& out) {
    out.whole("seed", floor.seed);
    grid::write_cells(floor.cells, cell_themes(floor), floor.walls, out);
    out.objects("rooms", floor.rooms, [&](const Room& room) {
        grid::write_area(room.area, out);
        out.text("type", type_name(room.type, params));
        out.text("theme", params.themes[room.theme].name);
        out.whole("zone", room.zone);
        out.whole("distance", room.distance);
        out.decimal("progress", room.progress);
        out.flag("pinned", room.pin >= 0);
    });
    out.objects("edges", floor.edges, [&](const Edge& edge) {
        out.whole("a", edge.a);
        out.whole("b", edge.b);
        out.text("kind", edge.kind == EdgeKind::Tree ? "tree" : "loop");
        out.text("theme", params.themes[edge.theme].name);
    });
    out.objects("doorways", floor.doorways,
                [&](const Doorway& doorway) { grid::write_doorway(doorway, class_name(doorway, params), out); });
    out.objects("entities", floor.entities,
                [&](const Entity& entity) { grid::write_entity(named(entity, floor, params), out); });
    out.objects("partitions", floor.partitions, [&](Rect area) { grid::write_area(area, out); });
    grid::write_connections(find_connections(floor), out);
}

}  // namespace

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
