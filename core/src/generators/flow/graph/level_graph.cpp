#include "generators/flow/graph/level_graph.hpp"

#include <numeric>

namespace stagesmith::flow {
namespace {

/// A link while the nodes that are left out are taken from the graph.
struct OpenLink {
    struct End {
        std::int32_t node = 0;
        bool is_last_room = false;
    };

    std::array<End, 2> ends;
    LinkTraits traits;
    bool is_joined = false;
    bool is_gone = false;

    bool is_one_way() const { return traits.kind == LinkKind::OneWay; }
    End end_away_from(std::int32_t node) const { return ends[ends[0].node == node ? 1 : 0]; }
};

/// The one link that stands for two, which meet in `node`. It is gone if both are one-way, against each other.
OpenLink joined_link(OpenLink in, OpenLink out, std::int32_t node) {
    const auto arrives = [node](const OpenLink& link) { return link.ends[1].node == node; };
    if (in.is_one_way() ? !arrives(in) : out.is_one_way() && arrives(out)) std::swap(in, out);
    constexpr std::array strictness{1, 0, 2, 3};
    const auto rank = [&](const OpenLink& link) {
        return std::pair(strictness[static_cast<std::size_t>(link.traits.kind)], link.traits.lock);
    };
    OpenLink joined{
        {in.end_away_from(node), out.end_away_from(node)}, rank(out) > rank(in) ? out.traits : in.traits, true};
    joined.traits.lock = std::max(in.traits.lock, out.traits.lock);
    joined.is_gone = in.is_one_way() && out.is_one_way() && arrives(in) == arrives(out);
    return joined;
}

void leave_out_nodes(const GraphChoice& choice, std::vector<OpenLink>& links, LevelGraph& graph) {
    std::vector<std::vector<std::int32_t>> links_of(choice.counts.size());
    const auto list = [&](std::int32_t id) {
        for (const OpenLink::End end : links[id].ends) {
            if (choice.counts[end.node] == 0) links_of[end.node].push_back(id);
        }
    };
    for (std::int32_t id = 0; id < count_of(links); ++id) list(id);
    for (std::int32_t node = 0; node < count_of(links_of); ++node) {
        std::vector<std::int32_t> own = links_of[node];
        std::erase_if(own, [&](std::int32_t id) { return links[id].is_gone; });
        for (const std::int32_t id : own) links[id].is_gone = true;
        if (own.size() != 2 || own[0] == own[1]) continue;
        const auto [low, high] = std::minmax(links[own[0]].traits.lock, links[own[1]].traits.lock);
        if (low != grid::no_key && low != high) graph.node_between_locks = node;
        links.push_back(joined_link(links[own[0]], links[own[1]], node));
        list(count_of(links) - 1);
    }
}

void add_rooms(const ResolvedParams& resolved, const GraphChoice& choice, LevelGraph& graph) {
    const Params& params = resolved.params;
    for (std::int32_t node = 0; node < count_of(choice.counts); ++node) {
        graph.first_rooms.push_back(count_of(graph.rooms));
        for (std::int32_t number = 1; number <= choice.counts[node]; ++number) {
            const std::int32_t room = count_of(graph.rooms);
            graph.rooms.push_back({node, number});
            if (number > 1)
                graph.passages.push_back(
                    {{.kind = params.nodes[node].chain_kind, .length = {params.corridor_min, params.corridor_max}},
                     room - 1,
                     room});
        }
        if (choice.counts[node] == 0) continue;
        graph.rooms.back().key = resolved.nodes[node].key;
        graph.rooms.back().side = params.nodes[node].side;
    }
    graph.start = graph.first_rooms[resolved.start];
    if (resolved.boss >= 0 && choice.counts[resolved.boss] > 0) graph.boss = graph.first_rooms[resolved.boss];
}

void add_passages(const GraphChoice& choice, const std::vector<OpenLink>& links, LevelGraph& graph) {
    const auto room_at = [&](OpenLink::End end) {
        return graph.first_rooms[end.node] + (end.is_last_room ? choice.counts[end.node] - 1 : 0);
    };
    for (const OpenLink& link : links) {
        if (link.is_gone) continue;
        const LevelGraph::Passage passage{link.traits, room_at(link.ends[0]), room_at(link.ends[1])};
        const auto joins_the_same = [&](const LevelGraph::Passage& other) {
            return std::minmax(other.a, other.b) == std::minmax(passage.a, passage.b);
        };
        if (link.is_joined &&
            (passage.a == passage.b || std::any_of(graph.passages.begin(), graph.passages.end(), joins_the_same)))
            continue;
        graph.passages.push_back(passage);
    }
}

void index_passages(LevelGraph& graph) {
    std::vector<std::int32_t>& starts = graph.incident_starts;
    starts.assign(graph.rooms.size() + 2, 0);
    for (const LevelGraph::Passage& passage : graph.passages) {
        ++starts[passage.a + 2];
        ++starts[passage.b + 2];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    graph.incident.resize(starts.back());
    for (std::int32_t id = 0; id < count_of(graph.passages); ++id) {
        graph.incident[starts[graph.passages[id].a + 1]++] = id;
        graph.incident[starts[graph.passages[id].b + 1]++] = id;
    }
}

}  // namespace

GraphChoice fullest_choice(const ResolvedParams& resolved) {
    GraphChoice choice;
    for (const Node& node : resolved.params.nodes) choice.counts.push_back(node.count_max);
    for (const ResolvedLink& link : resolved.links) choice.has_link.push_back(link.chance > 0);
    return choice;
}

GraphChoice draw_choice(const ResolvedParams& resolved, Rng rng) {
    GraphChoice choice;
    choice.counts.reserve(resolved.nodes.size());
    // Nodes and links have a stream each, so that a new node leaves the links' draws as they were.
    Rng for_links = rng.for_item(1);
    for (const Node& node : resolved.params.nodes) choice.counts.push_back(rng.between(node.count_min, node.count_max));
    for (const ResolvedLink& link : resolved.links) choice.has_link.push_back(for_links.chance(link.chance));
    if (resolved.params.pins_only) {
        std::ranges::transform(resolved.params.nodes, choice.counts.begin(), &Node::count_min);
        for (const ResolvedLink& link : resolved.links)
            choice.has_link[link.traits.row] =
                link.chance == one || (link.chance > 0 && resolved.params.links[link.traits.row].pinned);
    }
    for (const ResolvedPin& pin : resolved.pins)
        choice.counts[pin.node] = std::max(choice.counts[pin.node], pin.number);
    return choice;
}

LevelGraph build_graph(const ResolvedParams& resolved, const GraphChoice& choice) {
    LevelGraph graph;
    const auto rooms = static_cast<std::size_t>(std::accumulate(choice.counts.begin(), choice.counts.end(), 0));
    graph.rooms.reserve(rooms);
    graph.first_rooms.reserve(choice.counts.size());
    graph.passages.reserve(rooms + resolved.links.size());
    std::vector<OpenLink> links;
    links.reserve(resolved.links.size());
    for (const ResolvedLink& link : resolved.links) {
        if (choice.has_link[link.traits.row]) links.push_back({{{{link.a, true}, {link.b, false}}}, link.traits});
    }
    if (std::find(choice.counts.begin(), choice.counts.end(), 0) != choice.counts.end())
        leave_out_nodes(choice, links, graph);
    add_rooms(resolved, choice, graph);
    add_passages(choice, links, graph);
    index_passages(graph);
    return graph;
}

grid::PlayGraph play_graph_of(const LevelGraph& graph) {
    grid::PlayGraph play{{}, {}, graph.start, graph.boss};
    play.keys.reserve(graph.rooms.size());
    play.ways.reserve(graph.passages.size());
    for (const LevelGraph::Room& room : graph.rooms) play.keys.push_back(grid::key_set(room.key));
    for (const LevelGraph::Passage& passage : graph.passages)
        play.ways.push_back(
            {passage.a, passage.b, passage.lock, passage.kind == LinkKind::OneWay, passage.kind == LinkKind::Secret});
    return play;
}

}  // namespace stagesmith::flow
