#include "generators/run/room_tracer.hpp"

#include "platformer/moves/flight.hpp"

#include <stagesmith/trace/platform_role.hpp>

#include <array>
#include <set>

namespace stagesmith::run {
namespace {

constexpr std::int32_t arc_segments = 12;
/// More would be a blur, in any view of a room.
constexpr std::size_t most_arcs = 600;
constexpr std::size_t most_pickup_captions = 4;
constexpr Milli marker_size = 600;

/// A ladder's holds, and a moving platform's places along its way, would only clutter the picture.
bool is_drawn(const Surface& surface) {
    return !surface.on_ladder && surface.progress <= 0;
}

}  // namespace

Role role_of(RoomType type) {
    constexpr std::array roles{Role::OpeningRoom, Role::CombatRoom, Role::EliteRoom, Role::RewardRoom,
                               Role::ShopRoom,    Role::RestRoom,   Role::FinalRoom};
    return roles[static_cast<int>(type)];
}

RoomTracer::RoomTracer(Trace& trace, const Prototype& room, const RoomCheck& check, const Movement& movement)
    : trace_(trace), room_(room), check_(check), movement_(movement), shapes_(check.moves.size()) {
    // Beside the route, one arc for each two platforms says all that the picture can.
    std::vector<std::int32_t> drawn = check.route;
    std::set<std::pair<std::int32_t, std::int32_t>> pairs;
    const auto is_first_of_its_pair = [&](const Move& move) {
        return pairs.insert(std::minmax(check.surfaces[move.from].platform, check.surfaces[move.to].platform)).second;
    };
    for (const std::int32_t id : check.route) is_first_of_its_pair(check.moves[id]);
    for (std::int32_t id = 0; id < count_of(check.moves) && drawn.size() < most_arcs; ++id) {
        const Move& move = check.moves[id];
        if (move.kind >= Move::Kind::Fall && check.depths[move.from] >= 0 && is_first_of_its_pair(move))
            drawn.push_back(id);
    }
    std::vector<Move> moves;
    moves.reserve(drawn.size());
    for (const std::int32_t id : drawn) moves.push_back(check.moves[id]);
    auto arcs = movement.model == ReachModel::Arc ? find_arcs(room, movement, moves)
                                                  : std::vector<std::vector<Waypoint>>(moves.size());
    for (std::size_t i = 0; i < drawn.size(); ++i) shapes_[drawn[i]] = shape_of(moves[i], arcs[i]);
}

/// A parabola between the nearest points of two surfaces, which stands for a move that has no real path.
std::vector<Point> RoomTracer::plain_arc(const Surface& from, const Surface& to, Milli lift) const {
    const Milli half = movement_.body_width / 2;
    const auto nearest = [&](const Surface& on, Milli x) {
        const Milli inset = std::min(half, (on.right - on.left) / 2);
        return Point{std::clamp(x, on.left + half + inset, on.right + half - inset), on.y};
    };
    const Point end = nearest(to, (from.left + from.right) / 2 + half);
    const Point start = nearest(from, end.x);
    std::vector<Point> points;
    for (std::int32_t i = 0; i <= arc_segments; ++i) {
        const Milli bulge = 4 * lift * i * (arc_segments - i) / (arc_segments * arc_segments);
        points.push_back(
            {start.x + (end.x - start.x) * i / arc_segments, start.y + (end.y - start.y) * i / arc_segments + bulge});
    }
    return points;
}

void RoomTracer::add_leg(const Leg& leg, std::vector<Point>& points) const {
    const auto time_from = [&](Milli y) { return fall_time(movement_, leg.y + leg.apex - y) / ticks; };
    const auto depth_after = [&](Milli time) {
        return static_cast<Milli>(4 * movement_.max_rise * squared(time) / squared(movement_.max_gap));
    };
    const Milli highest = leg.stopped_at.value_or(leg.y + leg.apex);
    const Milli turn = time_from(leg.y) - time_from(highest);
    const auto height = [&](Milli time) {
        return time < turn ? leg.y + leg.apex - depth_after(time - time_from(leg.y))
                           : highest - depth_after(time - turn);
    };
    const Milli step = std::max(1, leg.path.back().time / arc_segments);
    for (std::size_t i = 1; i < leg.path.size(); ++i) {
        const Waypoint a = leg.path[i - 1];
        const Waypoint b = leg.path[i];
        for (Milli time = a.time; time < b.time; time += step) {
            points.push_back({a.x + static_cast<Milli>(std::int64_t{b.x - a.x} * (time - a.time) / (b.time - a.time)),
                              height(time)});
        }
    }
}

std::vector<Point> RoomTracer::shape_of(const Move& move, std::span<const Waypoint> arc) const {
    const Surface& from = check_.surfaces[move.from];
    const Surface& to = check_.surfaces[move.to];
    const auto middle_of = [&](const Surface& on) {
        return Point{(on.left + on.right + movement_.body_width) / 2, on.y};
    };
    if (move.kind == Move::Kind::Walk && from.platform == to.platform && (to.on_slope || to.progress >= 0))
        return {middle_of(from), middle_of(to)};
    if (move.kind == Move::Kind::Walk || move.kind == Move::Kind::Climb) {
        const Milli x = (std::max(from.left, to.left) + std::min(from.right, to.right) + movement_.body_width) / 2;
        return {{x, from.y}, {x, to.y}};
    }
    if (move.legs.empty() && arc.size() < 2)
        return plain_arc(from, to, movement_.max_rise / 3 + std::abs(to.y - from.y) / 4);

    const std::vector<Leg> legs =
        move.legs.empty() ? std::vector{Leg{Leg::Action::Jump, from.y, move.apex, {}, 0, {arc.begin(), arc.end()}}}
                          : move.legs;
    std::vector<Point> points;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        add_leg(legs[i], points);
        points.push_back({legs[i].path.back().x, i + 1 < legs.size() ? legs[i + 1].y : to.y});
    }
    return points;
}

RoomTracer& RoomTracer::at(Point origin, Subject whole) {
    origin_ = origin;
    whole_ = whole;
    return *this;
}

MarkId RoomTracer::path(Ink ink, std::span<const Point> in_room) {
    std::vector<Point> points;
    points.reserve(in_room.size());
    for (const Point point : in_room) {
        if (points.empty() || points.back() != placed(point)) points.push_back(placed(point));
    }
    return trace_.path(ink, points);
}

void RoomTracer::frame(Role role) {
    trace_.box({Layer::Rooms, role, whole_}, placed(Rect{0, 0, room_.width, room_.height}));
}

void RoomTracer::title(const std::string& words, Milli height) {
    trace_.words({Layer::Rooms, role_of(room_.type)}, placed(Rect{0, room_.height, room_.width, height}), "{}", words);
}

void RoomTracer::platforms() {
    for (std::int32_t index = 0; index < count_of(room_.platforms); ++index) {
        const Platform& platform = room_.platforms[index];
        const Ink ink{Layer::Platforms, stagesmith::role_of(platform),
                      whole_ ? Subject{} : subject(Part::Platform, index)};
        const Rect area = platform.area();
        if (platform.is_slope()) {
            const auto [left, right, peak] = corners_of(platform);
            trace_.polygon(ink, std::array{placed(left), placed(peak), placed(right)});
        } else {
            trace_.box(ink, placed(area));
        }
        if (platform.moves()) {
            trace_.box({Layer::Platforms, Role::Travel}, placed(area.moved(platform.travel())));
            trace_.line({Layer::Platforms, Role::Travel}, placed(area.centre()),
                        placed(area.centre() + platform.travel()));
        } else if (platform.kind == PlatformKind::Spring) {
            // An arrow as long as its throw.
            const Point tip{area.centre().x, std::min(room_.height, area.end_y() + platform.launch)};
            const std::array arrow{Point{tip.x, area.end_y()}, tip, tip + Point{-200, -300}, tip,
                                   tip + Point{200, -300}};
            path({Layer::Platforms, Role::Spring}, arrow);
        }
    }
    for (std::int32_t index = 0; index < count_of(room_.markers); ++index) {
        const Marker& marker = room_.markers[index];
        const MarkId mark = trace_.symbol(
            {Layer::Platforms, stagesmith::role_of(marker.type), whole_ ? Subject{} : subject(Part::Marker, index)},
            placed(marker.place()), marker_size);
        trace_.set_entity(mark, marker.class_name.empty() ? key_of(marker.type) : marker.class_name,
                          {placed(marker.place()), one, marker.type == MarkerType::Enemy});
    }
}

void RoomTracer::doors() {
    for (const Part door : {Part::Entry, Part::Exit}) {
        const Point feet = door == Part::Entry ? room_.entry : room_.exit;
        const Rect body =
            placed(Rect{feet.x - movement_.body_width / 2, feet.y, movement_.body_width, movement_.body_height});
        trace_.box(
            {Layer::Doors, door == Part::Entry ? Role::Entry : Role::Exit, whole_ ? Subject{} : subject(door, 0)},
            body);
        trace_.words({Layer::Doors, door == Part::Entry ? Role::Entry : Role::Exit},
                     {body.centre().x - 1500, body.y - 900, 3000, 900}, door == Part::Entry ? "Entry" : "Exit");
    }
}

MarkId RoomTracer::surface(Ink ink, std::int32_t id) {
    const Surface& stretch = check_.surfaces[id];
    if (stretch.on_slope) {
        // A piece of the slope's floor, around the corner of the body that rests on it.
        const Platform& slope = room_.platforms[stretch.platform];
        const Milli reach = std::max(1, static_cast<Milli>(std::int64_t{slope.width} * movement_.body_height / 8 /
                                                           std::max(slope.width, slope.height)));
        const auto floor_at = [&](Milli x) {
            const Milli along = std::clamp(x - slope.x, 0, slope.width);
            const auto rise = static_cast<Milli>(std::int64_t{along} * slope.height / slope.width);
            return placed(
                Point{slope.x + along, slope.kind == PlatformKind::SlopeUp ? slope.y + rise : slope.top() - rise});
        };
        return trace_.line(ink, floor_at(stretch.ledge_left - reach), floor_at(stretch.ledge_left + reach));
    }
    return trace_.line(ink, placed(Point{std::max(stretch.ledge_left, stretch.left), stretch.y}),
                       placed(Point{std::min(stretch.ledge_right, stretch.right + movement_.body_width), stretch.y}));
}

std::int32_t RoomTracer::wave_count() const {
    return check_.depths.empty() ? 0 : *std::max_element(check_.depths.begin(), check_.depths.end()) + 1;
}

void RoomTracer::wave(std::int32_t depth, bool as_frontier) {
    for (std::int32_t id = 0; id < count_of(check_.surfaces); ++id) {
        if (check_.depths[id] != depth) continue;
        if (is_drawn(check_.surfaces[id])) surface({Layer::Surfaces, Role::Surface}, id);
        if (as_frontier) trace_.flash(surface({Layer::Frontier, Role::Frontier}, id));
    }
    for (std::size_t id = 0; id < shapes_.size(); ++id) {
        const Move& move = check_.moves[id];
        if (!shapes_[id].empty() && move.kind >= Move::Kind::Fall && check_.depths[move.from] == depth)
            path({Layer::Arcs, Role::Jump}, shapes_[id]);
    }
}

void RoomTracer::unreached() {
    for (std::int32_t id = 0; id < count_of(check_.surfaces); ++id) {
        if (check_.depths[id] < 0 && is_drawn(check_.surfaces[id])) surface({Layer::Surfaces, Role::Unreached}, id);
    }
}

void RoomTracer::route() {
    if (!check_.reachable && !check_.miss) return;
    std::vector<Point> points{room_.entry};
    for (const std::int32_t id : check_.route) points.insert(points.end(), shapes_[id].begin(), shapes_[id].end());
    points.push_back(check_.miss
                         ? plain_arc(check_.surfaces[check_.miss->from], check_.surfaces[check_.miss->to], 0).front()
                         : room_.exit);
    path({Layer::Route, Role::Way}, points);
}

void RoomTracer::way_to_edge(Part door, Ink ink) {
    const Point feet = door == Part::Entry ? room_.entry : room_.exit;
    trace_.line(ink, placed(feet), placed(Point{door == Part::Entry ? 0 : room_.width, feet.y}));
}

void RoomTracer::faults() {
    // Words need this much of the picture, so they show only when a room is seen from close by.
    const auto caption = [&](Role role, Point above, const std::string& words) {
        const Milli half = 200 * count_of(words);
        const Milli x =
            std::clamp(above.x, std::min(half, room_.width / 2), std::max(room_.width - half, room_.width / 2));
        trace_.words({Layer::Faults, role}, placed(Rect{x - 2 * half, above.y + 200, 4 * half, 800}), "{}", words);
    };
    std::int32_t captioned = -1;
    for (const std::int32_t id : check_.trap_surfaces) {
        const Surface& trap = check_.surfaces[id];
        surface({Layer::Faults, Role::DeadEnd}, id);
        if (std::exchange(captioned, trap.platform) != trap.platform)
            caption(Role::DeadEnd, {(trap.left + trap.right + movement_.body_width) / 2, trap.y}, "no way out");
    }
    for (const auto& [markers, words] :
         {std::pair(&check_.unreachable_pickups, "out of reach"), std::pair(&check_.dead_end_pickups, "no way on")}) {
        for (const std::int32_t index : *markers) {
            const Point place = room_.markers[index].place();
            trace_.symbol({Layer::Faults, Role::MissedPickup}, placed(place), 2 * marker_size);
            if (markers->size() <= most_pickup_captions)
                caption(Role::MissedPickup, place + Point{0, marker_size / 2}, words);
        }
    }
    for (const Problem& problem : check_.problems) {
        if (problem.rule == "room-join" && problem.severity == Severity::Error)
            way_to_edge(static_cast<Part>(problem.subject.kind), {Layer::Faults, Role::Miss});
    }
    if (!check_.miss) return;
    const Surface& from = check_.surfaces[check_.miss->from];
    const Surface& to = check_.surfaces[check_.miss->to];
    const std::vector<Point> arc = plain_arc(from, to, movement_.max_rise / 2 + std::abs(to.y - from.y) / 4);
    path({Layer::Faults, Role::Miss}, arc);
    caption(Role::Miss, *std::max_element(arc.begin(), arc.end(), [](Point a, Point b) { return a.y < b.y; }),
            check_.miss->reason);
    if (check_.miss->obstacle >= 0)
        trace_.box({Layer::Faults, Role::Miss}, placed(room_.platforms[check_.miss->obstacle].area()));
}

void trace_room(Trace& trace, const Prototype& room, const RoomCheck& check, const Movement& movement) {
    trace.set_bounds(Rect::between({}, {room.width, -room.height}).grown(one / 2));
    trace.step("{}", room.id);
    RoomTracer room_tracer(trace, room, check, movement);
    room_tracer.frame(Role::Frame);
    room_tracer.platforms();
    room_tracer.doors();
    for (std::int32_t depth = 0; depth < room_tracer.wave_count(); ++depth) room_tracer.wave(depth, false);
    room_tracer.unreached();
    room_tracer.route();
    room_tracer.faults();
}

}  // namespace stagesmith::run
