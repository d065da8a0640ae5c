#pragma once

#include "pages/page.hpp"
#include "pages/rooms/room_canvas.hpp"

namespace stagesmith::editor {

/// The room library: its list on the left, one room in the middle, and the hero's and the room's fields on the right.
class RoomsPage final : public Page {
public:
    explicit RoomsPage(Dialogs& dialogs) : dialogs_(dialogs) {}

    void draw(Ui& ui, Session& session, Box area) override;
    Canvas* canvas(Session& /*session*/) override { return &room_canvas_.canvas; }
    void fit(Session& /*session*/) override { room_canvas_.wants_fit = true; }
    void add_commands(Session& session, std::vector<Command>& list) override;

private:
    void load_asset_keys(Session& session);
    void step_selection(int direction);

    Dialogs& dialogs_;
    RoomEditorModel model_;
    RoomCanvas room_canvas_;
    Footer problems_{"problems"};
    Footer buttons_{"room buttons"};
    Footer pools_{"pools"};
    Subject followed_;  ///< The design view's selection, when this page last looked.
    std::pair<int, float> scrolled_to_;
    Subject fields_of_;  ///< The part whose fields were last scrolled into sight.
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
void draw_room_problems(Ui& ui, RoomEditorModel& model);

}  // namespace stagesmith::editor
