#include "grid/play/play_states.hpp"

#include <numeric>

namespace stagesmith::grid {

WayIndex::WayIndex(const PlayGraph& graph) : starts_(graph.keys.size() + 2) {
    for (const Way& way : graph.ways) {
        ++starts_[way.a + 2];
        if (!way.one_way) ++starts_[way.b + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    exits_.resize(starts_.back());
    for (std::int32_t id = 0; id < count_of(graph.ways); ++id) {
        const Way& way = graph.ways[id];
        exits_[starts_[way.a + 1]++] = {way.b, id, key_set(way.lock)};
        if (!way.one_way) exits_[starts_[way.b + 1]++] = {way.a, id, key_set(way.lock)};
    }
}

Exploration explore(const PlayGraph& graph, const WayIndex& ways) {
    Exploration found{{}, std::vector<bool>(graph.keys.size())};
    found.rooms.reserve(graph.keys.size());
    const auto enter = [&](std::int32_t room) {
        if (found.reached[room]) return;
        found.reached[room] = true;
        found.rooms.push_back(room);
    };
    enter(graph.start);
    std::vector<WayIndex::Exit> locked;
    for (std::size_t next = 0; next < found.rooms.size(); ++next) {
        const std::int32_t room = found.rooms[next];
        found.keys |= graph.keys[room];
        for (const WayIndex::Exit& exit : ways.of(room)) exit.needs == 0 ? enter(exit.to) : locked.push_back(exit);
        if (next + 1 < found.rooms.size()) continue;
        // Locks are opened only once all that lies before them has been seen.
        for (const WayIndex::Exit& exit : locked) {
            if ((exit.needs & ~found.keys) == 0) enter(exit.to);
        }
        std::erase_if(locked, [&](const WayIndex::Exit& exit) { return found.reached[exit.to]; });
    }
    return found;
}

PlayStates::PlayStates(const PlayGraph& graph, const WayIndex& ways, Options options)
    : room_count_(count_of(graph.keys)) {
    states.reserve(room_count_);
    const auto keys_in = [&](std::int32_t room) { return options.may_leave_keys ? 0 : graph.keys[room]; };
    enter(graph.start, keys_in(graph.start), -1);
    for (std::int32_t next = 0; next < count_of(states); ++next) {
        const State state = states[next];
        const KeySet keys = key_sets_[state.keys];
        if (state.room == options.stop_at) {
            states.resize(next + 1);
            return;
        }
        if (count_of(ids_) > options.most_states) break;
        if (options.takes_nearest_key && state.keys + 1 != count_of(key_sets_)) continue;
        const auto go = [&](std::int32_t room, KeySet more, std::int32_t way) {
            if (options.takes_nearest_key && state.keys + 1 != count_of(key_sets_)) return;
            const std::int32_t to = enter(room, keys | more, next);
            if (options.stop_at >= 0) return;
            moves.push_back({next, to});
            move_ways.push_back(way);
        };
        for (const WayIndex::Exit& exit : ways.of(state.room)) {
            if ((exit.needs & ~keys) == 0) go(exit.to, keys_in(exit.to), exit.way);
        }
        if ((graph.keys[state.room] & ~keys) != 0) go(state.room, graph.keys[state.room], -1);
    }
    complete = options.stop_at < 0 && count_of(ids_) <= options.most_states;
}

std::int32_t PlayStates::enter(std::int32_t room, KeySet keys, std::int32_t before) {
    std::int32_t set = before < 0 ? -1 : states[before].keys;
    if (set < 0 || key_sets_[set] != keys) {
        set = key_set_ids_.try_emplace(keys, count_of(key_sets_)).first->second;
        if (set == count_of(key_sets_)) {
            key_sets_.push_back(keys);
            ids_.resize(ids_.size() + room_count_, -1);
        }
    }
    std::int32_t& id = ids_[set * room_count_ + room];
    if (id < 0) {
        id = count_of(states);
        states.push_back({room, set, before});
    }
    return id;
}

}  // namespace stagesmith::grid
