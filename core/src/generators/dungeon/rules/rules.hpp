#pragma once

#include "generators/dungeon/stage_results.hpp"
#include "grid/room_graph.hpp"

// The stages are built to keep the rules. They are checked all the same, from the finished cells and lists alone, so
// that a fault in a stage fails the level instead of shipping it.
namespace stagesmith::dungeon {

struct RuleResults {
    std::vector<Problem> faults;
    std::int32_t dead_ends = 0;
    std::int32_t boss_distance = 0;
    std::vector<grid::RoomId> boss_way;  ///< The rooms on a shortest way from the start to the boss, both included.
};

/// Also fills in each room's distance. `masks` is working memory.
RuleResults check_rules(Dungeon& dungeon, const ResolvedParams& resolved, CellMasks& masks, Scratch& scratch);

/// The rules of one floor on its own, which it reads into `masks`. Returns the number of dead ends.
std::int32_t check_floor(const Floor& floor, std::int32_t index, const ResolvedParams& resolved, Scratch& scratch,
                         CellMasks& masks, RuleViolations& faults);

std::vector<std::int64_t> measure(const Dungeon& dungeon, const RuleResults& results);

}  // namespace stagesmith::dungeon
