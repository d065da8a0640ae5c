// The pilot in the air.
#include "platformer/simulator/pilot.hpp"

namespace stagesmith::run {
namespace {

/// A press is held from this many steps before the checker's time, since that is rounded.
constexpr std::int32_t early_steps = 3;

}  // namespace

Input Pilot::input_for(const Leg& leg) const {
    Input input;
    input.dash = leg.action == Leg::Action::Dash;
    input.drop = leg.action == Leg::Action::DropThrough;
    input.jump = !input.dash && !input.drop;
    if (input.dash) input.steer = static_cast<std::int8_t>(leg.dash > 0 ? 1 : -1);
    if (input.jump) input.jump_height = hero().is_supported() ? leg.y + leg.apex - hero().body.y : leg.apex;
    return input;
}

std::int8_t Pilot::steer_for(const Leg& leg, std::int32_t time) const {
    const auto next = std::ranges::partition_point(leg.path, [time](Waypoint point) { return point.time < time; });
    Milli wanted = left_of(next == leg.path.end() ? leg.path.back() : *next);
    if (next != leg.path.end() && next != leg.path.begin()) {
        // Towards the next waypoint, but only as soon as a steady speed asks, to within a visible distance.
        const Waypoint before = *std::prev(next);
        const Milli steady = left_of(before) + static_cast<Milli>(std::int64_t{next->x - before.x} *
                                                                  (time - before.time) / (next->time - before.time));
        const bool must_hurry = std::abs(wanted - hero().body.x) + early_steps > next->time - time;
        const bool is_ahead = std::abs(wanted - hero().body.x) < std::abs(wanted - steady);
        const bool is_moving = !inputs_.empty() && inputs_.back().input.steer != 0;
        if (!must_hurry && (is_ahead || (!is_moving && std::abs(steady - hero().body.x) < steering_slack))) return 0;
        // The last waypoint may be at a corner that the body has not quite passed.
        if (time - before.time < early_steps && !must_hurry) return 0;
    }
    return static_cast<std::int8_t>(std::clamp(wanted - hero().body.x, -1, 1));
}

std::int32_t Pilot::platform_under(const Leg& before, Milli y, const std::function<bool(const Platform&)>& fits) const {
    const Milli left = left_of(before.path.back());
    const std::vector<Platform>& platforms = simulator_.course().platforms;
    std::pair<Milli, std::int32_t> best{-1, -1};
    for (std::int32_t index = 0; index < count_of(platforms); ++index) {
        const Platform& platform = platforms[index];
        const Milli overlap = std::min(left + hero().body.width - platform.x, platform.x + platform.width - left);
        if (platform.top() == y && fits(platform)) best = std::max(best, {overlap, index});
    }
    return best.second;
}

bool Pilot::follow(const Leg& leg, std::int32_t elapsed, const Input& last, Milli y) {
    const std::int32_t duration = leg.path.back().time;
    const std::int32_t take_offs = hero().take_offs;
    // A fall on to a slope goes on after its last waypoint.
    const std::int32_t latest = duration + 4 * simulator_.movement().max_gap;
    for (; hero().state == Hero::State::InAir && hero().take_offs == take_offs && elapsed < latest; ++elapsed) {
        Input input;
        const Milli way = std::abs(hero().body.y - y);
        // At the apex the feet are at the right height for many steps, so there only the time says when to press.
        const bool is_at_apex = y == leg.stopped_at.value_or(leg.y + leg.apex) && last.land_on < 0;
        if (elapsed + (is_at_apex ? 0 : early_steps) >= duration) {
            input = last;
            input.press_after = last.land_on >= 0 || elapsed > duration + 1 ? 0 : way;
        }
        const bool starts_dash = input.dash && (input.press_after == 0 || would_dash(input));
        if (!starts_dash) input.steer = steer_for(leg, elapsed + 1);
        press(input);
    }
    return hero().state != Hero::State::Dead && elapsed < latest;
}

bool Pilot::would_dash(const Input& input) const {
    Simulator trial = simulator_;
    trial.step(input);
    return trial.hero().state == Hero::State::Dashing;
}

bool Pilot::fly(std::span<const Leg> legs, const Surface& to) {
    // A dash off the ground needs no fall before it.
    if (legs.size() > 1 && legs[1].action == Leg::Action::Dash && legs[0].path.back().time == 0) legs = legs.subspan(1);
    Input first = input_for(legs.front());
    if (!first.dash) first.steer = steer_for(legs.front(), 1);
    const auto ending_of = [&](std::size_t index) {
        const Leg& leg = legs[index];
        if (index + 1 < legs.size() && legs[index + 1].action != Leg::Action::Spring) return input_for(legs[index + 1]);
        Input input;
        if (index + 1 < legs.size()) {
            input.land_on = platform_under(leg, legs[index + 1].y, [&](const Platform& platform) {
                return platform.kind == PlatformKind::Spring && platform.launch == legs[index + 1].apex;
            });
        } else if (to.on_ladder) {
            input.grab = true;
        } else if (!simulator_.course().platforms[to.platform].bears_weight()) {
            input.land_on = to.platform;
        } else {
            input.land_on = platform_under(leg, to.y, [&](const Platform& platform) {
                return platform.bears_weight() && platform.x < to.ledge_right &&
                       to.ledge_left < platform.x + platform.width;
            });
        }
        return input;
    };

    std::size_t index = 0;
    std::int32_t elapsed = 1;
    const std::int32_t take_offs = hero().take_offs;
    if (legs.size() == 1 && to.on_ladder && legs.front().path.back().time == 0) {
        press({.grab = true, .stay = true});
        return is_on(to);
    }
    if (!first.dash && legs.front().path.back().time <= early_steps) first.land_on = ending_of(0).land_on;
    press(first);
    if (hero().take_offs == take_offs + 2) {
        // A spring has thrown it already.
        ++index;
        elapsed = 0;
    }
    for (; index < legs.size(); ++index) {
        for (; hero().state == Hero::State::Dashing; elapsed = 0) press({});
        const bool is_last = index + 1 == legs.size();
        if (!follow(legs[index], elapsed, ending_of(index), is_last ? to.y : legs[index + 1].y)) return false;
        if (hero().is_supported()) break;
        elapsed = 0;
    }
    return to.on_spring ? hero().state == Hero::State::InAir : is_on(to);
}

}  // namespace stagesmith::run
