#pragma once

#include "algo/graph.hpp"
#include "generators/dungeon/router.hpp"

#include <optional>

// What the stages work on, and hand to each other.
namespace stagesmith::dungeon {

// Each of these follows the order of its list in descriptor.cpp.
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
};

enum class Thing : std::uint8_t { Room = 1, Edge, Doorway, Entity };

/// The stairs from one floor to the next.
struct Stairs {
    Point cell;
    Rect room_below;  ///< One of that floor's pins, or else a room that it must start from.
};

/// A cell that is settled before a room is furnished.
struct Fixture {
    std::int32_t room = 0;
    Point cell;
    std::optional<EntityType> type;  ///< None for the cell that a trapdoor drops on to.
};

/// What a floor's stages find out beside the floor itself.
struct Draft {
    Ground ground;
    std::vector<Point> centres;
    std::vector<Link> links;  ///< Those that may become corridors.
    std::vector<std::uint8_t> in_tree;
    std::vector<Link> tree_links;
    std::vector<std::int32_t> degrees;  ///< How many of the tree's edges each room has.

    std::int32_t entry = 0;  ///< The start room, or the foot of the stairs.
    std::int32_t exit = 0;   ///< The boss room, or the head of the stairs.
    Stairs stairs;           ///< Down from `exit`.
    Walk tree;               ///< From `entry`.
    std::vector<std::uint8_t> on_route;
    std::vector<std::int32_t> key_rooms;  ///< For each of the floor's locks.

    std::vector<Fixture> fixtures;
    BitGrid occupied;  ///< The fixtures' cells, and those of things in corridors.
    std::vector<MarkId> room_marks;

    void settle(const Fixture& fixture) {
        fixtures.push_back(fixture);
        occupied.set(fixture.cell);
    }
};

/// A floor's finished cells, as the rules read them.
struct Reading {
    BitGrid floor;
    BitGrid corridor;
    BitGrid wall;
    BitGrid passage;  ///< Corridors, and the doorways that are listed.
};

/// Working memory that is worth keeping from one seed to the next.
struct Buffers {
    std::vector<Draft> drafts;
    Guard guard;
    RouterBuffers router;
    RoomIndex rooms_near;
    Reading reading;
    BitGrid marked;
    BitGrid also_marked;
};

/// How often a room with a size of its own has missed its type's place, and where that place last was.
struct Miss {
    std::int32_t count = 0;
    Point landmark;
    /// The last try missed too. That counts only once the floor is tried again, so a try can be replayed as it was.
    bool is_new = false;
    Point next_landmark;
};

/// One floor in the making.
struct Site {
    Job& job;
    const Brief& brief;
    const Params& params;
    std::int32_t index;
    Floor& floor;
    Draft& draft;
    Buffers& buffers;
    Rerolls rolls;
    std::int32_t layout = 0;     ///< Picks the streams.
    std::int32_t tries = 1;      ///< How many times the floor has been laid out.
    std::vector<Miss> misses{};  ///< For each turn of a room with a size of its own, in this layout.

    std::int32_t longest_route = 0;  ///< In rooms entered, over all tries.
    std::int64_t work = 0;           ///< Spent on all tries, in about the time of one try at placing a room.

    const FloorBrief& owed() const { return brief.floors[index]; }
    bool is_last() const { return brief.is_last(index); }
    /// For any floor but the top one.
    const Stairs& stairs_above() const { return buffers.drafts[index - 1].stairs; }
    const TypeRule& rule_of(std::int32_t room) const { return brief.types[floor.rooms[room].type]; }

    /// The current stage's stream for this floor and layout.
    Rng stream() const { return first_roll().rerolled(rolls[job.stage()]); }
    Rng first_roll() const { return job.first_roll(floor.seed).for_item(layout); }

    /// Reports the problem, with its floor, and for an error with how many layouts have been tried.
    void report(Problem problem) const;
};

}  // namespace stagesmith::dungeon
