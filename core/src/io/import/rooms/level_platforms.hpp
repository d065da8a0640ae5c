#pragma once

#include "io/import/rooms/change_log.hpp"
#include "io/import/rooms/import_actions.hpp"
#include "io/import/rooms/platform_collector.hpp"

namespace stagesmith::io::maps {

/// One level of a map, with what becomes of each sort of thing.
struct LevelSource {
    const MapFile& map;
    const MapLevel& level;
    std::span<const ImportAction> actions;
};

/// Whose own shapes are used. Other things are their boxes.
enum class ShapesOf : std::uint8_t { Nothing, Objects, ObjectsAndTiles };

struct LevelPlatforms {
    /// A thing that the map says moves, and that has no travel yet.
    struct Unmoved {
        Rect area;
        std::int32_t sort = 0;
        std::int32_t count = 1;
    };

    std::vector<CollectedPlatform> platforms{};
    ChangeLog changes{};
    std::vector<Unmoved> unmoved{};
    bool has_unused_tile_shapes = false;
};

/// The cell of a run of tiles, from 0, or the area of an object.
Rect cell_of(const MapPiece& piece, std::int32_t index);

/// `before` is the room that it replaces, or null. Nothing when a room cannot hold the platforms.
std::optional<LevelPlatforms> platforms_of(const LevelSource& source, const MapFrame& frame, ShapesOf shapes_of,
                                           const Prototype* before);

}  // namespace stagesmith::io::maps
