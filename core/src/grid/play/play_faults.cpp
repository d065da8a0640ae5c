#include "grid/play/play_states.hpp"

namespace stagesmith::grid {
namespace {

using Fault = PlayFault::Kind;

bool has_one_way(const PlayGraph& graph) {
    return std::any_of(graph.ways.begin(), graph.ways.end(), [](const Way& way) { return way.one_way; });
}

/// The graph with only the keys that some lock takes, since the others would multiply the states for nothing.
PlayGraph with_useful_keys(PlayGraph graph) {
    KeySet useful = 0;
    for (const Way& way : graph.ways) useful |= key_set(way.lock);
    for (KeySet& keys : graph.keys) keys &= useful;
    return graph;
}

std::vector<bool> rooms_of(const PlayStates& search, const PlayGraph& graph) {
    std::vector<bool> reached(graph.keys.size());
    for (const PlayStates::State& state : search.states) reached[state.room] = true;
    return reached;
}

std::vector<bool> reachable_rooms(const PlayGraph& graph) {
    const WayIndex ways(graph);
    return has_one_way(graph) ? rooms_of(PlayStates(graph, ways, {}), graph) : explore(graph, ways).reached;
}

/// Whether the key lies behind its own lock, so that opening every other lock would not help.
bool is_behind_its_lock(PlayGraph graph, std::int32_t key) {
    for (Way& way : graph.ways) way.lock = way.lock == key ? key : no_key;
    return (explore(graph, WayIndex(graph)).keys & key_set(key)) == 0;
}

/// Why the rooms that are not `reached` are not. Of several shut locks, it names one that keeps the others shut.
std::optional<PlayFault> find_unreached(const PlayGraph& graph, const std::vector<bool>& reached) {
    const auto first = std::find(reached.begin(), reached.end(), false);
    if (first == reached.end()) return std::nullopt;
    PlayFault fault{Fault::Unreachable, static_cast<std::int32_t>(first - reached.begin())};
    KeySet tried = 0;
    for (std::int32_t id = 0; id < count_of(graph.ways); ++id) {
        const Way& way = graph.ways[id];
        if (reached[way.a] == reached[way.b]) continue;
        const std::int32_t beyond = reached[way.a] ? way.b : way.a;
        const bool is_locked = reached[way.a] || !way.one_way;
        if (is_locked && (tried & key_set(way.lock)) == 0 && is_behind_its_lock(graph, way.lock))
            return PlayFault{Fault::KeyAfterLock, beyond, id};
        tried |= is_locked ? key_set(way.lock) : 0;
        if (fault.kind != Fault::KeyAfterLock)
            fault = {is_locked ? Fault::KeyAfterLock : Fault::Unreachable, beyond, id};
    }
    return fault;
}

/// Which states lead to one of `targets`.
Walk walk_back(const PlayStates& search, const std::vector<std::int32_t>& targets) {
    const std::int32_t source = count_of(search.states);
    std::vector<Link> backwards;
    backwards.reserve(search.moves.size() + targets.size());
    for (const Link move : search.moves) backwards.push_back({move.b, move.a});
    for (const std::int32_t target : targets) backwards.push_back({source, target});
    return Adjacency(source + 1, {}, backwards).walk_from(source);
}

/// The boss's room, or else the rooms of a part of the level that a player cannot leave.
std::vector<bool> final_rooms(const PlayGraph& graph, const PlayStates& search) {
    std::vector<bool> rooms(graph.keys.size());
    if (graph.boss >= 0) {
        rooms[graph.boss] = true;
        return rooms;
    }
    const Adjacency forwards(count_of(search.states), {}, search.moves);
    for (std::int32_t state = count_of(search.states) - 1;;) {
        const std::vector<std::int32_t> ahead = forwards.walk_from(state).order;
        const Walk back = walk_back(search, {state});
        const auto further =
            std::find_if(ahead.rbegin(), ahead.rend(), [&](std::int32_t other) { return back.hops[other] < 0; });
        if (further != ahead.rend()) {
            state = *further;
            continue;
        }
        for (const std::int32_t other : ahead) rooms[search.states[other].room] = true;
        return rooms;
    }
}

std::optional<PlayFault> find_stranding(const PlayGraph& graph, const PlayStates& search) {
    const std::vector<bool> is_final = final_rooms(graph, search);
    std::vector<std::int32_t> finished;
    for (std::int32_t state = 0; state < count_of(search.states); ++state) {
        if (is_final[search.states[state].room]) finished.push_back(state);
    }
    const Walk can_finish = walk_back(search, finished);
    for (std::size_t i = 0; i < search.moves.size(); ++i) {
        const Link move = search.moves[i];
        if (can_finish.hops[move.a] >= 0 && can_finish.hops[move.b] < 0)
            return PlayFault{Fault::Stranded, search.states[move.b].room, search.move_ways[i]};
    }
    return std::nullopt;
}

/// For a lock that no order of play opens, though its key can be reached: the last one-way door before that key.
std::optional<PlayFault> find_key_behind_one_way(const PlayGraph& graph, const PlayStates& search) {
    const std::vector<bool> reached = rooms_of(search, graph);
    KeySet unopened = 0;
    for (const Way& way : graph.ways) unopened |= reached[way.a] != reached[way.b] ? key_set(way.lock) : 0;
    const auto at_the_key = std::ranges::find_if(
        search.states, [&](const PlayStates::State& state) { return (graph.keys[state.room] & unopened) != 0; });
    if (at_the_key == search.states.end()) return std::nullopt;
    for (auto state = static_cast<std::int32_t>(at_the_key - search.states.begin()); state > 0;
         state = search.states[state].before) {
        const auto move = std::ranges::find(search.moves, Link{search.states[state].before, state});
        const std::int32_t way = search.move_ways[move - search.moves.begin()];
        if (way >= 0 && graph.ways[way].one_way) return PlayFault{Fault::KeyBehindOneWay, at_the_key->room, way};
    }
    return std::nullopt;
}

/// A key is needed when the boss cannot be reached without it or, in a level with no boss, some room that is no secret.
std::optional<PlayFault> find_secret_key(const PlayGraph& graph) {
    PlayGraph open = graph;
    if (std::erase_if(open.ways, [](const Way& way) { return way.secret; }) == 0) return std::nullopt;
    const std::vector<bool> in_the_open = reachable_rooms(open);
    PlayGraph without = graph;
    for (std::size_t room = 0; room < graph.keys.size(); ++room) without.keys[room] *= in_the_open[room] ? 1 : 0;
    if (without.keys == graph.keys) return std::nullopt;
    const std::vector<bool> reached = reachable_rooms(without);
    if (graph.boss >= 0 && reached[graph.boss]) return std::nullopt;

    for (Way& way : open.ways) way.lock = no_key;
    const std::vector<bool> is_no_secret = reachable_rooms(open);
    for (std::int32_t id = 0; id < count_of(graph.ways); ++id) {
        const Way& way = graph.ways[id];
        const bool matters = graph.boss >= 0 || (is_no_secret[way.a] && is_no_secret[way.b]);
        for (std::int32_t room = 0; matters && reached[way.a] != reached[way.b] && room < count_of(graph.keys);
             ++room) {
            if (reached[room] && !in_the_open[room] && (graph.keys[room] & key_set(way.lock)) != 0)
                return PlayFault{Fault::SecretKey, room, id};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<PlayFault> find_play_fault(const PlayGraph& graph, bool allow_secret_keys) {
    const WayIndex ways(graph);
    std::optional<PlayFault> fault = find_unreached(graph, explore(graph, ways).reached);
    // Every other move can be taken back, so only a one-way door makes the order of play matter.
    if (!fault && has_one_way(graph)) {
        const PlayStates search(with_useful_keys(graph), ways, {});
        if (!search.complete) return PlayFault{Fault::TooManyOrders};
        fault = find_stranding(graph, search);
        if (!fault) fault = find_key_behind_one_way(graph, search);
        if (!fault) fault = find_unreached(graph, rooms_of(search, graph));
    }
    return fault || allow_secret_keys ? fault : find_secret_key(graph);
}

std::optional<PlayFault> find_stranding_without_key(const PlayGraph& graph) {
    if (!has_one_way(graph)) return std::nullopt;
    const PlayStates search(with_useful_keys(graph), WayIndex(graph), {.may_leave_keys = true});
    return search.complete ? find_stranding(graph, search) : std::nullopt;
}

}  // namespace stagesmith::grid
