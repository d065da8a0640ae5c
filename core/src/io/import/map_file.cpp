#include "io/import/map_builder.hpp"

namespace stagesmith::io {
namespace {

Result<MapFile> read_any_map(const Path& path, bool keeps_art, std::span<const TileRange> named_tiles = {}) {
    using maps::Refusal;
    try {
        maps::MapBuilder builder(keeps_art, named_tiles);
        return builder.read_file(path, [&](const maps::Node& root) {
            if (root.tag() == "map" || (root.has("layers") && root.has("tilewidth"))) {
                maps::read_tiled(root, path, builder);
            } else if (root.has("defs")) {
                maps::read_ldtk(root, path, builder);
            } else if (root.has("layerInstances")) {
                throw Refusal("this is one level of an LDtk project; import the project's .ldtk file");
            } else if (root.tag() == "tileset" || root.tag() == "template") {
                throw Refusal(text("this is a Tiled {}; import a map that uses it", root.tag()));
            } else {
                throw Refusal("this is neither a Tiled map nor an LDtk project");
            }
            return builder.finish();
        });
    } catch (const Refusal& refusal) {
        return Error{refusal.what()};
    }
}

}  // namespace

Result<MapFile> read_map(const Path& path) {
    return read_any_map(path, false);
}

Result<MapFile> read_map_with_tile_names(const Path& path, std::span<const TileRange> ranges) {
    return read_any_map(path, false, ranges);
}

Result<MapFile> read_map_with_art(const Path& path) {
    return read_any_map(path, true);
}

}  // namespace stagesmith::io
