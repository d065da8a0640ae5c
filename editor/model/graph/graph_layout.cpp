#include "model/graph/graph_layout.hpp"

#include "model/document/grips.hpp"

#include <stagesmith/base/rng.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/grid/cell_transform.hpp>
#include <stagesmith/view/camera.hpp>

#include <cmath>
#include <complex>

namespace stagesmith::editor {
namespace {

/// A position in lengths of a link.
using Spot = std::complex<float>;

/// A distance that the layout should keep.
struct NodeDistance {
    int a = 0;
    int b = 0;
    float links = 0;
};

/// Each node keeps its distance to this many near nodes, and to as many that are spread over the graph.
constexpr int distances_per_node = 40;
/// Larger graphs get one attempt, and no count of crossings, which takes the square of their size.
constexpr int most_nodes_compared = 150;

bool nodes_collide(Point a, Point b) {
    return std::abs(a.x - b.x) < node_size.x + 10 && std::abs(a.y - b.y) < node_size.y + 16;
}

std::vector<NodeDistance> node_distances(const FlowGraph& graph) {
    const int count = count_of(graph.nodes);
    std::vector<std::vector<int>> neighbours(count);
    for (const LinkEnds ends : link_ends(graph)) {
        if (!ends.known()) continue;
        neighbours[ends.a].push_back(ends.b);
        neighbours[ends.b].push_back(ends.a);
    }
    std::vector<NodeDistance> distances;
    for (int from = 0; from < count; ++from) {
        const bool to_all = from % std::max(1, count / distances_per_node) == 0;
        std::vector<int> steps(count, -1);
        std::vector<int> reached{from};
        steps[from] = 0;
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const int other : neighbours[reached[next]]) {
                if (steps[other] >= 0 || (!to_all && count_of(reached) > distances_per_node)) continue;
                steps[other] = steps[reached[next]] + 1;
                reached.push_back(other);
            }
        }
        const float unlinked = 1 + std::sqrt(static_cast<float>(count));
        for (int other = 0; other < count; ++other) {
            if (steps[other] > 0) distances.push_back({from, other, static_cast<float>(steps[other])});
            if (steps[other] < 0 && to_all) distances.push_back({from, other, unlinked});
        }
    }
    return distances;
}

/// Stress minimisation by stochastic gradient descent: each pair in turn moves towards its distance, by less each
/// round.
std::vector<Spot> relaxed_spots(int count, std::vector<NodeDistance> distances, Rng& random) {
    constexpr int rounds = 30;
    std::vector<Spot> spots;
    spots.reserve(count);
    for (int node = 0; node < count; ++node)
        spots.push_back(std::polar(1.F, static_cast<float>(random.below(6283)) / 1000));
    float longest = 1;
    for (const NodeDistance& pair : distances) longest = std::max(longest, pair.links);
    for (int round = 0; round < rounds; ++round) {
        const float rate =
            longest * longest * std::pow(0.05F / (longest * longest), static_cast<float>(round) / (rounds - 1));
        random.shuffle(distances);
        for (const auto& [a, b, links] : distances) {
            const Spot apart = spots[a] - spots[b] + Spot(0.001F, 0);
            const float length = std::max(0.001F, std::sqrt(std::norm(apart)));
            const Spot move = apart * (std::min(1.F, rate / (links * links)) * (length - links) / (2 * length));
            spots[a] -= move;
            spots[b] += move;
        }
    }
    return spots;
}

/// Turns the spots so that the graph lies ahead of its start, and then by `tilt` radians more.
void put_on_canvas(FlowGraph& graph, const std::vector<Spot>& spots, float tilt) {
    const Spot start = spots[start_node(graph)];
    Spot ahead;
    for (const Spot spot : spots) ahead += spot - start;
    const Spot turn = std::polar(1.F, std::arg(Spot(0, -1)) - std::arg(ahead) + tilt);
    std::vector<Point> taken;
    for (std::size_t node = 0; node < spots.size(); ++node) {
        const Spot spot = (spots[node] - start) * turn;
        const auto pixels = [](float links, int spacing) {
            return snapped(static_cast<int>(links * static_cast<float>(spacing)), 10);
        };
        taken.push_back(free_place(taken, {pixels(spot.real(), node_spacing.x), pixels(spot.imag(), node_spacing.y)}));
        set_place(graph.nodes[node], taken.back());
    }
}

/// Which side of the line from `from` to `to` the point is on: -1, 0 or 1.
int side_of(Point from, Point to, Point point) {
    const std::int64_t cross =
        std::int64_t{to.x - from.x} * (point.y - from.y) - std::int64_t{to.y - from.y} * (point.x - from.x);
    return static_cast<int>(cross > 0) - static_cast<int>(cross < 0);
}

/// The part, turned about 0, 0 and pushed `further` spacings away from it, with 0, 0 at `anchor`.
FlowGraph turned_part(FlowGraph part, Point anchor, int turns, Point further) {
    for (flow::Node& node : part.nodes) {
        const Point percent = Point{node.x * 100 / node_spacing.x, node.y * 100 / node_spacing.y} + further * 100;
        const Point turned = grid::turning(turns, false)(percent);
        set_place(node, anchor + Point{turned.x * node_spacing.x / 100, turned.y * node_spacing.y / 100});
    }
    return part;
}

/// How hard the graph is to read. Crossings count most, then nodes on the wrong side, and then how far it must be
/// zoomed out to fit its pane, which is taller than it is wide.
int untidiness_of(const FlowGraph& graph) {
    const Point start = place_of(graph.nodes[start_node(graph)]);
    const Rect bounds = graph_bounds(graph);
    int misplaced = 0;
    for (const flow::Node& node : graph.nodes) {
        const Point off = place_of(node) - bounds.centre();
        misplaced += (node.side == flow::Side::North && off.y >= 0) || (node.side == flow::Side::South && off.y <= 0) ||
                     (node.side == flow::Side::West && off.x >= 0) || (node.side == flow::Side::East && off.x <= 0) ||
                     (same_name(node.type, "boss") && node.side == flow::Side::Any && node.y >= start.y);
    }
    return 2000 * crossing_count(graph) + 400 * misplaced + std::max(bounds.width * 3 / 2, bounds.height);
}

/// How badly the part would sit in the graph.
int clutter_of(const FlowGraph& graph, int anchor, const FlowGraph& part) {
    int collisions = 0;
    FlowGraph both = graph;
    // Its own names may be taken, and these cannot be typed.
    for (flow::Node node : part.nodes) {
        for (const flow::Node& other : graph.nodes) collisions += nodes_collide(place_of(node), place_of(other));
        node.name += '\n';
        both.nodes.push_back(std::move(node));
    }
    both.links.push_back({graph.nodes[anchor].name, part.nodes.front().name + '\n'});
    for (const flow::NodeLink& link : part.links) both.links.push_back({link.a + '\n', link.b + '\n'});
    return 100 * collisions + (count_of(graph.nodes) > most_nodes_compared ? 0 : 10 * crossing_count(both));
}

}  // namespace

Point free_place(std::span<const Point> taken, Point wanted) {
    const auto is_free = [&](Point place) {
        return std::ranges::none_of(taken, [&](Point other) { return nodes_collide(place, other); });
    };
    // The rings grow ever wider apart, so that a crowd costs little.
    for (int reach = 0;; reach += 10 + reach / 4) {
        for (const Point way : {Point{0, -1}, {0, 1}, {2, 0}, {-2, 0}, {2, -1}, {-2, -1}, {2, 1}, {-2, 1}}) {
            if (is_free(wanted + way * reach)) return wanted + way * reach;
        }
    }
}

void place_beside(const FlowGraph& graph, int anchor, FlowGraph& part) {
    const FlowGraph drawn = part;
    int least = std::numeric_limits<int>::max();
    for (const Point further :
         {Point{0, 0}, {1, 0}, {-1, 0}, {0, -1}, {1, -1}, {-1, -1}, {2, -1}, {-2, -1}, {0, -2}, {1, -3}, {-1, -3}}) {
        for (const int turns : {0, 1, 3, 2}) {
            FlowGraph tried = turned_part(drawn, place_of(graph.nodes[anchor]), turns, further);
            const int clutter = clutter_of(graph, anchor, tried) + std::abs(further.x) + std::abs(further.y);
            if (clutter >= least) continue;
            least = clutter;
            part = std::move(tried);
        }
    }
    std::vector<Point> taken;
    taken.reserve(graph.nodes.size() + part.nodes.size());
    for (const flow::Node& node : graph.nodes) taken.push_back(place_of(node));
    for (flow::Node& node : part.nodes) {
        taken.push_back(free_place(taken, place_of(node)));
        set_place(node, taken.back());
    }
}

void tidy(FlowGraph& graph) {
    if (graph.nodes.empty()) return;
    const std::vector<NodeDistance> distances = node_distances(graph);
    const int attempts = count_of(graph.nodes) > most_nodes_compared ? 1 : 8;
    Rng random(graph.nodes.size());
    if (attempts == 1) {
        put_on_canvas(graph, relaxed_spots(count_of(graph.nodes), distances, random), 0);
        return;
    }
    int least = std::numeric_limits<int>::max();
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::vector<Spot> spots = relaxed_spots(count_of(graph.nodes), distances, random);
        for (const float tilt : {0.F, 0.5F, -0.5F, 1.F, -1.F, 1.57F, -1.57F}) {
            FlowGraph tried = graph;
            put_on_canvas(tried, spots, tilt);
            const int untidiness = untidiness_of(tried);
            if (untidiness >= least) continue;
            least = untidiness;
            graph = std::move(tried);
        }
    }
}

int crossing_count(const FlowGraph& graph) {
    const std::vector<LinkEnds> ends = link_ends(graph);
    const auto at = [&](int node) { return place_of(graph.nodes[node]); };
    const auto vec_at = [&](int node) {
        return view::Vec{static_cast<float>(at(node).x), static_cast<float>(at(node).y)};
    };
    int count = 0;
    for (int link = 0; link < count_of(ends); ++link) {
        if (!ends[link].known()) continue;
        const auto [a, b] = ends[link];
        for (const LinkEnds other : std::span(ends).first(link)) {
            count += other.known() && side_of(at(a), at(b), at(other.a)) * side_of(at(a), at(b), at(other.b)) < 0 &&
                     side_of(at(other.a), at(other.b), at(a)) * side_of(at(other.a), at(other.b), at(b)) < 0;
        }
        for (int node = 0; node < count_of(graph.nodes); ++node)
            count += node != a && node != b &&
                     view::distance_to_segment(vec_at(node), vec_at(a), vec_at(b)) < node_size.y * 0.6F;
    }
    return count;
}

Rect graph_bounds(const FlowGraph& graph) {
    Rect bounds;
    for (const flow::Node& node : graph.nodes) {
        const Rect box{node.x - node_size.x / 2, node.y - node_size.y / 2, node_size.x, node_size.y};
        bounds = bounds.empty() ? box : bounds.joined(box);
    }
    return bounds;
}

}  // namespace stagesmith::editor
