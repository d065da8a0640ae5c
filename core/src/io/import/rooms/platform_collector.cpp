#include "io/import/rooms/platform_collector.hpp"

#include "io/import/rectangles.hpp"
#include "io/import/rooms/slope_joining.hpp"

namespace stagesmith::io::maps {
namespace {

constexpr std::int64_t box_work = 10;
constexpr std::int32_t most_steps_of_an_edge = 32;
/// Before slopes are joined. Joining takes time for each pair of a slope and a solid.
constexpr std::int32_t most_unjoined = 10 * most_platforms_in_a_room;

}  // namespace

void PlatformCollector::add_box(Rect area, const Behaviour& behaviour) {
    work_ += box_work;
    if (const Rect inside = area.clipped(room_); !inside.empty() && !is_full()) boxes_[behaviour].push_back(inside);
}

/// A step is at most a quarter of a tile high, unless the edge is long.
std::int32_t PlatformCollector::steps_for(Milli rise) const {
    return std::clamp((4 * rise + tile_ - 1) / tile_, 1, most_steps_of_an_edge);
}

/// A slope for its top, if that is not level, on a solid that reaches down to its lowest point.
void PlatformCollector::add_ground(const Trapezoid& part) {
    const Rect bounds = part.bounds();
    const Segment& top = part.top;
    add_box({bounds.x, bounds.y, bounds.width, top.lowest() - bounds.y}, {});
    if (top.rise() == 0 || is_full()) return;
    slopes_.push_back({bounds.x, top.lowest(), bounds.width, top.rise(),
                       top.left.y < top.right.y ? PlatformKind::SlopeUp : PlatformKind::SlopeDown});
    if (count_of(slopes_) > most_unjoined) work_ += most_work;
}

PlatformCollector::Changes PlatformCollector::add_polygon(std::vector<Point> corners, PlatformKind kind) {
    Changes changes;
    work_ += 4 * squared(count_of(corners));
    if (is_full()) return changes;
    const Rect bounds = bounds_of(corners);
    const bool is_ground = kind == PlatformKind::Solid || kind == PlatformKind::OneWay;
    // Steps around each spike of a row would be many platforms, and leave no more space to pass.
    if (!is_ground && std::max(bounds.width, bounds.height) <= tile_) {
        add_box(bounds, {kind});
        return changes;
    }
    for (const Trapezoid& part : trapezoids_of(clipped_polygon(std::move(corners), room_))) {
        if (is_full()) break;
        if (kind == PlatformKind::OneWay && part.top.rise() == 0) {
            add_box(part.bounds(), {kind});
            continue;
        }
        const Milli stepped_rise = is_ground ? part.bottom.rise() : std::max(part.bottom.rise(), part.top.rise());
        changes.has_steps = changes.has_steps || stepped_rise > 0;
        changes.is_filled = changes.is_filled || kind == PlatformKind::OneWay;
        for (const Trapezoid& slice : sliced(part, steps_for(stepped_rise))) {
            if (is_ground) {
                add_ground(slice);
            } else {
                add_box(slice.bounds(), {kind});
            }
        }
    }
    return changes;
}

/// The upright stretch from corner `first` to the next. Its thickness goes to the side where the rest of the line
/// hides it: under what goes on from its top, and otherwise away from what goes on from its foot.
void PlatformCollector::add_wall(std::span<const Point> corners, std::size_t first, PlatformKind kind) {
    const bool climbs = corners[first].y < corners[first + 1].y;
    const Point top = corners[climbs ? first + 1 : first];
    const Point foot = corners[climbs ? first : first + 1];
    const Point before = corners[first > 0 ? first - 1 : first];
    const Point after = corners[std::min(first + 2, corners.size() - 1)];
    const Point from_top = climbs ? after : before;
    const Point from_foot = climbs ? before : after;
    const bool is_left = from_top.x != top.x ? (from_top.x < top.x) == (from_top.y >= top.y) : from_foot.x > foot.x;
    add_box({top.x - (is_left ? line_thickness() : 0), foot.y, line_thickness(), top.y - foot.y}, {kind});
}

PlatformCollector::Changes PlatformCollector::add_line(std::span<const Point> corners, PlatformKind kind) {
    Changes changes;
    const Point down{0, -line_thickness()};
    for (std::size_t i = 0; i + 1 < corners.size() && !is_full(); ++i) {
        const Point from = corners[i];
        const Point to = corners[i + 1];
        const Rect span = Rect::between(from, to);
        if (span.height == 0) {
            // A line along the room's base is its floor, which has no space under it.
            add_box({span.x, span.y == 0 ? 0 : span.y + down.y, span.width, line_thickness()}, {kind});
        } else if (span.width == 0) {
            if (kind != PlatformKind::OneWay) add_wall(corners, i, kind);
        } else if (kind == PlatformKind::Solid || kind == PlatformKind::OneWay) {
            add_polygon({from, to, {from.y < to.y ? to.x : from.x, span.y}}, PlatformKind::Solid);
            changes.is_filled = true;
        } else {
            changes.has_steps = add_polygon({from, to, to + down, from + down}, kind).has_steps || changes.has_steps;
        }
    }
    return changes;
}

std::optional<std::vector<CollectedPlatform>> PlatformCollector::finish() const {
    if (is_full()) return std::nullopt;
    const auto ground = boxes_.find({});
    const bool can_join = ground != boxes_.end() && !slopes_.empty();
    const std::optional<std::vector<Rect>> solids = can_join ? merged(ground->second) : std::vector<Rect>();
    if (!solids || count_of(*solids) > most_unjoined) return std::nullopt;
    const JoinedSlopes joined = joined_slopes(slopes_, *solids, tolerance_);

    std::vector<CollectedPlatform> platforms;
    for (const auto& [behaviour, areas] : boxes_) {
        const std::vector<Rect> holes = behaviour == Behaviour() ? joined.taken_over : std::vector<Rect>();
        const std::optional<std::vector<Rect>> few =
            behaviour.kind == PlatformKind::OneWay ? merged_in_rows(areas) : merged(areas, holes);
        if (!few || count_of(platforms) + count_of(*few) + count_of(joined.slopes) > most_platforms_in_a_room)
            return std::nullopt;
        for (const Rect& area : *few) {
            platforms.push_back({{area.x, area.y, area.width, area.height, behaviour.kind, behaviour.launch,
                                  behaviour.travel_x, behaviour.travel_y},
                                 behaviour});
        }
    }
    if (count_of(joined.slopes) > most_platforms_in_a_room) return std::nullopt;
    for (const Platform& slope : joined.slopes) platforms.push_back({slope, {slope.kind}});
    return platforms;
}

}  // namespace stagesmith::io::maps
