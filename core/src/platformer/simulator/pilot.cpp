// The pilot on the ground, and its timing of moving platforms.
#include "platformer/simulator/pilot.hpp"

#include "platformer/simulator/surroundings.hpp"

namespace stagesmith::run {
namespace {

/// How far from the checker's place the hero may stand, for rounding on a slope.
constexpr Milli place_tolerance = 8;
/// For a flight that any moving platform might get in the way of.
constexpr std::int32_t timings_tried = 400;
/// More than any period has units.
constexpr std::int32_t most_rounds_waited = 4000;
constexpr std::int32_t steps_between_timings = 1300;

Point start_on(const Surface& surface, const Movement& movement, Milli x) {
    const Milli half = movement.body_width / 2;
    return {std::clamp(x - half, surface.left, surface.right) + half, surface.y};
}

Course course_of(const Prototype& room) {
    Course course;
    course.add(room);
    return course;
}

std::int8_t sign_of(Milli value) {
    return static_cast<std::int8_t>(std::clamp(value, -1, 1));
}

/// The steps from `clock` until each time in one period that a platform comes to `progress`, or is about to leave it.
std::vector<std::int64_t> waits_for(const Timetable& timetable, std::int64_t clock, Milli progress) {
    std::vector<std::int64_t> waits;
    const bool is_end = progress == 0 || progress == timetable.length;
    const auto is_there = [&](std::int64_t wait) { return timetable.progress(clock + wait) == progress; };
    for (std::int64_t wait = 0; wait < timetable.period; ++wait) {
        if (is_there(wait) && (wait == 0 || !is_there(wait - 1) || (is_end && !is_there(wait + 1))))
            waits.push_back(wait);
    }
    return waits;
}

}  // namespace

Pilot::Pilot(const Prototype& room, const Movement& movement, const Surface& surface, Milli x)
    : simulator_(course_of(room), movement, start_on(surface, movement, x)), surface_(surface), start_(hero().feet()) {}

Input Pilot::resting() const {
    return {.grab = surface_.on_ladder, .stay = true};
}

void Pilot::press(const Input& input) {
    simulator_.step(input);
    if (inputs_.empty() || inputs_.back().input != input) inputs_.push_back({input});
    ++inputs_.back().steps;
}

bool Pilot::wait(std::int64_t steps) {
    for (; steps > 0 && hero().is_supported(); --steps) press(resting());
    return hero().is_supported();
}

bool Pilot::is_on(const Surface& surface) const {
    if (!hero().is_supported() || (hero().state == Hero::State::Climbing) != surface.on_ladder) return false;
    if (surface.progress >= 0) return hero().riding == surface.platform;
    // A fall on to a slope may end anywhere between two of its surfaces.
    const Rect body = hero().body;
    if (surface.on_slope) {
        const Rect slope = simulator_.area_of(surface.platform).grown(place_tolerance);
        return hero().riding < 0 && slope.overlaps(body) && body.y >= slope.y;
    }
    return hero().riding < 0 && std::abs(body.y - surface.y) <= place_tolerance &&
           body.x >= surface.left - place_tolerance && body.x <= surface.right + place_tolerance;
}

Milli Pilot::carried() const {
    return surface_.progress >= 0 ? simulator_.area_of(surface_.platform).x - surface_.ledge_left : 0;
}

bool Pilot::walk_to(Milli left) {
    const auto way = [&] { return left + carried() - hero().body.x; };
    for (std::int32_t steps = 2 * std::abs(way()); way() != 0 && steps > 0 && hero().is_supported(); --steps) {
        Input input = resting();
        input.steer = sign_of(way());
        press(input);
    }
    return hero().is_supported() && std::abs(way()) <= 1;
}

bool Pilot::walk_to_feet_at(Milli x) {
    return walk_to(start_on(surface_, simulator_.movement(), x).x - hero().body.width / 2);
}

bool Pilot::walk_along_slope(const Surface& to) {
    surface_ = to;
    return walk_to(to.left) && std::abs(hero().body.y - to.y) <= place_tolerance;
}

bool Pilot::climb_to(const Surface& to) {
    // The two surfaces share the ladder somewhere, and the nearest place is tried first.
    const Milli left = std::max(surface_.left, to.left);
    const Milli right = std::min(surface_.right, to.right);
    const Milli width = hero().body.width;
    std::vector<Milli> places{std::clamp(hero().body.x, left, right), (left + right) / 2};
    for (const Platform& platform : simulator_.course().platforms) {
        for (const Milli edge : {platform.x - width, platform.x + platform.width}) {
            if (left <= edge && edge <= right) places.push_back(edge);
        }
    }
    places.insert(places.end(), {left, right});
    for (const Milli x : places) {
        Pilot trial = branch();
        if (!trial.walk_to(x)) continue;
        Input input = resting();
        input.climb = sign_of(to.y - hero().body.y);
        for (Milli steps = 2 * std::abs(to.y - hero().body.y) + 2; steps > 0 && trial.hero().body.y != to.y; --steps)
            trial.press(input);
        if (trial.hero().body.y != to.y || !trial.is_on(to)) continue;
        adopt(std::move(trial));
        surface_ = to;
        return true;
    }
    return false;
}

Pilot Pilot::branch() const {
    return {simulator_, surface_};
}

void Pilot::adopt(Pilot trial) {
    simulator_ = std::move(trial.simulator_);
    inputs_.insert(inputs_.end(), trial.inputs_.begin(), trial.inputs_.end());
}

std::vector<std::int64_t> Pilot::waits_before(std::span<const Leg> legs, const Surface& to) const {
    const std::int64_t clock = simulator_.clock();
    std::int64_t flight = 0;
    for (const Leg& leg : legs) flight += leg.path.back().time + std::abs(leg.dash) / dash_speed;

    std::vector<std::int64_t> waits;
    if (surface_.progress < 0 && to.progress < 0) {
        const bool has_moving = std::ranges::any_of(simulator_.course().platforms, &Platform::moves);
        for (std::int32_t i = 0; i < (has_moving ? timings_tried : 1); ++i) waits.push_back(i * steps_between_timings);
        return waits;
    }
    const bool leaves_one = surface_.progress >= 0;
    const Timetable& own = simulator_.timetable_of(leaves_one ? surface_.platform : to.platform);
    const std::vector<std::int64_t> first =
        leaves_one ? waits_for(own, clock, surface_.progress) : waits_for(own, clock + flight, to.progress);
    const Timetable* other = leaves_one && to.progress >= 0 ? &simulator_.timetable_of(to.platform) : nullptr;
    // The flight's length is known to within a few steps.
    const std::vector<std::int32_t> errors = leaves_one ? std::vector{0} : std::vector{0, 4, -4, 12, -12, 500};
    for (std::int64_t round = 0; count_of(waits) < timings_tried && round < most_rounds_waited; ++round) {
        for (const std::int32_t error : errors) {
            for (const std::int64_t wait : first) {
                const std::int64_t total = round * own.period + wait + error;
                if (total >= 0 && (!other || other->progress(clock + total + flight) == to.progress))
                    waits.push_back(total);
            }
        }
    }
    return waits;
}

bool Pilot::fly_with_best_timing(std::span<const Leg> legs, const Surface& to) {
    if (!walk_to(left_of(legs.front().path.front()))) return false;
    if (surface_.on_slope && hero().body.y < surface_.y) {
        // The checker rounds a place on a slope downhill.
        const bool rises_right = simulator_.course().platforms[surface_.platform].kind == PlatformKind::SlopeUp;
        walk_to(hero().body.x + (rises_right ? 1 : -1));
    }
    std::vector<std::int64_t> waits = waits_before(legs, to);
    std::sort(waits.begin(), waits.end());
    const std::int64_t clock = simulator_.clock();
    for (const std::int64_t steps : waits) {
        if (!wait(clock + steps - simulator_.clock())) return false;
        Pilot trial = branch();
        if (!trial.fly(legs, to)) continue;
        adopt(std::move(trial));
        surface_ = to;
        // It may have come down on another part of a moving platform than the one that is safe to ride on.
        return walk_to(std::clamp(hero().body.x - carried(), to.left, to.right));
    }
    return false;
}

bool Pilot::make(const Move& move, const Surface& to, std::span<const Waypoint> arc) {
    if (!move.legs.empty()) return fly_with_best_timing(move.legs, to);
    if (move.kind == Move::Kind::Climb) return climb_to(to);
    const bool stays_on_platform = move.kind == Move::Kind::Walk && to.platform == surface_.platform;
    if (stays_on_platform && to.progress >= 0) {
        // The wait for the platform to get there is part of the next move.
        surface_ = to;
        return true;
    }
    if (stays_on_platform && to.on_slope && surface_.on_slope) return walk_along_slope(to);

    Leg leg{Leg::Action::Jump, surface_.y, move.apex, {}, 0, {arc.begin(), arc.end()}};
    if (move.kind == Move::Kind::Walk) {
        const Milli x =
            std::clamp(hero().body.x - carried(), std::max(surface_.left, to.left), std::min(surface_.right, to.right));
        leg.path = {{0, x + (hero().body.width + 1) / 2}};
    }
    return !leg.path.empty() && fly_with_best_timing({&leg, 1}, to);
}

}  // namespace stagesmith::run
