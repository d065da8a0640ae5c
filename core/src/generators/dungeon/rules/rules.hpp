#pragma once

#include "generators/dungeon/stage_results.hpp"
#include "grid/play/room_graph.hpp"

// The stages are built to keep the rules. They are checked all the same, from the finished cells and lists alone, so
// that a fault in a stage fails the level instead of shipping it.
namespace stagesmith::dungeon {

struct RuleResults {
    std::vector<Problem> faults;
    std::int32_t dead_ends = 0;
    std::int32_t boss_distance = 0;
    std::vector<grid::RoomId> boss_way;  ///< The rooms on a shortest way from the start to the boss, both included.
    std::vector<grid::RoomId> solution;  ///< The same, for the way that fetches the keys.
    bool is_edited = false;
};

/// Also fills in each room's distance and progress. `masks` is working memory.
/// The stages keep to patterns that are quick to check, such as props that never touch and locks in a chain. With
/// `is_edited`, what those patterns are for is checked instead, and the rooms' zones are measured again.
RuleResults check_rules(Dungeon& dungeon, const ResolvedParams& resolved, CellMasks& masks, Scratch& scratch,
                        bool is_edited = false);

/// The rules of one floor on its own, which it reads into `masks`. Returns the number of dead ends.
std::int32_t check_floor(const Floor& floor, std::int32_t index, const ResolvedParams& resolved, Scratch& scratch,
                         CellMasks& masks, RuleViolations& faults, bool is_edited = false);

/// A floor's two ends, as its entities have them.
struct EndRooms {
    std::int32_t way_in = 0;
    std::int32_t way_on = 0;
};

// The rules that come with separate corridors.
/// The passages must be exactly the edges. `links` are the floor's own, and `first_node` is that of its room 0.
void check_passages(const Floor& floor, std::int32_t index, std::span<const Link> links, std::int32_t first_node,
                    RuleViolations& faults);
/// Each room's distance, doors and place must be those of its type.
void check_places(const Floor& floor, std::int32_t index, const ResolvedParams& resolved, EndRooms ends,
                  RuleViolations& faults);
/// No way to the boss may lead round a room that must be passed.
void check_rooms_are_passed(const Dungeon& dungeon, const ResolvedParams& resolved, const grid::RoomGraph& graph,
                            std::span<const grid::RoomId> boss_way, RuleViolations& faults);
/// A walk from the floor's way in to its way on and its keys must avoid every trap.
void check_traps(const Floor& floor, std::int32_t index, const CellMasks& masks, Scratch& scratch, bool is_edited,
                 RuleViolations& faults);

/// Fills in the dungeon's pacing, and returns the difficulty of its hardest room.
std::int64_t measure_pacing(const ResolvedParams& resolved, const RuleResults& results, Dungeon& dungeon);
/// Those of the newest version. An older one has the first few.
std::vector<std::int64_t> measure(const Dungeon& dungeon, const RuleResults& results, std::int64_t peak_difficulty);

}  // namespace stagesmith::dungeon
