#pragma once

#include "generators/job.hpp"

#include <stagesmith/dungeon.hpp>

namespace stagesmith::dungeon {

enum class Axis : std::uint8_t { X, Y };

/// The way that a square brush takes from inside one room to inside another.
struct Route {
    enum class Method : std::uint8_t { Straight, Elbow, OtherElbow, Shifted, Search };

    std::vector<Point> corners;  ///< Of the brush's top-left cell, both ends included.
    std::int32_t width = 1;
    Method method = Method::Straight;

    /// The cells that the brush covers from corner `leg` to the next.
    Rect swept(std::int32_t leg) const {
        const Rect line = Rect::between(corners[leg], corners[leg + 1]);
        return {line.x, line.y, line.width + width, line.height + width};
    }
};

struct RouterBuffers {
    Grid<std::uint8_t> barriers;
    std::vector<std::int32_t> costs;
    std::vector<std::uint8_t> arrivals;
    std::vector<std::uint64_t> frontier;
};

/// Finds routes that leave every room's wall whole. The brush may pass straight through a wall, but may not travel
/// along one, touch a corner, or open it right beside another opening.
class Router {
public:
    Router(Job& job, const Floor& floor, RouterBuffers& buffers);

    /// Tries a straight line or an elbow between the centres, then the other elbow, then shifted ones.
    bool find_simple(Rect from, Rect to, bool x_first, Route& route) const;

    /// The cheapest route within `margin` cells of the two rooms. Turns, new doorways and fresh rock cost most.
    bool search(Rect from, Rect to, std::int32_t margin, Route& route);

    /// Whether the area holds no room's floor or wall, and keeps off the grid's border.
    bool is_outside_rooms(Rect area) const;

    bool is_room_wall(std::int32_t cell) const { return barriers_[cell] != 0; }

private:
    /// What the brush meets as its leading edge moves onto one line of cells.
    struct Front {
        bool blocked = false;
        bool fresh = false;  ///< Some of it is still rock.
        bool in_wall = false;
        bool hugging = false;  ///< It would be dug right beside another corridor, which would look like a bulge.
    };

    class Search;

    static constexpr std::uint8_t bars(Axis axis) { return axis == Axis::X ? 1 : 2; }

    Front front_at(std::int32_t first_cell, std::int32_t width, Axis axis) const {
        const std::int32_t across = axis == Axis::X ? cells_.width() : 1;
        std::uint8_t barriers = 0;
        Front front;
        for (std::int32_t lane = 0; lane < width; ++lane) {
            barriers |= barriers_[first_cell + lane * across];
            front.fresh |= cells_[first_cell + lane * across] == Cell::Rock;
        }
        front.in_wall = barriers != 0;
        front.blocked = (barriers & bars(axis)) != 0;
        if (front.blocked || !front.fresh) return front;
        const Cell before = cells_[first_cell - across];
        const Cell after = cells_[first_cell + width * across];
        front.blocked = front.in_wall && (before == Cell::Doorway || after == Cell::Doorway);
        front.hugging = before == Cell::Corridor || after == Cell::Corridor;
        return front;
    }

    bool leg_is_clean(Point from, Point to, std::int32_t width, Axis axis) const;
    bool try_straight(Rect from, Rect to, Route& route) const;

    Job& job_;
    const Grid<Cell>& cells_;
    RouterBuffers& buffers_;
    Grid<std::uint8_t>& barriers_;  ///< For each cell, the axes along which the brush may not move through it.
};

/// The places for the top-left cell of a brush that lies wholly in the room. Empty when it does not fit.
constexpr Rect brush_places(Rect room, std::int32_t width) {
    return {room.x, room.y, room.width - width + 1, room.height - width + 1};
}

}  // namespace stagesmith::dungeon
