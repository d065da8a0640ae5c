#pragma once

#include "pages/design/edit_tool.hpp"
#include "pages/design/failure_space.hpp"
#include "pages/design/pin_tool.hpp"
#include "pages/flow/flow_view.hpp"
#include "pages/play/play.hpp"

namespace stagesmith::editor {

/// Parameters and the selection on the left, the level and its timeline in the middle, and its layers, metrics and
/// problems on the right.
class DesignPage final : public Page {
public:
    explicit DesignPage(Play& play) : play_(play) {}
    void draw(Ui& ui, Session& session, Box area) override;
    Canvas* canvas(Session& session) override;
    void fit(Session& session) override;
    void add_commands(Session& session, std::vector<Command>& list) override;
    const Canvas* play_canvas(Session& session) override;
    std::unique_ptr<PlayMode> start_play(Session& session, std::optional<Point> at) override;

private:
    /// What Escape goes back to during a drag.
    struct BeforePress {
        Preset preset;
        std::vector<Subject> selected;
    };

    void draw_play(Ui& ui, Workspace& workspace, Box area);
    void draw_level(Ui& ui, Session& session, Box area);
    void paint_level(Ui& ui, Session& session, Canvas& canvas, Subject hovered, Box legend) const;
    static Subject thing_at_pointer(const Ui& ui, Workspace& workspace, const Canvas& canvas);
    void use_tools(Ui& ui, Session& session, const Canvas& canvas, Canvas::Input input, Subject hovered);
    std::optional<Point> place_for_commands(const Workspace& workspace);
    void add_escape(Workspace& workspace, std::vector<Command>& list);
    void aim_camera(const Ui& ui, Workspace& workspace, Canvas& canvas);
    void draw_side(Ui& ui, Workspace& workspace, Box area);

    void describe_pointer(Ui& ui, const Workspace& workspace, Point place, Subject hovered);

    Play& play_;
    std::map<const Workspace*, Canvas> canvases_;
    EditTool edit_tool_;
    PinTool pin_tool_;
    FlowView flow_;
    SelectionBox box_;
    ContextMenu menu_;
    ToolStrip tools_{"level tools"};
    FailureSpace failure_space_;
    BeforePress before_press_;
    Rect bounds_shown_;
    bool follows_a_drag_ = false;  ///< The level that is shown, or on its way, comes from a drag.
    Seed seed_shown_ = 0;
    Footer problems_{"problems"};
    Footer selection_{"inspector"};
};

}  // namespace stagesmith::editor
