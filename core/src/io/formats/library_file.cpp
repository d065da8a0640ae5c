#include "io/files/input_file.hpp"
#include "io/files/named_file.hpp"
#include "io/json/json_fields.hpp"

#include <stagesmith/assets.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/letter_case.hpp>
#include <stagesmith/io/library_file.hpp>
#include <stagesmith/io/paths.hpp>

#include <map>

namespace stagesmith::io {
namespace {

constexpr std::string_view library_format = "stagesmith-rooms";
constexpr std::string_view built_in_prefix = "builtin:";

template <class Typed>
Result<Typed> read_typed(Specs specs, const Json& object, std::initializer_list<const char*> required,
                         std::vector<std::string> other_keys = {}) {
    const Result<Values> values = read_values(specs, object, std::move(other_keys));
    if (!values) return values.error();
    for (const char* key : required) {
        if (!object.find(key)) return Error{text("'{}' is missing", key)};
    }
    return from_values<Typed>(specs, *values);
}

Result<Prototype> read_prototype(const Json& object) {
    // An exported run adds the two tags, which are worked out again on reading.
    Result<Prototype> room = read_typed<Prototype>(
        prototype_specs(), object, {"id", "world", "type", "width", "height", "entry", "exit", "platforms"},
        {"entry", "exit", "platforms", "requires_jump", "requires_vertical_travel"});
    if (!room) return room;
    for (const auto& [key, field] : {std::pair("entry", &room->entry), std::pair("exit", &room->exit)}) {
        const Result<Point> point = read_typed<Point>(point_specs(), *object.find(key), {"x", "y"});
        if (!point) return point.error().at(key);
        *field = *point;
    }
    const Json platforms = *object.find("platforms");
    if (!platforms.is_list() || count_of(platforms) > most_platforms_in_a_room) {
        return Error{text("platforms: this should be a list of up to {}", grouped(most_platforms_in_a_room))};
    }
    for (std::size_t i = 0; i < platforms.size(); ++i) {
        const Result<Platform> platform =
            read_typed<Platform>(platform_specs(), platforms[i], {"x", "y", "width", "height"});
        if (!platform) return platform.error().at(text("platforms[{}]", i));
        room->platforms.push_back(*platform);
    }
    return room;
}

/// Another letter case is a slip, not another world. A run's hash covers the name, so the commonest spelling wins.
void unify_worlds(RoomLibrary& library) {
    std::map<std::string, int> uses;
    for (const Prototype& room : library) ++uses[room.world];
    std::map<std::string, std::string> spellings;
    for (const Prototype& room : library) {
        std::string& spelling = spellings.try_emplace(folded(room.world), room.world).first->second;
        if (uses[room.world] > uses[spelling]) spelling = room.world;
    }
    for (Prototype& room : library) room.world = spellings[folded(room.world)];
}

Result<RoomSource> find_built_in(std::string_view name) {
    const std::string version(trimmed(trimmed(name).substr(built_in_prefix.size())));
    const std::string_view bytes = asset(text("rooms/builtin-{}.json", version));
    if (bytes.empty()) return Error{text("there is no room library '{}'; it may be from a newer Stagesmith", name)};
    Result<RoomLibrary> library = read_library(bytes);
    if (!library) return library.error().at(std::string(name));
    return RoomSource{std::make_shared<const RoomLibrary>(std::move(*library)), {}};
}

}  // namespace

Result<RoomLibrary> read_rooms(const Json& list) {
    if (!list.is_list() || count_of(list) > most_rooms_in_a_library)
        return Error{text("this should be a list of up to {} rooms", grouped(most_rooms_in_a_library))};
    RoomLibrary library;
    for (std::size_t i = 0; i < list.size(); ++i) {
        Result<Prototype> room = read_prototype(list[i]);
        if (!room) {
            const std::optional<Json> id = list[i].find("id");
            return room.error().at(id && !id->text().empty() ? id->text().substr(0, 80) : text("room {}", i + 1));
        }
        library.push_back(std::move(*room));
    }
    unify_worlds(library);
    return library;
}

void write_rooms(std::string_view key, const RoomLibrary& library, DataWriter& out) {
    out.objects(key, library, [&](const Prototype& room) { write_prototype(room, out); }, DataWriter::Layout::Lines);
}

Result<RoomLibrary> read_library(std::string_view bytes) {
    if (const Status fits = check_limits(bytes, own_json_limits); !fits) return fits.error();
    const Result<Json> root = Json::parse(bytes);
    if (!root) return root.error();
    if (const Status format = check_format(*root, library_format, "a room library"); !format) return format.error();
    const std::optional<Json> rooms = root->find("rooms");
    if (!rooms) return Error{"this is not a room library: it has no 'rooms'"};
    if (const Status keys = check_keys(*root, std::vector<std::string>{"format", "format_version", "rooms"}); !keys)
        return keys.error();
    Result<RoomLibrary> library = read_rooms(*rooms);
    if (!library) return library.error().at("rooms");
    return library;
}

std::string library_json(const RoomLibrary& library) {
    JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    write_format(library_format, out);
    write_rooms("rooms", library, out);
    return out.finish();
}

bool is_built_in_library(std::string_view name) {
    return same_name(trimmed(name).substr(0, built_in_prefix.size()), built_in_prefix);
}

Result<RoomSource> find_library(std::string_view name, const Path& folder) {
    if (is_built_in_library(name)) return find_built_in(name);
    const Result<Path> found = named_file(folder, name);
    if (!found) return found.error();
    const Path& path = *found;
    const Result<std::string> bytes = read_input(path, own_json_limits);
    if (!bytes) return bytes.error();
    Result<RoomLibrary> library = read_library(*bytes);
    if (!library) return library.error().at(path_text(path));
    return RoomSource{std::make_shared<const RoomLibrary>(std::move(*library)), path_text(whole_path(path))};
}

std::string& library_name(Preset& preset) {
    return preset.params[preset.generator->library_param].text;
}

const std::string& library_name(const Preset& preset) {
    return preset.params[preset.generator->library_param].text;
}

}  // namespace stagesmith::io
