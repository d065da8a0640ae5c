#pragma once

#include "generators/dungeon/corridors/router.hpp"

#include <optional>

namespace stagesmith::dungeon {

// Indices into the descriptor's lists.
enum class Stage : std::uint8_t { Grid, Rooms, Graph, Tree, Roles, Loops, Corridors, Doors, Contents, Walls };
enum class Layer : std::uint8_t {
    Grid,
    Tiles,
    Preview,
    Themes,
    Zones,
    Below,
    Distance,
    WallPieces,
    Splits,
    Rooms,
    Pins,
    Rejected,
    Candidates,
    Corridors,
    Tree,
    Loops,
    Refused,
    BossWay,
    Doorways,
    Samples,
    Entities,
    Connections,
    Pacing,
    Edits,
};
enum class Metric : std::uint8_t {
    Rooms,
    Loops,
    DeadEnds,
    BossDistance,
    Chests,
    Enemies,
    Traps,
    SpecialRooms,
    Trapdoors,
    // From version 2
    SolutionLength,
    Backtracking,
    KeyDetour,
    PeakDifficulty,
};

enum class SubjectKind : std::uint8_t { Room = 1, Edge, Doorway, Entity };

/// The stairs from one floor to the next.
struct Stairs {
    Point cell;
    Rect room_below;  ///< One of that floor's pins, or else a room that it must start from.
};

/// Memory that is reused to save allocations. It never carries a result from one stage to another.
struct Scratch {
    RouterBuffers router;
    RoomIndex rooms_near;
    std::array<BitGrid, 2> bits;
};

/// What every stage of a floor is given: parameters, random streams and a way to report. It holds no stage's result.
struct FloorContext {
    Job& job;
    const ResolvedParams& resolved;
    const Params& params;
    Scratch& scratch;
    std::int32_t index;
    Seed seed;
    const Stairs* stairs_above;  ///< Null on the top floor.
    Rerolls rolls;
    std::int32_t layout = 0;  ///< Picks the streams.
    std::int32_t tries = 1;   ///< How many times the floor has been laid out.

    std::int32_t longest_route = 0;    ///< In rooms entered, over all tries.
    std::int64_t work = 0;             ///< Spent on all tries, in about the time of one try at placing a room.
    std::vector<MarkId> room_marks{};  ///< Each room's box in the trace.

    const FloorRequirements& required() const { return resolved.floors[index]; }
    bool is_last() const { return resolved.is_last(index); }
    Rect bounds() const { return {0, 0, params.width, params.height}; }

    /// The current stage's stream for this floor and layout.
    Rng stream() const { return first_roll().rerolled(rolls[job.stage()]); }
    Rng first_roll() const { return job.first_roll(seed).for_item(layout); }

    /// Reports the problem, with its floor, and for an error with how many layouts have been tried.
    void report(Problem problem) const;
};

}  // namespace stagesmith::dungeon
