// A game's code as it could be written against release 1.0. It is built without run-time type information, as in
// Unreal.
#include <stagesmith/dungeon.hpp>
#include <stagesmith/io/level_file.hpp>
#include <stagesmith/io/library_file.hpp>
#include <stagesmith/io/tileset_file.hpp>
#include <stagesmith/rings.hpp>
#include <stagesmith/run.hpp>
#include <stagesmith/trace/element_roles.hpp>

#include <iostream>

namespace {

using namespace stagesmith;

void load_dungeon(const Preset& preset) {
    using namespace dungeon;
    const auto params = from_values<Params>(generator().params, preset.params);
    const Generated<Dungeon> made = dungeon::generate(params, preset.seed);
    for (const Floor& floor : made.content.floors) {
        const auto open = std::count_if(floor.cells.cells().begin(), floor.cells.cells().end(), dungeon::is_open);
        const WallPiece first = wall_piece(floor.walls.front().mask);
        std::cout << "floor " << open << ' ' << (first.piece == Piece::Corner) << ' '
                  << int{cell_themes(floor)[floor.walls.front().cell]} << '\n';
        for (const Room& room : floor.rooms) std::cout << type_name(room.type, params) << ' ' << room.area.x << '\n';
        for (const Doorway& doorway : floor.doorways) {
            const Cell beyond = floor.cells[doorway.area.origin() + step_towards(doorway.facing)];
            std::cout << class_name(doorway, params) << ' ' << rotation_of(doorway.facing) << ' '
                      << (beyond == Cell::Corridor) << '\n';
        }
        for (const Entity& entity : floor.entities)
            std::cout << type_name(entity.type) << ' ' << dungeon::is_blocking(entity.type) << ' '
                      << strength_of(entity, floor, params) << '\n';
    }
    const Pin pin{0, 2, 2, 4, 4, "", "", 0};
    std::cout << "pin " << to_values(generator().params[generator().pins.param].columns, pin)[3].number << '\n';
    std::cout << "tilesets " << io::TilesetShelf().find_all(preset).tilesets.size() << '\n';
}

void load_run(const Preset& preset, const io::Path& folder) {
    const Result<RoomSource> rooms = io::find_library("rooms.json", folder);
    const auto& [library, file] = *rooms;
    const auto params = from_values<run::Params>(run::generator().params, preset.params);
    Context context;
    const auto checked = std::make_shared<const run::CheckedLibrary>(run::check_library(params, library));
    const Generated<run::Run> made = run::generate(params, checked, preset.seed, context);
    for (const run::Room& room : made.content.levels.at(0).rooms)
        std::cout << made.content.prototype_of(room).id << ' ' << room.origin.x << '\n';
    std::cout << "library " << (*io::read_library(io::library_json(*library)) == *library) << ' '
              << run::check_room(library->front(), params.movement()).usable() << '\n';
}

void load_rings(const Preset& preset) {
    const auto params = from_values<rings::Params>(rings::generator().params, preset.params);
    const Generated<rings::Layout> made = rings::generate(params, preset.seed);
    std::cout << "rings " << made.content.elements.size() << ' ' << made.content.elements.back().position.x << ' '
              << element_roles.size() << '\n';
}

/// A level of the game's own, with only the functions that release 1.0 had.
class EmptyLevel final : public Level {
public:
    const Report& report() const override { return report_; }
    Report& report() override { return report_; }
    void tally(Tally& /*into*/) const override {}
    void write(DataWriter& out) const override { out.whole("cells", 0); }
    Description describe(Subject /*subject*/, int /*page*/) const override { return {}; }
    Description describe_point(Point /*point*/, int /*page*/) const override { return {}; }
    Values pin_for(Subject /*subject*/, int /*page*/) const override { return {}; }

private:
    Report report_;
};

}  // namespace

int main(int count, char** words) {
    if (count != 2) return 2;
    const io::Path folder = words[1];
    for (const std::string key : {"dungeon", "run", "rings"}) {
        const Preset preset = io::open_source(folder / (key + "-preset.json"))->preset;
        const Result<io::Source> level = io::open_source(folder / (key + "-level.json"));
        std::cout << key << ' ' << hash_text(generate(preset)->report().hash) << ' '
                  << (*find_generator(key, 1) == preset.generator) << ' '
                  << io::verify_level(level->preset, *level->level).value_or("verified") << ' '
                  << io::level_json(preset, EmptyLevel()).empty() << '\n';
        if (key == "dungeon") load_dungeon(preset);
        if (key == "run") load_run(preset, folder);
        if (key == "rings") load_rings(preset);
    }
}
