#include "model/play/arena_play.hpp"
#include "pages/play/overlay.hpp"
#include "pages/play/play_mode.hpp"

namespace stagesmith::editor {
namespace {

/// An arena that would be smaller than this at its true scale is not measured in pixels, and is fitted.
constexpr double least_arena_pixels = 200;

class ArenaMode final : public PlayMode {
public:
    ArenaMode(const Workspace& workspace, std::optional<Point> at) : walk_(workspace.shared_shown(), at) {}

    void update(Session& session, play::Buttons held, std::int32_t milliseconds) override {
        walk_.follow(session.workspace().shared_shown());
        walk_.update(held, milliseconds);
    }

    void restart(std::optional<Point> at) override { walk_.restart(at); }

    void paint(Ui& ui, const Workspace& workspace, Canvas& canvas) override {
        view::View view;
        view.layers = workspace.layers;
        canvas.paint(ui, walk_.level().scenes.front(), view);
        Overlay overlay(ui, canvas);
        if (walk_.has_viewport()) dim_outside(overlay, walk_.walker().limits());
        overlay.line(std::vector(walk_.trail().begin(), walk_.trail().end()),
                     {.colour = trail_colour.faded(0.7F), .stroke = 2});
        overlay.player_disc(walk_.walker().centre(), walk_.walker().radius());
    }

    PlayStatus status() const override { return walk_.status(); }

    std::optional<PlayFraming> framing() const override {
        const Rect limits = walk_.walker().limits();
        const double scale = static_cast<double>(walk_.level().preset.generator->pixels_per_unit) / one;
        const bool is_tiny = scale * std::max(limits.width, limits.height) / one < least_arena_pixels;
        return PlayFraming{walk_.walker().centre(), limits, is_tiny ? 0 : scale};
    }

private:
    static void dim_outside(Overlay& overlay, Rect viewport) {
        const Box all = overlay.camera().viewport();
        const Box kept = overlay.camera().to_screen(viewport);
        const Colour colour = palette::canvas.faded(0.8F);
        overlay.painter().box({all.min, {all.max.x, kept.min.y}}, colour);
        overlay.painter().box({{all.min.x, kept.max.y}, all.max}, colour);
        overlay.painter().box({{all.min.x, kept.min.y}, {kept.min.x, kept.max.y}}, colour);
        overlay.painter().box({{kept.max.x, kept.min.y}, {all.max.x, kept.max.y}}, colour);
        overlay.box(viewport, {.colour = palette::accent, .stroke = 1.5F});
    }

    ArenaPlay walk_;
};

}  // namespace

std::unique_ptr<PlayMode> arena_play_mode(Session& session, std::optional<Point> at) {
    return std::make_unique<ArenaMode>(session.workspace(), at);
}

}  // namespace stagesmith::editor
