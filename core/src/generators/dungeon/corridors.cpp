#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// How far a search may stray from the two rooms, in cells beyond the brush's own width.
constexpr std::int32_t search_margin = 6;

/// In the order of Route::Method.
constexpr std::array captions{
    "Carved a straight corridor from room {} to room {}{}.",
    "Carved an L-shaped corridor from room {} to room {}{}.",
    "Carved the other elbow from room {} to room {}{}: the first was not clean.",
    "Carved a shifted line from room {} to room {}{}: the centre line was not clean.",
    "Searched out a route from room {} to room {}{}: no straight line or elbow was clean.",
};

/// What a failed search for a tree edge costs, in tries at placing a room.
constexpr std::int64_t work_for_a_blocked_edge = 500'000;

class Digger {
public:
    explicit Digger(Site& site)
        : site_(site),
          floor_(site.floor),
          ground_(site.draft.ground),
          guard_(site.buffers.guard),
          trace_(site.job.trace),
          stream_(site.stream()),
          router_(site.job, ground_, guard_, site.buffers.router) {
        for (std::int32_t room = 0; room < count_of(floor_.rooms); ++room) {
            if (is_dead_end(room)) ground_.seal(floor_.rooms[room].area, true);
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

        const std::vector<std::int32_t>& hops = site_.draft.tree.hops;
        edge.theme = floor_.rooms[hops[edge.b] < hops[edge.a] ? edge.b : edge.a].theme;
        edge.width = route_.width;
        edge.first_corner = count_of(floor_.corners);
        edge.corner_count = count_of(route_.corners);
        floor_.edges[id] = edge;
        if (trace_) trace_route(edge, id);

        floor_.corners.push_back(route_.corners.front());
        for (const Point corner : std::span(route_.corners).subspan(1)) {
            dig(swept(floor_.corners.back(), corner, route_.width));
            floor_.corners.push_back(corner);
        }
        if (route_.width < site_.params.corridor_width) widen_where_it_fits();
        return true;
    }

private:
    bool is_dead_end(std::int32_t room) const { return site_.rule_of(room).place == Place::DeadEnd; }

    void seal_ends(const Edge& edge, bool sealed) {
        for (const std::int32_t room : {edge.a, edge.b}) {
            if (is_dead_end(room)) ground_.seal(floor_.rooms[room].area, sealed);
        }
    }

    bool find_route(const Edge& edge, std::int32_t planned) {
        const Rect from = floor_.rooms[edge.a].area;
        const Rect to = floor_.rooms[edge.b].area;
        route_.refusal = Refusal::None;
        if (guard_.active()) guard_.aim(planned, 1);
        const std::int32_t wanted = site_.params.corridor_width;
        const std::int32_t widest =
            wanted <= least_room_side ? wanted : std::min({wanted, from.width, from.height, to.width, to.height});
        for (route_.width = widest; route_.width > 0; --route_.width) {
            if (router_.find_straight(from, to, route_)) return true;
            const bool x_first = stream_.lots_for(place_of(site_.draft, {edge.a, edge.b})).below(2) == 0;
            if (router_.find_elbow(from, to, x_first, route_)) return true;
            if (router_.search(from, to, search_margin + route_.width, route_)) return true;
        }
        if (edge.kind == EdgeKind::Loop) return false;

        // The level cannot do without a tree edge, so that is worth every leaning of the guard, and a long way round.
        route_.width = 1;
        for (std::int32_t halves = 0; guard_.active() && halves <= 2; halves += 2) {
            guard_.aim(planned, halves);
            if (router_.search(from, to, search_margin, route_)) return true;
        }
        if (guard_.active()) guard_.aim(planned, 1);
        return router_.search(from, to, 20 * search_margin, route_);
    }

    void trace_digging(Rect area) {
        for_each_cell(area, [&](Point cell) {
            if (ground_.dug.at(cell) || ground_.floor.at(cell)) return;
            trace_->fill({Layer::Tiles, ground_.room_walls.at(cell) ? Role::Doorway : Role::Corridor}, cell_at(cell));
        });
    }

    void dig(Rect area) {
        if (guard_.active()) guard_.record(area);
        if (trace_) [[unlikely]]
            trace_digging(area);
        ground_.dig(area);
    }

    /// Digs the full width along every stretch of a narrowed route that has space for it.
    void widen_where_it_fits() {
        const std::int32_t slack = site_.params.corridor_width - route_.width;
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
        const auto square = [&](Point by) { return swept(place - by, place - by, site_.params.corridor_width); };
        Point next = offset;
        for (std::int32_t tried = 0; !router_.is_spare(square(next)); ++tried) {
            if (tried == squared(slack + 1)) return;
            next = {(offset.x + tried) % (slack + 1), (offset.y + tried / (slack + 1)) % (slack + 1)};
        }
        offset = next;
        dig(square(offset));
    }

    void trace_refusal(const Edge& edge) {
        trace_->step("Refused a route from room {} to room {}: {}.", edge.a, edge.b, reason_for(route_.refusal));
        trace_->box({Layer::Refused, Role::Refused}, route_.refused.scaled(one));
    }

    void trace_route(const Edge& edge, std::int32_t id) {
        const bool narrowed = route_.width < site_.params.corridor_width;
        trace_->step(captions[static_cast<int>(route_.method)], edge.a, edge.b,
                     narrowed ? text(", narrowed to {} cell{s}", route_.width) : "");
        std::vector<Point> line;
        line.reserve(route_.corners.size());
        for (const Point corner : route_.corners) line.push_back(corner * one + Point{one / 2, one / 2} * route_.width);
        trace_->path({Layer::Corridors, narrowed ? Role::NarrowRoute : Role::Route, subject(Thing::Edge, id)}, line);
    }

    Site& site_;
    Floor& floor_;
    Ground& ground_;
    Guard& guard_;
    Trace* trace_;
    Rng stream_;
    Router router_;
    Route route_;
};

Problem blocked(const Site& site, const Edge& edge, std::int32_t id) {
    const bool guarded = site.buffers.guard.active();
    Problem problem{
        .rule = "corridor-blocked",
        .message = text("No corridor can join rooms {} and {} without breaking another room's wall{}.", edge.a, edge.b,
                        guarded ? ", getting past a lock or bringing the boss too near" : " or opening a dead end"),
        .remedy = "Raise the gap between rooms, or lower the room count.",
        .params = {"room_gap", "room_count_max"},
        .subject = subject(Thing::Edge, id)};
    if (guarded) problem.params.insert(problem.params.end(), {"boss_min_distance", "lock_count"});
    return problem;
}

/// Dropping a loop renumbers the edges after it, so their marks are drawn again under their new ids.
void redraw_loops(Trace& trace, const Floor& floor) {
    trace.step("Took the loops that could not be carved off the edge list.");
    for (MarkId id = 0; id < trace.next_mark(); ++id) {
        if (trace.marks()[id].role == Role::Loop) trace.retire(id);
    }
    for (std::int32_t id = count_of(floor.rooms) - 1; id < count_of(floor.edges); ++id) {
        trace.line({Layer::Loops, Role::Loop, subject(Thing::Edge, id)},
                   middle_of(floor.rooms[floor.edges[id].a].area.centre()),
                   middle_of(floor.rooms[floor.edges[id].b].area.centre()));
    }
}

}  // namespace

void carve_corridors(Site& site) {
    Job& job = site.job;
    std::vector<Edge>& edges = site.floor.edges;
    if (job.trace && edges.empty()) job.trace->step("A single room needs no corridor.");

    Digger digger(site);
    site.floor.corners.reserve(3 * edges.size());
    std::int32_t kept = 0;
    std::int32_t narrowed = 0;
    Subject first_narrowed;
    std::int32_t first_narrowed_step = -1;
    for (std::int32_t planned = 0; planned < count_of(edges); ++planned) {
        const bool carved = digger.carve(planned, kept);
        const Edge& edge = edges[planned];
        if ((!carved || planned % 64 == 63) && job.cancelled()) return;
        if (carved) {
            if (edges[kept].width < site.params.corridor_width && narrowed++ == 0) {
                first_narrowed = subject(Thing::Edge, kept);
                if (job.trace) first_narrowed_step = job.trace->last_step();
            }
            ++kept;
        } else if (edge.kind == EdgeKind::Tree) {
            site.work += work_for_a_blocked_edge;
            site.report(blocked(site, edge, kept));
            return;
        } else if (job.trace) {
            job.trace->step("Dropped the loop between rooms {} and {}: no clean route joins them.", edge.a, edge.b);
        }
    }
    const bool dropped_any = kept < count_of(edges);
    edges.resize(kept);
    if (job.trace && dropped_any) redraw_loops(*job.trace, site.floor);

    if (narrowed > 0) {
        site.report({.severity = Severity::Warning,
                     .rule = "corridor-narrowed",
                     .message = text("{} of {} corridor{s} had to narrow below {} cells.", narrowed, kept,
                                     site.params.corridor_width),
                     .remedy = "Raise the gap or the smallest room size, or lower the corridor width.",
                     .params = {"corridor_width", "room_gap", "room_width_min", "room_height_min"},
                     .subject = first_narrowed,
                     .step = first_narrowed_step});
    }
}

}  // namespace stagesmith::dungeon
