#pragma once

#include "io/import/node.hpp"

namespace stagesmith::io::maps {

/// Decodes the tiles of a Tiled layer or chunk. `format` is the node that names their encoding and compression.
/// Compressed data is never unpacked beyond `expected` tiles.
std::vector<std::uint32_t> decode_tiles(const Node& data, const Node& format, std::size_t expected);

}  // namespace stagesmith::io::maps
