#include "generators/flow/trace/flow_tracer.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::flow {
namespace {

constexpr EnumTable<Rejection::NoTemplate, const char*> rejection_reasons{
    {Rejection::Overlap, "it or its corridor would overlap what is there"},
    {Rejection::BlocksDoors, "it would leave a room too few free doors for its links"},
    {Rejection::TooFarToClose, "its cycle could hardly close from there"},
    {Rejection::NoPassage, "no passage from there closes its cycle"},
    {Rejection::LevelSize, "the level would be too large"},
    {Rejection::Side, "a room would not be on the side that it is held to"},
    {Rejection::NoTemplate, "its template may not be used again"}};

/// A larger graph is drawn in one step.
constexpr std::int32_t most_nodes_with_a_step = 200;

}  // namespace

FlowTracer::FlowTracer(Trace& trace, const ResolvedParams& resolved, const LevelGraph& graph, const SearchResult& found,
                       const Flow& flow)
    : trace_(trace),
      resolved_(resolved),
      graph_(graph),
      found_(found),
      flow_(flow),
      room_types_(room_type_names(resolved.params.nodes)),
      room_marks_(graph.rooms.size()),
      route_marks_(graph.passages.size()) {
    trace.set_bounds(flow.cells.bounds().scaled(one));
}

Point FlowTracer::middle_of(std::int32_t room) const {
    const PlacedRoom& place = found_.layout.rooms[room];
    return grid::middle_of(place.to_level()(place.shape->model->floor_cells.front()));
}

void FlowTracer::graph(const GraphChoice& choice) {
    trace_.begin_stage(static_cast<int>(Stage::Graph));
    const std::vector<Node>& nodes = resolved_.params.nodes;
    trace_.step("The graph has {} node{s} and {} link{s}.", nodes.size(), resolved_.links.size());
    const auto is_placed = [&](std::int32_t room) { return found_.layout.rooms[room].shape != nullptr; };
    for (std::int32_t node = 0; node < count_of(nodes); ++node) {
        if (nodes[node].count_min < nodes[node].count_max && count_of(nodes) <= most_nodes_with_a_step)
            trace_.step("Drew {} room{s} for '{}', of {} to {}.", choice.counts[node], nodes[node].name,
                        nodes[node].count_min, nodes[node].count_max);
        for (std::int32_t room = graph_.first_rooms[node]; room < graph_.first_rooms[node] + choice.counts[node];
             ++room) {
            if (is_placed(room))
                trace_.label(
                    trace_.symbol({Layer::Graph, Role::Node, subject(SubjectKind::Room, room)}, middle_of(room), 1200),
                    "{}", nodes[node].name);
        }
    }
    trace_.step("Joined the {} room{s} by {} passage{s}; {} left out by chance.", graph_.rooms.size(),
                graph_.passages.size(),
                text("{} link{s}", std::count(choice.has_link.begin(), choice.has_link.end(), false)));
    for (std::int32_t id = 0; id < count_of(graph_.passages); ++id) {
        const LevelGraph::Passage& passage = graph_.passages[id];
        if (is_placed(passage.a) && is_placed(passage.b))
            trace_.line({Layer::Graph, passage.kind == LinkKind::Secret ? Role::SecretLink : Role::GraphLink,
                         subject(SubjectKind::Edge, id)},
                        middle_of(passage.a), middle_of(passage.b));
    }
}

MarkId FlowTracer::outline(Ink ink, const PlacedRoom& place) {
    std::vector<Point> corners = outline_of(*place.shape);
    for (Point& corner : corners) corner = (corner + place.origin) * one;
    return trace_.region(ink, corners);
}

void FlowTracer::show_room(std::int32_t room, const PlacedRoom& place) {
    const Node& node = resolved_.params.nodes[graph_.rooms[room].node];
    const Role role = grid::role_of_room_type(node.type, room_types_);
    const Subject its = subject(SubjectKind::Room, room);
    room_marks_[room].push_back(outline({Layer::Rooms, role, its}, place));
    // The name stays near the room's most central floor cell, since the middle of its box may be wall.
    const Point middle = grid::middle_of(place.to_level()(place.shape->model->floor_cells.front()));
    const Rect floor = place.floor_box().scaled(one);
    const Point reach{floor.width / 2, std::max(2 * one, std::min(middle.y - floor.y, floor.end_y() - middle.y))};
    room_marks_[room].push_back(
        trace_.words({Layer::Names, Role::RoomName}, Rect::between(middle - reach, middle + reach), "{}", node.name));
    if (flow_.rooms[room].pinned)
        room_marks_[room].push_back(trace_.box({Layer::Pins, Role::Pinned}, place.box().scaled(one)));
}

void FlowTracer::show_route(std::int32_t passage, const Route& route) {
    const Ink ink{Layer::Passages, Role::Placed, subject(SubjectKind::Edge, passage)};
    for (const Rect leg : route.legs()) route_marks_[passage].push_back(trace_.box(ink, leg.scaled(one)));
    for (const RouteEnd& end : route.ends) route_marks_[passage].push_back(trace_.box(ink, end.opening.scaled(one)));
}

void FlowTracer::hide(Marks& marks) {
    for (const MarkId mark : marks) trace_.retire(mark);
    marks.clear();
}

void FlowTracer::hide_room(std::int32_t room) {
    hide(room_marks_[room]);
    for (const std::int32_t id : graph_.passages_of(room)) hide(route_marks_[id]);
}

void FlowTracer::show_event(const SearchLog::Event& event) {
    if (event.kind == SearchLog::Event::Kind::Removed) {
        trace_.step("Found no place for {}, so stepped back: took out {}{}.", name_of(event.room),
                    name_of(event.removed.front()),
                    event.removed.size() > 1 ? text(" and the {} room{s} after it", event.removed.size() - 1) : "");
        for (const std::int32_t room : event.removed) hide_room(room);
        return;
    }
    const std::string& id = (*resolved_.library)[event.place.shape->template_index].id;
    if (event.kind == SearchLog::Event::Kind::Rejected) {
        trace_.step("Rejected the template '{}' for {} here: {}.", id, name_of(event.room),
                    rejection_reasons[event.rejection]);
        trace_.flash(outline({Layer::Rejected, Role::Rejected}, event.place));
        return;
    }
    std::vector<std::string> neighbours;
    neighbours.reserve(event.routes.size());
    for (const auto& [passage, route] : event.routes)
        neighbours.push_back(name_of(graph_.passages[passage].other_end(event.room)));
    if (neighbours.size() > 1) {
        trace_.step("Closed a cycle with {}, as the template '{}', between {}.", name_of(event.room), id,
                    joined(neighbours, " and "));
    } else {
        trace_.step("Placed {}, as the template '{}'{}.", name_of(event.room), id,
                    neighbours.empty() ? "" : text(", beside {}", neighbours.front()));
    }
    show_room(event.room, event.place);
    for (const auto& [passage, route] : event.routes) show_route(passage, route);
}

void FlowTracer::show_layout() {
    for (std::int32_t room = 0; room < count_of(graph_.rooms); ++room) hide_room(room);
    for (std::int32_t room = 0; room < count_of(graph_.rooms); ++room) {
        if (found_.layout.rooms[room].shape) show_room(room, found_.layout.rooms[room]);
    }
    for (std::int32_t id = 0; id < count_of(graph_.passages); ++id) {
        if (found_.layout.routes[id]) show_route(id, *found_.layout.routes[id]);
    }
}

void FlowTracer::search() {
    trace_.begin_stage(static_cast<int>(Stage::Place));
    if (found_.stuck) {
        trace_.step("The search started {} time{s} and stepped back {} time{s}. This is the furthest that it got.",
                    found_.restarts + 1, found_.steps_back);
        show_layout();
        for (const std::int32_t room : found_.stuck->neighbours) {
            if (found_.layout.rooms[room].shape)
                outline({Layer::Rooms, Role::Stuck, subject(SubjectKind::Room, room)}, found_.layout.rooms[room]);
        }
    } else {
        if (found_.restarts > 0)
            trace_.step("The search gave up {} time{s}, and started again. Its last attempt follows.", found_.restarts);
        for (const SearchLog::Event& event : found_.log.events) show_event(event);
        if (found_.log.left_out > 0) {
            trace_.step("After {} more step{s} like those, every room had a place.", found_.log.left_out);
            show_layout();
        }
        trace_.step("Painted each room's floor, pits and walls. The level is {} by {} cells.", flow_.cells.width(),
                    flow_.cells.height());
    }
    grid::trace_cells(trace_, static_cast<int>(Layer::Tiles), flow_.cells);
}

}  // namespace stagesmith::flow
