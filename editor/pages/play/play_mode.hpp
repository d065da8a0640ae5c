#pragma once

#include "canvas/canvas.hpp"
#include "model/play/play_status.hpp"
#include "model/session/session.hpp"

#include <stagesmith/grid/walk.hpp>
#include <stagesmith/play/buttons.hpp>

namespace stagesmith::editor {

class GridPlay;
class RoomEditorModel;

/// A key that is held to move, for the list on screen.
struct PlayControl {
    const char* keys;
    const char* gamepad;
    const char* effect;
};

/// Something to do during Play. Each has a button and a menu command.
struct PlayAction {
    const char* name;
    std::string label;
    const char* key;
    std::function<void()> run;
    bool enabled = true;
    std::optional<bool> checked{};  ///< For one that turns something on and off.
    const char* gamepad = "";
};

/// What the camera should show, in the picture's coordinates.
struct PlayFraming {
    Point player;
    Rect bounds;
    double pixels_per_unit = 0;  ///< To begin with, at an interface size of 100 %. 0 fits the bounds.
};

/// Play for one kind of level. Places are in the coordinates of the picture that it paints.
class PlayMode {
public:
    virtual ~PlayMode() = default;

    virtual void update(Session& session, play::Buttons held, std::int32_t milliseconds) = 0;
    virtual void restart(std::optional<Point> at) = 0;
    virtual void paint(Ui& ui, const Workspace& workspace, Canvas& canvas) = 0;

    virtual PlayStatus status() const = 0;
    /// Nothing while there is no player yet.
    virtual std::optional<PlayFraming> framing() const = 0;
    virtual std::vector<PlayControl> controls() const { return {{"← ↑ ↓ →", "Stick", "Walk"}}; }
    virtual std::vector<PlayAction> actions() { return {}; }
};

// These play the workspace's shown level, which must be finished and of their kind. `at` is in the level's own picture.
std::unique_ptr<PlayMode> grid_play_mode(Session& session, std::optional<Point> at, bool& has_fog);
std::unique_ptr<PlayMode> arena_play_mode(Session& session, std::optional<Point> at);
std::unique_ptr<PlayMode> run_play_mode(Session& session, std::optional<Point> at);

// For a walk on a grid, in 2D or in 3D.
std::optional<grid::Location> location_at(std::int32_t floor, std::optional<Point> place);
PlayAction solution_action(GridPlay& walk);

/// Plays the model's room. It paints only what moves, over the room's own picture.
std::unique_ptr<PlayMode> room_play_mode(RoomEditorModel& model, std::optional<Point> at);

}  // namespace stagesmith::editor
