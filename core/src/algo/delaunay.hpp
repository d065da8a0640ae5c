#pragma once

#include "algo/graph.hpp"

namespace stagesmith {

/// The edges of a Delaunay triangulation, each with its lower id first, roughly from the top down.
/// The points must be distinct and in row-major order. Coordinates run from 0 to 4096, which keeps every test exact.
/// Points in a line give a chain. Points on one circle give one of their triangulations, always the same one.
std::vector<Link> delaunay_links(std::span<const Point> points);

}  // namespace stagesmith
