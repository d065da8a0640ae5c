#pragma once

#include "algo/graph.hpp"
#include "generators/dungeon/floor_context.hpp"

// What the stages hand to each other, beside the Floor itself.
namespace stagesmith::dungeon {

struct CandidateGraph {
    std::vector<Point> centres;  ///< Of each room.
    std::vector<Link> links;     ///< The pairs of rooms that may be joined.
};

struct SpanningTree {
    std::vector<std::uint8_t> has_link;  ///< For each of the candidate graph's links.
    std::vector<Link> links;
    std::vector<std::int32_t> degrees;  ///< How many of the tree's links each room has.
};

/// The floor's way in and way on, and the main route between them.
struct FloorEnds {
    std::int32_t entry = 0;              ///< The start room, or the foot of the stairs.
    std::int32_t exit = 0;               ///< The boss room, or the head of the stairs.
    Stairs stairs;                       ///< Down from `exit`.
    Walk walk;                           ///< Over the spanning tree, from `entry`.
    std::vector<std::uint8_t> on_route;  ///< For each room.
    /// For each room, how far along the main route its branch leaves it.
    std::vector<std::int32_t> branch_points;
    /// For each room, how many rooms that must be passed lie before it, itself included. Nothing but such a room may
    /// join two sections.
    std::vector<std::int32_t> sections;
};

/// For each of the floor's locks, where its key lies.
struct KeyPlaces {
    std::vector<std::int32_t> rooms;
    std::vector<Point> cells;  ///< Empty without `key_min_detour`: the rooms' furnishing then chooses.
};

/// How often a room with a size of its own has missed its type's place, and where that place last was.
struct PlacementMiss {
    std::int32_t count = 0;
    Point reference;
    /// The last try missed too. That counts only once the floor is tried again, so a try can be replayed as it was.
    bool is_new = false;
    Point next_reference;
};

/// For each of FloorRequirements::sized. Roles records the misses, and Rooms reads them on the next try.
using PlacementMisses = std::vector<PlacementMiss>;

/// A cell that is reserved before a room is furnished.
struct Fixture {
    std::int32_t room = 0;
    Point cell;
    std::optional<EntityType> type;  ///< None for the cell that a trapdoor drops on to.
    std::uint8_t lock = 0;           ///< For a key.
};

struct Fixtures {
    std::vector<Fixture> list;
    BitGrid occupied;  ///< The fixtures' cells, and those of entities in corridors.

    void add(const Fixture& fixture) {
        list.push_back(fixture);
        occupied.set(fixture.cell);
    }
};

/// A floor's finished cells as one-bit grids, which is how the rules read them.
struct CellMasks {
    BitGrid floor;
    BitGrid corridor;
    BitGrid wall;
    BitGrid passage;  ///< Corridors, and the doorways that are listed.
    BitGrid entities;
};

}  // namespace stagesmith::dungeon
