#include "canvas/template_painter.hpp"

#include "canvas/screen_painter.hpp"
#include "widgets/text.hpp"

#include <stagesmith/trace/element_roles.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

/// In pixels. Smaller cells show no symbols.
constexpr double least_cell_for_detail = 7;

void paint_cell_runs(const RoomTemplate& room, const view::Camera& camera, grid::CellTransform transform) {
    for (int y = 0; y < count_of(room.cells); ++y) {
        const std::string& row = room.cells[y];
        for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
            end = std::min(row.find_first_not_of(row[x], x), row.size());
            if (row[x] == ' ') continue;
            const Role inside = row[x] == '.' ? Role::Floor : Role::Pit;
            fill_box(cells_on_screen(camera, transform(Rect{static_cast<int>(x), y, static_cast<int>(end - x), 1})),
                     view::style_of(row[x] == '#' ? Role::Wall : inside).colour);
        }
    }
}

/// A fixed door is solid. A sliding one is a faint stretch with its opening in the middle.
void paint_door(Ui& ui, const TemplateDoor& door, const view::Camera& camera, grid::CellTransform transform) {
    const Colour colour = door.socket.empty() ? view::style_of(Role::Door).colour : palette::cyan;
    const Point size =
        door.width > 1 ? Point{std::min(door.opening, door.width), 1} : Point{1, std::min(door.opening, door.height)};
    const Rect middle{door.x + (door.width - size.x) / 2, door.y + (door.height - size.y) / 2, size.x, size.y};
    const Box opening = cells_on_screen(camera, transform(middle));
    fill_box(cells_on_screen(camera, transform(door.area())), colour.faded(0.35F));
    fill_box(opening, colour);
    if (camera.pixels_per_unit() < 2 * least_cell_for_detail || (!door.required && door.socket.empty())) return;
    const WithFont bold(ui, Font::Label);
    draw_text(ui, opening, door.required ? "!" : "S", palette::canvas, Align::Centre);
}

}  // namespace

Box cells_on_screen(const view::Camera& camera, Rect cells) {
    const Box box = camera.to_screen(cells.scaled(one));
    return {{std::round(box.min.x), std::round(box.min.y)}, {std::round(box.max.x), std::round(box.max.y)}};
}

Point cell_under(const view::Camera& camera, Vec pixel) {
    const Point world = camera.to_world(pixel);
    const auto cell = [](Milli place) { return static_cast<int>(std::floor(static_cast<double>(place) / one)); };
    return {cell(world.x), cell(world.y)};
}

void paint_template(Ui& ui, const RoomTemplate& room, const view::Camera& camera, grid::CellTransform transform) {
    paint_cell_runs(room, camera, transform);
    for (const TemplateDoor& door : room.doors) paint_door(ui, door, camera, transform);
    std::unique_ptr<Texture> no_texture;
    ScreenPainter painter(ui, no_texture);
    for (const TemplateEntity& entity : room.entities) {
        const Box box = cells_on_screen(camera, transform(Rect{entity.x, entity.y, 1, 1}));
        view::Style style = view::style_of(grid::role_of_entity(entity.type));
        if (entity.chance < one) style.colour = style.colour.faded(0.6F);
        if (camera.pixels_per_unit() < least_cell_for_detail) {
            fill_box(box, style.colour.faded(0.7F));
        } else {
            view::paint_symbol(painter, box.grown(-0.1F * box.width()), style);
        }
    }
}

void paint_thumbnail(Ui& ui, const RoomTemplate& room, Box area, grid::CellTransform transform) {
    fill_box(area, palette::canvas, ui.px(3));
    if (room.cells.empty()) return;
    view::Camera camera;
    camera.set_viewport(area);
    camera.fit(transform(Rect::between({}, room.size())).scaled(one), ui.px(3));
    paint_template(ui, room, camera, transform);
}

}  // namespace stagesmith::editor
