#pragma once

#include <stagesmith/io/map_file.hpp>
#include <stagesmith/reach.hpp>

#include <map>

namespace stagesmith::io {

/// What the things of one name become.
enum class MapUse : std::uint8_t {
    Solid,
    OneWay,
    Ladder,
    Hazard,
    Entry,
    Exit,
    EntryAndExit,
    Ignored,
    SlopeUp,
    SlopeDown,
    Spring,
    Enemy,
    Pickup
};

inline constexpr Limits units_per_tile_limits{10, 100 * one};

/// What a library's file may hold.
Limits launch_limits();
Limits travel_limits();

struct ImportOptions {
    /// By the map's exact names. use_of() decides for a thing that has several of them.
    std::map<std::string, MapUse> uses;
    Milli units_per_tile = one;
    std::string id_prefix;

    /// For new rooms. Without a world, they take their LDtk world's name, or "imported".
    std::string world;
    RoomType type = RoomType::Combat;

    run::Movement movement;  ///< Doors are put where its body can stand.

    /// Doors by position, in the room's units, for the level at each position in the map. They win over marks.
    std::map<std::int32_t, Point> entries{};
    std::map<std::int32_t, Point> exits{};

    /// A tile collides as its own shapes do, where it has any. Otherwise it is its whole cell.
    bool uses_tile_shapes = false;

    // These go by the map's exact names too, and a thing takes that of its first name that has one.

    /// Moving platforms, which are solid unless they have another use. A travel is in the room's units. Without one, a
    /// platform takes the map's, or keeps what it had in the library.
    std::map<std::string, std::optional<Point>> travels{};
    /// For springs, in the room's units.
    std::map<std::string, Milli> launches{};
    /// For slopes: the heights of their low and high ends, in thousandths of their box. By default they span it.
    std::map<std::string, Limits> slope_heights{};
};

/// An ignored layer or group is ignored whole. Otherwise a thing's own names win over its layer's. Games mark spikes
/// and ledges as colliding too, so a property that is solid gives way to any other of the thing's own names. Among
/// properties, the use that is last in MapUse wins, but none wins over Ignored.
std::optional<MapUse> use_of(const MapFile& map, const MapSort& sort, const ImportOptions& options);

/// Gives a use to each name that find_names() finds. The error for a name that the map lacks lists those that it has.
Status assign_name(const MapFile& map, std::string_view typed, MapUse use, ImportOptions& options);

/// The part of a level that became a room.
struct MapFrame {
    Rect area;
    Milli units_per_tile = one;

    /// Scales and flips. What lies far outside any room is drawn in.
    Rect to_room(Rect in_map) const;
    Point point_in_room(Point in_map) const;
};

struct ImportedRoom {
    std::int32_t level = 0;     ///< Its position in the map.
    std::int32_t position = 0;  ///< Its position in the library.
    bool is_new = true;
    MapFrame frame{};
    std::vector<Problem> notes{};  ///< What was guessed, changed or left out.
};

struct Import {
    RoomLibrary library;
    std::vector<ImportedRoom> rooms;
    std::vector<Problem> notes;  ///< About the whole map. An error stands for a level that no library could hold.
};

/// Adds a room for each level to `library`. A room whose id is there already gets new geometry and keeps its tags, and
/// the travels, launches and markers that the map and the options do not give.
/// It is an error when no level gives a room.
Result<Import> import_rooms(const MapFile& map, const ImportOptions& options, RoomLibrary library);

/// Whether importing the map with these options would replace one of the library's rooms.
bool replaces_a_room(const MapFile& map, const ImportOptions& options, const RoomLibrary& library);

}  // namespace stagesmith::io
