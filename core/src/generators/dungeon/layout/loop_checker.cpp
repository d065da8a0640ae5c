#include "generators/dungeon/layout/loop_checker.hpp"

namespace stagesmith::dungeon {

LoopChecker::LoopChecker(const FloorContext& context, const SpanningTree& tree, const FloorEnds& ends,
                         const KeyPlaces& key_places, const Floor& floor)
    : context_(context), ends_(ends), key_places_(key_places), floor_(floor), door_counts_(tree.degrees) {
    if (std::ranges::none_of(floor.rooms,
                             [&](const Room& room) { return context.resolved.rule_of(room).distance.min > 1; }))
        return;
    distances_ = ends.walk.hops;
    neighbours_.resize(floor.rooms.size());
    for (const Link link : tree.links) {
        neighbours_[link.a].push_back(link.b);
        neighbours_[link.b].push_back(link.a);
    }
}

Refusal LoopChecker::check_end(std::int32_t room) const {
    if (rule_of(room).place == Place::DeadEnd) return Refusal::DeadEnd;
    if (door_counts_[room] >= rule_of(room).door_count.max) return Refusal::DoorCount;
    const bool keeps_a_detour = context_.params.key_min_detour > 0 && door_counts_[room] == 1 &&
                                std::ranges::find(key_places_.rooms, room) != key_places_.rooms.end();
    return keeps_a_detour ? Refusal::KeyDetour : Refusal::None;
}

Refusal LoopChecker::check(Link link) const {
    for (const std::int32_t room : {link.a, link.b}) {
        if (const Refusal refusal = check_end(room); refusal != Refusal::None) return refusal;
    }
    if (!ends_.sections.empty()) {
        const auto [earlier, later] = ends_.sections[link.a] <= ends_.sections[link.b] ? link : Link{link.b, link.a};
        // A room that must be passed starts its section, and so borders on the one before.
        if (ends_.sections[later] - ends_.sections[earlier] > (rule_of(later).must_be_passed ? 1 : 0))
            return Refusal::Bypass;
    }
    if (distances_.empty()) return Refusal::None;
    for (const auto& [room, distance] : shortened_by(link)) {
        if (distance < rule_of(room).distance.min) return Refusal::Distance;
    }
    return Refusal::None;
}

void LoopChecker::add(Link link) {
    ++door_counts_[link.a];
    ++door_counts_[link.b];
    if (distances_.empty()) return;
    for (const auto& [room, distance] : shortened_by(link)) distances_[room] = distance;
    neighbours_[link.a].push_back(link.b);
    neighbours_[link.b].push_back(link.a);
}

std::map<std::int32_t, std::int32_t> LoopChecker::shortened_by(Link link) const {
    std::map<std::int32_t, std::int32_t> shortened;
    std::vector<std::int32_t> queue;
    const auto reach = [&](std::int32_t room, std::int32_t distance) {
        if (distance < distances_[room] && shortened.emplace(room, distance).second) queue.push_back(room);
    };
    reach(link.a, distances_[link.b] + 1);
    reach(link.b, distances_[link.a] + 1);
    for (std::size_t next = 0; next < queue.size();) {
        const std::int32_t room = queue[next++];
        for (const std::int32_t other : neighbours_[room]) reach(other, shortened[room] + 1);
    }
    return shortened;
}

}  // namespace stagesmith::dungeon
