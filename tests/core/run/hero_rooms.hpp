#pragma once

#include "core/run/test_rooms.hpp"

namespace stagesmith::run {

/// A room 24 by 16, with its entry at 1, 1.
inline Prototype open_room(std::vector<Platform> platforms, Point exit = {23 * one, one}) {
    Prototype room;
    room.height = 16 * one;
    room.entry = {one, one};
    room.exit = exit;
    room.platforms = std::move(platforms);
    return room;
}

inline constexpr Platform whole_floor{0, 0, 24 * one, one};

/// The exit is on top of a wall that starts at x = 14.
inline Prototype wall_room(Milli height, std::vector<Platform> more = {}) {
    more.insert(more.begin(), {whole_floor, {14 * one, one, 10 * one, height}});
    return open_room(std::move(more), {23 * one, one + height});
}

/// The pit starts at x = 4.
inline Prototype pit_room(Milli gap, std::vector<Platform> more = {}) {
    more.insert(more.begin(), {{0, 0, 4 * one, one}, {4 * one + gap, 0, 20 * one - gap, one}});
    return open_room(std::move(more));
}

inline Platform spring(Milli x, Milli y, Milli launch) {
    return {x, y, one, 250, PlatformKind::Spring, launch};
}

inline Platform moving(Rect area, Point travel) {
    return {area.x, area.y, area.width, area.height, PlatformKind::OneWay, Platform().launch, travel.x, travel.y};
}

/// any_room(), with slopes, springs and up to this many moving platforms.
inline Prototype any_room_for_heroes(int most_moving) {
    Prototype room = any_room();
    for (int left = any_between(0, 4); left > 0; --left) {
        Platform platform{any_between(0, 64) * 250, any_between(0, 36) * 250, any_between(1, 16) * 250,
                          any_between(1, 8) * 250, static_cast<PlatformKind>(any_between(4, 6))};
        platform.launch = any_between(2, 24) * 250;
        room.platforms.push_back(platform);
    }
    for (int left = any_between(0, most_moving); left > 0; --left) {
        const Rect area{any_between(0, 64) * 250, any_between(0, 36) * 250, any_between(2, 12) * 250, 250};
        const int axes = any_between(1, 3);
        const Point far{any_between(0, 64) * 250, any_between(0, 36) * 250};
        room.platforms.push_back(
            moving(area, {axes % 2 == 1 ? (far.x - area.x) / 2 : 0, axes > 1 ? (far.y - area.y) / 2 : 0}));
    }
    return room;
}

/// Half of them have round numbers, which make many moves exact.
inline Movement any_hero() {
    Movement hero = any_movement();
    hero.air_jumps = std::max(0, any_between(-1, 2));
    hero.dash_distance = any_between(0, 1) * any_between(500, 4000);
    hero.wall_jump = static_cast<WallJump>(std::max(0, any_between(-1, 2)));
    hero.drop_through = any_between(0, 1) == 1;
    hero.fatal_falls = any_between(0, 2) > 0;
    hero.max_slope = any_between(0, 1) == 1 ? 45 : any_between(10, 80);
    if (any_between(0, 1) == 0) return hero;
    for (Milli* length :
         {&hero.max_gap, &hero.max_rise, &hero.max_drop, &hero.body_width, &hero.body_height, &hero.dash_distance})
        *length -= *length % 250;
    return hero;
}

}  // namespace stagesmith::run
