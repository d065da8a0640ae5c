#include "pages/templates/templates_page.hpp"

#include "canvas/template_painter.hpp"
#include "pages/library_files.hpp"
#include "widgets/picture_list.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr float orientations_height = 104;

void draw_template_row(Ui& ui, TemplateModel& model, int position) {
    const RoomTemplate& room = model.templates()[position];
    PictureRow row = picture_row(ui, "template." + room.id, position == model.selected(), ui.px(56));
    if (row.clicked) model.select(position);
    paint_thumbnail(ui, model.picture_of(position), row.picture);
    draw_text(ui, row.title, room.id, palette::text);
    const std::vector<Problem>* faults = model.faults_of(position);
    if (!faults) return;
    const WithFont small(ui, Font::Small);
    draw_text(ui, cut_left(row.note, ui.px(16)), faults->empty() ? icon::passed : icon::error,
              faults->empty() ? palette::good : palette::error);
    if (const std::optional<std::int64_t> picks = model.picks_of(position)) {
        const std::string words = *picks > 0 ? grouped(*picks) + "×" : "never used";
        draw_text(ui, cut_right(row.note, text_width(words) + ui.px(6)), words,
                  *picks > 0 ? palette::text : palette::warning, Align::Right);
    }
    draw_text(ui, row.note, faults->empty() ? joined(room.tags) : "Cannot be used",
              faults->empty() ? palette::muted : palette::error);
    if (!faults->empty()) ui.name_area("broken." + room.id, row.note);
}

}  // namespace

void TemplatesPage::step_selection(int direction) {
    const std::vector<int> listed = model_.listed();
    if (!listed.empty()) model_.select(next_listed(listed, model_.selected(), direction));
}

void TemplatesPage::add_commands(Session& session, std::vector<Command>& list) {
    model_.update(session.workspace());
    Menu menu(list, "Template");
    menu.add("Previous template", {{"Up"}}, [this] { step_selection(-1); });
    menu.add("Next template", {{"Down"}}, [this] { step_selection(1); });
    // With a door or an entity selected, the key duplicates that.
    menu.add("Duplicate the template", model_.parts.empty() ? std::vector{ctrl("D")} : std::vector<Key>(),
             [&] { tell_if_refused(session.messages(), model_.duplicate()); })
        .enabled = model_.selected_template() != nullptr;
    menu.line();
    template_canvas_.add_tool_commands(menu);
    template_canvas_.add_edit_commands(model_, session.messages(), list);
}

void TemplatesPage::draw_list(Ui& ui, Session& session, Box area) {
    {
        const Region region(ui, "template filter", cut_top(area, ui.px(80)), {12, 10});
        draw_library_list(ui, session, dialogs_);
        live_text_field(ui, "template.filter", model_.filter, width_left(), "Search ids and tags");
    }
    buttons_.draw(ui, area, 0.5F, [&] {
        const ButtonStyle third{Look::Plain, (width_left() - ui.px(6)) / 3, model_.selected_template() != nullptr};
        if (button(ui, "template.add", "Add", {.width = third.width}))
            tell_if_refused(session.messages(), model_.add());
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "template.duplicate", "Duplicate", third))
            tell_if_refused(session.messages(), model_.duplicate());
        ImGui::SameLine(0, ui.px(3));
        if (button(ui, "template.delete", "Delete", third)) model_.remove();
    });
    if (!model_.update(model_.workspace())) ui.redraw_in(0);
    const Region region(ui, "template list", area, {8, 2}, Region::Scroll::Vertical);
    const std::vector<int> listed = model_.listed();
    if (listed.empty() && !model_.filter.empty()) label(ui, "No template has these words.", palette::muted);
    // The list's height settles a frame after the page opens, and the selected template must stay in sight.
    const std::pair place(model_.selected(), area.height());
    picture_list(ui, listed, model_.selected(), std::exchange(scrolled_to_, place) != place,
                 [&](int position) { draw_template_row(ui, model_, position); });
}

/// For a generated shape it shows some of its drawings instead.
void TemplatesPage::draw_orientations(Ui& ui, Box area) {
    const Region region(ui, "orientations", area, {10, 6});
    edge_line(Box::at(area.min, {area.width(), ui.px(1)}));
    const RoomTemplate* room = model_.selected_template();
    if (!room || model_.picture_of(model_.selected()).cells.empty()) return;
    constexpr int most = 8;
    const int turns = room->rotate ? 4 : 1;
    const int count = room->is_generated() ? most : turns * (room->mirror ? 2 : 1);
    label(ui, room->is_generated() ? "Example shapes" : text("{} orientation{s}", count), palette::muted, Font::Small);
    const Vec size{std::min(ui.px(90), std::floor(width_left() / most) - ui.px(3)), ui.px(70)};
    for (int index = 0; index < count; ++index) {
        const WithId id(index);
        if (index > 0) ImGui::SameLine(0, ui.px(3));
        if (ImGui::InvisibleButton("orientation", {std::max(1.F, size.x), size.y})) template_canvas_.variant = index;
        ui.name_item(text("orientation.{}", index));
        if (room->is_generated()) {
            paint_thumbnail(ui, flow::drawn_template(*room, index), last_item_box());
            if (index == template_canvas_.variant) outline_box(last_item_box(), palette::accent, ui.px(3), ui.px(1));
        } else {
            paint_thumbnail(ui, *room, last_item_box(), grid::turning(index % turns, index >= turns));
            tooltip(ui, text("{} {}°", index >= turns ? "Mirrored, and turned" : "Turned", 90 * (index % turns)));
        }
    }
}

void TemplatesPage::draw(Ui& ui, Session& session, Box area) {
    Workspace& workspace = session.workspace();
    model_.update(workspace);
    Columns columns = split_columns(ui, session.settings(), area);
    verdict_.draw(ui, columns.right, 0.4F, [&] { draw_template_verdict(ui, session, model_); });
    {
        const Region region(ui, "template fields", columns.right, {12, 10}, Region::Scroll::Vertical);
        draw_template_fields(ui, model_);
    }
    // What each part changes shows in the next, in this same frame.
    model_.update(workspace);
    draw_list(ui, session, columns.left);
    template_canvas_.draw_tools(ui, model_, columns.middle);
    const Box orientations = cut_bottom(columns.middle, ui.px(orientations_height));
    model_.update(workspace);
    hints = template_canvas_.draw(ui, model_, session.messages(), columns.middle);
    draw_orientations(ui, orientations);
}

}  // namespace stagesmith::editor
