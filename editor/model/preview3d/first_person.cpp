#include "model/preview3d/first_person.hpp"

namespace stagesmith::editor {
namespace {

/// From the inside, the pace of the 2D walk would be a sprint.
constexpr std::int32_t slowdown = 2;
constexpr std::int32_t ms_between_turns = 380;
constexpr float turn_degrees_per_ms = 0.5F;
constexpr float look_degrees_per_pixel = 0.2F;
constexpr float usual_pitch = 9;

view::Vec middle_of(Point cell) {
    return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

/// The nearest of the four directions, in degrees clockwise from north.
float heading_of(view::Vec way) {
    return std::abs(way.x) > std::abs(way.y) ? std::copysign(90.F, way.x) : 90 + std::copysign(90.F, way.y);
}

}  // namespace

grid::Facing FirstPersonWalk::facing() const {
    return static_cast<grid::Facing>(std::lround(wanted_yaw_ / 90) & 3);
}

void FirstPersonWalk::look(view::Vec by) {
    wanted_yaw_ = yaw_ += by.x * look_degrees_per_pixel;
    pitch_ = std::clamp(pitch_ + by.y * look_degrees_per_pixel, -70.F, 70.F);
}

void FirstPersonWalk::turn(std::int32_t way, std::int32_t milliseconds) {
    ms_to_next_turn_ -= milliseconds;
    const bool is_new = std::exchange(turning_, way) != way;
    if (way != 0 && (is_new || ms_to_next_turn_ <= 0)) {
        wanted_yaw_ = 90 * (std::round(wanted_yaw_ / 90) + static_cast<float>(way));
        ms_to_next_turn_ = ms_between_turns;
    }
    const float most = turn_degrees_per_ms * static_cast<float>(milliseconds);
    yaw_ += std::clamp(wanted_yaw_ - yaw_, -most, most);
}

void FirstPersonWalk::face_nearest_doorway() {
    const grid::Location at = walk.walker()->location();
    std::optional<view::Vec> nearest;
    for (const grid::NamedDoorway& doorway : walk.walker()->map().floor(at.floor).doorways) {
        const view::Vec way = middle_of(doorway.area.origin()) - place_;
        if (!doorway.secret && (!nearest || length(way) < length(*nearest))) nearest = way;
    }
    yaw_ = wanted_yaw_ = nearest ? heading_of(*nearest) : 0;
    pitch_ = usual_pitch;
}

void FirstPersonWalk::follow_walker(std::int32_t milliseconds) {
    const grid::Walker& walker = *walk.walker();
    const grid::Location at = walker.location();
    const std::optional<grid::Location> before = std::exchange(last_location_, at);
    if (!before || (before != at && walker.step_count() == 0)) {
        place_ = middle_of(at.cell);
        face_nearest_doorway();
    } else if (walk.is_playing_solution() && before->cell != at.cell) {
        const float heading = heading_of(middle_of(at.cell) - middle_of(before->cell));
        wanted_yaw_ = yaw_ + std::remainder(heading - yaw_, 360.F);
    }
    const view::Vec way = middle_of(at.cell) - place_;
    const float distance = length(way);
    const float gone =
        std::max(1.F, distance) * static_cast<float>(milliseconds) / (slowdown * play::StepRepeater::repeat_ms);
    place_ = gone >= distance || distance > 4 ? middle_of(at.cell) : place_ + way * (gone / distance);
}

void FirstPersonWalk::update(play::Buttons held, std::int32_t milliseconds) {
    turn(held.direction().x, milliseconds);
    const Point step = step_towards(facing()) * -held.direction().y;
    walk.update({.left = step.x < 0, .right = step.x > 0, .up = step.y < 0, .down = step.y > 0},
                milliseconds / slowdown);
    if (walk.walker()) follow_walker(milliseconds);
}

Viewpoint FirstPersonWalk::viewpoint(const Scene3d& scene, view::Box viewport) const {
    const float height = std::min(0.6F * scene.blockout().wall_height, 1.4F);
    return {{place_.x, scene.ground_of(walk.walker()->location().floor) + height, place_.y},
            yaw_,
            pitch_,
            68,
            0.04F,
            90,
            viewport};
}

bool FirstPersonWalk::shows(const Scene3d::Node& node) const {
    const grid::Walker& walker = *walk.walker();
    if (node.page != walker.location().floor) return false;
    // While a change is on its way, the scene may be of another level.
    const grid::Floor& floor = walker.map().floor(node.page);
    const std::int32_t index = node.subject.index;
    if (node.kind == Scene3d::Node::Kind::Door)
        return index >= count_of(floor.doorways) || !walker.has_opened(node.page, index);
    if (node.kind != Scene3d::Node::Kind::Entity || index >= count_of(floor.entities)) return true;
    const grid::Entity& entity = floor.entities[index];
    if (entity.type == grid::EntityType::Key && walker.keys().opens(entity.lock)) return false;
    return length(middle_of(entity.cell) - place_) > 0.7F;
}

}  // namespace stagesmith::editor
