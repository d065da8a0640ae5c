#pragma once

#include "pages/design/failure_space.hpp"
#include "pages/play/play.hpp"
#include "pages/preview3d/canvas3d.hpp"
#include "pages/selection_commands.hpp"
#include "pages/tool_strip.hpp"

namespace stagesmith::editor {

/// The level as a 3D blockout, beside its parameters.
class Preview3dPage final : public Page {
public:
    Preview3dPage(Dialogs& dialogs, Play& play) : dialogs_(dialogs), play_(play) {}

    void draw(Ui& ui, Session& session, Box area) override;
    Canvas* canvas(Session& /*session*/) override { return nullptr; }
    std::function<void(double)> zoom_action(Session& session) override;
    void fit(Session& /*session*/) override { canvas_.fit(); }
    void add_commands(Session& session, std::vector<Command>& list) override;
    std::optional<PlayArea> play_area(Session& session) override;
    std::unique_ptr<PlayMode> start_play(Session& session, std::optional<Point> at) override;

    /// The picture is behind the level.
    bool busy() const { return follower_.busy(); }
    /// Frees the scene, while another page is in view.
    void release();

private:
    void draw_tools(Ui& ui, Session& session);
    std::optional<Point> place_for_commands(Session& session);
    void add_zoom_command(const Workspace& workspace, Menu& menu);
    void draw_side(Ui& ui, Session& session, Box area);
    void draw_scene(Ui& ui, Session& session, Box area);
    void save_view(Session& session);
    void export_scene(Session& session);

    Dialogs& dialogs_;
    Play& play_;
    SceneFollower follower_;
    Canvas3d canvas_;
    std::weak_ptr<FirstPersonWalk> person_;  ///< Play owns it.
    ContextMenu menu_;
    ToolStrip tools_{"3d tools"};
    FailureSpace failure_space_;
    Footer problems_{"problems"};
};

}  // namespace stagesmith::editor
