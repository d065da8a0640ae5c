#include "algo/bit_grid.hpp"
#include "grid/play/play_states.hpp"

#include <limits>

namespace stagesmith::grid {
namespace {

constexpr std::int32_t most_states_for_a_solution = 50'000;

/// The least sum of `cost` over the exits on a way from the start to each room.
template <class Cost>
std::vector<std::int32_t> least_costs(const PlayGraph& graph, const WayIndex& ways, Cost cost) {
    std::vector<std::int32_t> least(graph.keys.size(), std::numeric_limits<std::int32_t>::max());
    std::vector<std::int32_t> improved{graph.start};
    improved.reserve(graph.keys.size());
    least[graph.start] = 0;
    for (std::size_t next = 0; next < improved.size(); ++next) {
        const std::int32_t room = improved[next];
        for (const WayIndex::Exit& exit : ways.of(room)) {
            if (least[room] + cost(exit) >= least[exit.to]) continue;
            least[exit.to] = least[room] + cost(exit);
            improved.push_back(exit.to);
        }
    }
    return least;
}

std::vector<std::int32_t> find_solution(const PlayGraph& graph, const WayIndex& ways) {
    PlayStates search(graph, ways, {.stop_at = graph.boss, .most_states = most_states_for_a_solution});
    if (!search.complete) search = PlayStates(graph, ways, {.stop_at = graph.boss, .takes_nearest_key = true});
    std::vector<std::int32_t> rooms;
    for (std::int32_t state = search.complete ? count_of(search.states) - 1 : -1; state >= 0;
         state = search.states[state].before)
        rooms.push_back(search.states[state].room);
    std::reverse(rooms.begin(), rooms.end());
    return rooms;
}

}  // namespace

PlayOrder find_play_order(const PlayGraph& graph) {
    const WayIndex ways(graph);
    PlayOrder order;
    order.distances = least_costs(graph, ways, [](const WayIndex::Exit& /*exit*/) { return 1; });
    order.zones = least_costs(graph, ways, [](const WayIndex::Exit& exit) { return exit.needs != 0 ? 1 : 0; });
    order.rooms = explore(graph, ways).rooms;
    KeySet held = 0;
    for (const std::int32_t room : order.rooms) {
        for_each_bit(graph.keys[room] & ~held, [&](std::int32_t key) { order.keys.push_back(key); });
        held |= graph.keys[room];
    }
    if (graph.boss >= 0) order.solution = find_solution(graph, ways);
    return order;
}

}  // namespace stagesmith::grid
