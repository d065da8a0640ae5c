#pragma once

#include "algo/graph.hpp"

namespace stagesmith {

/// Whether the graph can be drawn with no two links crossing. No link may be repeated, or join a node to itself.
bool is_planar(std::int32_t node_count, std::span<const Link> links);

/// For a graph that is not planar: the positions of links that cannot be drawn together, of which none can be spared.
std::vector<std::int32_t> crossing_links(std::int32_t node_count, std::span<const Link> links);

}  // namespace stagesmith
