#include "model/graph/flow_graph.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/library_kind.hpp>

namespace stagesmith::editor {

FlowGraph graph_of(const Preset& preset) {
    auto params = from_values<flow::Params>(preset.generator->params, preset.params);
    return {std::move(params.nodes), std::move(params.links), std::move(params.pins), params.pins_only};
}

void set_graph(Document& document, std::string label, const FlowGraph& graph) {
    Preset changed = document.preset();
    auto params = from_values<flow::Params>(changed.generator->params, changed.params);
    params.nodes = graph.nodes;
    params.links = graph.links;
    params.pins = graph.pins;
    params.pins_only = graph.pins_only;
    changed.params = to_values(changed.generator->params, params);
    io::template_library_kind().respell_names(changed);
    document.edit(std::move(label), std::move(changed));
}

Preset with_start_and_boss(Preset preset) {
    auto params = from_values<flow::Params>(preset.generator->params, preset.params);
    params.nodes = {{.name = "Entrance", .type = "start", .y = 2 * node_spacing.y}, {.name = "Boss", .type = "boss"}};
    params.links = {{"Entrance", "Boss"}};
    // With keys in side wings, distance would put the hardest rooms early.
    params.progress_by = flow::ProgressBy::PlayOrder;
    preset.params = to_values(preset.generator->params, params);
    return preset;
}

Specs flow_columns(std::string_view table) {
    const Specs specs = flow::generator().params;
    return specs[find_key(specs, table)].columns;
}

std::vector<LinkEnds> link_ends(const FlowGraph& graph) {
    std::map<std::string, int> rows;
    for (int row = 0; row < count_of(graph.nodes); ++row) rows.emplace(lower_case(graph.nodes[row].name), row);
    const auto row_of = [&](const std::string& name) {
        const auto found = rows.find(lower_case(name));
        return found == rows.end() ? -1 : found->second;
    };
    std::vector<LinkEnds> ends;
    ends.reserve(graph.links.size());
    for (const flow::NodeLink& link : graph.links) ends.push_back({row_of(link.a), row_of(link.b)});
    return ends;
}

int start_node(const FlowGraph& graph) {
    for (int row = 0; row < count_of(graph.nodes); ++row) {
        if (same_name(graph.nodes[row].type, "start")) return row;
    }
    return graph.nodes.empty() ? -1 : 0;
}

void set_place(flow::Node& node, Point place) {
    node.x = std::clamp(place.x, -flow::furthest_node_place, flow::furthest_node_place);
    node.y = std::clamp(place.y, -flow::furthest_node_place, flow::furthest_node_place);
}

}  // namespace stagesmith::editor
