#include "generators/flow/graph/level_graph.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::flow {
namespace {

/// The nodes that hold the key, in words.
std::string holders_text(const ResolvedParams& resolved, std::int32_t key) {
    std::vector<std::string> names;
    for (std::int32_t node = 0; node < count_of(resolved.nodes); ++node) {
        if (resolved.nodes[node].key == key) names.push_back(quoted_node(resolved, node));
    }
    return joined(names, " and ");
}

Problem explain_fault(const ResolvedParams& resolved, const LevelGraph& graph, const grid::PlayFault& fault) {
    using Kind = grid::PlayFault::Kind;
    if (fault.kind == Kind::TooManyOrders)
        return {Severity::Error,
                "too-many-orders",
                "The keys and one-way doors allow too many orders of play to prove that none strands the player.",
                "Use fewer different keys, or no one-way door.",
                {"nodes", "links"}};
    const std::int32_t node = graph.rooms[fault.room].node;
    const std::string name = quoted_node(resolved, node);
    if (fault.way < 0)
        return node_problem("unreachable", node, text("No way leads from the start to {}.", name),
                            "Link it to the rest. For a room that may be missing, set its least count to 0, and keep "
                            "its link certain.");
    const LevelGraph::Passage& passage = graph.passages[fault.way];
    const std::string ends = link_ends_text(resolved, passage.row);
    if (fault.kind == Kind::Unreachable)
        return link_problem("unreachable", passage.row,
                            text("No way leads from the start to {}: the one-way door {} only leads out.", name, ends),
                            "Turn the door round, or add a way in.");
    if (fault.kind == Kind::Stranded)
        return link_problem(
            "stranded", passage.row,
            text("A player who takes the one-way door {} can be stranded in or beyond {}, with no way to {}.", ends,
                 name, graph.boss >= 0 ? "the boss" : "the rest of the level"),
            "Add a way on from there, or make it an ordinary door. If a key is needed later, lock the door with it.");
    if (fault.kind == Kind::KeyBehindOneWay)
        return link_problem(
            "stranded", passage.row,
            text("A player who takes the one-way door {} to fetch the key in {} has no way back to its lock.", ends,
                 name),
            "Add a way back from there, make it an ordinary door, or move the key.");
    const std::string& key = resolved.keys[passage.lock];
    if (fault.kind == Kind::KeyAfterLock)
        return link_problem(
            "key-after-lock", passage.row,
            text("The link {} needs the key '{}', which lies in {} and cannot be reached before that lock.", ends, key,
                 holders_text(resolved, passage.lock)),
            "Move the key to a room before the lock, or remove the lock.");
    Problem problem = node_problem(
        "secret-key", node,
        text("The key '{}' is needed for the link {}, and lies in {}, behind a secret door.", key, ends, name),
        "Move the key, make the door an ordinary one, or turn on Keys in secret rooms.");
    problem.params.emplace_back("secret_keys");
    return problem;
}

}  // namespace

std::optional<Problem> play_problem(const ResolvedParams& resolved, const LevelGraph& graph) {
    if (const std::int32_t node = graph.node_between_locks; node >= 0)
        return node_problem("two-locks", node,
                            text("The two links of {} have different locks, and one passage cannot have both.",
                                 quoted_node(resolved, node)),
                            "Give it at least one room, or unlock one of the links.");
    const std::optional<grid::PlayFault> fault =
        grid::find_play_fault(play_graph_of(graph), resolved.params.secret_keys);
    if (!fault) return std::nullopt;
    return explain_fault(resolved, graph, *fault);
}

}  // namespace stagesmith::flow
