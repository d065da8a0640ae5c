#pragma once

#include "model/workspace/tasks.hpp"

#include <stagesmith/io/room_import.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith::editor {

/// A map on its way into the room library: what its names are to become, and the rooms that this would give.
class MapImport : public std::enable_shared_from_this<MapImport> {
public:
    struct Preview {
        std::shared_ptr<const io::MapFile> map;
        Result<io::Import> import;
        std::vector<run::RoomCheck> checks{};  ///< For each of the import's rooms.
    };

    /// A name starts with the use that it had in `earlier`, or else with the one that it suggests. Rooms with
    /// more than `most_moves` between them give an error in the place of a preview.
    MapImport(io::Path path, io::MapFile map, const Preset& into, const io::ImportOptions& earlier,
              std::size_t most_moves = run::most_moves_in_a_library);

    const io::Path& path() const { return path_; }
    const io::MapFile& map() const { return *map_; }
    const io::ImportOptions& options() const { return options_; }

    /// The use that the things of a name end up with, when it is the same for all of them.
    std::optional<io::MapUse> inherited_use(std::int32_t name) const;

    /// The preview follows in the background. Placed doors keep their place on the map when the scale changes.
    void set_options(io::ImportOptions options, Tasks& tasks);

    /// Makes TILESET:ID or TILESET:FIRST-LAST one of the map's names, by the time of the next preview.
    Status name_tiles(std::string_view typed, Tasks& tasks);
    /// Puts a level's entry or exit at a position in the room, or with none goes back to its mark or a guess.
    void place_door(std::int32_t level, bool is_entry, std::optional<Point> position, Tasks& tasks);

    /// Null until the first is ready.
    std::shared_ptr<const Preview> preview() const { return preview_; }

    /// Whether the preview is of the present options, and they give rooms with something to stand on.
    bool ready() const;
    bool has_ground() const;

private:
    io::Path path_;
    std::shared_ptr<const io::MapFile> map_;
    std::shared_ptr<const RoomLibrary> library_;
    io::ImportOptions options_;
    run::RoomJoins joins_{};
    std::size_t most_moves_;
    std::vector<io::TileRange> named_tiles_;
    std::shared_ptr<const Preview> preview_;
    int asked_ = 0;
    int answered_ = 0;
};

/// What a name such as "Ladders" or "player_spawn" most likely stands for.
std::optional<io::MapUse> suggested_use(std::string_view name);
/// The same, and for a property such as "deadly=true" or "kind=ladder".
std::optional<io::MapUse> suggested_use(const io::MapName& name);

}  // namespace stagesmith::editor
