#include "pages/design/edit_tool.hpp"

#include <stagesmith/trace/element_roles.hpp>

#include "canvas/screen_painter.hpp"
#include "canvas/template_painter.hpp"
#include "model/document/grips.hpp"
#include "model/edits/level_selection.hpp"
#include "pages/selection_commands.hpp"
#include "widgets/text.hpp"

namespace stagesmith::editor {
namespace {

/// Shows where an entity would stand, in red where it cannot.
void paint_entity_at(Ui& ui, const view::Camera& camera, grid::EntityType type, Point cell, bool can_stand) {
    const Box box = cells_on_screen(camera, {cell.x, cell.y, 1, 1});
    if (!camera.viewport().contains(box.centre())) return;
    std::unique_ptr<Texture> no_texture;
    ScreenPainter painter(ui, no_texture);
    view::paint_symbol(painter, box, view::style_of(grid::role_of_entity(type)));
    outline_box(box.grown(ui.px(2)), can_stand ? palette::text : palette::error, ui.px(2), ui.px(2));
}

/// Says at the top of the canvas what a click does.
void paint_prompt(Ui& ui, Box canvas, const Placing& placing, bool corridors_are_links) {
    std::string words = placing.from_room < 0 ? "Click the corridor's first room." : "Click the room that it leads to.";
    if (placing.type == grid::EntityType::Key) {
        words = text("Click where the key of lock {} lies.", placing.lock);
    } else if (placing.type) {
        words = text("Click where the {} stands.", lower_case(title_of(grid::type_name(*placing.type))));
    } else if (corridors_are_links) {
        words += " Every seed gets this link.";
    }
    words += " Esc cancels.";
    const Vec size{std::min(text_width(words) + ui.px(24), canvas.width()), ui.px(28)};
    const Box card = Box::at({std::round(canvas.centre().x - size.x / 2), canvas.min.y + ui.px(8)}, size);
    fill_box(card, palette::panel.faded(0.95F), ui.px(6));
    outline_box(card, palette::accent, ui.px(6), ui.px(1));
    draw_text(ui, card, words, palette::text, Align::Centre);
    ui.name_area("canvas.placing", card);
}

void place_corridor(Ui& ui, Session& session, const view::Camera& camera, bool clicked) {
    GridEdits edits(session.workspace());
    std::optional<Placing>& placing = session.workspace().placing;
    const std::int32_t from = placing->from_room;
    const std::int32_t room = edits.room_at(cell_under(camera, pointer()));
    if (from >= 0) {
        const Vec start = camera.to_screen(edits.centre_of_room(from) * one + Point{one / 2, one / 2});
        ImGui::GetWindowDrawList()->AddLine(im(start), im(pointer()), im(room >= 0 ? palette::accent : palette::muted),
                                            ui.px(2));
    }
    if (!clicked || room < 0 || room == from) return;
    placing->from_room = room;
    if (from < 0) return;
    placing.reset();
    tell_if_refused(session.messages(), edits.add_corridor(from, room));
}

void place_entity(Ui& ui, Session& session, const view::Camera& camera, bool clicked) {
    GridEdits edits(session.workspace());
    std::optional<Placing>& placing = session.workspace().placing;
    const Point cell = cell_under(camera, pointer());
    paint_entity_at(ui, camera, *placing->type, cell, static_cast<bool>(edits.can_stand(*placing->type, cell)));
    if (!clicked) return;
    const Status added = edits.add_entity(*placing->type, cell, placing->lock, placing->class_name);
    if (added) placing.reset();
    tell_if_refused(session.messages(), added);
}

/// Shows the selection with `held` under the pointer and, with `is_dropped`, moves it there.
void drag_selection(Ui& ui, Session& session, const view::Camera& camera, Subject held, Point start, bool is_dropped) {
    const GridEdits on_a_grid(session.workspace());
    LevelSelection selection(session.workspace());
    Point by;
    if (const grid::Entity* entity = on_a_grid.entity_of(held)) {
        by = cell_under(camera, pointer()) - entity->cell;
        const bool fits = static_cast<bool>(on_a_grid.can_move(selection.entities(), by));
        for (const grid::Entity* each : selection.entities())
            paint_entity_at(ui, camera, each->type, each->cell + by, fits);
    } else if (const rings::Element* element = RingEdits(session.workspace()).element_of(held)) {
        // A twentieth of its size is as exact as a drag can be, and keeps the row readable.
        const Milli step = element->size >= 20 * one ? one : std::max(1, element->size / 20);
        const Point free = element->position + (camera.to_world(pointer()) - start);
        by = Point{snapped(free.x, step), snapped(free.y, step)} - element->position;
        for (const rings::Element* each : selection.elements()) {
            const Box box =
                camera.to_screen(Rect::between(each->position, each->position).moved(by).grown(each->size / 2));
            outline_box(box, palette::text, box.width() / 2, ui.px(2));
        }
    }
    if (is_dropped && by != Point{}) tell_if_refused(session.messages(), selection.move(by));
}

}  // namespace

void EditTool::explain_fixed_thing(Session& session, Canvas::Input input, Subject hovered) {
    Workspace& workspace = session.workspace();
    if (input.pressed) {
        const bool is_movable = GridEdits(workspace).entity_of(hovered) || RingEdits(workspace).element_of(hovered) ||
                                (workspace.selected().count() == 1 && LevelSelection(workspace).room_count() > 0);
        pressed_a_fixed_thing_ = !is_movable && workspace.selected().contains(hovered);
    }
    if (input.drag_button == ImGuiMouseButton_Left && std::exchange(pressed_a_fixed_thing_, false))
        tell_if_refused(session.messages(), LevelSelection(workspace).why_it_cannot_move());
}

bool EditTool::update(Ui& ui, Session& session, const Canvas& canvas, Canvas::Input input, Subject hovered) {
    Workspace& workspace = session.workspace();
    const view::Camera& camera = canvas.camera();
    if (workspace.placing && workspace.placing->type == grid::EntityType::Key && GridEdits(workspace).offered()) {
        // An undo may have taken its lock away.
        if (std::ranges::count(GridEdits(workspace).locks_without_keys(), workspace.placing->lock) == 0)
            workspace.placing.reset();
    }
    if (workspace.placing) {
        drag_.reset();
        paint_prompt(ui, camera.viewport(), *workspace.placing, GridEdits(workspace).corridors_are_links());
        // The rooms may have other ids by the time that a new level is in.
        if (!GridEdits(workspace).offered()) {
            workspace.placing->from_room = -1;
        } else if (input.hovered || input.clicked) {
            (workspace.placing->type ? place_entity : place_corridor)(ui, session, camera, input.clicked);
        }
        return true;
    }
    explain_fixed_thing(session, input, hovered);
    const bool is_movable = workspace.playback.finished() &&
                            (GridEdits(workspace).entity_of(hovered) || RingEdits(workspace).element_of(hovered));
    if (is_movable && input.pressed) drag_ = Drag{hovered, camera.to_world(pointer())};
    if (is_movable || drag_) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    if (!drag_) return is_movable;
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3)) && !std::exchange(drag_->moved, true) &&
        !workspace.selected().contains(drag_->thing))
        workspace.select(drag_->thing);
    if (drag_->moved && !input.cancelled) drag_selection(ui, session, camera, drag_->thing, drag_->start, !input.held);
    if (!input.held) drag_.reset();
    return true;
}

}  // namespace stagesmith::editor
