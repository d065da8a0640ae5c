#pragma once

#include <cstdint>

namespace stagesmith {

/// What a mark or a cell means. The view's theme gives each role its colour, dash and symbol.
enum class Role : std::uint8_t {
    None,
    // Cells
    Rock,
    Wall,
    Floor,
    Corridor,
    Doorway,
    // Overlays
    GridLine,
    Heat,
    WallPiece,
    Room,
    StartRoom,
    BossRoom,
    Rejected,
    Node,
    Candidate,
    Bridge,
    Tree,
    Loop,
    Route,
    NarrowRoute,
    Door,
    Arch,
    Sample,
    // Things in a level
    Player,
    Boss,
    Chest,
    Enemy,
    Trap,
    Light,
    Decoration,
    Centrepiece,
    Rubble,
    // Platformer rooms
    Frame,
    Heading,
    OpeningRoom,
    CombatRoom,
    EliteRoom,
    RewardRoom,
    ShopRoom,
    RestRoom,
    FinalRoom,
    BrokenRoom,
    Solid,
    OneWay,
    Ladder,
    Hazard,
    Entry,
    Exit,
    Surface,
    Unreached,
    Frontier,
    Jump,
    Way,
    Miss,
    DeadEnd,
    Axis,
    Pressure,
    Count,
};

}  // namespace stagesmith
