#pragma once

#include "algo/graph.hpp"

namespace stagesmith {

/// The edges of a Delaunay triangulation, in sort_by_length()'s order.
/// The points must be distinct, with coordinates from 0 to 4096, which keeps every test exact in 64 bits.
/// Points in a line give a chain. Points on one circle give one of their triangulations, always the same one.
std::vector<Link> delaunay_links(std::span<const Point> points);

}  // namespace stagesmith
