#include "generators/dungeon/corridors/separate_router.hpp"
#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// How far a search may stray from the two rooms, in cells beyond the brush's own width.
constexpr std::int32_t search_margin = 6;

constexpr EnumTable<Route::Method::Search, const char*> captions{
    {Route::Method::Straight, "Carved a straight corridor from room {} to room {}{}."},
    {Route::Method::Elbow, "Carved an L-shaped corridor from room {} to room {}{}."},
    {Route::Method::OtherElbow, "Carved the other elbow from room {} to room {}{}: the first was not clean."},
    {Route::Method::Shifted, "Carved a shifted line from room {} to room {}{}: the centre line was not clean."},
    {Route::Method::Search, "Searched out a route from room {} to room {}{}: no straight line or elbow was clean."},
};

/// What a failed search for a tree edge costs, in tries at placing a room.
constexpr std::int64_t work_for_a_blocked_edge = 500'000;

class CorridorCarver {
public:
    CorridorCarver(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, CarveGrid& carved,
                   ShortcutChecker& shortcuts, Floor& floor)
        : context_(context),
          graph_(graph),
          ends_(ends),
          carved_(carved),
          shortcuts_(shortcuts),
          floor_(floor),
          trace_(context.job.trace),
          stream_(context.stream()),
          router_(context.job, carved_, shortcuts_, context.scratch.router) {
        for (std::int32_t room = 0; room < count_of(floor_.rooms); ++room) {
            if (is_dead_end(room)) carved_.seal(floor_.rooms[room].area, true);
        }
    }

    /// Carves the edge that was planned at one position, at the greatest width that has a route, and moves it to
    /// position `id`. False when no width has a route.
    bool carve(std::int32_t planned, std::int32_t id) {
        Edge edge = floor_.edges[planned];
        const bool has_a_dead_end = is_dead_end(edge.a) || is_dead_end(edge.b);
        if (has_a_dead_end) seal_ends(edge, false);
        const bool found = find_route(edge, planned);
        if (has_a_dead_end) seal_ends(edge, true);
        if (trace_ && route_.refusal != Refusal::None) trace_refusal(edge);
        if (!found) return false;

        const std::vector<std::int32_t>& hops = ends_.walk.hops;
        edge.theme = floor_.rooms[hops[edge.b] < hops[edge.a] ? edge.b : edge.a].theme;
        edge.width = route_.width;
        edge.first_corner = count_of(floor_.corners);
        edge.corner_count = count_of(route_.corners);
        floor_.edges[id] = edge;
        floor_.corners.insert(floor_.corners.end(), route_.corners.begin(), route_.corners.end());
        if (trace_) trace_route(edge, id);

        for (std::size_t leg = 1; leg < route_.corners.size(); ++leg)
            carve(swept(route_.corners[leg - 1], route_.corners[leg], route_.width));
        if (route_.width < context_.params.corridor_width) widen_where_it_fits();
        return true;
    }

private:
    bool is_dead_end(std::int32_t room) const {
        return context_.resolved.rule_of(floor_.rooms[room]).place == Place::DeadEnd;
    }

    void seal_ends(const Edge& edge, bool sealed) {
        for (const std::int32_t room : {edge.a, edge.b}) {
            if (is_dead_end(room)) carved_.seal(floor_.rooms[room].area, sealed);
        }
    }

    bool find_route(const Edge& edge, std::int32_t planned) {
        const Rect from = floor_.rooms[edge.a].area;
        const Rect to = floor_.rooms[edge.b].area;
        route_.refusal = Refusal::None;
        if (shortcuts_.active()) shortcuts_.select_edge(planned, 1);
        const std::int32_t wanted = context_.params.corridor_width;
        const std::int32_t widest =
            wanted <= least_room_side ? wanted : std::min({wanted, from.width, from.height, to.width, to.height});
        for (route_.width = widest; route_.width > 0; --route_.width) {
            if (router_.find_straight(from, to, route_)) return true;
            const bool x_first = stream_.lots_for(link_key(graph_.centres, {edge.a, edge.b})).below(2) == 0;
            if (router_.find_elbow(from, to, x_first, route_)) return true;
            if (router_.search(from, to, search_margin + route_.width, route_)) return true;
        }
        if (edge.kind == EdgeKind::Loop) return false;

        // The level cannot do without a tree edge. So try a narrow corridor with all of the route's spare length given
        // to one end and then to the other, and last a search that may go a long way round.
        route_.width = 1;
        for (std::int32_t halves = 0; shortcuts_.active() && halves <= 2; halves += 2) {
            shortcuts_.select_edge(planned, halves);
            if (router_.search(from, to, search_margin, route_)) return true;
        }
        if (shortcuts_.active()) shortcuts_.select_edge(planned, 1);
        return router_.search(from, to, 20 * search_margin, route_);
    }

    void trace_carving(Rect area) {
        for_each_cell(area, [&](Point cell) {
            if (carved_.passages.at(cell) || carved_.floor.at(cell)) return;
            trace_->fill({Layer::Tiles, carved_.room_walls.at(cell) ? Role::Doorway : Role::Corridor}, cell_at(cell));
        });
    }

    void carve(Rect area) {
        if (shortcuts_.active()) shortcuts_.record(area);
        if (trace_) [[unlikely]]
            trace_carving(area);
        carved_.carve(area);
    }

    /// Carves the full width along every stretch of a narrowed route that has space for it.
    void widen_where_it_fits() {
        const std::int32_t slack = context_.params.corridor_width - route_.width;
        Point offset{slack / 2, slack / 2};
        Point place = route_.corners.front();
        for (const Point corner : route_.corners) {
            while (place != corner) {
                place = place + step_between(place, corner);
                widen_at(place, slack, offset);
            }
        }
    }

    /// Keeping the last offset for as long as it fits keeps the corridor's sides straight.
    void widen_at(Point place, std::int32_t slack, Point& offset) {
        const auto square = [&](Point by) { return swept(place - by, place - by, context_.params.corridor_width); };
        Point next = offset;
        for (std::int32_t tried = 0; !router_.is_spare(square(next)); ++tried) {
            if (tried == squared(slack + 1)) return;
            next = {(offset.x + tried) % (slack + 1), (offset.y + tried / (slack + 1)) % (slack + 1)};
        }
        offset = next;
        carve(square(offset));
    }

    void trace_refusal(const Edge& edge) {
        trace_->step("Refused a route from room {} to room {}: {}.", edge.a, edge.b, reason_for(route_.refusal));
        trace_->box({Layer::Refused, Role::Refused}, route_.refused.scaled(one));
    }

    void trace_route(const Edge& edge, std::int32_t id) {
        const bool narrowed = route_.width < context_.params.corridor_width;
        trace_->step(captions[route_.method], edge.a, edge.b,
                     narrowed ? text(", narrowed to {} cell{s}", route_.width) : "");
        trace_route_line(*trace_, context_.params, floor_, id);
    }

    FloorContext& context_;
    const CandidateGraph& graph_;
    const FloorEnds& ends_;
    CarveGrid& carved_;
    ShortcutChecker& shortcuts_;
    Floor& floor_;
    Trace* trace_;
    Rng stream_;
    Router router_;
    Route route_;
};

Problem corridor_blocked(const ShortcutChecker& shortcuts, const Edge& edge, std::int32_t id) {
    const bool has_shortcut_rules = shortcuts.active();
    Problem problem{
        .rule = "corridor-blocked",
        .message =
            text("No corridor can join rooms {} and {} without breaking another room's wall{}.", edge.a, edge.b,
                 has_shortcut_rules ? ", getting past a lock or bringing the boss too near" : " or opening a dead end"),
        .remedy = "Raise the gap between rooms, or lower the room count.",
        .params = {"room_gap", "room_count_max"},
        .subject = subject(SubjectKind::Edge, id)};
    if (has_shortcut_rules) problem.params.insert(problem.params.end(), {"boss_min_distance", "lock_count"});
    return problem;
}

/// Dropping a loop renumbers the edges after it, so their marks are drawn again under their new ids.
void redraw_loops(Trace& trace, const Floor& floor) {
    trace.step("Took the loops that could not be carved off the edge list.");
    for (MarkId id = 0; id < trace.next_mark(); ++id) {
        if (trace.marks()[id].role == Role::Loop) trace.retire(id);
    }
    for (std::int32_t id = count_of(floor.rooms) - 1; id < count_of(floor.edges); ++id) trace_edge(trace, floor, id);
}

void warn_of_narrow_corridors(FloorContext& context, const Floor& floor) {
    const auto is_narrowed = [&](const Edge& edge) { return edge.width < context.params.corridor_width; };
    const auto first = std::ranges::find_if(floor.edges, is_narrowed);
    if (first == floor.edges.end()) return;
    const Subject its = subject(SubjectKind::Edge, static_cast<std::int32_t>(first - floor.edges.begin()));
    std::int32_t step = -1;
    for (const Mark& mark : context.job.trace ? context.job.trace->marks() : std::span<const Mark>()) {
        if (mark.role == Role::NarrowRoute && mark.subject == its) step = mark.appears;
    }
    context.report({.severity = Severity::Warning,
                    .rule = "corridor-narrowed",
                    .message = text("{} of {} corridor{s} had to narrow below {} cells.",
                                    std::count_if(first, floor.edges.end(), is_narrowed), floor.edges.size(),
                                    context.params.corridor_width),
                    .remedy = "Raise the gap or the smallest room size, or lower the corridor width.",
                    .params = {"corridor_width", "room_gap", "room_width_min", "room_height_min"},
                    .subject = its,
                    .step = step});
}

/// For corridors that may cross each other and pass through rooms.
void carve_planned_edges(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, CarveGrid& carved,
                         ShortcutChecker& shortcuts, Floor& floor) {
    Job& job = context.job;
    std::vector<Edge>& edges = floor.edges;

    CorridorCarver carver(context, graph, ends, carved, shortcuts, floor);
    floor.corners.reserve(3 * edges.size());
    std::int32_t kept = 0;

    for (std::int32_t planned = 0; planned < count_of(edges); ++planned) {
        const bool carved = carver.carve(planned, kept);
        const Edge& edge = edges[planned];
        if ((!carved || planned % 64 == 63) && job.cancelled()) return;
        if (carved) {
            ++kept;
        } else if (edge.kind == EdgeKind::Tree) {
            context.work += work_for_a_blocked_edge;
            context.report(corridor_blocked(shortcuts, edge, kept));
            return;
        } else if (job.trace) {
            job.trace->step("Dropped the loop between rooms {} and {}: no clean route joins them.", edge.a, edge.b);
        }
    }
    const bool dropped_any = kept < count_of(edges);
    edges.resize(kept);
    if (job.trace && dropped_any) redraw_loops(*job.trace, floor);
}

}  // namespace

void carve_corridors(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, CarveGrid& carved,
                     ShortcutChecker& shortcuts, Floor& floor) {
    if (context.job.trace && floor.edges.empty()) context.job.trace->step("A single room needs no corridor.");
    if (context.params.separate_corridors) {
        finish_separate_corridors(context, ends, carved, floor);
    } else {
        carve_planned_edges(context, graph, ends, carved, shortcuts, floor);
    }
    if (context.params.corridor_width > 1 && !context.job.failed()) warn_of_narrow_corridors(context, floor);
}

}  // namespace stagesmith::dungeon
