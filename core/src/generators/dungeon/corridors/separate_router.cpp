#include "generators/dungeon/corridors/separate_router.hpp"

#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// How far a search may stray from the two rooms, in cells beyond the brush's own width.
constexpr std::int32_t near_margin = 3;
constexpr std::int32_t far_margin = 24;

/// A range of rows or of columns. The end is not included.
struct Lines {
    std::int32_t first = 0;
    std::int32_t end = 0;

    std::int32_t count() const { return end - first; }
    /// The middle line, and then the two outer ones.
    std::array<std::int32_t, 3> to_try() const { return {first + count() / 2, first, end - 1}; }
};

/// The lines of `own` on which a brush passes `other` without touching its wall. Of two sides, it takes the larger.
Lines lines_beside(Lines own, Lines other, std::int32_t width) {
    own.end -= width - 1;
    const Lines before{own.first, std::min(own.end, other.first - width)};
    const Lines after{std::max(own.first, other.end + 1), own.end};
    return before.count() > after.count() ? before : after;
}

Lines rows_of(Rect room) {
    return {room.y, room.end_y()};
}

Lines columns_of(Rect room) {
    return {room.x, room.end_x()};
}

void trace_separate_corridor(Trace& trace, const FloorContext& context, const CarveGrid& carved, const Floor& floor,
                             std::int32_t id) {
    const Edge& edge = floor.edges[id];
    const bool is_narrowed = edge.width < context.params.corridor_width;
    trace.step("Carved a corridor with {} turn{s} from room {} to room {}{}. It meets no other.", edge.corner_count - 2,
               edge.a, edge.b, is_narrowed ? text(", narrowed to {} cell{s}", edge.width) : "");
    trace_route_line(trace, context.params, floor, id);
    const std::span<const Point> route = floor.route_of(edge);
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
        for_each_cell(swept(route[leg - 1], route[leg], edge.width), [&](Point cell) {
            if (carved.passages.at(cell))
                trace.fill({Layer::Tiles, carved.room_walls.at(cell) ? Role::Doorway : Role::Corridor}, cell_at(cell));
        });
    }
}

}  // namespace

bool SeparateRouter::is_clear(Rect area, Axis axis) const {
    return !carved_.blocked(axis).any(area) && !carved_.floor.any(area) && !carved_.passages.any(area.grown(1));
}

bool SeparateRouter::find_straight(Rect from, Rect to, Lots* lots) {
    const std::int32_t width = route_.width;
    const Rect shared = from.clipped(to);
    const bool along_x = shared.height > 0;
    const std::int32_t count = (along_x ? shared.height : shared.width) - width + 1;
    if (count <= 0) return false;
    // Between the rooms, `shared` runs backwards: from the further room's first cell to the nearer room's end.
    const Rect gap = along_x ? Rect{shared.end_x(), shared.y, -shared.width, width}
                             : Rect{shared.x, shared.end_y(), width, -shared.height};
    const std::int32_t shift = lots ? lots->below(count) : 0;
    for (std::int32_t tried = 0; tried < count; ++tried) {
        const std::int32_t line = (shift + count / 2 + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2)) % count;
        const Rect area = gap.moved(along_x ? Point{0, line} : Point{line, 0});
        if (!is_clear(area, along_x ? Axis::X : Axis::Y)) continue;
        route_.pass_through(std::array{nearest_in(brush_places(from, width), area.origin()),
                                       nearest_in(brush_places(to, width), area.origin())});
        return true;
    }
    return false;
}

bool SeparateRouter::find_elbow(Rect row_room, Rect column_room, bool starts_with_row) {
    const std::int32_t width = route_.width;
    const Lines rows = lines_beside(rows_of(row_room), rows_of(column_room), width);
    const Lines columns = lines_beside(columns_of(column_room), columns_of(row_room), width);
    if (rows.count() <= 0 || columns.count() <= 0) return false;
    for (const std::int32_t y : rows.to_try()) {
        for (const std::int32_t x : columns.to_try()) {
            const Rect across = x < row_room.x ? Rect{x, y, row_room.x - x, width}
                                               : Rect{row_room.end_x(), y, x + width - row_room.end_x(), width};
            if (!is_clear(across, Axis::X)) continue;
            const Rect upright = y < column_room.y
                                     ? Rect{x, y, width, column_room.y - y}
                                     : Rect{x, column_room.end_y(), width, y + width - column_room.end_y()};
            if (!is_clear(upright, Axis::Y)) continue;
            const Point elbow{x, y};
            const Point row_end = nearest_in(brush_places(row_room, width), elbow);
            const Point column_end = nearest_in(brush_places(column_room, width), elbow);
            route_.pass_through(
                std::array{starts_with_row ? row_end : column_end, elbow, starts_with_row ? column_end : row_end});
            return true;
        }
    }
    return false;
}

bool SeparateRouter::find_route(Rect from, Rect to, Effort effort, Lots lots, bool varies) {
    const bool starts_with_row = lots.below(2) == 0;
    if (find_straight(from, to, varies ? &lots : nullptr)) return true;
    for (const bool row_first : {starts_with_row, !starts_with_row}) {
        if (find_elbow(row_first ? from : to, row_first ? to : from, row_first)) return true;
    }
    if (effort == Effort::Simple) return false;
    const std::int32_t margin = (effort == Effort::Far ? far_margin : near_margin) + route_.width;
    context_.work += from.joined(to).grown(margin).area();
    return Router(context_.job, carved_, ShortcutChecker(), context_.scratch.router)
        .search_separate(from, to, margin, route_);
}

bool SeparateRouter::carve(Edge& edge, Effort effort, Lots lots, bool varies) {
    const Rect from = floor_.rooms[edge.a].area;
    const Rect to = floor_.rooms[edge.b].area;
    route_.width = effort == Effort::Far
                       ? 1
                       : std::min({context_.params.corridor_width, from.width, from.height, to.width, to.height});
    while (!find_route(from, to, effort, lots, varies)) {
        if (effort == Effort::Simple || --route_.width == 0) return false;
    }
    edge.width = route_.width;
    edge.first_corner = count_of(floor_.corners);
    edge.corner_count = count_of(route_.corners);
    floor_.corners.insert(floor_.corners.end(), route_.corners.begin(), route_.corners.end());
    open(edge);
    return true;
}

void SeparateRouter::open(const Edge& edge) {
    const std::span<const Point> route = floor_.route_of(edge);
    for (std::size_t leg = 1; leg < route.size(); ++leg) carved_.carve(swept(route[leg - 1], route[leg], edge.width));
}

void SeparateRouter::fill_in(const Edge& edge) {
    const std::span<const Point> route = floor_.route_of(edge);
    for (std::size_t leg = 1; leg < route.size(); ++leg)
        carved_.passages.clear(swept(route[leg - 1], route[leg], edge.width));
}

void finish_separate_corridors(FloorContext& context, const FloorEnds& ends, CarveGrid& carved, Floor& floor) {
    const bool is_rerolled = context.rolls[static_cast<int>(Stage::Corridors)] != 0;
    SeparateRouter router(context, carved, floor);
    for (std::int32_t id = 0; id < count_of(floor.edges); ++id) {
        Edge& edge = floor.edges[id];
        edge.theme = floor.rooms[ends.walk.hops[edge.b] < ends.walk.hops[edge.a] ? edge.b : edge.a].theme;
        if (is_rerolled) {
            router.fill_in(edge);
            if (!router.carve(edge, SeparateRouter::Effort::Simple, context.stream().lots_for({edge.a, edge.b}), true))
                router.open(edge);
        }
        if (context.job.trace) trace_separate_corridor(*context.job.trace, context, carved, floor, id);
    }
}

}  // namespace stagesmith::dungeon
