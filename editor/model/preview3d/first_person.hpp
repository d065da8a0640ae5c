#pragma once

#include "model/play/grid_play.hpp"
#include "model/preview3d/scene3d.hpp"

namespace stagesmith::editor {

/// Play's walk on a grid, seen through the player's eyes. Up and down step along the way that is faced, and left and
/// right make a quarter turn.
class FirstPersonWalk {
public:
    FirstPersonWalk(Tasks& tasks, std::shared_ptr<GenerationResult> level, std::optional<grid::Location> near_to)
        : walk(tasks, std::move(level), near_to) {}

    void update(play::Buttons held, std::int32_t milliseconds);
    /// Turns the head freely, by a drag in pixels. Steps go along the nearest of the four directions.
    void look(view::Vec by);
    grid::Facing facing() const;

    /// The player must have been placed: see GridPlay::walker().
    Viewpoint viewpoint(const Scene3d& scene, view::Box viewport) const;
    /// The player's floor, without open doors, keys that are held, and what is in the player's own cell.
    bool shows(const Scene3d::Node& node) const;

    GridPlay walk;

private:
    void turn(std::int32_t way, std::int32_t milliseconds);
    void follow_walker(std::int32_t milliseconds);
    void face_nearest_doorway();

    view::Vec place_;  ///< Where the eye is, in cells. It trails the walk.
    float yaw_ = 0;
    float wanted_yaw_ = 0;
    float pitch_ = 0;
    std::int32_t turning_ = 0;
    std::int32_t ms_to_next_turn_ = 0;
    std::optional<grid::Location> last_location_;
};

}  // namespace stagesmith::editor
