#include "platformer/simulator/step.hpp"

namespace stagesmith::run {

Simulator::Simulator(Course course, const Movement& movement, Point feet)
    : course_(std::move(course)), movement_(movement), timetables_(timetables_of(course_)) {
    place(feet);
}

void Simulator::place(Point feet) {
    const Surroundings world(*this);
    Rect& body = hero_.body;
    body = {feet.x - movement_.body_width / 2, feet.y, movement_.body_width, movement_.body_height};
    if (!course_.rooms.empty())
        body.x = std::max(course_.rooms.front().x, std::min(body.x, course_.rooms.back().end_x() - body.width));

    // Feet that are given a little inside the ground, or inside a wall, come out on top of it.
    const Milli ceiling = room_at(course_, feet.x).end_y();
    for (bool has_risen = true; has_risen;) {
        has_risen = false;
        for (const std::int32_t index : world.near(body)) {
            const Milli top = world.top_under(world[index], body);
            if (top >= ceiling || !world.overlaps_solid(world[index], without_skin(body))) continue;
            body.y = top;
            has_risen = true;
        }
    }

    const Input none;
    Step step(*this, none);
    hero_.death = Hero::Death::None;
    step.hold_on(Hero::State::Standing);
    const bool has_ground = step.settle(0);
    const bool has_still_ground = has_ground && hero_.state == Hero::State::Standing && hero_.riding < 0;
    if (!has_still_ground && world.way_to_ladder(body, 0)) {
        step.hold_on(Hero::State::Climbing);
        return;
    }
    if (has_ground) return;
    const Rect given = body;
    const Milli tolerance = movement_.support_tolerance;
    // The highest ground is taken, so this also finds a one-way platform just above the feet.
    for (const Milli sideways : {0, -tolerance, tolerance}) {
        for (const Milli up : {0, tolerance}) {
            body = given.moved({sideways, up});
            if (world.is_free(body) && step.settle(tolerance)) return;
        }
    }
    body = given;
    step.start_falling();
}

void Simulator::change(Course course, const Movement& movement) {
    const Point feet = hero_.feet();
    const bool has_same_jump = movement.max_gap == movement_.max_gap && movement.max_rise == movement_.max_rise;
    const std::int32_t ridden = hero_.riding;
    const Point ridden_place = ridden >= 0 ? area_of(ridden).origin() : Point{};
    const bool keeps_platforms = course.platforms.size() == course_.platforms.size();
    course_ = std::move(course);
    movement_ = movement;
    timetables_ = timetables_of(course_);
    nearby_area_ = {};
    dropped_from_.clear();
    if (hero_.state == Hero::State::Dead) return;

    hero_.body = {feet.x - movement.body_width / 2, feet.y, movement.body_width, movement.body_height};
    if (ridden >= 0 && keeps_platforms) {
        place(feet + area_of(ridden).origin() - ridden_place);
    } else if (hero_.is_supported() || !Surroundings(*this).is_free(without_skin(hero_.body))) {
        place(feet);
    } else if (!has_same_jump) {
        // It goes on along the new jump's arc, from the same height and towards the same peak.
        const std::int64_t time =
            square_root((arc_.peak - feet.y) * squared(movement.max_gap) / (4 * std::int64_t{movement.max_rise}));
        arc_.time = arc_.time < 0 ? -time : time;
    }
    hero_.air_jumps_left = std::min(hero_.air_jumps_left, movement.air_jumps);
    hero_.has_dash = hero_.has_dash && movement.dash_distance > 0;
}

void Simulator::step(const Input& input) {
    ++clock_;
    Step(*this, input).run();
}

Rect Simulator::area_of(std::int32_t platform) const {
    const Platform& found = course_.platforms[platform];
    return found.area().moved(offset_at(found, timetables_[platform], clock_));
}

}  // namespace stagesmith::run
