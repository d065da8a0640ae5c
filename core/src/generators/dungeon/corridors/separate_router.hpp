#pragma once

#include "generators/dungeon/stage_results.hpp"

namespace stagesmith::dungeon {

/// Carves corridors that each join exactly two rooms: none enters a third room, or touches another corridor even at a
/// corner.
class SeparateRouter {
public:
    SeparateRouter(FloorContext& context, CarveGrid& carved, Floor& floor)
        : context_(context), carved_(carved), floor_(floor) {}

    enum class Effort : std::uint8_t {
        Simple,  ///< A straight line or an elbow, at the full width.
        Any,     ///< Also a search near the two rooms, and narrower corridors.
        Far,     ///< A narrow corridor that may go a long way round.
    };

    /// Gives the edge its width and its route, and opens its cells. False when it finds no route.
    /// `lots` picks among the elbows and, with `varies`, among the straight lines.
    bool carve(Edge& edge, Effort effort, Lots lots, bool varies = false);
    /// Turns the edge's cells back into rock and wall.
    void fill_in(const Edge& edge);
    /// Opens the cells of an edge that has a route.
    void open(const Edge& edge);

private:
    bool find_route(Rect from, Rect to, Effort effort, Lots lots, bool varies);
    bool find_straight(Rect from, Rect to, Lots* lots);
    bool find_elbow(Rect row_room, Rect column_room, bool starts_with_row);
    /// `area` is the part of a leg that lies outside its rooms.
    bool is_clear(Rect area, Axis axis) const;

    FloorContext& context_;
    CarveGrid& carved_;
    Floor& floor_;
    Route route_;
};

/// The Corridors stage for corridors that are carved already. It gives them their themes, and applies a reroll.
void finish_separate_corridors(FloorContext& context, const FloorEnds& ends, CarveGrid& carved, Floor& floor);

}  // namespace stagesmith::dungeon
