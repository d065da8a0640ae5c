#include "pages/design/edit_tool.hpp"

#include <stagesmith/trace/element_roles.hpp>

#include "canvas/screen_painter.hpp"
#include "canvas/template_painter.hpp"
#include "model/document/grips.hpp"
#include "model/edits/grid_edits.hpp"
#include "model/edits/ring_edits.hpp"
#include "widgets/text.hpp"

namespace stagesmith::editor {
namespace {

void tell_if_refused(Session& session, const Status& done) {
    std::optional<Notice>& notice = session.messages().notice;
    if (done && notice && notice->is_error) notice.reset();
    if (!done) session.messages().notify(done.error().message, true);
}

/// Shows where an entity would stand, in red where it cannot.
void paint_entity_at(Ui& ui, const view::Camera& camera, const GridEdits& edits, grid::EntityType type, Point cell,
                     bool is_its_own) {
    const Box box = cells_on_screen(camera, {cell.x, cell.y, 1, 1});
    std::unique_ptr<Texture> no_texture;
    ScreenPainter painter(ui, no_texture);
    view::paint_symbol(painter, box, view::style_of(grid::role_of_entity(type)));
    outline_box(box.grown(ui.px(2)), is_its_own || edits.can_stand(type, cell) ? palette::text : palette::error,
                ui.px(2), ui.px(2));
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
    tell_if_refused(session, edits.add_corridor(from, room));
}

void place_entity(Ui& ui, Session& session, const view::Camera& camera, bool clicked) {
    GridEdits edits(session.workspace());
    std::optional<Placing>& placing = session.workspace().placing;
    const Point cell = cell_under(camera, pointer());
    paint_entity_at(ui, camera, edits, *placing->type, cell, false);
    if (!clicked) return;
    const Status added = edits.add_entity(*placing->type, cell, placing->lock);
    if (added) placing.reset();
    tell_if_refused(session, added);
}

/// Shows the thing under the pointer and, with `is_dropped`, moves it there.
void drag_thing(Ui& ui, Session& session, const view::Camera& camera, Subject thing, Point start, bool is_dropped) {
    GridEdits on_a_grid(session.workspace());
    RingEdits on_rings(session.workspace());
    if (const grid::Entity* entity = on_a_grid.entity_of(thing)) {
        const Point cell = cell_under(camera, pointer());
        paint_entity_at(ui, camera, on_a_grid, entity->type, cell, cell == entity->cell);
        if (is_dropped) tell_if_refused(session, on_a_grid.move_entity(*entity, cell));
    } else if (const rings::Element* element = on_rings.element_of(thing)) {
        // A twentieth of its size is as exact as a drag can be, and keeps the row readable.
        const Milli step = element->size >= 20 * one ? one : std::max(1, element->size / 20);
        const Point free = element->position + (camera.to_world(pointer()) - start);
        const Point to{snapped(free.x, step), snapped(free.y, step)};
        const Box box = camera.to_screen(Rect::between(to, to).grown(element->size / 2));
        outline_box(box, palette::text, box.width() / 2, ui.px(2));
        if (is_dropped) tell_if_refused(session, on_rings.move(*element, to));
    }
}

}  // namespace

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
    const bool is_movable = workspace.playback.finished() &&
                            (GridEdits(workspace).entity_of(hovered) || RingEdits(workspace).element_of(hovered));
    if (is_movable && input.pressed) drag_ = Drag{hovered, camera.to_world(pointer())};
    if (is_movable || drag_) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
    if (!drag_) return is_movable;
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, ui.px(3)) && !std::exchange(drag_->moved, true))
        workspace.select(drag_->thing);
    if (ui.escape_pressed) drag_->thing = {};
    if (drag_->moved) drag_thing(ui, session, camera, drag_->thing, drag_->start, !input.held);
    if (!input.held) drag_.reset();
    return true;
}

}  // namespace stagesmith::editor
