#include "generators/flow/stages.hpp"
#include "grid/contents/encounters.hpp"

namespace stagesmith::flow {
namespace {

/// For a room on the solution, how many other rooms come before it there. A room off it counts on from the nearest.
std::vector<std::int32_t> turns_of_play(const grid::PlayGraph& graph, const grid::PlayOrder& order) {
    std::vector<std::int32_t> turns(graph.keys.size(), -1);
    std::vector<std::int32_t> known;
    for (const std::int32_t room : order.solution) {
        if (turns[room] >= 0) continue;
        turns[room] = count_of(known);
        known.push_back(room);
    }
    std::vector<std::vector<std::int32_t>> next_rooms(turns.size());
    for (const grid::Way& way : graph.ways) {
        next_rooms[way.a].push_back(way.b);
        if (!way.one_way) next_rooms[way.b].push_back(way.a);
    }
    for (std::size_t i = 0; i < known.size(); ++i) {
        for (const std::int32_t next : next_rooms[known[i]]) {
            if (turns[next] >= 0) continue;
            turns[next] = turns[known[i]] + 1;
            known.push_back(next);
        }
    }
    return turns;
}

}  // namespace

void take_play_order(const Params& params, const grid::PlayGraph& graph, const grid::PlayOrder& order, Flow& flow) {
    flow.solution = order.solution;
    const bool is_by_play = params.progress_by == ProgressBy::PlayOrder && !order.solution.empty();
    const std::vector<std::int32_t> turns = is_by_play ? turns_of_play(graph, order) : std::vector<std::int32_t>();
    const std::vector<std::int32_t>& steps = is_by_play ? turns : order.distances;
    const std::int32_t at_boss = order.solution.empty() ? 0 : steps[order.solution.back()];
    const std::int32_t full = at_boss > 0 ? at_boss : std::ranges::max(steps);
    for (std::size_t room = 0; room < flow.rooms.size(); ++room) {
        flow.rooms[room].distance = order.distances[room];
        flow.rooms[room].progress = grid::progress_of(steps[room], full);
        flow.rooms[room].zone = static_cast<std::uint8_t>(std::min(order.zones[room], 254));
    }
}

std::optional<Problem> progress_advice(const Params& params, const Flow& flow) {
    if (params.progress_by != ProgressBy::Distance || params.encounters.empty()) return std::nullopt;
    const auto early = std::ranges::find_if(flow.solution, [&](std::int32_t room) {
        return room != flow.solution.back() && flow.rooms[room].progress == one;
    });
    if (early == flow.solution.end()) return std::nullopt;
    return Problem{Severity::Advice,
                   "early-peak",
                   text("'{}' gets the boss's budget and enemies, since it is as far from the start, but a player "
                        "comes to it earlier.",
                        params.nodes[flow.rooms[*early].node].name),
                   "Set progress_by to the order of play.",
                   {"progress_by"},
                   subject(SubjectKind::Room, *early)};
}

}  // namespace stagesmith::flow
