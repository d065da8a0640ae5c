#pragma once

#include "model/workspace/tasks.hpp"

#include <stagesmith/io/room_import.hpp>

namespace stagesmith::editor {

/// A map on its way into the room library: what its names are to become, and the rooms that this would give.
class MapImport : public std::enable_shared_from_this<MapImport> {
public:
    struct Preview {
        Result<io::Import> import;
        std::vector<run::RoomCheck> checks{};  ///< For each of the import's rooms.
    };

    /// A name starts with the use that it had in `earlier`, or else with the one that it suggests.
    MapImport(io::Path path, io::MapFile map, const Preset& into, const io::ImportOptions& earlier);

    const io::Path& path() const { return path_; }
    const io::MapFile& map() const { return *map_; }
    const io::ImportOptions& options() const { return options_; }

    /// The use that a name's things take from their layer or group, when all of them take the same.
    std::optional<io::MapUse> inherited_use(std::int32_t name) const;

    /// The preview follows in the background.
    void set_options(io::ImportOptions options, Tasks& tasks);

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
    std::shared_ptr<const Preview> preview_;
    int asked_ = 0;
    int answered_ = 0;
};

/// What a name such as "Ladders" or "player_spawn" most likely stands for.
std::optional<io::MapUse> suggested_use(std::string_view name);

}  // namespace stagesmith::editor
