#include "algo/graph.hpp"

#include "algo/disjoint_sets.hpp"
#include "algo/radix_sort.hpp"

#include <functional>

namespace stagesmith {

Adjacency::Adjacency(std::int32_t node_count, std::span<const Link> links, std::span<const Link> one_way)
    : starts_(node_count + 2), neighbours_(2 * links.size() + one_way.size()) {
    // Counts go in two places on, so that filling moves each start into its final place.
    for (const Link link : links) {
        ++starts_[link.a + 2];
        ++starts_[link.b + 2];
    }
    for (const Link link : one_way) ++starts_[link.a + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Link link : links) {
        neighbours_[starts_[link.a + 1]++] = link.b;
        neighbours_[starts_[link.b + 1]++] = link.a;
    }
    for (const Link link : one_way) neighbours_[starts_[link.a + 1]++] = link.b;
    starts_.pop_back();
}

Walk Adjacency::walk_from(std::int32_t origin) const {
    const std::size_t count = starts_.size() - 1;
    // The slot after the last node takes what is written for a node that has been reached already: no branch to
    // mispredict.
    Walk walk{std::vector<std::int32_t>(count + 1), std::vector<std::int32_t>(count + 1, -1),
              std::vector<std::int32_t>(count + 1)};
    walk.order[0] = walk.parents[origin] = origin;
    walk.hops[origin] = 0;
    std::size_t reached = 1;
    for (std::size_t head = 0; head < reached; ++head) {
        const std::int32_t node = walk.order[head];
        const std::int32_t hops = walk.hops[node] + 1;
        for (const std::int32_t next : of(node)) {
            const std::size_t is_new = walk.hops[next] < 0 ? 1 : 0;
            const std::size_t slot = count + (next - count) * is_new;
            walk.hops[slot] = hops;
            walk.parents[slot] = node;
            walk.order[reached] = next;
            reached += is_new;
        }
    }
    walk.order.resize(reached);
    walk.hops.pop_back();
    walk.parents.pop_back();
    return walk;
}

Walk walk_tree(std::span<const Link> links, std::int32_t origin) {
    // Leaves are plucked until only the origin is left. Each node holds the exclusive-or of its neighbours, which for
    // a leaf is the one neighbour that it still has: its parent.
    const std::int32_t count = count_of(links) + 1;
    Walk walk{std::vector<std::int32_t>(count + 1), std::vector<std::int32_t>(count), std::vector<std::int32_t>(count)};
    std::vector<std::int32_t>& degrees = walk.hops;
    for (const Link link : links) {
        walk.parents[link.a] ^= link.b;
        walk.parents[link.b] ^= link.a;
        ++degrees[link.a];
        ++degrees[link.b];
    }
    degrees[origin] += 2;
    std::int32_t leaves = 0;
    const auto queue_if_a_leaf = [&](std::int32_t node) {
        walk.order[leaves] = node;
        leaves += degrees[node] == 1 ? 1 : 0;
    };
    for (std::int32_t node = 0; node < count; ++node) queue_if_a_leaf(node);
    for (std::int32_t plucked = 0; plucked < count - 1; ++plucked) {
        const std::int32_t parent = walk.parents[walk.order[plucked]];
        walk.parents[parent] ^= walk.order[plucked];
        --degrees[parent];
        queue_if_a_leaf(parent);
    }
    walk.order.pop_back();
    walk.order.back() = walk.parents[origin] = origin;
    std::reverse(walk.order.begin(), walk.order.end());
    walk.hops[origin] = -1;
    for (const std::int32_t node : walk.order) walk.hops[node] = walk.hops[walk.parents[node]] + 1;
    return walk;
}

std::vector<std::int32_t> by_length(std::span<const Point> points, const std::vector<Link>& links) {
    return sorted_order(
        links, [&](Link link) { return static_cast<std::uint32_t>(distance_squared(points[link.a], points[link.b])); });
}

std::vector<std::int32_t> spanning_tree(std::span<const Point> points, const std::vector<Link>& links) {
    DisjointSets islands(count_of(points));
    std::vector<std::int32_t> tree = by_length(points, links);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < tree.size() && islands.set_count() > 1; ++i) {
        tree[kept] = tree[i];
        kept += islands.join(links[tree[i]].a, links[tree[i]].b) ? 1 : 0;
    }
    tree.resize(kept);
    return tree;
}

std::vector<Link> nearest_links(std::span<const Point> points, std::span<const Link> delaunay, std::int32_t count) {
    // In a Delaunay triangulation every point has a neighbour that is strictly nearer to any given other point.
    // So a best-first search from a point meets the others in order of distance.
    const Adjacency adjacency(count_of(points), delaunay);
    std::vector<std::int32_t> seen_from(points.size(), -1);
    std::vector<std::pair<std::int64_t, std::int32_t>> frontier;
    std::vector<Link> links;
    for (std::int32_t origin = 0; origin < count_of(points); ++origin) {
        frontier.clear();
        seen_from[origin] = origin;
        std::int32_t latest = origin;
        for (std::int32_t found = 0; found < count; ++found) {
            for (const std::int32_t next : adjacency.of(latest)) {
                if (seen_from[next] == origin) continue;
                seen_from[next] = origin;
                frontier.emplace_back(distance_squared(points[origin], points[next]), next);
                std::push_heap(frontier.begin(), frontier.end(), std::greater());
            }
            if (frontier.empty()) break;
            std::pop_heap(frontier.begin(), frontier.end(), std::greater());
            latest = frontier.back().second;
            frontier.pop_back();
            links.push_back({std::min(origin, latest), std::max(origin, latest)});
        }
    }
    radix_sort(links, [](Link link) { return static_cast<std::uint32_t>(link.b); });
    radix_sort(links, [](Link link) { return static_cast<std::uint32_t>(link.a); });
    links.erase(std::unique(links.begin(), links.end()), links.end());

    return links;
}

}  // namespace stagesmith
