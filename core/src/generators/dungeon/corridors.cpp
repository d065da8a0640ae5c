#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// How far a search may stray from the two rooms, in cells beyond the brush's own width.
constexpr std::int32_t search_margin = 6;

/// In the order of Route::Method.
constexpr std::array captions{
    "Carved a straight corridor from room {} to room {}{}.",
    "Carved an L-shaped corridor from room {} to room {}{}.",
    "Carved the other elbow from room {} to room {}{}: the first would have spoilt a wall or a corridor.",
    "Carved a shifted line from room {} to room {}{}: the centre line would have spoilt a wall or a corridor.",
    "Searched out a route from room {} to room {}{}: no straight line or elbow was clean.",
};

template <class Visit>
void for_each_place(const Route& route, Visit visit) {
    Point place = route.corners.front();
    for (const Point corner : route.corners) {
        const Point step{std::clamp(corner.x - place.x, -1, 1), std::clamp(corner.y - place.y, -1, 1)};
        while (place != corner) {
            place = place + step;
            visit(place);
        }
    }
}

class Digger {
public:
    explicit Digger(Site& site)
        : site_(site),
          cells_(site.floor.cells),
          trace_(site.job.trace),
          router_(site.job, site.floor, site.buffers.router) {}

    /// Carves the edge at the greatest width that has a route, and sets its `width`. False when none has.
    bool carve(Edge& edge, std::int32_t id, bool x_first, Trails& trails) {
        if (!find_route(edge, x_first)) return false;
        edge.width = route_.width;
        if (trace_) trace_route(edge, id);

        const Point middle{route_.width / 2, route_.width / 2};
        for_each_place(route_, [&](Point place) {
            const std::int32_t cell = cells_.index(place + middle);
            if (cells_[cell] == Cell::Rock && !router_.is_room_wall(cell)) trails.cells.push_back(place + middle);
        });
        trails.starts.push_back(count_of(trails.cells));

        for (std::int32_t leg = 0; leg + 1 < count_of(route_.corners); ++leg) dig(route_.swept(leg));
        if (route_.width < site_.params.corridor_width) widen_where_it_fits();
        return true;
    }

private:
    bool find_route(const Edge& edge, bool x_first) {
        const Rect from = site_.floor.rooms[edge.a].area;
        const Rect to = site_.floor.rooms[edge.b].area;
        const std::int32_t widest =
            std::min({site_.params.corridor_width, from.width, from.height, to.width, to.height});
        for (route_.width = widest; route_.width > 0; --route_.width) {
            if (router_.find_simple(from, to, x_first, route_)) return true;
            if (router_.search(from, to, search_margin + route_.width, route_)) return true;
        }
        // The level cannot do without a tree edge, so that is worth a long way round.
        route_.width = 1;
        return edge.kind == EdgeKind::Tree && router_.search(from, to, 20 * search_margin, route_);
    }

    void dig(Rect area) {
        for (std::int32_t y = area.y; y < area.end_y(); ++y) {
            for (std::int32_t x = area.x; x < area.end_x(); ++x) {
                const std::int32_t cell = cells_.index({x, y});
                if (cells_[cell] != Cell::Rock) continue;
                const bool doorway = router_.is_room_wall(cell);
                cells_[cell] = doorway ? Cell::Doorway : Cell::Corridor;
                if (trace_) trace_->fill({Layer::Tiles, doorway ? Role::Doorway : Role::Corridor}, {x, y, 1, 1});
            }
        }
    }

    /// Digs the full width along every stretch of a narrowed route that has space for it.
    void widen_where_it_fits() {
        const std::int32_t width = site_.params.corridor_width;
        const std::int32_t slack = width - route_.width;
        Point offset{slack / 2, slack / 2};
        for_each_place(route_, [&](Point place) {
            const auto square = [&](Point by) { return Rect{place.x - by.x, place.y - by.y, width, width}; };
            // Keeping the last offset for as long as it fits keeps the corridor's sides straight.
            Point next = offset;
            for (std::int32_t tried = 0; !router_.is_outside_rooms(square(next)); ++tried) {
                if (tried == squared(slack + 1)) return;
                next = {(offset.x + tried) % (slack + 1), (offset.y + tried / (slack + 1)) % (slack + 1)};
            }
            offset = next;
            dig(square(offset));
        });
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
    Grid<Cell>& cells_;
    Trace* trace_;
    Router router_;
    Route route_;
};

Problem blocked(const Edge& edge, std::int32_t id) {
    return {
        .rule = "corridor-blocked",
        .message = text("No corridor can join rooms {} and {} without breaking another room's wall.", edge.a, edge.b),
        .remedy = "Raise the gap between rooms, or lower the room count.",
        .params = {"room_gap", "room_count_max"},
        .subject = subject(Thing::Edge, id)};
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

Trails carve_corridors(Site& site) {
    Job& job = site.job;
    std::vector<Edge>& edges = site.floor.edges;
    if (job.trace && edges.empty()) job.trace->step("A single room needs no corridor.");

    Digger digger(site);
    Trails trails;
    trails.starts.reserve(edges.size() + 1);
    trails.cells.reserve(8 * edges.size());
    Rng rng = job.stream();
    std::int32_t kept = 0;
    std::int32_t narrowed = 0;
    Subject first_narrowed;
    std::int32_t first_narrowed_step = -1;
    for (Edge edge : edges) {
        const bool x_first = rng.below(2) == 0;
        const bool carved = digger.carve(edge, kept, x_first, trails);
        if (job.cancelled()) return trails;
        if (carved) {
            if (edge.width < site.params.corridor_width && narrowed++ == 0) {
                first_narrowed = subject(Thing::Edge, kept);
                if (job.trace) first_narrowed_step = job.trace->last_step();
            }
            edges[kept++] = edge;
        } else if (edge.kind == EdgeKind::Tree) {
            job.report(blocked(edge, kept));
            return trails;
        } else if (job.trace) {
            job.trace->step("Dropped the loop between rooms {} and {}: no clean route joins them.", edge.a, edge.b);
        }
    }
    const bool dropped_any = kept < count_of(edges);
    edges.resize(kept);
    if (job.trace && dropped_any) redraw_loops(*job.trace, site.floor);

    if (narrowed > 0) {
        job.report({.severity = Severity::Warning,
                    .rule = "corridor-narrowed",
                    .message = text("{} of {} corridor{s} had to narrow below {} cells.", narrowed, kept,
                                    site.params.corridor_width),
                    .remedy = "Raise the gap or the smallest room size, or lower the corridor width.",
                    .params = {"corridor_width", "room_gap", "room_width_min", "room_height_min"},
                    .subject = first_narrowed,
                    .step = first_narrowed_step});
    }
    return trails;
}

}  // namespace stagesmith::dungeon
