#pragma once

#include "generators/dungeon/stage_results.hpp"

namespace stagesmith::dungeon {

// A floor whose rooms cannot take their roles or corridors is laid out again, until either limit is reached.
inline constexpr std::int32_t most_layouts = 400;
inline constexpr std::int64_t most_work = 30'000'000;

/// The results of one floor's stages. They are kept from one seed to the next, for their memory alone.
struct StageResults {
    CarveGrid carved;
    CandidateGraph graph;
    SpanningTree tree;
    FloorEnds ends;
    KeyPlaces key_places;
    Fixtures fixtures;
};

/// One floor in the making. Only the code that calls the stages sees all of it.
struct FloorState {
    FloorContext context;
    Floor& floor;
    StageResults& results;
    ShortcutChecker& shortcuts;
    PlacementMisses misses{};
};

/// Runs the stages from Grid to Doors, and retries a layout that fails.
void make_floor(FloorState& state);

}  // namespace stagesmith::dungeon
