#pragma once

#include "generators/dungeon/room_graph.hpp"
#include "generators/dungeon/site.hpp"

// The stages are built to keep the rules. They are checked all the same, from the finished cells and lists alone, so
// that a fault in a stage fails the level instead of shipping it.
namespace stagesmith::dungeon {

struct Verdict {
    std::vector<Problem> faults;
    std::int32_t dead_ends = 0;
    std::int32_t boss_distance = 0;
    std::vector<RoomId> boss_way;  ///< The rooms on a shortest way from the start to the boss, both included.
};

/// Also fills in each room's distance.
Verdict judge(Dungeon& dungeon, const Brief& brief, Buffers& buffers);

/// The rules of one floor on its own. It leaves the floor in `buffers.reading`, and its entities' cells in
/// `buffers.marked`. Returns the number of dead ends.
std::int32_t judge_floor(const Floor& floor, std::int32_t index, const Brief& brief, Buffers& buffers, Faults& faults);

std::vector<std::int64_t> measure(const Dungeon& dungeon, const Verdict& verdict);

}  // namespace stagesmith::dungeon
