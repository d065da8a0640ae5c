#pragma once

#include "model/play/replay_ghost.hpp"
#include "pages/play/play.hpp"
#include "pages/rooms/room_canvas.hpp"

namespace stagesmith::editor {

/// The room library: its list on the left, one room in the middle, and the hero's and the room's fields on the right.
class RoomsPage final : public Page {
public:
    RoomsPage(Dialogs& dialogs, Play& play) : dialogs_(dialogs), play_(play) {}

    void draw(Ui& ui, Session& session, Box area) override;
    Canvas* canvas(Session& /*session*/) override { return &room_canvas_.canvas; }
    void fit(Session& /*session*/) override { room_canvas_.wants_fit = true; }
    void add_commands(Session& session, std::vector<Command>& list) override;
    const Canvas* play_canvas(Session& session) override;
    std::unique_ptr<PlayMode> start_play(Session& session, std::optional<Point> at) override;

private:
    void toggle_ghost() { ghost_.is_on() ? ghost_.stop() : ghost_.start(); }
    void draw_ghost_button(Ui& ui);
    /// Moves the ghost on, too.
    RoomCanvas::Motion motion(Ui& ui, Session& session);
    void load_asset_keys(Session& session);
    void step_selection(int direction);

    Dialogs& dialogs_;
    Play& play_;
    RoomEditorModel model_;
    RoomCanvas room_canvas_;
    ReplayGhost ghost_;
    double ghost_owed_ms_ = 0;
    int last_frame_ = 0;  ///< The last that drew this page.
    Footer problems_{"problems"};
    Footer buttons_{"room buttons"};
    Footer pools_{"pools"};
    Subject followed_;  ///< The design view's selection, when this page last looked.
    std::pair<int, float> scrolled_to_;
    std::vector<Subject> fields_of_;  ///< The parts whose fields were last scrolled into sight.
};

DialogFunction import_dialog(Session& session, std::shared_ptr<MapImport> import);

Colour colour_of(run::Grade grade);

/// These draw into the current region.
void draw_room_filters(Ui& ui, RoomEditorModel& model);
void draw_room_list(Ui& ui, RoomEditorModel& model, bool scroll_to_selected);
void draw_pools(Ui& ui, RoomEditorModel& model);
/// The selected platform's, marker's or door's fields.
void draw_part_fields(Ui& ui, RoomEditorModel& model);
void draw_hero_fields(Ui& ui, Workspace& workspace);
void draw_room_fields(Ui& ui, RoomEditorModel& model);
/// Why no run can be made from the library, if none can.
void draw_library_errors(Ui& ui, RoomEditorModel& model);
void draw_room_problems(Ui& ui, RoomEditorModel& model, Workspace& workspace);

}  // namespace stagesmith::editor
