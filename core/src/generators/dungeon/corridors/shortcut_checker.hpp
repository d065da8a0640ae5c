#pragma once

#include "algo/end_distances.hpp"
#include "generators/dungeon/corridors/carve_grid.hpp"
#include "generators/dungeon/resolved_params.hpp"

namespace stagesmith::dungeon {

enum class Refusal : std::uint8_t { None, Lock, Shortcut, DeadEnd, DoorCount, Distance, Bypass, KeyDetour, NoRoute };

/// The end of a sentence, such as "it would get past a lock".
const char* reason_for(Refusal refusal);

/// Keeps a floor's loops and corridors from getting past a lock, or from cutting its route short.
///
/// Its nodes are the rooms and then the edges. An edge is half a room's step from each room that its corridor opens
/// into, and no distance from each corridor that it meets. That never overstates a distance on the cells.
class ShortcutChecker {
public:
    /// `floor` has its rooms and its tree. The checker keeps pointers to it and to `carved`.
    /// `least_distance` is the fewest rooms that a player may enter between `entry` and `exit`.
    void begin(const Floor& floor, const CarveGrid& carved, const FloorRequirements& resolved,
               std::int32_t least_distance, std::int32_t entry, std::int32_t exit, std::int32_t most_edges);

    /// Without locks or a distance to keep it has nothing to do, and nothing below may be called.
    bool active() const { return active_; }

    Refusal check_loop(std::int32_t a, std::int32_t b) const;
    /// Edges are numbered in the order in which they are added, from the tree's.
    void add_edge(std::int32_t a, std::int32_t b);

    /// The calls below are about this edge's corridor. It may come nearer to the ends by as much as the route has to
    /// spare: `start_halves` (0 to 2) of that towards the start, and the rest towards the exit.
    void select_edge(std::int32_t edge, std::int32_t start_halves);
    Refusal check(Rect area) const;
    /// Call before the area is carved.
    void record(Rect area);

    /// The zone of the corridor that opened a cell. A locked edge's corridor is in the zone before its lock.
    std::int32_t zone_of_passage(Point cell) const { return zones_[carved_by_[cell]]; }

private:
    /// Calls `visit(node, distance)` for each room and corridor that carving the area would join.
    template <class Visit>
    void for_each_touched(Rect area, Visit visit) const;

    const Floor* floor_ = nullptr;
    const CarveGrid* carved_ = nullptr;
    bool active_ = false;
    std::int32_t least_ = 0;  ///< The route's least length, in half steps.
    EndDistances distances_;
    std::vector<std::int32_t> zones_;
    std::vector<std::int32_t> joined_to_;  ///< For each node, the last edge that was linked to it.
    Grid<std::int32_t> carved_by_;         ///< The node that opened each passage cell. Stale elsewhere.
    std::int32_t node_ = 0;
    std::int32_t least_from_start_ = 0;
    std::int32_t least_to_goal_ = 0;
};

}  // namespace stagesmith::dungeon
