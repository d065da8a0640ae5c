#include "platformer/room_shape.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::run {
namespace {

const char* name_of(Part door) {
    return door == Part::Entry ? "entry" : "exit";
}

Point place_of(const Prototype& room, Part door) {
    return door == Part::Entry ? room.entry : room.exit;
}

/// How far a point is to the side of a platform's top, and above it. A ladder bears at every height.
Point offset_from(const Platform& platform, Point feet) {
    const Milli x = std::clamp(feet.x, platform.x, platform.x + platform.width);
    Milli y = platform.kind == PlatformKind::Ladder ? std::clamp(feet.y, platform.y, platform.top()) : platform.top();
    if (platform.is_slope()) {
        const auto rise = static_cast<Milli>(std::int64_t{x - platform.x} * platform.height / platform.width);
        y = platform.kind == PlatformKind::SlopeUp ? platform.y + rise : platform.top() - rise;
    }
    return {std::abs(feet.x - x), feet.y - y};
}

std::string why_unsupported(const Terrain& terrain, Part door) {
    const Milli tolerance = terrain.movement.support_tolerance;
    std::optional<Point> nearest;
    for (const Platform& platform : terrain.room.platforms) {
        if (platform.kind == PlatformKind::Hazard || platform.kind == PlatformKind::Spring || platform.moves())
            continue;
        const Point offset = offset_from(platform, place_of(terrain.room, door));
        if (!nearest || distance_squared(offset, {}) < distance_squared(*nearest, {})) nearest = offset;
    }
    if (!nearest) return text("The {} has no platform to stand on.", name_of(door));
    if (std::abs(nearest->y) > tolerance) {
        return text("The {} is {} {} its platform.", name_of(door), Decimal{std::abs(nearest->y), 2},
                    nearest->y > 0 ? "above" : "below the top of");
    }
    if (nearest->x > tolerance)
        return text("The {} is {} to the side of its platform.", name_of(door), Decimal{nearest->x, 2});
    return text("The body has no space to stand at the {}.", name_of(door));
}

bool ground_runs_clear(const Terrain& terrain, Rect way) {
    if (first_obstacle(terrain.room, way) >= 0) return false;
    // Doubled, so that cutting out a platform's open interval can take its ends too.
    std::vector<Stretch> bare{{2 * way.x, 2 * way.end_x()}};
    for (const Platform& platform : terrain.room.platforms) {
        if (platform.bears_weight() && platform.top() == way.y)
            cut_out(bare, 2 * platform.x - 1, 2 * (platform.x + platform.width) + 1);
    }
    return bare.empty();
}

}  // namespace

std::int32_t first_obstacle(const Prototype& room, Rect way) {
    const auto found = std::ranges::find_if(room.platforms, [&](const Platform& platform) {
        return (platform.blocks() || platform.is_slope()) && platform.area().overlaps(way);
    });
    return found == room.platforms.end() ? -1 : static_cast<std::int32_t>(found - room.platforms.begin());
}

std::vector<Problem> check_sizes(const Prototype& room, const Movement& movement) {
    std::vector<Problem> problems;
    const auto fail = [&](const char* rule, std::string message, std::string remedy, Subject subject = {}) {
        problems.push_back(
            {.rule = rule, .message = std::move(message), .remedy = std::move(remedy), .subject = subject});
    };
    if (room.width < movement.body_width || room.height < movement.body_height ||
        std::max(room.width, room.height) > largest_room_side) {
        fail("room-size", text("The room is {} by {}.", Decimal{room.width}, Decimal{room.height}),
             text("Make it large enough for the body, and at most {} a side.", Decimal{largest_room_side}));
        return problems;
    }
    if (count_of(room.platforms) > most_platforms_in_a_room) {
        fail("room-size", text("The room has {} platforms.", room.platforms.size()),
             text("Merge them into {} or fewer.", most_platforms_in_a_room));
    }
    const Rect whole{0, 0, room.width, room.height};
    for (std::int32_t index = 0; index < count_of(room.platforms); ++index) {
        const Rect area = room.platforms[index].area();
        const Subject platform = subject(Part::Platform, index);
        if (area.empty()) {
            fail("platform-size", text("Platform {} is {} by {}.", index, Decimal{area.width}, Decimal{area.height}),
                 "Give it a width and a height above 0.", platform);
        } else if (!whole.contains(area)) {
            const Milli over = std::max({-area.x, -area.y, area.end_x() - room.width, area.end_y() - room.height});
            fail("platform-outside", text("Platform {} reaches {} outside the room.", index, Decimal{over, 2}),
                 "Move it in, or enlarge the room.", platform);
        } else if (room.platforms[index].moves() && !room.platforms[index].can_move()) {
            fail("platform-travel",
                 text("Platform {} is of kind {}, and only solid and one-way platforms can travel.", index,
                      key_of(room.platforms[index].kind)),
                 "Set its travel to 0.", platform);
        } else if (!whole.contains(area.moved(room.platforms[index].travel()))) {
            fail("platform-outside", text("Platform {} travels out of the room.", index),
                 "Shorten its travel, or enlarge the room.", platform);
        } else if (room.platforms[index].kind == PlatformKind::Spring &&
                   !Limits{1, largest_room_side}.contains(room.platforms[index].launch)) {
            fail("platform-size",
                 text("Platform {} has a launch height of {}.", index, Decimal{room.platforms[index].launch}),
                 text("Give it one above 0, and of at most {}.", Decimal{largest_room_side}), platform);
        }
    }
    for (std::int32_t index = 0; index < count_of(room.markers); ++index) {
        const Point place = room.markers[index].place();
        if (!whole.contains(Rect::between(place, place)))
            fail("marker-outside", text("Marker {} is outside the room.", index), "Move it in.",
                 subject(Part::Marker, index));
    }
    for (const Part door : {Part::Entry, Part::Exit}) {
        const Point place = place_of(room, door);
        if (!whole.contains(Rect::between(place, place)))
            fail("door-outside", text("The {} is outside the room.", name_of(door)), "Move it in.", subject(door, 0));
    }
    return problems;
}

std::vector<std::int32_t> find_supports(const Terrain& terrain, Part door, std::vector<Problem>& problems) {
    const Movement& movement = terrain.movement;
    const Milli tolerance = movement.support_tolerance;
    const Point feet = place_of(terrain.room, door);
    const Milli body_left = std::clamp(feet.x - movement.body_width / 2, 0, terrain.room.width - movement.body_width);
    std::vector<std::int32_t> supports;
    for (std::int32_t id = 0; id < count_of(terrain.surfaces); ++id) {
        const Surface& surface = terrain.surfaces[id];
        if (surface.on_spring || surface.progress >= 0) continue;
        const bool near = feet.x >= surface.ledge_left - tolerance && feet.x <= surface.ledge_right + tolerance &&
                          std::abs(feet.y - surface.y) <= tolerance;
        if (near && body_left >= surface.left - tolerance && body_left <= surface.right + tolerance)
            supports.push_back(id);
    }
    if (supports.empty()) {
        problems.push_back({.rule = "door-unsupported",
                            .message = why_unsupported(terrain, door),
                            .remedy = text("Put it within {} of a clear platform's top.", Decimal{tolerance, 2}),
                            .params = {"support_tolerance"},
                            .subject = subject(door, 0)});
    }
    return supports;
}

void check_ways(const Terrain& terrain, std::vector<Problem>& problems) {
    for (const auto& [platform, obstacle, has_safe_part] : terrain.blockages) {
        problems.push_back(
            {.severity = Severity::Warning,
             .rule = "platform-blocked",
             .message =
                 text("Platform {} would carry the hero into platform {}, so {}.", platform, obstacle,
                      has_safe_part ? "routes count only on the part of it that stays clear" : "no route counts on it"),
             .remedy = "Shorten its travel, or clear its way for the body's height.",
             .subject = subject(Part::Platform, platform)});
    }
}

void check_springs(const Terrain& terrain, std::vector<Problem>& problems) {
    for (const Surface& top : terrain.surfaces) {
        if (!top.on_spring) continue;
        const auto covers = [&](HorizontalEdge ceiling) {
            return ceiling.left - terrain.movement.body_width < top.right && top.left < ceiling.right;
        };
        if (std::ranges::none_of(edges_at(terrain.outline.obstacle_bottoms, top.y + terrain.movement.body_height),
                                 covers))
            continue;
        problems.push_back({.severity = Severity::Warning,
                            .rule = "platform-blocked",
                            .message = text("Platform {} is a spring with no space to throw the hero, so no route "
                                            "counts on its covered part.",
                                            top.platform),
                            .remedy = "Raise the ceiling over it.",
                            .subject = subject(Part::Platform, top.platform)});
    }
}

void check_join(const Terrain& terrain, Part door, std::span<const std::int32_t> supports,
                std::vector<Problem>& problems) {
    const Milli edge = door == Part::Entry ? 0 : terrain.room.width;
    const auto way_from = [&](std::int32_t id) {
        const Surface& surface = terrain.surfaces[id];
        const Milli x = std::clamp(place_of(terrain.room, door).x, surface.ledge_left, surface.ledge_right);
        return Rect::between({edge, surface.y}, {x, surface.y + terrain.movement.body_height});
    };
    const auto joins = [&](std::int32_t id) { return ground_runs_clear(terrain, way_from(id)); };
    if (supports.empty() || std::any_of(supports.begin(), supports.end(), joins)) return;
    const std::int32_t obstacle = first_obstacle(terrain.room, way_from(supports.front()));
    problems.push_back(
        {.severity = Severity::Warning,
         .rule = "room-join",
         .message = text("The {}'s ground does not run clear to the {} edge, so the room may not join its neighbour.",
                         name_of(door), door == Part::Entry ? "left" : "right"),
         .remedy =
             obstacle >= 0 ? text("Move platform {} out of the way.", obstacle) : "Extend the ground to the edge.",
         .subject = subject(door, 0)});
}

}  // namespace stagesmith::run
