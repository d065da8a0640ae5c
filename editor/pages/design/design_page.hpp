#pragma once

#include "pages/design/edit_tool.hpp"
#include "pages/design/pin_tool.hpp"
#include "pages/flow/flow_view.hpp"
#include "pages/play/play.hpp"

namespace stagesmith::editor {

/// Parameters on the left, the level and its timeline in the middle, and what there is to know about it on the right.
class DesignPage final : public Page {
public:
    DesignPage(Dialogs& dialogs, Play& play) : dialogs_(dialogs), play_(play) {}
    void draw(Ui& ui, Session& session, Box area) override;
    Canvas* canvas(Session& session) override;
    void fit(Session& session) override;
    void add_commands(Session& session, std::vector<Command>& list) override;
    const Canvas* play_canvas(Session& session) override;
    std::unique_ptr<PlayMode> start_play(Session& session, std::optional<Point> at) override;

private:
    void draw_play(Ui& ui, Workspace& workspace, Box area);
    void draw_level(Ui& ui, Session& session, Box area);
    void aim_camera(const Ui& ui, Workspace& workspace, Canvas& canvas);
    void draw_side(Ui& ui, Workspace& workspace, Box area);

    void describe_pointer(Ui& ui, const Workspace& workspace, Point place, Subject hovered);

    Dialogs& dialogs_;
    Play& play_;
    std::map<const Workspace*, Canvas> canvases_;
    EditTool edit_tool_;
    PinTool pin_tool_;
    FlowView flow_;
    Rect bounds_shown_;
    bool follows_a_drag_ = false;  ///< The level that is shown, or on its way, comes from a drag.
    Seed seed_shown_ = 0;
    Footer problems_{"problems"};
    Footer metrics_{"metrics"};
    Footer selection_{"inspector"};
};

}  // namespace stagesmith::editor
