#pragma once

#include "generators/run/stages.hpp"

#include <utility>

namespace stagesmith::run {

Role role_of(RoomType type);

/// Draws one room's parts, anywhere and as often as needed. It works out the shape of its moves once.
class RoomTracer {
public:
    RoomTracer(Trace& trace, const Prototype& room, const RoomCheck& check, const Movement& movement);

    /// Puts the room's bottom-left corner at `origin` for the calls that follow. Without a `whole` for all the marks
    /// to stand for, each platform and door is a subject of its own.
    RoomTracer& at(Point origin, Subject whole = {});

    void frame(Role role);
    /// Words in a strip of this height above the room.
    void title(const std::string& words, Milli height);
    /// With their travel, and the markers.
    void platforms();
    void doors();

    /// The surfaces that the search first reaches after `depth` moves, and the moves that leave them.
    void wave(std::int32_t depth, bool as_frontier);
    std::int32_t wave_count() const;
    void unreached();
    void route();
    /// The level line from a door to its edge of the room.
    void way_to_edge(Part door, Ink ink);
    void faults();

private:
    Point placed(Point in_room) const { return origin_ + Point{in_room.x, -in_room.y}; }
    Rect placed(Rect in_room) const { return Rect::between(placed(in_room.origin()), placed(in_room.end())); }

    MarkId path(Ink ink, std::span<const Point> in_room);
    MarkId surface(Ink ink, std::int32_t id);
    /// Adds its points, all but the last.
    void add_leg(const Leg& leg, std::vector<Point>& points) const;
    std::vector<Point> shape_of(const Move& move, std::span<const Waypoint> arc) const;
    std::vector<Point> plain_arc(const Surface& from, const Surface& to, Milli lift) const;

    Trace& trace_;
    const Prototype& room_;
    const RoomCheck& check_;
    Movement movement_;
    Point origin_;
    Subject whole_;
    std::vector<std::vector<Point>> shapes_;  ///< Of each move that is drawn; empty for the rest.
};

}  // namespace stagesmith::run
