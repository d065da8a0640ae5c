// A step under gravity.
#include "platformer/simulator/step.hpp"

#include <tuple>

namespace stagesmith::run {

void Simulator::Step::fly() {
    if (input_.cut_jump && arc_.can_be_cut && arc_.time < 0) {
        // What is left of the rise shrinks to a ninth, so that its speed falls to a third.
        const std::int32_t take_offs = hero_.take_offs;
        launch((arc_.peak - body_.y) / 9, false);
        hero_.take_offs = take_offs;
    }
    const FineHeight next = height_at(arc_.time + 1);
    const FineHeight press = 2 * FineHeight{body_.y + (arc_.time < 0 ? input_.press_after : -input_.press_after)};
    const bool is_due = input_.press_after == 0 || (arc_.time < 0 ? press <= next : press >= next);
    bool has_pressed = false;
    if (is_due && (input_.jump || input_.dash || input_.grab)) {
        if (input_.press_after > 0 && !move_to(press)) return;
        has_pressed = press_in_air();
    }
    if (!has_pressed) {
        ++arc_.time;
        move_to(next);
    }
    if (hero_.state == Hero::State::InAir && input_.steer != 0) shift(hero_.facing);
}

bool Simulator::Step::press_in_air() {
    if (input_.jump && jump_off_wall()) return true;
    if (input_.jump && hero_.air_jumps_left > 0) {
        --hero_.air_jumps_left;
        launch(std::clamp(input_.jump_height, 0, movement_.max_rise), true);
        return true;
    }
    if (input_.dash && hero_.has_dash) {
        start_dash();
        return true;
    }
    return input_.grab && !has_fallen_too_far() && grab_ladder();
}

bool Simulator::Step::jump_off_wall() {
    if (movement_.wall_jump == WallJump::None) return false;
    const std::int32_t side = (world_.has_wall(body_, 1) ? 1 : 0) - (world_.has_wall(body_, -1) ? 1 : 0);
    // Between two walls at once, either may come next.
    if (side == 0 && !world_.has_wall(body_, 1)) return false;
    if (side != 0 && side == simulator_.last_wall_ && movement_.wall_jump == WallJump::Between) return false;
    simulator_.last_wall_ = side;
    launch(std::clamp(input_.jump_height, 0, movement_.max_rise), true);
    return true;
}

Simulator::Step::FineHeight Simulator::Step::height_at(std::int64_t time) const {
    const std::int64_t fallen = squared(time) * 4 * movement_.max_rise;
    const std::int64_t scale = squared(movement_.max_gap);
    return 2 * (arc_.peak - fallen / scale) - (fallen % scale != 0 ? 1 : 0);
}

void Simulator::Step::set_height(FineHeight height) {
    arc_.is_between = height % 2 != 0;
    body_.y = static_cast<Milli>((height + (arc_.is_between ? 1 : 0)) / 2);
}

Rect Simulator::Step::space_at(FineHeight height) const {
    const Milli between = height % 2 != 0 ? 1 : 0;
    return {body_.x, static_cast<Milli>((height - between) / 2), body_.width, body_.height + between};
}

bool Simulator::Step::move_to(FineHeight height) {
    const Rect before = space_at(fine_height());
    const bool arrived = height > fine_height() ? rise_to(height) : fall_to(height);
    // A fast fall could pass a thin hazard between two steps.
    const Rect after = space_at(fine_height());
    if (hero_.state != Hero::State::Dead && before.x == after.x &&
        world_.has_hazard(without_skin(before.joined(after))))
        die(Hero::Death::Hazard);
    return arrived && hero_.state != Hero::State::Dead;
}

bool Simulator::Step::rise_to(FineHeight height) {
    const Rect way = without_skin(body_.joined(space_at(height)));
    std::optional<Milli> ceiling;
    for (const std::int32_t index : world_.near(way)) {
        const Platform& platform = world_[index];
        if (platform.y >= body_.end_y() && world_.overlaps_solid(platform, way))
            ceiling = std::min(platform.y, ceiling.value_or(platform.y));
    }
    if (!ceiling) {
        // A platform that rises faster than the hero may catch up with it, as in a fall.
        return fall_to(height);
    }
    body_.y = *ceiling - body_.height;
    arc_ = {body_.y};
    return false;
}

bool Simulator::Step::fall_to(FineHeight height) {
    if (!slide_clear_of_slopes(height)) return false;
    const auto rank = [&](Ground ground) {
        const Platform& platform = world_[ground.platform];
        const bool is_chosen = ground.platform == input_.land_on;
        return std::tuple(ground.y + (is_chosen ? slack_on(platform) : 0), is_chosen,
                          platform.kind == PlatformKind::Spring, !platform.moves());
    };
    const FineHeight from = fine_height();
    std::optional<Ground> best;
    // Wide enough that the list stays the same while footholds are looked for.
    for (const std::int32_t index :
         world_.near(space_at(from).joined(space_at(height)).grown(16 * touching_distance))) {
        if (std::ranges::find(simulator_.dropped_from_, index) != simulator_.dropped_from_.end()) continue;
        const std::optional<Ground> ground =
            world_[index].moves() ? ground_on_moving(index, from, height) : ground_on(index, from, height);
        if (ground && (!best || rank(*ground) > rank(*best))) best = ground;
    }
    if (best) {
        land(*best);
    } else {
        set_height(height);
    }
    return !best;
}

Milli Simulator::Step::slack_on(const Platform& chosen) const {
    return chosen.is_slope() ? touching_distance * world_.step_height() : 0;
}

std::optional<Milli> Simulator::Step::way_to_chosen(Rect top) const {
    const Milli way = way_to(body_, top);
    if (std::abs(way) > touching_distance) return std::nullopt;
    // A seam in a wall is no foothold: the body must be able to get on to the top.
    const Rect there{body_.x + way, top.end_y(), body_.width, body_.height};
    const bool can_get_on = overlap_in_x(without_skin(there), top) ||
                            (overlap_in_x(there, top) && world_.is_free(there)) ||
                            world_.is_free(strip_beside(there, there.x < top.x ? 1 : -1));
    return can_get_on ? std::optional(way) : std::nullopt;
}

std::optional<Milli> Simulator::Step::way_to_chosen_slope() const {
    const Platform& slope = world_[input_.land_on];
    const Rect peak{slope.kind == PlatformKind::SlopeUp ? slope.x + slope.width : slope.x, slope.top(), 0, 0};
    const Milli way = way_to(body_, world_.is_level_enough(slope, body_) ? slope.area() : peak);
    return std::abs(way) <= touching_distance ? std::optional(way) : std::nullopt;
}

std::optional<Simulator::Step::Ground> Simulator::Step::ground_on(std::int32_t index, FineHeight from,
                                                                  FineHeight to) const {
    const Platform& platform = world_[index];
    if (to >= from || platform.kind == PlatformKind::Ladder || platform.kind == PlatformKind::Hazard)
        return std::nullopt;
    const auto passes = [&](Milli top, Milli slack) {
        return 2 * FineHeight{top - slack} <= from && to < 2 * FineHeight{top + slack};
    };
    const Rect inner = without_skin(body_);
    const Milli top = world_.top_under(platform, body_);
    if (overlap_in_x(platform.area(), inner) && world_.is_level_enough(platform, inner) &&
        passes(world_.top_under(platform, inner), 0))
        return Ground{index, top};

    // A jump that peaks just at a ledge's height leaves one step to get over its edge.
    const bool steers_on = input_.steer != 0 && (input_.steer > 0) == (body_.x < platform.x);
    if (platform.blocks() && top == arc_.peak && steers_on && overlap_in_x(platform.area(), body_) && passes(top, 0) &&
        world_.is_free({body_.x, top, body_.width, body_.height}))
        return Ground{index, top};

    if (index != input_.land_on) return std::nullopt;
    const std::optional<Milli> way = platform.is_slope() ? way_to_chosen_slope() : way_to_chosen(platform.area());
    if (!way) return std::nullopt;
    const Milli there = world_.top_under(platform, body_.moved({*way, 0}));
    // A few steps on, the slope may be high enough.
    if (is_fatal_height(there)) return std::nullopt;
    return passes(there, slack_on(platform)) ? std::optional(Ground{index, there, *way}) : std::nullopt;
}

std::optional<Simulator::Step::Ground> Simulator::Step::ground_on_moving(std::int32_t index, FineHeight from,
                                                                         FineHeight to) const {
    const Rect area = simulator_.area_of(index);
    if (from < 2 * FineHeight{area_before(index).end_y()} || to >= 2 * FineHeight{area.end_y()} ||
        !world_.is_free(without_skin({body_.x, area.end_y(), body_.width, body_.height})))
        return std::nullopt;
    if (overlap_in_x(area, without_skin(body_))) return Ground{index, area.end_y()};
    const std::optional<Milli> way = index == input_.land_on ? way_to_chosen(area) : std::nullopt;
    return way ? std::optional(Ground{index, area.end_y(), *way}) : std::nullopt;
}

bool Simulator::Step::slide_clear_of_slopes(FineHeight height) {
    for (;;) {
        const std::span<const std::int32_t> near = world_.near(space_at(height));
        const auto steep = std::ranges::find_if(near, [&](std::int32_t index) {
            return !world_.is_level_enough(world_[index], without_skin(body_)) && world_[index].y <= body_.y &&
                   world_.overlaps_solid(world_[index], space_at(height)) &&
                   (index != input_.land_on || body_.y < world_[index].top() || !way_to_chosen_slope());
        });
        if (steep == near.end()) return true;
        const Platform& slope = world_[*steep];
        const std::int32_t downhill = slope.kind == PlatformKind::SlopeUp ? -1 : 1;
        const Rect next = space_at(fine_height()).moved({downhill, 0});
        // Two steep slopes that face each other would pass the body back and forth.
        const bool meets_another = std::ranges::any_of(near, [&](std::int32_t index) {
            return world_[index].is_slope() && world_[index].kind != slope.kind &&
                   world_.overlaps_solid(world_[index], {next.x, space_at(height).y, next.width, next.height});
        });
        if (meets_another || !shift(downhill)) {
            arc_ = {body_.y};
            // It is wedged, unless there is ground right under it.
            settle(2 * touching_distance * world_.step_height());
            return false;
        }
    }
}

void Simulator::Step::land(Ground ground) {
    const Platform& platform = world_[ground.platform];
    body_.x += ground.way;
    body_.y = ground.y;
    arc_.is_between = false;
    if (has_fallen_too_far()) {
        die(Hero::Death::LongFall);
        return;
    }
    hold_on(Hero::State::Standing);
    if (platform.moves()) hero_.riding = ground.platform;
    if (platform.kind == PlatformKind::Spring) launch(platform.launch, false);
}

}  // namespace stagesmith::run
