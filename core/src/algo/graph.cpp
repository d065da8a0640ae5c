#include "algo/graph.hpp"

#include "algo/disjoint_sets.hpp"

#include <functional>

namespace stagesmith {

Adjacency::Adjacency(std::int32_t node_count, std::span<const Link> links)
    : starts_(node_count + 2), neighbours_(2 * links.size()) {
    // Counts go in two places on, so that filling moves each start into its final place.
    for (const Link link : links) {
        ++starts_[link.a + 2];
        ++starts_[link.b + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Link link : links) {
        neighbours_[starts_[link.a + 1]++] = link.b;
        neighbours_[starts_[link.b + 1]++] = link.a;
    }
    starts_.pop_back();
}

std::vector<std::int32_t> Adjacency::hops_from(std::int32_t origin) const {
    std::vector<std::int32_t> hops(starts_.size() - 1, -1);
    std::vector<std::int32_t> queue;
    queue.reserve(hops.size());
    queue.push_back(origin);
    hops[origin] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const std::int32_t next : of(queue[head])) {
            if (hops[next] >= 0) continue;
            hops[next] = hops[queue[head]] + 1;
            queue.push_back(next);
        }
    }
    return hops;
}

void sort_by_length(std::span<const Point> points, std::vector<Link>& links) {
    constexpr int id_bits = 19;
    constexpr std::uint64_t id_mask = (1U << id_bits) - 1;
    std::vector<std::uint64_t> keys;
    keys.reserve(links.size());
    for (const Link link : links) {
        const auto length = static_cast<std::uint64_t>(distance_squared(points[link.a], points[link.b]));
        keys.push_back((length << id_bits | std::min(link.a, link.b)) << id_bits | std::max(link.a, link.b));
    }
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    links.clear();
    for (const std::uint64_t key : keys) {
        links.push_back(
            {static_cast<std::int32_t>(key >> id_bits & id_mask), static_cast<std::int32_t>(key & id_mask)});
    }
}

std::vector<std::int32_t> spanning_tree(std::int32_t node_count, std::span<const Link> sorted) {
    DisjointSets islands(node_count);
    std::vector<std::int32_t> tree;
    tree.reserve(node_count);
    for (std::int32_t i = 0; i < count_of(sorted) && islands.set_count() > 1; ++i) {
        if (islands.join(sorted[i].a, sorted[i].b)) tree.push_back(i);
    }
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
            links.push_back({origin, latest});
        }
    }
    sort_by_length(points, links);
    return links;
}

}  // namespace stagesmith
