#include "export/engines.hpp"
#include "io/formats/cancellable.hpp"
#include "params/spec_builder.hpp"

#include <stagesmith/io/paths.hpp>
#include <stagesmith/io/save_together.hpp>
#include <stagesmith/io/share_code.hpp>
#include <stagesmith/io/tiled_terrain.hpp>

namespace stagesmith::io {
namespace {

std::vector<ParamSpec> make_engine_specs() {
    SpecBuilder specs;
    specs.choice(member<&EngineOptions::up>, {"up", "Up axis", "Unity and Godot have y up, and Unreal z."},
                 {{"y", "Y"}, {"z", "Z"}});
    specs.decimal(member<&EngineOptions::tile_size>,
                  {"tile_size", "Cell size",
                   "World units to a cell or a unit: metres in glTF, centimetres for Unreal. 0 keeps the level's own."},
                  {{0, 10'000 * one}, {0, 8 * one}, "units", "As in the level"});
    specs.decimal(member<&EngineOptions::floor_height>,
                  {"floor_height", "Floor spacing", "How far a level's floors lie under each other."},
                  {{0, 1000 * one}, {0, 8 * one}, "cells"});
    specs.count(member<&EngineOptions::chunk_size>,
                {"chunk_size", "Chunk size", "The side of a square chunk, for streaming. 0 for one chunk."},
                {{0, 100'000}, {0, 64}, "cells", "One chunk"});
    specs.choice(member<&EngineOptions::table>,
                 {"table", "Table contents", "A row for each thing to spawn, or one row with the preset."},
                 {{"spawns", "Spawn list"}, {"preset", "Preset"}});
    specs.decimal(member<&EngineOptions::wall_height>,
                  {"wall_height", "Wall height", "How high the walls of a grid level stand."},
                  {{one / 10, 100 * one}, {one / 2, 5 * one}, "cells"});
    specs.flag(member<&EngineOptions::ceilings>,
               {"ceilings", "Ceilings", "Closes a grid level's rooms and corridors. They show only from below."});
    specs.flag(
        member<&EngineOptions::collision>,
        {"collision", "Godot collision", "Ends the names of solid things in -col or -convcol, for Godot's importer."});
    return specs.finish(EngineOptions{});
}

}  // namespace

Status check_can_go_on(const ExportInput& input) {
    if (input.is_cancelled()) return cancelled_export();
    if (!input.level->report().finished)
        return Error{"generation stopped early, so there is no level to write in this format"};
    return Done{};
}

Result<ExportFiles> one_file(Result<std::string> bytes) {
    if (!bytes) return bytes.error();
    ExportFiles files(1);
    files.front().bytes = std::move(*bytes);
    return files;
}

Result<grid::View> grid_of(const ExportInput& input, std::string_view what) {
    if (const Status ready = check_can_go_on(input); !ready) return ready.error();
    if (std::optional<grid::View> view = input.level->grid_view()) return std::move(*view);
    return Error{text("{} needs a level on a grid, such as a dungeon or a flow, and the {} generator makes none", what,
                      input.preset.generator->key)};
}

FoundTilesets find_art(const Preset& preset) {
    return TilesetCache(read_tiled_terrain).find_all(preset);
}

Specs engine_specs() {
    static const std::vector<ParamSpec> specs = make_engine_specs();
    return specs;
}

const std::vector<ExportFormat>& export_formats() {
    using Needs = ExportFormat::Needs;
    static const std::vector<ExportFormat> formats{
        {"json", "Level JSON", "The whole level, for the game to load. It opens here again.", ".json", Needs::Level,
         [](const ExportInput& input) {
             return one_file(level_json_unless(input.cancelled, input.preset, *input.level));
         }},
        {"png", "Picture", "A PNG of the whole level. It carries its preset, so it opens here again.", ".png",
         Needs::Trace,
         [](const ExportInput& input) {
             return one_file(level_png_unless(input.cancelled, input.preset, *input.level, input.trace, input.picture,
                                              find_art(input.preset)));
         }},
        {"preset", "Preset", "The settings alone, from which the game makes the same level.", ".json", Needs::Preset,
         [](const ExportInput& input) { return one_file(preset_json(input.preset)); }},
        {"instances",
         "Instances",
         "World-space transforms, grouped by theme and piece for instanced meshes, with each floor's walkability grid.",
         ".json",
         Needs::Level,
         instance_files,
         {"up", "tile_size", "floor_height", "chunk_size"}},
        {"tmx",
         "Tiled TMX",
         "A map for each floor or level, with its tileset's image beside it. Most engines' importers read this.",
         ".tmx",
         Needs::Level,
         tmx_files,
         {},
         false},
        {"tmj",
         "Tiled JSON",
         "The same maps as Tiled TMX, in Tiled's JSON.",
         ".tmj",
         Needs::Level,
         tmj_files,
         {},
         false},
        {"unreal-json",
         "Unreal JSON",
         "A DataTable, z up and in centimetres, with the header of its row struct beside it.",
         ".json",
         Needs::Level,
         unreal_json_files,
         {"table", "tile_size", "floor_height"}},
        {"unreal-csv",
         "Unreal CSV",
         "A DataTable as CSV, z up and in centimetres, with the header of its row struct beside it.",
         ".csv",
         Needs::Level,
         unreal_csv_files,
         {"table", "tile_size", "floor_height"}},
        {"glb",
         "glTF 3D",
         "A 3D blockout for Blender or any engine, with a node for each room and entity. It carries its preset, so it "
         "opens here again.",
         ".glb",
         Needs::Level,
         gltf_files,
         {"tile_size", "wall_height", "floor_height", "ceilings", "collision"}},
        {"ldtk",
         "LDtk",
         "A project with a level for each floor of a dungeon or a flow, and its tileset's image beside it. Entities "
         "are plain shapes, with no sprites.",
         ".ldtk",
         Needs::Level,
         ldtk_files,
         {},
         false,
         true},
        {"tiles",
         "Tile atlas",
         "The tiles of a dungeon's or a flow's themes in one PNG, in a fixed order. The Godot 4 add-on draws with it.",
         ".png",
         Needs::Level,
         atlas_files,
         {},
         true,
         true},
        {"code", "Share code",
         "One line that opens the same level. To paste it into a chat, use File, Copy share code.", ".code",
         Needs::Preset,
         [](const ExportInput& input) {
             const Result<std::string> code = share_code(input.preset);
             return one_file(code ? *code + "\n" : code);
         }},
    };
    return formats;
}

std::vector<Path> files_used_by(const Preset& preset) {
    std::vector<Path> files = tileset_files(preset);
    if (std::ranges::any_of(files, [](const Path& file) { return is_tiled_tileset(path_text(file)); }))
        std::ranges::copy(find_art(preset).linked_images, std::back_inserter(files));
    for (std::size_t i = 0; preset.rooms.templates && i < preset.rooms.templates->size(); ++i) {
        for (const ArtTileset& art : (*preset.rooms.templates)[i].tilesets) {
            const Path image = path_of(art.image);
            if (!image.empty() && std::ranges::find(files, image) == files.end()) files.push_back(image);
        }
    }
    if (!preset.rooms.file.empty()) files.push_back(path_of(preset.rooms.file));
    return files;
}

Status check_not_in_use(const Path& path, std::span<const Path> in_use) {
    if (std::none_of(in_use.begin(), in_use.end(), [&](const Path& used) { return same_file(path, used); }))
        return Done{};
    return Error{"this is a preset or a file that one uses, and the export would replace it; choose another name"}.at(
        path_text(path));
}

std::optional<Problem> find_old_maps(const Path& path, const ExportFiles& files) {
    if (extension_of(path) != ".tmx" && extension_of(path) != ".tmj") return std::nullopt;
    std::vector<std::string> old;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(whole_path(path).parent_path(), error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = path_text(entry->path().filename());
        const bool is_new =
            std::any_of(files.begin(), files.end(), [&](const ExportFile& file) { return file.name == name; });
        if (!is_new && extension_of(entry->path()) == extension_of(path) &&
            is_further_map(path_text(entry->path().stem()), path_text(path.stem())))
            old.push_back(name);
    }
    if (old.empty()) return std::nullopt;
    std::sort(old.begin(), old.end(), [](const std::string& a, const std::string& b) {
        return std::pair(a.size(), a) < std::pair(b.size(), b);
    });
    return Problem{.severity = Severity::Warning,
                   .rule = "old-maps",
                   .message = text("{} {} from an earlier export, and no part of this level.", joined(old),
                                   old.size() == 1 ? "is" : "are"),
                   .remedy = text("Delete {}, or the game may load {}.", old.size() == 1 ? "it" : "them",
                                  old.size() == 1 ? "it" : "them")};
}

Status save_export(const Path& path, const ExportFiles& files, std::span<const Path> in_use) {
    const auto path_for = [&](const ExportFile& file) {
        return file.name.empty() ? path : path.parent_path() / path_of(file.name);
    };
    for (const ExportFile& file : files) {
        if (Status free = check_not_in_use(path_for(file), in_use); !free) return free;
    }
    std::vector<FileToSave> together;
    for (const ExportFile& file : std::span(files).subspan(1)) together.push_back({path_for(file), file.bytes});
    together.push_back({path, files.front().bytes});
    return save_together(together);
}

}  // namespace stagesmith::io
