#pragma once

#include "generators/flow/layout/route.hpp"
#include "generators/flow/templates/oriented_shape.hpp"

namespace stagesmith::flow {

struct PlacedRoom {
    ShapeRef shape{};  ///< Null while the room has no place.
    Point origin{};    ///< Where the template's cell 0, 0 lies.
    DoorSet used_doors = 0;

    Rect box() const { return shape->box.moved(origin); }
    Rect floor_box() const { return shape->floor_box.moved(origin); }
    grid::CellTransform to_level() const { return transform_of(shape->orientation).moved(origin); }
};

/// Where a graph's rooms and passages lie, or some of them.
struct Layout {
    /// Around all that is placed, walls included.
    Rect bounds() const;
    void move(Point by);

    std::vector<PlacedRoom> rooms;
    std::vector<std::optional<Route>> routes;  ///< For each passage, from its `a` to its `b`.
};

/// Why a room could not go where it was tried.
enum class Rejection : std::uint8_t { Overlap, BlocksDoors, TooFarToClose, NoPassage, LevelSize, Side, NoTemplate };
inline constexpr std::size_t rejection_count = 7;

/// What the search did in its last attempt, for the trace.
struct SearchLog {
    struct Event {
        enum class Kind : std::uint8_t { Placed, Rejected, Removed };

        Kind kind = Kind::Placed;
        std::int32_t room = 0;
        PlacedRoom place{};
        std::vector<std::pair<std::int32_t, Route>> routes{};  ///< Each with its passage.
        Rejection rejection = Rejection::Overlap;
        std::vector<std::int32_t> removed{};  ///< The rooms that went because `room` was stuck, the oldest first.
    };

    static constexpr std::size_t most_events = 1500;

    void add(Event event) { events.size() < most_events ? events.push_back(std::move(event)) : void(++left_out); }

    std::vector<Event> events;
    std::int64_t left_out = 0;
};

}  // namespace stagesmith::flow
