#pragma once

#include <stagesmith/base/rng.hpp>
#include <stagesmith/grid/floor.hpp>

namespace stagesmith::grid {

/// Puts entities into rooms of any shape, and never closes a way: an obstacle stands only where its eight neighbours
/// are its room's floor, and free of other obstacles.
class Furnisher {
public:
    /// The floor's entities so far, such as those placed by hand, keep their cells.
    explicit Furnisher(Floor& floor);

    /// Adds the entity on a random cell of its `room`. False when no cell suits it.
    bool place(NamedEntity entity, Rng& rng);

private:
    enum class Use : std::uint8_t { Free, Taken, Obstacle };

    void mark(const Entity& entity);
    bool suits(Point cell, const Entity& entity) const;

    Floor& floor_;
    Grid<Use> uses_;
};

}  // namespace stagesmith::grid
