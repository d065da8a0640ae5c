#pragma once

#include "algo/bit_grid.hpp"
#include "grid/geometry.hpp"

#include <stagesmith/flow.hpp>

namespace stagesmith::flow {

using grid::Cell;
using grid::EntityType;
using grid::Facing;

/// A bit for each of a template's doors.
using DoorSet = std::uint64_t;

/// Equal for two doors that meet.
using DoorFit = std::uint64_t;
DoorFit fit_of(const TemplateDoor& door);

/// The places side by side where one door's opening can stand.
struct DoorRun {
    Rect opening;            ///< At its first place.
    std::int32_t slack = 0;  ///< How many cells it can slide from there, to the east or south.
    Facing facing = Facing::North;
    std::uint8_t door = 0;
    DoorFit fit = 0;

    Rect opening_at(std::int32_t slide) const { return opening.moved(grid::step_along(facing) * slide); }
    Rect stretch() const { return opening.joined(opening_at(slack)); }
};

/// What a drawn template's cells mean, in its own coordinates.
struct TemplateModel {
    Grid<Cell> cells;

    /// The cells that no other room or passage may touch, even at a corner. The walls that are left out lie on its
    /// outside, and may be shared.
    BitGrid core;

    /// The largest connected part of the floor, without the template's own obstacles. Its middle comes first.
    std::vector<Point> floor_cells;

    std::vector<DoorRun> door_runs;
    DoorSet required = 0;
    std::int32_t door_count = 0;

    std::vector<Problem> notes;   ///< About what a player cannot walk to.
    std::vector<Problem> faults;  ///< With any, the rest may be missing.
};

TemplateModel model_of(const RoomTemplate& drawn);
/// See door_walls(). A template with a hole in its wall has none.
std::vector<Rect> door_walls_of(const RoomTemplate& drawn);

/// The faults of a template's settings, which need no look at its cells.
std::vector<Problem> check_settings(const RoomTemplate& room);

Problem template_fault(const RoomTemplate& room, std::string_view what, std::string remedy);

}  // namespace stagesmith::flow
