// A step on the ground, on a ladder or in a dash.
#include "platformer/simulator/step.hpp"

namespace stagesmith::run {
namespace {

using State = Hero::State;

}  // namespace

void Simulator::Step::run() {
    if (hero_.state == State::Dead) return;
    if (input_.steer != 0 && hero_.state != State::Dashing) hero_.facing = input_.steer > 0 ? 1 : -1;
    const std::int32_t take_offs = hero_.take_offs;
    if (hero_.is_supported()) press_while_supported();
    if (hero_.state == State::InAir && hero_.take_offs != take_offs) {
        if (move_to(height_at(++arc_.time)) && input_.steer != 0) shift(hero_.facing);
    } else if (hero_.state == State::InAir) {
        fly();
    } else if (hero_.state == State::Dashing) {
        dash();
    } else if (hero_.state == State::Climbing) {
        climb();
    } else {
        ride();
        if (hero_.state == State::Standing) walk();
    }
    check_for_death();
}

void Simulator::Step::press_while_supported() {
    if (input_.drop && start_drop()) return;
    if (input_.jump) {
        launch(std::clamp(input_.jump_height, 0, movement_.max_rise), true);
    } else if (input_.dash && hero_.has_dash) {
        start_dash();
    } else if (input_.grab && hero_.state == State::Standing) {
        grab_ladder();
    }
}

bool Simulator::Step::start_drop() {
    if (!movement_.drop_through) return false;
    std::vector<std::int32_t> underfoot;
    // Its neighbours too, since the hero may steer over one before it has fallen at all.
    for (const std::int32_t index : world_.near(body_)) {
        const Rect area = area_before(index);
        if (world_[index].kind == PlatformKind::OneWay && area.end_y() == body_.y &&
            std::abs(way_to(body_, area)) <= touching_distance)
            underfoot.push_back(index);
    }
    if (underfoot.empty()) return false;
    launch(0, false);
    simulator_.dropped_from_ = std::move(underfoot);
    return true;
}

void Simulator::Step::start_dash() {
    launch(0, false);
    hero_.state = State::Dashing;
    hero_.has_dash = false;
    simulator_.dash_left_ = movement_.dash_distance;
}

bool Simulator::Step::grab_ladder() {
    const std::optional<Milli> way = world_.way_to_ladder(body_, touching_distance);
    if (!way || !world_.is_free(without_skin(body_.moved({*way, 0})))) return false;
    body_.x += *way;
    hold_on(State::Climbing);
    return true;
}

void Simulator::Step::hold_on(State state) {
    hero_.state = state;
    hero_.riding = -1;
    hero_.air_jumps_left = movement_.air_jumps;
    hero_.has_dash = movement_.dash_distance > 0;
    arc_ = {};
    simulator_.last_wall_ = 0;
    simulator_.take_off_height_ = body_.y;
}

void Simulator::Step::start_falling() {
    if (hero_.is_supported()) simulator_.take_off_height_ = body_.y;
    hero_.state = State::InAir;
    hero_.riding = -1;
    arc_ = {body_.y};
    simulator_.dropped_from_.clear();
}

void Simulator::Step::launch(Milli height, bool can_be_cut) {
    start_falling();
    ++hero_.take_offs;
    // Under gravity, a fall of max_rise takes half of max_gap.
    const std::int64_t quadruple_rise = 4 * std::int64_t{movement_.max_rise};
    std::int64_t time = square_root(height * squared(movement_.max_gap) / quadruple_rise);
    if (squared(time) * quadruple_rise < height * squared(movement_.max_gap)) ++time;
    arc_ = {body_.y + height, -time, can_be_cut};
}

Rect Simulator::Step::area_before(std::int32_t platform) const {
    return world_[platform].area().moved(
        offset_at(world_[platform], simulator_.timetables_[platform], simulator_.clock_ - 1));
}

void Simulator::Step::ride() {
    if (hero_.riding < 0 && !input_.stay) {
        for (const std::int32_t index : world_.near(body_)) {
            if (!world_[index].moves()) continue;
            const Rect area = simulator_.area_of(index);
            if (area_before(index).end_y() == body_.y && area.end_y() > body_.y &&
                overlap_in_x(area, without_skin(body_)))
                hero_.riding = index;
        }
    }
    if (hero_.riding < 0) return;
    const Point by = simulator_.area_of(hero_.riding).origin() - area_before(hero_.riding).origin();
    if (by.y != 0 && world_.is_free(without_skin(body_.moved({0, by.y})))) body_.y += by.y;
    if (by.x != 0) shift(by.x);
}

void Simulator::Step::walk() {
    if (input_.steer != 0 && !shift(hero_.facing)) {
        // The ground may rise ahead.
        const Rect ahead = body_.moved({hero_.facing, 0});
        Milli y = body_.y;
        bool can_stand = true;
        for (const std::int32_t index : world_.near(ahead)) {
            if (!world_.overlaps_solid(world_[index], strip_beside(body_, hero_.facing))) continue;
            y = std::max(y, world_.top_under(world_[index], ahead));
            can_stand = can_stand && world_.is_level_enough(world_[index], ahead);
        }
        const Rect raised = ahead.moved({0, y - body_.y});
        if (can_stand && y > body_.y && y - body_.y <= world_.step_height() && world_.is_free(without_skin(raised)) &&
            world_.is_free(strip_beside(raised.moved({-hero_.facing, 0}), hero_.facing)))
            body_ = raised;
    }
    if (!settle(0) && !settle(world_.step_height())) start_falling();
}

bool Simulator::Step::settle(Milli depth) {
    // A spring comes first, then the platform that the hero rides, and then any that stands still.
    std::optional<std::pair<Milli, std::int32_t>> best;
    std::int32_t ground = -1;
    for (const std::int32_t index : world_.near(body_)) {
        const Platform& platform = world_[index];
        const Rect area = simulator_.area_of(index);
        if (platform.kind == PlatformKind::Ladder || platform.kind == PlatformKind::Hazard || way_to(body_, area) != 0)
            continue;
        if (platform.moves() && input_.stay && index != hero_.riding) continue;
        const Milli top = platform.moves() ? area.end_y() : world_.top_under(platform, body_);
        if (top > body_.y || top < body_.y - depth || !world_.is_level_enough(platform, body_)) continue;
        std::int32_t rank = platform.moves() ? 0 : 1;
        if (platform.kind == PlatformKind::Spring) rank = overlap_in_x(area, without_skin(body_)) ? 2 : -1;
        if (index == hero_.riding) rank = 3;
        if (best && std::pair(top, rank) <= *best) continue;
        best = {top, rank};
        ground = index;
    }
    if (best) land({ground, best->first});
    return best.has_value();
}

void Simulator::Step::climb() {
    const Rect next = body_.moved({0, input_.climb > 0 ? 1 : -1});
    const bool is_due = simulator_.clock_ % 3 != 0;  // Climbing is two thirds as fast as running.
    if (input_.climb != 0 && is_due && world_.way_to_ladder(next, 0) && world_.is_free(without_skin(next)))
        body_ = next;
    if (input_.steer != 0) shift(hero_.facing);
    if (!world_.way_to_ladder(body_, 0)) start_falling();
}

void Simulator::Step::dash() {
    Milli& left = simulator_.dash_left_;
    for (Milli moved = 0; moved < dash_speed && left > 0; ++moved) left = shift(hero_.facing) ? left - 1 : 0;
    if (left == 0) start_falling();
}

bool Simulator::Step::shift(std::int32_t side) {
    if (!world_.is_free(strip_beside(space_at(fine_height()), side))) return false;
    body_.x += side;
    return true;
}

bool Simulator::Step::is_fatal_height(Milli y) const {
    // On a steep slope, the hero cannot stand at every height, and may have to take off a little higher.
    const Milli excess = simulator_.take_off_height_ - y - movement_.max_drop;
    return movement_.fatal_falls && hero_.state == State::InAir && excess > 0 && excess >= world_.step_height() - 1;
}

void Simulator::Step::check_for_death() {
    if (hero_.state == State::Dead) return;
    if (world_.has_hazard(without_skin(space_at(fine_height())))) {
        die(Hero::Death::Hazard);
    } else if (body_.y < room_at(simulator_.course_, hero_.feet().x).y) {
        die(Hero::Death::OutOfRoom);
    } else if (has_fallen_too_far()) {
        die(Hero::Death::LongFall);
    }
}

void Simulator::Step::die(Hero::Death death) {
    hero_.state = State::Dead;
    hero_.death = death;
    hero_.riding = -1;
}

}  // namespace stagesmith::run
