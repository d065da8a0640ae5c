#include "io/import/rooms/level_import.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>
#include <stagesmith/io/room_import.hpp>

#include <set>

namespace stagesmith::io {
namespace {

constexpr std::size_t longest_stored_name = 200;

Limits limits_of_field(std::string_view key) {
    const Specs specs = platform_specs();
    return specs[find_key(specs, key)].limits;
}

Status check_options(const ImportOptions& options) {
    const auto out_of = [](std::string_view what, Limits limits) {
        return Error{text("{} can be from {} to {} units", what, Decimal{limits.min}, Decimal{limits.max})};
    };
    if (!units_per_tile_limits.contains(options.units_per_tile)) return out_of("a tile", units_per_tile_limits);
    for (const auto& [name, travel] : options.travels) {
        if (travel && !(travel_limits().contains(travel->x) && travel_limits().contains(travel->y)))
            return out_of(text("the travel of '{}'", name), travel_limits());
    }
    for (const auto& [name, launch] : options.launches) {
        if (!launch_limits().contains(launch)) return out_of(text("the launch of '{}'", name), launch_limits());
    }
    for (const auto& [name, heights] : options.slope_heights) {
        if (heights.min < 0 || heights.min > heights.max || heights.max > one)
            return Error{text("the heights of the slope '{}' must be from 0 to 1, with the lower first", name)};
    }
    return Done{};
}

/// Warns of each name whose use has no effect.
void note_unused_names(const MapFile& map, const ImportOptions& options, std::vector<Problem>& notes) {
    std::set<std::int32_t> outside_ignored_layers;
    for (const MapSort& sort : map.sorts) {
        if (!maps::is_in_layer_with_use(map, sort, options.uses, MapUse::Ignored))
            outside_ignored_layers.insert(sort.names.begin(), sort.names.end());
    }
    for (std::int32_t index = 0; index < count_of(map.names); ++index) {
        const MapName& name = map.names[index];
        const auto found = options.uses.find(name.key);
        if (found == options.uses.end() && !options.travels.contains(name.key)) continue;
        const bool is_ignored = found != options.uses.end() && found->second == MapUse::Ignored;
        if (name.count == 0) {
            notes.push_back({Severity::Warning, "import-unused", text("Nothing is drawn as '{}'.", name.key)});
        } else if (!is_ignored && !outside_ignored_layers.contains(index)) {
            notes.push_back({Severity::Warning, "import-unused",
                             text("All that is drawn as '{}' lies in ignored layers, and is left out.", name.key),
                             "To keep it, give its layer no kind."});
        }
    }
}

Result<Prototype> new_room(const std::string& id, const MapLevel& level, const ImportOptions& options,
                           const RoomLibrary& library) {
    if (count_of(library) >= most_rooms_in_a_library)
        return Error{text("a library holds {} rooms at most", grouped(most_rooms_in_a_library))};
    Prototype room;
    room.id = id;
    room.label = title_of(trimmed(level.name));
    room.world = trimmed(options.world);
    if (room.world.empty()) room.world = trimmed(level.world).empty() ? "imported" : lower_case(trimmed(level.world));
    for (const Prototype& other : library) {
        if (folded(other.world) == folded(room.world)) room.world = other.world;
    }
    room.type = options.type;
    room.asset_key = text("rooms/{}", id);
    if (std::max({id.size(), room.label.size(), room.world.size()}) > longest_stored_name)
        return Error{text("its id, label or world is longer than {} bytes", longest_stored_name)};
    return room;
}

Status add_room(const maps::LevelSource& source, const ImportOptions& options, Result<Prototype> room,
                ImportedRoom record, Import& import) {
    if (!room) return room.error();
    const Prototype* before = record.is_new ? nullptr : &import.library[record.position];
    if (Status shaped = maps::shape_room(source, options, before, *room, record); !shaped) return shaped;
    if (record.is_new) {
        if (room->height > room->width) room->shape = RoomShape::Vertical;
        import.library.emplace_back();
    }
    import.library[record.position] = std::move(*room);
    import.rooms.push_back(std::move(record));
    return Done{};
}

}  // namespace

Limits launch_limits() {
    return limits_of_field("launch");
}

Limits travel_limits() {
    return limits_of_field("travel_x");
}

Point MapFrame::point_in_room(Point in_map) const {
    const auto scaled = [&](std::int64_t length) {
        constexpr std::int64_t far = std::int64_t{100} * maps::longest_stored_side;
        const std::int64_t half = length < 0 ? -one / 2 : one / 2;
        return static_cast<Milli>(std::clamp((length * units_per_tile + half) / one, -far, far));
    };
    return {scaled(std::int64_t{in_map.x} - area.x), scaled(std::int64_t{area.end_y()} - in_map.y)};
}

Rect MapFrame::to_room(Rect in_map) const {
    // Each edge is rounded by itself, so that neighbours still touch.
    return Rect::between(point_in_room(in_map.origin()), point_in_room(in_map.end()));
}

Status assign_name(const MapFile& map, std::string_view typed, MapUse use, ImportOptions& options) {
    const Result<std::vector<std::string>> keys = find_names(map, typed);
    if (!keys) return keys.error();
    for (const std::string& key : *keys) {
        MapUse& given = options.uses.try_emplace(key, use).first->second;
        if (std::min(given, use) == MapUse::Entry && std::max(given, use) == MapUse::Exit) {
            given = MapUse::EntryAndExit;
        } else if (given != use) {
            return Error{text("'{}' is given two kinds; keep one", keys->size() > 1 ? std::string_view(key) : typed)};
        }
    }
    return Done{};
}

Result<Import> import_rooms(const MapFile& map, const ImportOptions& options, RoomLibrary library) {
    if (map.levels.empty()) return Error{"the project has no levels"};
    if (const Status sound = check_options(options); !sound) return sound.error();
    Import import{std::move(library), {}, map.notes};
    note_unused_names(map, options, import.notes);
    std::vector<maps::ImportAction> actions;
    actions.reserve(map.sorts.size());
    for (const MapSort& sort : map.sorts) actions.push_back(maps::action_for(map, sort, options));

    std::set<std::string> ids;
    for (std::int32_t index = 0; index < count_of(map.levels); ++index) {
        const MapLevel& level = map.levels[index];
        const std::string id = maps::id_of_level(level, options.id_prefix, ids);
        const auto old = std::find_if(import.library.begin(), import.library.end(),
                                      [&](const Prototype& room) { return room.id == id; });
        const bool is_new = old == import.library.end();
        const Status added =
            add_room({map, level, actions}, options, is_new ? new_room(id, level, options, import.library) : *old,
                     {index, static_cast<std::int32_t>(old - import.library.begin()), is_new}, import);
        if (added) continue;
        import.notes.push_back({Severity::Error, "import-level",
                                text("{} is not imported: {}.", level.name.substr(0, 80), added.error().message)});
    }
    if (import.rooms.empty()) return Error{first_error(import.notes)->message};
    return import;
}

bool replaces_a_room(const MapFile& map, const ImportOptions& options, const RoomLibrary& library) {
    std::set<std::string> ids;
    for (const MapLevel& level : map.levels) maps::id_of_level(level, options.id_prefix, ids);
    return std::ranges::any_of(library, [&](const Prototype& room) { return ids.contains(room.id); });
}

}  // namespace stagesmith::io
