#pragma once

#include <map>

#include "generators/dungeon/stage_results.hpp"

namespace stagesmith::dungeon {

/// Keeps loops from undoing what the Roles stage has settled: each type's place, distance and doors, and each key's
/// detour.
class LoopChecker {
public:
    LoopChecker(const FloorContext& context, const SpanningTree& tree, const FloorEnds& ends,
                const KeyPlaces& key_places, const Floor& floor);

    Refusal check(Link link) const;
    void add(Link link);

private:
    const TypeRule& rule_of(std::int32_t room) const { return context_.resolved.rule_of(floor_.rooms[room]); }
    Refusal check_end(std::int32_t room) const;
    /// The rooms that the link would bring nearer to the way in, each with its new distance.
    std::map<std::int32_t, std::int32_t> shortened_by(Link link) const;

    const FloorContext& context_;
    const FloorEnds& ends_;
    const KeyPlaces& key_places_;
    const Floor& floor_;
    std::vector<std::int32_t> door_counts_;
    // These two are empty unless a room has a least distance.
    std::vector<std::int32_t> distances_;
    std::vector<std::vector<std::int32_t>> neighbours_;
};

}  // namespace stagesmith::dungeon
