#pragma once

#include "generators/dungeon/corridors/shortcut_checker.hpp"
#include "generators/job.hpp"

namespace stagesmith::dungeon {

/// The way that a square brush takes from inside one room to inside another.
struct Route {
    enum class Method : std::uint8_t { Straight, Elbow, OtherElbow, Shifted, Search };

    std::vector<Point> corners;  ///< Of the brush's top-left cell, both ends included.
    std::int32_t width = 1;
    Method method = Method::Straight;

    /// The first leg that was clean but that the shortcut checker refused, and why.
    Refusal refusal = Refusal::None;
    Rect refused;

    template <std::size_t Count>
    void pass_through(const std::array<Point, Count>& points) {
        corners.clear();
        for (const Point point : points) corners.push_back(point);
    }
};

struct RouterBuffers {
    std::vector<std::int32_t> costs;
    std::vector<std::uint8_t> arrivals;
    std::vector<std::uint64_t> frontier;
};

/// Finds routes that leave every room's wall whole. The brush may pass straight through a wall, but may not travel
/// along one, touch a corner, or open it right beside another opening. It also obeys the shortcut checker.
class Router {
public:
    Router(Job& job, const CarveGrid& carved, const ShortcutChecker& shortcuts, RouterBuffers& buffers)
        : job_(job), carved_(carved), shortcuts_(shortcuts), buffers_(buffers) {}

    // Each tries the rooms' centre lines first, and then shifted ones.
    bool find_straight(Rect from, Rect to, Route& route) const;
    bool find_elbow(Rect from, Rect to, bool x_first, Route& route) const;

    /// The cheapest route within `margin` cells of the two rooms. Turns, new doorways and fresh rock cost most.
    bool search(Rect from, Rect to, std::int32_t margin, Route& route);

    /// The same, for a route that enters no third room and touches no other corridor.
    bool search_separate(Rect from, Rect to, std::int32_t margin, Route& route);

    /// Whether the area may be carved, though it touches no room's floor or wall and keeps off the grid's border.
    bool is_spare(Rect area) const;

private:
    /// What the brush meets as its leading edge moves onto one line of cells.
    struct LeadingEdge {
        bool blocked = false;
        bool fresh = false;  ///< Some of it is still rock.
        bool in_wall = false;
        bool alongside = false;  ///< It would be carved right beside another corridor, which would look like a bulge.
    };

    class Search;

    LeadingEdge front_at(Point first, std::int32_t width, Axis axis) const {
        const Point across = axis == Axis::X ? Point{0, 1} : Point{1, 0};
        LeadingEdge front;
        for (std::int32_t lane = 0; lane < width; ++lane) {
            const BitGrid::Spot cell = carved_.passages.spot(first + across * lane);
            front.blocked |= carved_.blocked(axis).at(cell);
            front.in_wall |= carved_.room_walls.at(cell);
            front.fresh |= ((carved_.passages[cell.word] | carved_.floor[cell.word]) >> cell.bit & 1) == 0;
        }
        if (front.blocked || !front.fresh) return front;
        for (const Point beside : {first - across, first + across * width}) {
            if (!carved_.passages.at(beside)) continue;
            const bool is_doorway = carved_.room_walls.at(beside);
            front.blocked |= front.in_wall && is_doorway;
            front.alongside |= !is_doorway;
        }
        return front;
    }

    template <Axis Along>
    bool leg_is_clean(Rect area, Route& route) const;
    template <Axis Along>
    bool try_lines(Rect from, Rect to, Route& route) const;
    bool is_allowed(Rect area, Route& route) const;
    bool keeps_clear_of_corridors(Rect area, Axis axis) const;

    Job& job_;
    const CarveGrid& carved_;
    const ShortcutChecker& shortcuts_;
    RouterBuffers& buffers_;
    /// During a separate search, the room that it starts in and the one that it ends in.
    std::optional<std::pair<Rect, Rect>> only_rooms_;
};

/// The places for the top-left cell of a brush that lies wholly in the room. Empty when it does not fit.
constexpr Rect brush_places(Rect room, std::int32_t width) {
    return {room.x, room.y, room.width - width + 1, room.height - width + 1};
}

}  // namespace stagesmith::dungeon
