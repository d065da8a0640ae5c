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
    std::optional<MapUse> use;  ///< None for moving platforms, which may be solid or one-way.
    Option::Takes takes;
    const char* help;
    const char* values = "";  ///< The numbers that may follow a name and an equals sign.
};

constexpr std::array<NameOption, 13> name_options{{
    {"--solid", MapUse::Solid, Option::Takes::Several,
     "What is solid: a layer, a tile's class, an object's type, an IntGrid value, a property or TILESET:ID. Leave it "
     "out to list the names"},
    {"--one-way", MapUse::OneWay, Option::Takes::Several, "What can be jumped through from below"},
    {"--ladder", MapUse::Ladder, Option::Takes::Several, "What can be climbed"},
    {"--hazard", MapUse::Hazard, Option::Takes::Several, "What must not be touched"},
    {"--slope-up", MapUse::SlopeUp, Option::Takes::Several,
     "What rises to the right. LOW and HIGH are its ends' heights in its cell; 0,1 by default", "LOW,HIGH"},
    {"--slope-down", MapUse::SlopeDown, Option::Takes::Several, "What falls to the right", "LOW,HIGH"},
    {"--spring", MapUse::Spring, Option::Takes::Several, "What throws the hero up, and by how many units", "HEIGHT"},
    {"--moving", std::nullopt, Option::Takes::Several, "What moves, and by how many units to the right and up", "X,Y"},
    {"--enemy", MapUse::Enemy, Option::Takes::Several, "What is kept as an enemy's marker"},
    {"--pickup", MapUse::Pickup, Option::Takes::Several, "What is kept as a pickup's marker"},
    {"--ignore", MapUse::Ignored, Option::Takes::Several, "What to leave out, even from a layer that has a kind"},
    {"--entry", MapUse::Entry, Option::Takes::One,
     "What marks the entry, or its position as X,Y; by default it is guessed"},
    {"--exit", MapUse::Exit, Option::Takes::One,
     "What marks the exit, or its position as X,Y; by default it is guessed"},
}};

/// Nothing unless there are `count` of them, with commas between. A number alone may have a decimal comma.
std::optional<std::vector<Milli>> numbers_from(std::string_view typed, std::size_t count) {
    const std::vector<std::string> parts = count == 1 ? std::vector{std::string(typed)} : split(typed, ',');
    if (parts.size() != count) return std::nullopt;
    ParamSpec any_number;
    any_number.kind = ParamKind::Decimal;
    any_number.limits = {-INT32_MAX, INT32_MAX};
    std::vector<Milli> numbers;
    for (const std::string& part : parts) {
        const Result<Value> number = parse_value(any_number, part);
        if (!number) return std::nullopt;
        numbers.push_back(number->number);
    }
    return numbers;
}

struct NameAndValues {
    std::string name;
    std::optional<std::string> values{};
};

/// A property has an equals sign too, so what is a name of the map as it stands has no values.
NameAndValues split_values(const io::MapFile& map, const NameOption& option, const std::string& typed) {
    const std::size_t equals = typed.rfind('=');
    if (*option.values == '\0' || equals == std::string::npos || io::find_names(map, typed)) return {typed};
    return {std::string(trimmed(typed.substr(0, equals))), typed.substr(equals + 1)};
}

/// With a name for each range of tile ids among the arguments.
Result<io::MapFile> read_named_map(const Arguments& arguments) {
    const io::Path path = io::path_of(arguments.one("FILE"));
    Result<io::MapFile> map = io::read_map(path);
    if (!map) return map;
    std::vector<io::TileRange> ranges;
    for (const NameOption& option : name_options) {
        for (const std::string& typed : arguments.all(option.name)) {
            const std::string name = split_values(*map, option, typed).name;
            const Result<io::TileRange> range = io::find_tiles(*map, name);
            if (range && !io::find_name(*map, name)) ranges.push_back(*range);
        }
    }
    if (ranges.empty()) return map;
    return io::read_map_with_tile_names(path, ranges);
}

/// Gives the travel, the launch or the heights to each name that `typed` stands for.
Status assign_values(const io::MapFile& map, const NameAndValues& typed, const NameOption& option,
                     io::ImportOptions& options) {
    const Result<std::vector<std::string>> keys = io::find_names(map, typed.name);
    if (!keys) return keys.error();
    if (!typed.values) {
        if (!option.use) {
            for (const std::string& key : *keys) options.travels.try_emplace(key);
        }
        return Done{};
    }
    const auto numbers = numbers_from(*typed.values, split(option.values, ',').size());
    if (!numbers)
        return Error{text("'{}' is not {}; write {}={}", *typed.values, option.values, typed.name, option.values)};
    for (const std::string& key : *keys) {
        if (!option.use) {
            options.travels[key] = Point{numbers->front(), numbers->back()};
        } else if (option.use == MapUse::Spring) {
            options.launches[key] = numbers->front();
        } else {
            options.slope_heights[key] = {std::ranges::min(*numbers), std::ranges::max(*numbers)};
        }
    }
    return Done{};
}

/// A door's position holds for every level.
Status assign(const io::MapFile& map, const std::string& typed, const NameOption& option, io::ImportOptions& options) {
    const auto position = numbers_from(typed, 2);
    if ((option.use == MapUse::Entry || option.use == MapUse::Exit) && position && !io::find_name(map, typed)) {
        for (std::int32_t level = 0; level < count_of(map.levels); ++level)
            (option.use == MapUse::Entry ? options.entries : options.exits)[level] = {position->front(),
                                                                                      position->back()};
        return Done{};
    }
    const NameAndValues named = split_values(map, option, typed);
    if (option.use) {
        if (Status assigned = io::assign_name(map, named.name, *option.use, options); !assigned) return assigned;
    }
    return assign_values(map, named, option, options);
}

Result<io::ImportOptions> read_options(const Arguments& arguments, const io::MapFile& map) {
    io::ImportOptions options;
    for (const NameOption& option : name_options) {
        for (const std::string& name : arguments.all(option.name)) {
            if (const Status assigned = assign(map, name, option, options); !assigned)
                return assigned.error().at(option.name);
        }
    }
    if (!arguments.has("--solid") && !arguments.has("--one-way"))
        return Error{text("say what is solid in the map, with --solid NAME. {}", io::names_text(map))};

    const Result<Milli> scale =
        number_option(arguments, "--units-per-tile", ParamKind::Decimal, io::units_per_tile_limits, one);
    if (!scale) return scale.error();
    options.units_per_tile = *scale;
    options.uses_tile_shapes = arguments.has("--tile-shapes");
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
Result<Exit> report(const io::Import& import, const run::Params& params, const std::string& output) {
    tell_problems(import.notes);
    std::vector<std::vector<std::string>> rows;
    int usable = 0;
    for (const io::ImportedRoom& imported : import.rooms) {
        const Prototype& room = import.library[imported.position];
        run::RoomCheck check = run::check_room(room, params.movement());
        run::judge_joins(params.room_joins, room, check);
        usable += check.usable() ? 1 : 0;
        rows.push_back(
            {check.usable() ? "ok" : "FAIL", room.id, imported.is_new ? "added" : "updated",
             text("{} by {}, {} platform{s}{}", Decimal{room.width}, Decimal{room.height}, room.platforms.size(),
                  room.markers.empty() ? "" : text(", {} marker{s}", room.markers.size())),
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
    const auto params = from_values<run::Params>(preset->generator->params, preset->params);
    options->movement = params.movement();

    if (trimmed(arguments.one("--output")).empty()) return Error{"give the library to write, with -o LIBRARY"};
    const io::Path output = io::path_of(arguments.one("--output"));
    const Result<io::Import> import = add_to_library(output, *map, *options, arguments.one("FILE"));
    if (!import) return import.error();
    return report(*import, params, io::path_text(output));
}

}  // namespace

Verb rooms_import_verb() {
    std::vector<Option> options{{"FILE", "", "A Tiled map (TMX or JSON) or an LDtk project", Option::Takes::One, true}};
    for (const NameOption& option : name_options) {
        options.push_back({option.name, *option.values == '\0' ? "NAME" : text("NAME[={}]", option.values), option.help,
                           option.takes});
    }
    options.insert(
        options.end(),
        {{"--tile-shapes", "", "Tiles collide as their own shapes do, and not as whole cells", Option::Takes::Nothing},
         {"--units-per-tile", "N", "A tile's width in the room's units; 1 by default"},
         {"--world", "WORLD", "The world of new rooms"},
         {"--type", "TYPE", "The type of new rooms; combat by default"},
         {"--prefix", "TEXT", "Goes before each id, to keep apart levels of one name from two files"},
         set_option(),
         {"-o,--output", "LIBRARY", "The room library to make or update. Its rooms keep their tags"}});
    return {"rooms import", "Turn a Tiled map or an LDtk project into rooms of a library", std::move(options),
            import_map};
}

}  // namespace stagesmith::cli
