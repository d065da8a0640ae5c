#include "pages/rooms/rooms_page.hpp"

#include "model/rooms/find_seed_with_room.hpp"
#include "pages/library_files.hpp"
#include "pages/panels.hpp"
#include "widgets/picture_list.hpp"

#include <stagesmith/io/library_file.hpp>

namespace stagesmith::editor {
namespace {

void draw_jump(Ui& ui, Workspace& workspace) {
    const auto rows = [&](std::initializer_list<const char*> keys) {
        for (const char* key : keys) draw_parameter(ui, workspace, find_key(workspace.generator().params, key));
    };
    if (section(ui, "Jump")) rows({"max_gap", "max_rise", "max_drop"});
    if (section(ui, "Model and body", false)) rows({"reach_model", "support_tolerance", "body_width", "body_height"});
}

}  // namespace

void RoomsPage::load_asset_keys(Session& session) {
    const auto load = [&session](const io::Path& path) {
        const Result<std::string> keys = io::read_asset_keys(path);
        Preset changed = session.document().preset();
        const Status applied = keys ? io::apply_setting(changed, "known_asset_keys=" + *keys) : keys.error();
        if (!applied) session.messages().error = applied.error();
        session.document().edit("The game's asset keys", std::move(changed));
    };
    dialogs_.open(file_browser(
        {FileRequest::Purpose::Open, "The game's asset keys, one a line", "Load", {".txt", ".csv"}, "", load},
        session.settings()));
}

void RoomsPage::step_selection(int direction) {
    const std::vector<int> listed = model_.listed();
    if (!listed.empty()) model_.select(next_listed(listed, model_.selected(), direction));
}

void RoomsPage::add_commands(Session& session, std::vector<Command>& list) {
    model_.update(session.document());
    Menu menu(list, "Room");
    menu.add("Previous room", {{"Up"}}, [this] { step_selection(-1); });
    menu.add("Next room", {{"Down"}}, [this] { step_selection(1); });
    menu.line();
    menu.add("Move things", {{"V"}, {"Esc"}}, [this] { room_canvas_.pen.reset(); }).checked = !room_canvas_.pen;
    for (const PlatformKind kind :
         {PlatformKind::Solid, PlatformKind::OneWay, PlatformKind::Ladder, PlatformKind::Hazard}) {
        menu.add("Draw: " + title_of(key_of(kind)), {{text("{}", static_cast<int>(kind) + 1)}},
                 [this, kind] { room_canvas_.pen = kind; })
            .checked = room_canvas_.pen == kind;
    }
    menu.line();
    menu.add("Duplicate the platform", {ctrl("D")}, [this] { model_.duplicate_platform(); }).enabled =
        model_.platform() >= 0;
    menu.add("Delete the platform", {{"Delete"}, {"Backspace"}}, [this] { model_.delete_platform(); }).enabled =
        model_.platform() >= 0;
}

void RoomsPage::draw(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    // A prototype that was selected in the design view, or by a click on its problem, is the one to show here.
    if (std::exchange(followed_, workspace.selection) != workspace.selection &&
        followed_.kind == static_cast<int>(run::Thing::Prototype))
        model_.select(followed_.index);
    model_.update(workspace.document);
    Columns columns = split_columns(ui, session.settings(), area);

    problems_.draw(ui, columns.right, 0.4F, [&] {
        draw_room_problems(ui, model_);
        const run::RoomCheck* check = model_.review.check_of(model_.selected());
        if (check && check->usable() && button(ui, "room.in_a_run", "Show it in a run", {.width = width_left()}))
            find_seed_with_room(session, model_.selected());
    });
    {
        const Region region(ui, "room fields", columns.right, {12, 10}, Region::Scroll::Vertical);
        draw_jump(ui, workspace);
        draw_room_fields(ui, model_);
    }
    {
        const Region region(ui, "room filters", cut_top(columns.left, ui.px(80)), {12, 10});
        draw_library_list(ui, session, dialogs_, [&] {
            if (list_item(ui, "Check against the game's asset keys…")) load_asset_keys(session);
        });
        draw_room_filters(ui, model_);
    }
    buttons_.draw(ui, columns.left, 0.5F, [&] {
        const float third = (width_left() - ui.px(6)) / 3;
        if (button(ui, "room.add", "Add", {.width = third})) model_.add_room();
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "room.duplicate", "Duplicate", {Look::Plain, third, model_.room() != nullptr}))
            model_.duplicate_room();
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "room.delete", "Delete", {Look::Plain, third, model_.room() != nullptr})) model_.delete_room();
    });
    // What the controls above changed shows in this same frame.
    if (!model_.update(workspace.document)) ui.redraw_in(0);
    {
        const Region region(ui, "room list", columns.left, {8, 2}, Region::Scroll::Vertical);
        // The list's height settles a frame after the page opens, and the selected room must stay in sight.
        const std::pair place(model_.selected(), columns.left.height());
        draw_room_list(ui, model_, std::exchange(scrolled_to_, place) != place);
    }
    pools_.draw(ui, columns.middle, 0.3F, [&] { draw_pools(ui, model_); });
    room_canvas_.draw_tools(ui, cut_top(columns.middle, ui.px(41)));
    model_.update(workspace.document);
    hints = room_canvas_.draw(ui, model_, columns.middle);
}

}  // namespace stagesmith::editor
