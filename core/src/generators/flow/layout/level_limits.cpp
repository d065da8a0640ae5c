#include "generators/flow/layout/level_limits.hpp"

namespace stagesmith::flow {
namespace {

/// How far the area reaches that way.
std::int32_t extent_towards(Rect area, Facing side) {
    const Point out = step_towards(side);
    return std::max(grid::dot(area.origin(), out), grid::dot(area.end(), out));
}

}  // namespace

LevelLimits::LevelLimits(const Params& params, const LevelGraph& graph, Rect frame)
    : graph_(graph),
      frame_(frame),
      most_{params.max_width > 0 ? params.max_width : frame.width,
            params.max_height > 0 ? params.max_height : frame.height},
      is_active_(params.max_width > 0 || params.max_height > 0 ||
                 std::ranges::any_of(graph.rooms, [](const LevelGraph::Room& room) { return room.side != Side::Any; })),
      within_sides_(frame) {}

void LevelLimits::update(const Layout& layout) {
    if (!is_active_) return;
    bounds_ = layout.bounds();
    within_sides_ = frame_;
    for (std::size_t room = 0; room < layout.rooms.size(); ++room) {
        if (layout.rooms[room].shape) hold_side(graph_.rooms[room].side, layout.rooms[room].box());
    }
}

void LevelLimits::add(std::int32_t room, Rect box, std::span<const Route> routes) {
    if (!is_active_) return;
    bounds_ = bounds_.empty() ? box : bounds_.joined(box);
    for (const Route& route : routes) {
        if (route.leg_count > 0) bounds_ = bounds_.joined(route.box());
    }
    hold_side(graph_.rooms[room].side, box);
}

void LevelLimits::hold_side(Side side, Rect box) {
    Point low = within_sides_.origin();
    Point high = within_sides_.end();
    switch (side) {
        case Side::North: low.y = box.y; break;
        case Side::East: high.x = box.end_x(); break;
        case Side::South: high.y = box.end_y(); break;
        case Side::West: low.x = box.x; break;
        case Side::Any: return;
    }
    within_sides_ = Rect::between(low, high);
}

std::optional<Rejection> LevelLimits::objection(Rect box, Rect whole, Side side) const {
    if (!frame_.contains(whole)) return Rejection::LevelSize;
    if (!is_active_) return std::nullopt;
    const Rect level = bounds_.empty() ? whole : bounds_.joined(whole);
    if (level.width > most_.x || level.height > most_.y) return Rejection::LevelSize;
    if (!within_sides_.contains(whole)) return Rejection::Side;
    if (side != Side::Any && extent_towards(box, facing_of(side)) < extent_towards(level, facing_of(side)))
        return Rejection::Side;
    return std::nullopt;
}

}  // namespace stagesmith::flow
