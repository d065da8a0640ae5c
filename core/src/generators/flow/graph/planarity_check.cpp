#include "algo/planarity.hpp"
#include "generators/flow/graph/level_graph.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::flow {

// Every other outcome of the counts and chances is the fullest graph with some passages removed or drawn together, and
// that keeps a graph planar. A chain of three rooms stands for any longer one.
void check_planarity(ResolvedParams& resolved) {
    GraphChoice choice = fullest_choice(resolved);
    for (std::int32_t& count : choice.counts) count = std::min(count, 3);
    const LevelGraph graph = build_graph(resolved, choice);
    std::vector<Link> links;
    links.reserve(graph.passages.size());
    for (const LevelGraph::Passage& passage : graph.passages) links.push_back({passage.a, passage.b});
    if (is_planar(count_of(graph.rooms), links)) return;

    std::vector<std::int32_t> degrees(graph.rooms.size());
    std::int32_t last_row = -1;
    for (const std::int32_t id : crossing_links(count_of(graph.rooms), links)) {
        ++degrees[links[id].a];
        ++degrees[links[id].b];
        last_row = std::max(last_row, graph.passages[id].row);
    }
    std::vector<std::string> names;
    bool is_by_a_chain = false;
    for (std::size_t room = 0; room < degrees.size(); ++room) {
        if (degrees[room] < 3) continue;
        const std::string name = quoted_node(resolved, graph.rooms[room].node);
        is_by_a_chain = is_by_a_chain || (!names.empty() && names.back() == name);
        if (names.empty() || names.back() != name) names.push_back(name);
    }
    resolved.problems.push_back(link_problem(
        "not-planar", last_row,
        text("The graph is not planar: the ways between {} cannot all be laid on one floor without two of them "
             "crossing.{}",
             joined(names),
             is_by_a_chain ? " A node with several rooms counts as a chain, with links at both ends." : ""),
        text("Remove a link on those ways, such as the one {}.", link_ends_text(resolved, last_row))));
}

}  // namespace stagesmith::flow
