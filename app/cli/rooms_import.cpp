#include "cli/verb.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/file_lock.hpp>
#include <stagesmith/io/library_file.hpp>
#include <stagesmith/io/room_import.hpp>
#include <stagesmith/run.hpp>

#include <array>

namespace stagesmith::cli {
namespace {

using io::MapUse;

struct NameOption {
    const char* name;
    MapUse use;
    Option::Takes takes;
    const char* help;
};

constexpr std::array<NameOption, 7> name_options{{
    {"--solid", MapUse::Solid, Option::Takes::Several,
     "What is solid: a layer, a tile's class, an object's type, an IntGrid value, a property or TILESET:ID. Leave it "
     "out to list the names"},
    {"--one-way", MapUse::OneWay, Option::Takes::Several, "What can be jumped through from below"},
    {"--ladder", MapUse::Ladder, Option::Takes::Several, "What can be climbed"},
    {"--hazard", MapUse::Hazard, Option::Takes::Several, "What must not be touched"},
    {"--ignore", MapUse::Ignored, Option::Takes::Several, "What to leave out, even from a layer that has a kind"},
    {"--entry", MapUse::Entry, Option::Takes::One,
     "What marks the entry, or its position as X,Y; by default it is guessed"},
    {"--exit", MapUse::Exit, Option::Takes::One,
     "What marks the exit, or its position as X,Y; by default it is guessed"},
}};

/// With a name for each range of tile ids among the arguments.
Result<io::MapFile> read_named_map(const Arguments& arguments) {
    const io::Path path = io::path_of(arguments.one("FILE"));
    Result<io::MapFile> map = io::read_map(path);
    if (!map) return map;
    std::vector<io::TileRange> ranges;
    for (const NameOption& option : name_options) {
        for (const std::string& name : arguments.all(option.name)) {
            const Result<io::TileRange> range = io::find_tiles(*map, name);
            if (range && !io::find_name(*map, name)) ranges.push_back(*range);
        }
    }
    if (ranges.empty()) return map;
    return io::read_map_with_tile_names(path, ranges);
}

std::optional<Point> position_from(std::string_view typed) {
    const std::vector<std::string> parts = split(typed, ',');
    if (parts.size() != 2) return std::nullopt;
    ParamSpec coordinate;
    coordinate.kind = ParamKind::Decimal;
    coordinate.limits = {-INT32_MAX, INT32_MAX};
    const Result<Value> x = parse_value(coordinate, parts[0]);
    const Result<Value> y = parse_value(coordinate, parts[1]);
    if (!x || !y) return std::nullopt;
    return Point{static_cast<Milli>(x->number), static_cast<Milli>(y->number)};
}

/// A door's position holds for every level.
Status assign(const io::MapFile& map, const std::string& typed, MapUse use, io::ImportOptions& options) {
    const std::optional<Point> position = position_from(typed);
    if ((use != MapUse::Entry && use != MapUse::Exit) || !position || io::find_name(map, typed))
        return io::assign_name(map, typed, use, options);
    for (std::int32_t level = 0; level < count_of(map.levels); ++level)
        (use == MapUse::Entry ? options.entries : options.exits)[level] = *position;
    return Done{};
}

Result<io::ImportOptions> read_options(const Arguments& arguments, const io::MapFile& map) {
    io::ImportOptions options;
    for (const NameOption& option : name_options) {
        for (const std::string& name : arguments.all(option.name)) {
            if (const Status assigned = assign(map, name, option.use, options); !assigned)
                return assigned.error().at(option.name);
        }
    }
    if (!arguments.has("--solid") && !arguments.has("--one-way"))
        return Error{text("say what is solid in the map, with --solid NAME. {}", io::names_text(map))};

    const Result<Milli> scale =
        number_option(arguments, "--units-per-tile", ParamKind::Decimal, io::units_per_tile_limits, one);
    if (!scale) return scale.error();
    options.units_per_tile = *scale;
    options.id_prefix = arguments.one("--prefix");
    options.world = arguments.one("--world");
    if (arguments.has("--type")) {
        const Specs specs = prototype_specs();
        const Result<Value> type = parse_value(specs[find_key(specs, "type")], arguments.one("--type"));
        if (!type) return type.error().at("--type");
        options.type = static_cast<RoomType>(type->number);
    }
    return options;
}

/// Imports that run at once into one library take turns.
Result<io::Import> add_to_library(const io::Path& path, const io::MapFile& map, const io::ImportOptions& options,
                                  const std::string& map_name) {
    const auto lock = io::lock_for_update(path, std::chrono::minutes(1));
    if (!lock) return lock.error();
    const Result<LibrarySource> library = existing_library(io::room_library_kind(), path);
    if (!library) return library.error();
    Result<io::Import> import = io::import_rooms(map, options, library->library ? *library->library : RoomLibrary());
    if (!import) return import.error().at(map_name);
    if (const Status saved = io::save_file(path, io::library_json(import->library)); !saved) return saved.error();
    return import;
}

/// Checks the imported rooms alone: a library that is still being filled cannot make a run yet.
Result<Exit> report(const io::Import& import, const run::Movement& movement, const std::string& output) {
    tell_problems(import.notes);
    std::vector<std::vector<std::string>> rows;
    int usable = 0;
    for (const io::ImportedRoom& imported : import.rooms) {
        const Prototype& room = import.library[imported.position];
        const run::RoomCheck check = run::check_room(room, movement);
        usable += check.usable() ? 1 : 0;
        rows.push_back(
            {check.usable() ? "ok" : "FAIL", room.id, imported.is_new ? "added" : "updated",
             text("{} by {}, {} platform{s}", Decimal{room.width}, Decimal{room.height}, room.platforms.size()),
             run::verdict_text(check)});
        std::vector<Problem> problems = imported.notes;
        problems.insert(problems.end(), check.problems.begin(), check.problems.end());
        for (Problem& problem : problems) problem.message = text("{}: {}", room.id, problem.message);
        tell_problems(problems);
    }
    return conclude(
        text("{}Imported {} room{s} into {}; {} can be used.\n", table_text(rows), import.rooms.size(), output, usable),
        usable == count_of(import.rooms) && !first_error(import.notes));
}

Result<Exit> import_map(const Arguments& arguments) {
    const Result<Preset> preset = load_preset("run", arguments);
    if (!preset) return preset.error();
    const Result<io::MapFile> map = read_named_map(arguments);
    if (!map) return map.error();
    Result<io::ImportOptions> options = read_options(arguments, *map);
    if (!options) return options.error();
    options->movement = from_values<run::Params>(preset->generator->params, preset->params).movement();

    if (trimmed(arguments.one("--output")).empty()) return Error{"give the library to write, with -o LIBRARY"};
    const io::Path output = io::path_of(arguments.one("--output"));
    const Result<io::Import> import = add_to_library(output, *map, *options, arguments.one("FILE"));
    if (!import) return import.error();
    return report(*import, options->movement, io::path_text(output));
}

}  // namespace

Verb rooms_import_verb() {
    std::vector<Option> options{{"FILE", "", "A Tiled map (TMX or JSON) or an LDtk project", Option::Takes::One, true}};
    for (const NameOption& option : name_options) options.push_back({option.name, "NAME", option.help, option.takes});
    options.insert(options.end(),
                   {{"--units-per-tile", "N", "A tile's width in the room's units; 1 by default"},
                    {"--world", "WORLD", "The world of new rooms"},
                    {"--type", "TYPE", "The type of new rooms; combat by default"},
                    {"--prefix", "TEXT", "Goes before each id, to keep apart levels of one name from two files"},
                    set_option(),
                    {"-o,--output", "LIBRARY", "The room library to make or update. Its rooms keep their tags"}});
    return {"rooms import", "Turn a Tiled map or an LDtk project into rooms of a library", std::move(options),
            import_map};
}

}  // namespace stagesmith::cli
