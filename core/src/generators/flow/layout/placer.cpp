#include "generators/flow/layout/placer.hpp"
#include <utility>

namespace stagesmith::flow {
namespace {

constexpr int shapes_to_try = 8;
constexpr int shapes_to_try_between = 10;  ///< For a room that closes a cycle.
constexpr int rejections_to_log = 2;
constexpr std::int32_t spans_of_open_ground = 8;

}  // namespace

Placer::Placer(const ResolvedParams& resolved, const LevelGraph& graph, Board& board, Rect frame, Rng& rng,
               SearchLog* log)
    : layout{std::vector<PlacedRoom>(graph.rooms.size()), std::vector<std::optional<Route>>(graph.passages.size())},
      resolved_(resolved),
      graph_(graph),
      board_(board),
      frame_(frame),
      rng_(rng),
      log_(log),
      picker_(resolved, graph, layout),
      limits_(resolved.params, graph, frame),
      passages_left_(graph.rooms.size()),
      is_listed_(graph.rooms.size()) {
    board.clear();
    for (std::int32_t room = 0; room < count_of(graph.rooms); ++room) passages_left_[room] = graph.degree(room);
}

bool Placer::may_bend(std::size_t anchor) const {
    const CorridorStyle style = passage(anchor).style;
    return passage(anchor).length.max >= 3 &&
           (style == CorridorStyle::Tunnel || (style == CorridorStyle::General && resolved_.params.corridor_bends));
}

DoorSet Placer::usable_doors(const OrientedShape& shape, DoorSet used, std::int32_t passages_left) {
    const DoorSet required = shape.model->required & ~used;
    return required != 0 && count_bits(required) >= passages_left ? required : ~used;
}

bool Placer::is_open_outwards(const RouteEnd& end) const {
    // Whatever lies beyond a doorway, it has open cells within two steps, and needs its walls to either side.
    const Point along = grid::step_along(end.facing);
    return board_.is_free(
        end.opening.moved(along * -1).joined(end.opening.moved(along + step_towards(end.facing) * 2)));
}

void Placer::list_exits(std::size_t anchor) {
    const PlacedRoom& room = anchor_room(anchor);
    const DoorSet usable =
        usable_doors(*room.shape, room.used_doors, passages_left_[passage(anchor).other_end(step_->room)]);
    Exits& exits = exits_[anchor];
    exits.runs.clear();
    exits.widest = 1;
    for (const std::vector<DoorRun>& side : room.shape->doors) {
        for (DoorRun run : side) {
            if ((usable >> run.door & 1) == 0) continue;
            run.opening = run.opening.moved(room.origin);
            if (run.slack == 0 && !is_open_outwards({run.opening, run.facing})) continue;
            exits.runs.push_back(run);
            exits.widest = std::max(exits.widest, static_cast<std::int32_t>(run.opening.area()));
        }
    }
}

bool Placer::is_within(Rect area, std::int32_t steps_from_target) const {
    return std::ranges::any_of(target_doors_,
                               [&](Rect door) { return grid::steps_between(area, door) <= steps_from_target; });
}

/// Drops the exits that lead too far from every free door of the room that the cycle must come back to.
void Placer::aim_at_target() {
    const PlacedRoom& target = layout.rooms[step_->target];
    target_doors_.clear();
    for (const std::vector<DoorRun>& side : target.shape->doors) {
        for (DoorRun run : side) {
            run.opening = run.opening.moved(target.origin);
            if ((target.used_doors >> run.door & 1) == 0 && board_.has_space_beyond(run, 0, 3))
                target_doors_.push_back(run.stretch().moved(step_towards(run.facing)));
        }
    }
    effort += count_of(target_doors_);
    const std::int32_t span = resolved_.nodes[graph_.rooms[step_->room].node].span;
    const Limits length = passage(0).length;
    std::erase_if(exits_[0].runs, [&](const DoorRun& exit) {
        return !is_within(exit.stretch().moved(step_towards(exit.facing) * (length.min + span / 2)),
                          step_->reach + length.max - length.min + span);
    });
}

void Placer::begin(const Plan::Step& step, std::span<const std::int32_t> anchors) {
    step_ = &step;
    anchors_ = anchors;
    rejections = {};
    rejections_logged_ = 0;
    routes_.clear();
    effort += 2;
    if (exits_.size() < anchors.size()) exits_.resize(anchors.size());
    for (std::size_t anchor = 0; anchor < anchors.size(); ++anchor) list_exits(anchor);
    if (is_on_an_open_ear()) aim_at_target();
}

bool Placer::place(const Plan::Step& step, std::span<const std::int32_t> anchors, std::int32_t patience) {
    begin(step, anchors);
    picker_.begin(step.room);
    const bool closes = anchors.size() > 1;
    bool has_exits = true;
    bool any_bends = false;
    for (std::size_t anchor = 0; anchor < anchors.size(); ++anchor) {
        has_exits = has_exits && !exits_[anchor].runs.empty();
        any_bends = any_bends || may_bend(anchor);
    }
    for (int tried = 0; has_exits && tried < patience + (closes ? shapes_to_try_between : shapes_to_try); ++tried) {
        const ShapeRef shape = picker_.pick(rng_, effort);
        if (!shape) {
            ++rejections[static_cast<std::size_t>(Rejection::NoTemplate)];
            return false;
        }
        if (shape->model->door_count < graph_.degree(step.room)) continue;
        if (anchors.empty() && try_at(shape, frame_.centre())) return true;
        if (closes && try_between(shape)) return true;
        if (!anchors.empty() && (!closes || any_bends) && try_beside(shape)) return true;
    }
    if (rejections == RejectionCounts{})
        ++rejections[static_cast<std::size_t>(closes ? Rejection::NoPassage : Rejection::Overlap)];
    return false;
}

bool Placer::place_pinned(const Plan::Step& step, std::span<const std::int32_t> anchors, const ShapeRef& shape,
                          Point origin) {
    begin(step, anchors);
    const std::int32_t index = shape->template_index;
    if (shape->model->door_count >= graph_.degree(step.room) &&
        has_doors_for(resolved_.templates[index], graph_.degree(step.room)) &&
        !picker_.is_taken_by_a_neighbour(step.room, index) && picker_.supply.reserve(step.room, index))
        return try_at(shape, origin);
    ++rejections[static_cast<std::size_t>(Rejection::NoTemplate)];
    return false;
}

/// A long branch that wanders into a pocket of the level fills it, and only then finds that it has no way out. So a
/// room with many more to come needs a wide, straight way away from the rest.
bool Placer::faces_open_ground(Rect box) {
    if (!step_->starts_a_long_branch() || step_->target >= 0 || look_ahead == 1) return true;
    const std::int32_t span = resolved_.nodes[graph_.rooms[step_->room].node].span;
    const Rect lane = box.grown(2 * span * look_ahead / 90);
    return std::ranges::any_of(grid::all_facings, [&](Facing side) {
        const Rect first = grid::side_of(lane, side);
        const Rect way =
            first.joined(first.moved(step_towards(side) * (spans_of_open_ground * span))).clipped(Board::area);
        effort += 4;
        return !way.empty() && board_.is_free(way);
    });
}

std::optional<Rejection> Placer::objection(const OrientedShape& shape, Point origin) {
    const Rect box = shape.box.moved(origin);
    const Side side = graph_.rooms[step_->room].side;
    if (is_on_an_open_ear() && !is_within(box, step_->reach)) return Rejection::TooFarToClose;
    if (const std::optional<Rejection> outside = limits_.objection(box, box, side)) return outside;
    effort += count_of(shape.halo) / 32;
    if (!board_.fits(shape, origin)) return Rejection::Overlap;
    if (!faces_open_ground(box)) return Rejection::BlocksDoors;
    if (!routes_.empty()) {
        const Route first = routes_.front();
        routes_.clear();
        if (!is_clear(first, shape, origin)) return Rejection::Overlap;
        routes_.push_back(first);
    }
    while (routes_.size() < anchors_.size()) {
        if (!connect(shape, origin, false) && !(may_bend(routes_.size()) && connect(shape, origin, true)))
            return Rejection::NoPassage;
    }
    Rect whole = box;
    for (const Route& route : routes_) whole = whole.joined(route.box());
    return limits_.objection(box, whole, side);
}

bool Placer::try_at(const ShapeRef& shape, Point origin) {
    ++effort;
    std::optional<Rejection> rejection = objection(*shape, origin);
    if (!rejection) commit(shape, origin);
    if (!rejection && !leaves_doors_free()) {
        remove(step_->room);
        rejection = Rejection::BlocksDoors;
    }
    if (!rejection) limits_.add(step_->room, layout.rooms[step_->room].box(), routes_);
    if (!rejection && log_) log_placement();
    routes_.clear();
    if (!rejection) return true;
    ++rejections[static_cast<std::size_t>(*rejection)];
    if (log_ && rejections_logged_++ < rejections_to_log) {
        SearchLog::Event event{SearchLog::Event::Kind::Rejected, step_->room, {shape, origin}};
        event.rejection = *rejection;
        log_->add(std::move(event));
    }
    return false;
}

void Placer::commit(const ShapeRef& shape, Point origin) {
    const std::int32_t id = step_->room;
    PlacedRoom& room = layout.rooms[id] = {shape, origin};
    board_.add(*shape, origin);
    for (std::size_t anchor = 0; anchor < anchors_.size(); ++anchor) {
        const Route& route = routes_[anchor];
        const std::int32_t other = passage(anchor).other_end(id);
        layout.rooms[other].used_doors |= DoorSet{1} << route.ends[0].door;
        room.used_doors |= DoorSet{1} << route.ends[1].door;
        --passages_left_[other];
        --passages_left_[id];
        layout.routes[anchors_[anchor]] = passage(anchor).a == other ? route : route.reversed();
        board_.add(route);
    }
    picker_.supply.set_fixed(id, true);
    if (passages_left_[id] > 0 && std::exchange(is_listed_[id], 1) == 0) open_rooms_.push_back(id);
    ++effort;
}

bool Placer::has_doors_free(std::int32_t id) {
    const PlacedRoom& room = layout.rooms[id];
    std::int32_t length = longest_corridor;
    std::int32_t span = largest_template_side;
    for (const std::int32_t passage : graph_.passages_of(id)) {
        if (layout.routes[passage]) continue;
        length = std::min(length, graph_.passages[passage].length.min);
        span = std::min(span, resolved_.nodes[graph_.rooms[graph_.passages[passage].other_end(id)].node].span);
    }
    DoorSet counted = room.used_doors;
    std::int32_t needed = passages_left_[id];
    for (const std::vector<DoorRun>& side : room.shape->doors) {
        for (DoorRun run : side) {
            if ((counted >> run.door & 1) != 0) continue;
            run.opening = run.opening.moved(room.origin);
            ++effort;
            if (!board_.has_space_beyond(run, length, span * look_ahead / 100)) continue;
            counted |= DoorSet{1} << run.door;
            if (--needed == 0) return true;
        }
    }
    return false;
}

bool Placer::leaves_doors_free() {
    const Rect box = layout.rooms[step_->room].box();
    const std::int32_t near =
        resolved_.params.corridor_min + resolved_.nodes[graph_.rooms[step_->room].node].span * look_ahead / 100;
    for (std::size_t next = open_rooms_.size(); next-- > 0;) {
        const std::int32_t room = open_rooms_[next];
        if (!layout.rooms[room].shape || passages_left_[room] == 0) {
            is_listed_[room] = 0;
            open_rooms_[next] = open_rooms_.back();
            open_rooms_.pop_back();
        } else if (layout.rooms[room].box().grown(near).overlaps(box) && !has_doors_free(room)) {
            return false;
        }
    }
    return true;
}

void Placer::log_placement() {
    SearchLog::Event event{SearchLog::Event::Kind::Placed, step_->room, layout.rooms[step_->room]};
    for (std::size_t anchor = 0; anchor < anchors_.size(); ++anchor)
        event.routes.emplace_back(anchors_[anchor], routes_[anchor]);
    log_->add(std::move(event));
}

void Placer::remove(std::int32_t room) {
    for (const std::int32_t id : graph_.passages_of(room)) {
        std::optional<Route>& route = layout.routes[id];
        if (!route) continue;
        const std::array ends{graph_.passages[id].a, graph_.passages[id].b};
        for (std::size_t end = 0; end < ends.size(); ++end) {
            layout.rooms[ends[end]].used_doors &= ~(DoorSet{1} << route->ends[end].door);
            ++passages_left_[ends[end]];
            if (ends[end] != room && std::exchange(is_listed_[ends[end]], 1) == 0) open_rooms_.push_back(ends[end]);
        }
        board_.remove(*route);
        route.reset();
    }
    board_.remove(*layout.rooms[room].shape, layout.rooms[room].origin);
    layout.rooms[room] = {};
    picker_.supply.set_fixed(room, false);
    ++effort;
}

}  // namespace stagesmith::flow
