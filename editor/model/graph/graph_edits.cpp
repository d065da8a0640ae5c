#include "model/graph/graph_edits.hpp"

#include "model/document/unused_names.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

Status check_space(const FlowGraph& graph, int more_nodes, int more_links) {
    if (count_of(graph.nodes) + more_nodes > flow::most_rooms)
        return Error{text("A graph may have {} nodes.", grouped(flow::most_rooms))};
    if (count_of(graph.links) + more_links > flow::most_links)
        return Error{text("A graph may have {} links.", grouped(flow::most_links))};
    return Done{};
}

UnusedNames used_keys(const FlowGraph& graph) {
    UnusedNames keys(' ');
    for (const std::string& key : key_names(graph)) keys.add(key);
    return keys;
}

void renumber_own_keys(const FlowGraph& graph, FlowGraph& part) {
    UnusedNames unused = used_keys(graph);
    const FlowGraph before = part;
    for (const std::string& key : key_names(before)) {
        const auto holds = [&](const flow::Node& node) { return same_name(node.key, key); };
        const auto needs = [&](const flow::NodeLink& link) { return same_name(link.lock, key); };
        if (std::ranges::none_of(before.nodes, holds) || std::ranges::none_of(before.links, needs)) continue;
        const std::string name = unused.take(key);
        for (std::size_t row = 0; row < part.nodes.size(); ++row) {
            if (holds(before.nodes[row])) part.nodes[row].key = name;
        }
        for (std::size_t row = 0; row < part.links.size(); ++row) {
            if (needs(before.links[row])) part.links[row].lock = name;
        }
    }
}

}  // namespace

Result<int> connect(FlowGraph& graph, int from, int to) {
    if (from == to) return Error{"A link joins two different nodes."};
    for (const LinkEnds ends : link_ends(graph)) {
        if (std::minmax(ends.a, ends.b) == std::minmax(from, to))
            return Error{text("“{}” and “{}” are linked already.", graph.nodes[from].name, graph.nodes[to].name)};
    }
    if (const Status fits = check_space(graph, 0, 1); !fits) return fits.error();
    graph.links.push_back({graph.nodes[from].name, graph.nodes[to].name});
    return count_of(graph.links) - 1;
}

Status rename_node(FlowGraph& graph, int row, const std::string& name) {
    const std::string before = graph.nodes[row].name;
    UnusedNames others(' ');
    for (int other = 0; other < count_of(graph.nodes); ++other) {
        if (other != row) others.add(graph.nodes[other].name);
    }
    if (others.has(name)) return Error{text("Another node is called “{}”.", name)};
    graph.nodes[row].name = name;
    // When a file gave two nodes one name, the links stay with the other.
    if (others.has(before)) return Done{};
    const auto follow = [&](std::string& named) { named = same_name(named, before) ? name : named; };
    for (flow::NodeLink& link : graph.links) {
        follow(link.a);
        follow(link.b);
    }
    for (flow::Pin& pin : graph.pins) follow(pin.node);
    return Done{};
}

void rename_key(FlowGraph& graph, int row, const std::string& key) {
    const bool is_new_name = !key.empty() && !used_keys(graph).has(key);
    const std::string before = std::exchange(graph.nodes[row].key, key);
    const auto holds_it = [&](const flow::Node& node) { return same_name(node.key, before); };
    if (before.empty() || !is_new_name || std::ranges::any_of(graph.nodes, holds_it)) return;
    for (flow::NodeLink& link : graph.links) {
        if (same_name(link.lock, before)) link.lock = key;
    }
}

void remove(FlowGraph& graph, const GraphSelection& selection) {
    const std::vector<LinkEnds> ends = link_ends(graph);
    FlowGraph kept{.pins = graph.pins, .pins_only = graph.pins_only};
    for (int row = 0; row < count_of(graph.nodes); ++row) {
        const flow::Node& node = graph.nodes[row];
        if (selection.nodes.contains(row)) {
            std::erase_if(kept.pins, [&](const flow::Pin& pin) { return same_name(pin.node, node.name); });
        } else {
            kept.nodes.push_back(node);
        }
    }
    for (int row = 0; row < count_of(graph.links); ++row) {
        if (!selection.links.contains(row) && !selection.nodes.contains(ends[row].a) &&
            !selection.nodes.contains(ends[row].b))
            kept.links.push_back(graph.links[row]);
    }
    graph = std::move(kept);
}

FlowGraph copy_of(const FlowGraph& graph, const GraphSelection& selection) {
    const std::vector<LinkEnds> ends = link_ends(graph);
    FlowGraph part;
    for (const int row : selection.nodes) part.nodes.push_back(graph.nodes[row]);
    for (int row = 0; row < count_of(graph.links); ++row) {
        if (selection.nodes.contains(ends[row].a) && selection.nodes.contains(ends[row].b))
            part.links.push_back(graph.links[row]);
    }
    return part;
}

Result<GraphSelection> insert(FlowGraph& graph, FlowGraph part) {
    if (const Status fits = check_space(graph, count_of(part.nodes), count_of(part.links)); !fits) return fits.error();
    renumber_own_keys(graph, part);
    const std::vector<LinkEnds> ends = link_ends(part);
    UnusedNames names(' ');
    for (const flow::Node& node : graph.nodes) names.add(node.name);
    GraphSelection added;
    for (flow::Node& node : part.nodes) {
        node.name = names.take(node.name);
        const auto has_its_type = [&](const flow::Node& other) { return same_name(other.type, node.type); };
        if ((same_name(node.type, "start") || same_name(node.type, "boss")) &&
            std::ranges::any_of(graph.nodes, has_its_type))
            node.type = "normal";
        added.nodes.insert(count_of(graph.nodes));
        graph.nodes.push_back(node);
    }
    for (std::size_t row = 0; row < part.links.size(); ++row) {
        added.links.insert(count_of(graph.links));
        flow::NodeLink& link = graph.links.emplace_back(part.links[row]);
        link.a = part.nodes[ends[row].a].name;
        link.b = part.nodes[ends[row].b].name;
    }
    return added;
}

std::vector<std::string> key_names(const FlowGraph& graph) {
    std::vector<std::string> names;
    UnusedNames seen(' ');
    const auto note = [&](const std::string& key) {
        if (!key.empty() && !seen.has(key)) names.push_back(seen.take(key));
    };
    for (const flow::Node& node : graph.nodes) note(node.key);
    for (const flow::NodeLink& link : graph.links) note(link.lock);
    return names;
}

std::string new_key_name(const FlowGraph& graph) {
    UnusedNames keys = used_keys(graph);
    for (const char* colour : {"gold", "red", "blue", "green", "silver", "purple"}) {
        if (!keys.has(colour)) return colour;
    }
    return keys.take("key");
}

}  // namespace stagesmith::editor
