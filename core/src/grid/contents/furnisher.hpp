#pragma once

#include "algo/bit_grid.hpp"
#include "grid/geometry.hpp"

#include <stagesmith/base/rng.hpp>
#include <stagesmith/grid/floor.hpp>

namespace stagesmith::grid {

/// The floor cells of a room on which entities may stand. They are connected.
struct RoomFloor {
    std::span<const Point> cells;  ///< Those furthest from a wall or a pit first.
    CellTransform to_level{};
};

/// Where in a room an entity looks right.
enum class Spot : std::uint8_t { Anywhere, Middle, InTheOpen, ByAWall, InACorner };

/// Puts entities into rooms of any shape, and never closes a way. An entity stands clear of the others and of the
/// doorways, and an obstacle only where a player can step round it.
class Furnisher {
public:
    Furnisher(const Grid<Cell>& cells, std::span<const NamedDoorway> doorways, std::vector<NamedEntity>& entities);

    /// Adds the entity where it says, as one that was placed by hand.
    void put(NamedEntity entity);

    /// Adds the entity on a random cell, and turns it away from the wall. False when a few tries find no such spot.
    bool place(NamedEntity entity, const RoomFloor& floor, Spot spot, Rng& rng);

    /// The same, but then takes any cell that closes no way. False only when the room has none.
    bool place_surely(const NamedEntity& entity, const RoomFloor& floor, Spot spot, Rng& rng);

private:
    void mark(const Entity& entity);
    /// A bit for each of the eight neighbours that is floor with no obstacle, clockwise from the north.
    unsigned walkable_neighbours(Point cell) const;
    bool closes_a_way(Point cell, EntityType type) const;
    bool suits(Point cell, EntityType type, Spot spot) const;
    void put_at(NamedEntity entity, Point cell);

    const Grid<Cell>& cells_;
    std::vector<NamedEntity>& entities_;
    BitGrid taken_;
    BitGrid obstacles_;
    BitGrid thresholds_;  ///< The floor cells next to doorways.
};

/// How much a room gets. The chances are for the room as a whole.
struct ContentOdds {
    Milli chest_chance = 0;
    Milli enemy_chance = 0;
    std::int32_t enemy_count_min = 1;
    std::int32_t enemy_count_max = 1;
    Milli trap_chance = 0;
    Milli light_chance = 0;
    Milli decoration_density = 0;  ///< The share of its floor.
    Milli rubble_chance = 0;
};

/// The spot that suits a type.
Spot usual_spot(EntityType type);

/// Draws the room's ordinary contents, which have no class yet. What it has `held` already counts
/// towards each draw.
void furnish_room(Furnisher& furnisher, std::int32_t room, const RoomFloor& floor, const ContentOdds& odds,
                  std::span<const NamedEntity> held, Rng& rng);

}  // namespace stagesmith::grid
