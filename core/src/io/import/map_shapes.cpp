// What MapBuilder keeps of a piece beyond its box: its shapes and its motion.
#include "io/import/map_builder.hpp"

#include <cmath>

namespace stagesmith::io::maps {
namespace {

/// In thousandths of a tile.
constexpr Milli hand_tremor = 30;

/// An edge that is drawn by hand is never quite level or upright, and would become a sliver of a slope.
void straighten(MapShape& shape) {
    const auto align = [](Point fixed, Point& corner) {
        const std::int64_t across = std::abs(std::int64_t{corner.x} - fixed.x);
        const std::int64_t down = std::abs(std::int64_t{corner.y} - fixed.y);
        if (across <= hand_tremor && down >= 10 * across) corner.x = fixed.x;
        if (down <= hand_tremor && across >= 10 * down) corner.y = fixed.y;
    };
    std::vector<Point>& corners = shape.corners;
    for (std::size_t i = 1; i < corners.size(); ++i) align(corners[i - 1], corners[i]);
    if (!shape.is_open) align(corners.front(), corners.back());
}

}  // namespace

std::optional<double> number_if_any(std::string_view value) {
    try {
        return number_from(value);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void MotionValues::apply_to(MapSort& sort) const {
    sort.travel_x = travel_x.value_or(sort.travel_x);
    sort.travel_y = travel_y.value_or(sort.travel_y);
    sort.launch = launch.value_or(sort.launch);
}

void MapBuilder::take_motion_value(std::string_view name, std::string_view value, MotionValues& values) {
    for (const auto& [key, field] : {std::pair("travel_x", &values.travel_x), std::pair("travel_y", &values.travel_y),
                                     std::pair("launch", &values.launch)}) {
        if (keeps_art_ || !same_name(name, key) || trimmed(value).empty()) continue;
        if (const std::optional<double> tiles = number_if_any(value)) {
            *field = static_cast<Milli>(std::lround(std::clamp<double>(*tiles, -furthest_place, furthest_place) * one));
        } else {
            note({Severity::Warning, "import-value",
                  text("The property {} is '{}', which is not a number, so it is not used.", key,
                       trimmed(value).substr(0, 40)),
                  "Give it in tiles, such as 2.5."});
        }
    }
}

std::int32_t MapBuilder::add_shapes(std::span<const DrawnShape> shapes, Spot origin, bool are_a_tiles) {
    if (keeps_art_ || shapes.empty()) return -1;
    MapShapes added{.list = {}, .are_a_tiles = are_a_tiles};
    std::optional<Rect> bounds;
    for (const DrawnShape& drawn : shapes) {
        if (are_a_tiles) count_corners(drawn.corners.size());
        MapShape shape{{}, drawn.is_open, drawn.is_one_way, drawn.is_round};
        shape.corners.reserve(drawn.corners.size());
        // Each corner is rounded where it is in the map, so that neighbours still touch.
        for (const Spot corner : drawn.corners) shape.corners.push_back(in_tiles(corner) - in_tiles(origin));
        if (!map_.has_exact_shapes) straighten(shape);
        for (const Point corner : shape.corners)
            bounds = bounds.value_or(Rect::between(corner, corner)).joined(Rect::between(corner, corner));
        added.list.push_back(std::move(shape));
    }
    added.bounds = bounds.value_or(Rect{});
    map_.shapes.push_back(std::move(added));
    return count_of(map_.shapes) - 1;
}

}  // namespace stagesmith::io::maps
