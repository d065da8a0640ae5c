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

/// The links whose positions pass `test`. Each is written to the next free slot, and only one that passes moves the
/// slot on, so there is no branch to mispredict.
template <class Test>
std::vector<Link> links_where(std::span<const Link> links, Test test) {
    std::vector<Link> passed(links.size());
    std::size_t count = 0;
    for (std::size_t position = 0; position < links.size(); ++position) {
        passed[count] = links[position];
        count += static_cast<std::size_t>(test(position));
    }
    passed.resize(count);
    return passed;
}

/// A walk over a graph, from one node.
struct Walk {
    std::vector<std::int32_t> order;    ///< The nodes that it reached, the nearest first.
    std::vector<std::int32_t> hops;     ///< The fewest links to each node, or -1 where there is no way.
    std::vector<std::int32_t> parents;  ///< The node before each that it reached. The origin's is itself.
};

/// Each node's neighbours, in the order of the links.
class Adjacency {
public:
    /// A link in `one_way` leads only from its `a` to its `b`.
    Adjacency(std::int32_t node_count, std::span<const Link> links, std::span<const Link> one_way = {});

    std::span<const std::int32_t> of(std::int32_t node) const {
        return {neighbours_.data() + starts_[node], neighbours_.data() + starts_[node + 1]};
    }

    Walk walk_from(std::int32_t origin) const;

private:
    std::vector<std::int32_t> starts_;
    std::vector<std::int32_t> neighbours_;
};

/// The positions of the links, shortest first. Links of one length keep their order.
std::vector<std::int32_t> by_length(std::span<const Point> points, const std::vector<Link>& links);

/// Kruskal's algorithm: the positions in `links` of a minimum spanning forest's links, shortest first.
std::vector<std::int32_t> spanning_tree(std::span<const Point> points, const std::vector<Link>& links);

/// As Adjacency::walk_from(), for links that make a tree, and far quicker. A node comes after its parent, but the order
/// is not by hops.
Walk walk_tree(std::span<const Link> links, std::int32_t origin);

/// Links from each point to its `count` nearest, with ties going to the lower id, each once, in the order of their ids.
/// `delaunay` is the points' triangulation, along which the search spreads.
std::vector<Link> nearest_links(std::span<const Point> points, std::span<const Link> delaunay, std::int32_t count);

}  // namespace stagesmith
