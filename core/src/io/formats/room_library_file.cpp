#include "io/json/json_fields.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>
#include <stagesmith/io/library_kind.hpp>

#include <map>

namespace stagesmith::io {
namespace {

Result<Prototype> read_prototype(const Json& object) {
    // An exported run adds the last four, which are worked out again on reading.
    Result<Prototype> room = read_typed<Prototype>(
        prototype_specs(), object, {"id", "world", "type", "width", "height", "entry", "exit", "platforms"},
        {"entry", "exit", "platforms", "markers", "requires_jump", "requires_vertical_travel", "needs", "grade"});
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
    const Status markers = read_list(object, "markers", most_markers_in_a_room, room->markers, [](const Json& item) {
        return read_typed<Marker>(marker_specs(), item, {"type", "x", "y"});
    });
    if (!markers) return markers.error();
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

const LibraryKind& room_library_kind() {
    static const LibraryKind kind{"rooms", "room",
                                  [](const Json& list, const Path& /*folder*/) -> Result<LibrarySource> {
                                      Result<RoomLibrary> rooms = read_rooms(list);
                                      if (!rooms) return rooms.error();
                                      return LibrarySource{std::make_shared<const RoomLibrary>(std::move(*rooms)), {}};
                                  },
                                  [](std::string_view key, const LibrarySource& parts, const Path& /*folder*/,
                                     DataWriter& out) { write_rooms(key, *parts.library, out); },
                                  [](const LibrarySource& parts) { return parts.library->size(); }};
    return kind;
}

Result<RoomLibrary> read_library(std::string_view bytes) {
    const Result<LibrarySource> parts = read_library(room_library_kind(), bytes);
    if (!parts) return parts.error();
    return *parts->library;
}

std::string library_json(const RoomLibrary& library) {
    return library_json(room_library_kind(), {std::make_shared<const RoomLibrary>(library), {}});
}

Result<LibrarySource> find_library(std::string_view name, const Path& folder) {
    return find_library(room_library_kind(), name, folder);
}

}  // namespace stagesmith::io
