#pragma once

#include "generators/flow/templates/template_model.hpp"

namespace stagesmith::flow {

/// One doorway of a passage.
struct RouteEnd {
    Rect opening;
    Facing facing = Facing::North;  ///< Out of its room.
    std::uint8_t door = 0;          ///< Of the room's template.
};

/// The cells of one passage: two doorways, which may be the same cells, and up to three legs of corridor between them.
struct Route {
    std::span<const Rect> legs() const { return std::span(leg_areas).first(leg_count); }
    /// Around its cells and their walls.
    Rect box() const;
    Route moved(Point by) const;
    Route reversed() const;

    std::array<RouteEnd, 2> ends;
    std::array<Rect, 3> leg_areas{};  ///< From the first end to the second. They overlap where the corridor turns.
    std::uint8_t leg_count = 0;
    std::int32_t length = 0;  ///< The fewest steps from one doorway to the other.
};

/// For two doorways that face each other squarely.
Route straight_route(const RouteEnd& from, const RouteEnd& to);

/// A corridor in the form of an L, a Z or a U, if the doorways allow one of such a length.
std::optional<Route> bent_route(const RouteEnd& from, const RouteEnd& to, Limits length, Rng& rng);

/// Whether the two would cross, or leave no wall between them.
bool routes_touch(const Route& a, const Route& b);

/// The square of corridor, as wide as the opening, that lies just outside the doorway.
Rect square_before(const RouteEnd& end);

}  // namespace stagesmith::flow
