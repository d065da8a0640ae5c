#include "model/play/room_play.hpp"
#include "model/play/run_play.hpp"
#include "pages/play/hero_painter.hpp"
#include "pages/play/play_mode.hpp"

namespace stagesmith::editor {
namespace {

/// How tall the hero is on screen in a run.
constexpr double hero_pixels = 42;

std::optional<Point> in_room(std::optional<Point> in_picture) {
    return in_picture ? std::optional(flipped(*in_picture)) : std::nullopt;
}

/// Only those that this hero has a use for.
std::vector<PlayControl> controls_of(const run::Movement& movement) {
    const char* jump = movement.wall_jump == run::WallJump::None ? "Jump" : "Jump, wall jump";
    if (movement.air_jumps > 0)
        jump = movement.wall_jump == run::WallJump::None ? "Jump, air jump" : "Jump, air or wall jump";
    std::vector<PlayControl> controls{{"← →", "Stick", "Run"}, {"Space", "A", jump}, {"↑ ↓", "", "Climb"}};
    if (movement.drop_through) controls.push_back({"↓ + Space", "", "Drop"});
    if (movement.dash_distance > 0) controls.push_back({"X", "X", "Dash"});
    return controls;
}

PlayFraming framing_of(const play::Playthrough& playthrough) {
    const run::Simulator& simulator = playthrough.simulator();
    Rect bounds = simulator.course().rooms.front();
    for (const Rect room : simulator.course().rooms) bounds = bounds.joined(room);
    return {flipped(simulator.hero().body.centre()), flipped(bounds).grown(one / 2),
            hero_pixels * one / simulator.movement().body_height};
}

class RunMode final : public PlayMode {
public:
    RunMode(const Workspace& workspace, std::optional<Point> at) : run_(workspace.shared_shown(), at) {}

    void update(Session& session, play::Buttons held, std::int32_t milliseconds) override {
        run_.follow(session.document().preset(), session.workspace().shared_shown());
        run_.playthrough().advance(held, milliseconds);
    }

    void restart(std::optional<Point> at) override { run_.playthrough().restart(in_room(at)); }

    void paint(Ui& ui, const Workspace& workspace, Canvas& canvas) override {
        view::View view;
        const std::vector<LayerSpec>& layers = workspace.generator().layers;
        view.layers = workspace.layers | layer_set(find_key(layers, "platforms"), find_key(layers, "doors"));
        const Rect seen = canvas.camera().to_world(canvas.camera().viewport());
        const run::Course& course = run_.playthrough().simulator().course();
        for (std::int32_t room = 0; room < count_of(course.rooms); ++room) {
            if (!flipped(course.rooms[room]).overlaps(seen)) continue;
            canvas.paint(ui, run_.scene_of(room).with(RoomScene::Parts::WithoutThoseOrPickups), view,
                         flipped(course.rooms[room].origin()));
        }
        paint_playthrough(ui, canvas, run_.playthrough());
    }

    PlayStatus status() const override { return run_.status(); }
    std::optional<PlayFraming> framing() const override { return framing_of(run_.playthrough()); }
    std::vector<PlayControl> controls() const override {
        return controls_of(run_.playthrough().simulator().movement());
    }

    std::vector<PlayAction> actions() override {
        if (run_.level_count() < 2) return {};
        return {{"next", run_.level() + 1 < run_.level_count() ? "Next level" : "First level", "Enter",
                 [this] { run_.go_to_next_level(); }, true, std::nullopt, "Start"}};
    }

private:
    RunPlay run_;
};

class RoomMode final : public PlayMode {
public:
    RoomMode(RoomEditorModel& model, std::optional<Point> at) : model_(model), room_(model, in_room(at)) {}

    void update(Session& session, play::Buttons held, std::int32_t milliseconds) override {
        model_.update(session.document());
        room_.follow(model_);
        room_.playthrough.advance(held, milliseconds);
    }

    void restart(std::optional<Point> at) override { room_.playthrough.restart(in_room(at)); }

    void paint(Ui& ui, const Workspace& /*workspace*/, Canvas& canvas) override {
        room_.follow(model_);  // A drag on the canvas has changed the room since update().
        paint_playthrough(ui, canvas, room_.playthrough);
    }

    PlayStatus status() const override { return status_of(room_.playthrough); }
    std::optional<PlayFraming> framing() const override { return framing_of(room_.playthrough); }
    std::vector<PlayControl> controls() const override { return controls_of(model_.review.movement()); }

private:
    RoomEditorModel& model_;
    RoomPlay room_;
};

}  // namespace

std::unique_ptr<PlayMode> run_play_mode(Session& session, std::optional<Point> at) {
    return std::make_unique<RunMode>(session.workspace(), at);
}

std::unique_ptr<PlayMode> room_play_mode(RoomEditorModel& model, std::optional<Point> at) {
    return std::make_unique<RoomMode>(model, at);
}

}  // namespace stagesmith::editor
