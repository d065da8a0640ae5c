#pragma once

#include "properties.hpp"

#include <stagesmith/run.hpp>

namespace stagesmith::run {

using test::any_between;

inline Movement movement_in(ReachModel model) {
    Movement movement = Params{}.movement();
    movement.model = model;
    return movement;
}

/// A room 20 wide whose doors stand on its first two platforms.
inline Prototype room_of(std::vector<Platform> platforms) {
    Prototype room;
    room.width = 20 * one;
    room.entry = {one, platforms[0].top()};
    room.exit = {19 * one, platforms[1].top()};
    room.platforms = std::move(platforms);
    return room;
}

inline Prototype two_ledges(Milli gap, Milli rise, std::vector<Platform> more = {}) {
    more.insert(more.begin(), {{0, 0, 7 * one, 4300}, {7 * one + gap, 0, 13 * one - gap, 4300 + rise}});
    return room_of(std::move(more));
}

inline Prototype any_room() {
    std::vector<Platform> more;
    for (int left = any_between(0, 8); left > 0; --left) {
        more.push_back({any_between(0, 64) * 250, any_between(0, 36) * 250, any_between(1, 16) * 250,
                        any_between(1, 8) * 250, static_cast<PlatformKind>(any_between(0, 3))});
    }
    const Milli gap = any_between(0, 6000);
    return two_ledges(gap, any_between(-4000, 4000), std::move(more));
}

inline Movement any_movement() {
    return {ReachModel::Arc,        any_between(1500, 4000), any_between(800, 3000), any_between(1000, 5000), 350,
            any_between(300, 1000), any_between(800, 2000)};
}

}  // namespace stagesmith::run
