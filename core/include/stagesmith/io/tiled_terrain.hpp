#pragma once

#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::io {

/// Reads a tileset of Tiled 1.5 or later, as XML or JSON. `terrain` is one of TileSheet::terrains, or the name of a
/// terrain or of its set. Empty takes one with "wall" in its name, or else the first.
Result<TiledTerrain> read_tiled_terrain(const Path& file, std::string_view terrain);

}  // namespace stagesmith::io
