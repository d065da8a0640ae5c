#pragma once

#include <stagesmith/base/geometry.hpp>

#include <span>
#include <vector>

namespace stagesmith {

/// An undirected edge between two ids.
struct Link {
    std::int32_t a = 0;
    std::int32_t b = 0;

    friend bool operator==(Link, Link) = default;
};

/// Each node's neighbours, in the order of the links.
class Adjacency {
public:
    Adjacency(std::int32_t node_count, std::span<const Link> links);

    std::span<const std::int32_t> of(std::int32_t node) const {
        return {neighbours_.data() + starts_[node], neighbours_.data() + starts_[node + 1]};
    }

    /// The fewest links from `origin` to each node, or -1 where there is no way.
    std::vector<std::int32_t> hops_from(std::int32_t origin) const;

private:
    std::vector<std::int32_t> starts_;
    std::vector<std::int32_t> neighbours_;
};

/// Puts the lower id first in each link, drops repeats, and sorts by length and then by both ids: a total order.
/// Ids must be below 2^19, and squared lengths below 2^26.
void sort_by_length(std::span<const Point> points, std::vector<Link>& links);

/// Kruskal's algorithm: the positions in `sorted` of a minimum spanning forest's links, shortest first.
std::vector<std::int32_t> spanning_tree(std::int32_t node_count, std::span<const Link> sorted);

/// Links from each point to its `count` nearest, with ties going to the lower id, in sort_by_length()'s order.
/// `delaunay` is the points' triangulation, along which the search spreads.
std::vector<Link> nearest_links(std::span<const Point> points, std::span<const Link> delaunay, std::int32_t count);

}  // namespace stagesmith
