#include "model/play/grid_play.hpp"
#include "pages/play/grid_painter.hpp"
#include "pages/play/play_mode.hpp"

namespace stagesmith::editor {
namespace {

constexpr double pixels_per_cell = 22;

class GridMode final : public PlayMode {
public:
    GridMode(Session& session, std::optional<Point> at, bool& has_fog)
        : walk_(session.tasks(), session.workspace().shared_shown(), location_at(session.workspace().page(), at)),
          has_fog_(has_fog) {}

    void update(Session& session, play::Buttons held, std::int32_t milliseconds) override {
        walk_.follow(session.workspace().shared_shown());
        walk_.update(held, milliseconds);
        if (!walk_.walker()) return;
        const grid::Location at = walk_.walker()->location();
        session.workspace().turn_to(at.floor);
        glide_to(centre_of_cell(at.cell), milliseconds);
    }

    void restart(std::optional<Point> at) override {
        walk_.restart(location_at(walk_.walker() ? walk_.walker()->location().floor : 0, at));
    }

    void paint(Ui& ui, const Workspace& workspace, Canvas& canvas) override {
        if (walk_.walker()) painter_.paint(ui, workspace, canvas, walk_, drawn_at_, has_fog_);
    }

    PlayStatus status() const override { return walk_.status(); }

    std::optional<PlayFraming> framing() const override {
        const grid::Walker* walker = walk_.walker();
        if (!walker) return std::nullopt;
        const Rect cells = walker->map().floor(walker->location().floor).cells.bounds();
        return PlayFraming{drawn_at_, cells.scaled(one), pixels_per_cell};
    }

    std::vector<PlayAction> actions() override {
        return {solution_action(walk_), {"fog", "Fog", "G", [this] { has_fog_ = !has_fog_; }, true, has_fog_}};
    }

private:
    /// The player is drawn moving between cells, and a little behind the walk.
    void glide_to(Point target, std::int32_t milliseconds) {
        const Point way = target - drawn_at_;
        const std::int64_t distance = square_root(distance_squared(target, drawn_at_));
        const std::int64_t gone = std::max<std::int64_t>(one, distance) * milliseconds / play::StepRepeater::repeat_ms;
        if (distance > 3 * one || gone >= distance) {
            drawn_at_ = target;
        } else {
            drawn_at_ = drawn_at_ +
                        Point{static_cast<Milli>(way.x * gone / distance), static_cast<Milli>(way.y * gone / distance)};
        }
    }

    GridPlay walk_;
    GridPainter painter_;
    bool& has_fog_;
    Point drawn_at_;
};

}  // namespace

std::optional<grid::Location> location_at(std::int32_t floor, std::optional<Point> place) {
    if (!place) return std::nullopt;
    return grid::Location{floor, {place->x / one, place->y / one}};
}

PlayAction solution_action(GridPlay& walk) {
    const bool is_playing = walk.is_playing_solution();
    return {"solution",
            is_playing ? "Stop the solution" : "Play the solution",
            "Enter",
            [&walk, is_playing] { is_playing ? walk.stop_solution() : walk.play_solution(); },
            walk.can_play_solution(),
            std::nullopt,
            "Start"};
}

std::unique_ptr<PlayMode> grid_play_mode(Session& session, std::optional<Point> at, bool& has_fog) {
    return std::make_unique<GridMode>(session, at, has_fog);
}

}  // namespace stagesmith::editor
