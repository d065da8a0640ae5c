#include "pages/play/grid_painter.hpp"

#include "pages/play/overlay.hpp"

#include <stagesmith/trace/element_roles.hpp>

#include <cmath>

namespace stagesmith::editor {
namespace {

using Sight = grid::Walker::Sight;

/// Below this, doors and entities are too small to read, and too many to draw.
constexpr double least_pixels_for_things = 3;

/// The layers that colour cells: the generator's own, and those that the designer has added.
LayerSet ground_layers(const Workspace& workspace, const Trace& trace) {
    LayerSet of_cells = 0;
    for (const Plane& plane : trace.planes()) of_cells |= layer_set(plane.layer);
    const Generator& generator = workspace.generator();
    LayerSet layers = of_cells & (workspace.layers | generator.default_layers());
    for (int layer = 0; layer < count_of(generator.layers); ++layer) {
        if (generator.layers[layer].swatch == Role::GridLine) layers |= workspace.layers & layer_set(layer);
    }
    return layers;
}

void paint_doorway(Overlay& overlay, const grid::NamedDoorway& doorway, bool is_open, bool hides_secrets) {
    const Rect area = doorway.area.scaled(one);
    if (doorway.secret && hides_secrets && !is_open) {
        overlay.box(area, view::style_of(Role::Wall));
        return;
    }
    const Point out = grid::step_towards(doorway.facing);
    const Point inset{out.x * out.x * 300, out.y * out.y * 300};
    Role role = doorway.door && !is_open ? Role::Door : Role::Arch;
    if (doorway.secret) role = Role::SecretDoor;
    if (doorway.one_way) role = Role::OneWayDoor;
    overlay.box(Rect::between(area.origin() + inset, area.end() - inset), view::style_of(role));
    if (doorway.one_way) {
        const Point back = area.centre() + out * 300;
        const Point right = Point{-out.y, out.x} * 450;
        const view::Camera& camera = overlay.camera();
        overlay.painter().polygon(std::array{camera.to_screen(back - right), camera.to_screen(back + out * 550),
                                             camera.to_screen(back + right)},
                                  view::style_of(Role::OneWayDoor).colour);
    }
    if (doorway.lock > 0 && !is_open)
        overlay.symbol(area.centre(), 1100, view::style_of(Role::Lock), text("{}", doorway.lock));
}

Milli symbol_size(grid::EntityType type) {
    using Type = grid::EntityType;
    if (type == Type::Boss) return 1300;
    if (type == Type::Light || type == Type::Rubble || type == Type::Trap || type == Type::PlayerStart) return 550;
    return type == Type::Enemy || grid::is_blocking(type) ? 800 : one;
}

void paint_things(Overlay& overlay, const grid::Walker& walker, Rect cells, bool has_fog) {
    const std::int32_t index = walker.location().floor;
    const grid::Floor& floor = walker.map().floor(index);
    for (std::int32_t id = 0; id < count_of(floor.doorways); ++id) {
        if (floor.doorways[id].area.overlaps(cells))
            paint_doorway(overlay, floor.doorways[id], walker.has_opened(index, id), has_fog);
    }
    for (const grid::NamedEntity& entity : floor.entities) {
        const bool is_key = entity.type == grid::EntityType::Key;
        if (!cells.contains(entity.cell) || (is_key && walker.keys().opens(entity.lock))) continue;
        if (has_fog && walker.sight_of(entity.cell) == Sight::Unseen) continue;
        // The start's sprite is the player's.
        if (entity.type != grid::EntityType::PlayerStart &&
            overlay.sprite(entity.class_name, SpritePlace::in_cell(entity.cell)))
            continue;
        overlay.symbol(centre_of_cell(entity.cell), symbol_size(entity.type),
                       view::style_of(grid::role_of_entity(entity.type)), is_key ? text("{}", entity.lock) : "");
    }
    if (const std::optional<grid::Location> goal = walker.map().goal();
        goal && goal->floor == index && !walker.map().has_boss()) {
        overlay.symbol(centre_of_cell(goal->cell), one, {.colour = palette::error, .symbol = view::Symbol::Ring},
                       "Goal");
    }
}

/// A line for each stay on the floor. It runs on to the stairs or the trapdoor by which it leaves.
void paint_walk(Overlay& overlay, std::span<const grid::Location> trail, std::int32_t floor, Point offset,
                const view::Style& style) {
    std::vector<Point> points;
    for (const grid::Location at : trail) {
        if (at.floor == floor || !points.empty()) points.push_back(centre_of_cell(at.cell) + offset);
        if (at.floor != floor) overlay.line(std::exchange(points, {}), style);
    }
    overlay.line(points, style);
}

/// One pixel for every `stride` cells each way. With `is_thin`, what was never seen shows through too.
view::Image fog_over(const grid::Walker& walker, Rect cells, std::int32_t stride, bool is_thin) {
    view::Image fog((cells.width + stride - 1) / stride, (cells.height + stride - 1) / stride);
    for (std::int32_t index = 0; index < count_of(fog.cells()); ++index) {
        const Sight sight = walker.sight_of(cells.origin() + fog.point(index) * stride);
        if (sight == Sight::Unseen) fog[index] = palette::canvas.faded(is_thin ? 0.6F : 1);
        if (sight == Sight::Remembered && !is_thin) fog[index] = palette::canvas.faded(0.45F);
    }
    return fog;
}

}  // namespace

void GridPainter::paint(Ui& ui, const Workspace& workspace, Canvas& canvas, const GridPlay& walk, Point player,
                        bool has_fog) {
    const grid::Walker& walker = *walk.walker();
    const std::int32_t floor = walker.location().floor;
    std::vector<view::Scene>& scenes = walk.level().scenes;
    view::Scene& scene = scenes[std::min(floor, count_of(scenes) - 1)];
    if (scene.step() != scene.trace().last_step()) scene.seek(scene.trace().last_step());
    view::View view;
    view.layers = ground_layers(workspace, scene.trace());
    view.tilesets = walk.level().tilesets;
    canvas.paint(ui, scene, view);

    Overlay overlay(ui, canvas);
    const Rect seen = overlay.visible();
    const Rect cells = Rect{seen.x / one, seen.y / one, seen.width / one, seen.height / one}.grown(2).clipped(
        walker.map().floor(floor).cells.bounds());
    if (cells.empty()) return;
    const bool is_over = walker.is_at_goal();
    const double pixels = canvas.camera().pixels_per_unit();
    if (pixels >= least_pixels_for_things) paint_things(overlay, walker, cells, has_fog && !is_over);
    if (has_fog) {
        const auto stride = static_cast<std::int32_t>(std::ceil(1 / pixels));
        const view::Image fog = fog_over(walker, cells, stride, is_over);
        const Rect covered{cells.x, cells.y, fog.width() * stride, fog.height() * stride};
        ScreenPainter(ui, fog_).image(fog, canvas.camera().to_screen(covered.scaled(one)));
    }
    // The two lines run a little apart, so that both show where they share cells.
    if (is_over || walk.is_playing_solution())
        paint_walk(overlay, walk.solution_trail(), floor, {180, 180},
                   {.colour = palette::loot, .stroke = 2, .dash = 5});
    paint_walk(overlay, walker.trail(), floor, {}, {.colour = trail_colour.faded(0.7F), .stroke = 2});
    const std::vector<grid::NamedEntity>& on_top_floor = walker.map().floor(0).entities;
    const auto start = std::ranges::find(on_top_floor, grid::EntityType::PlayerStart, &grid::Entity::type);
    if (start == on_top_floor.end() || !overlay.sprite(start->class_name, {player + Point{0, one / 2}, one, true}))
        overlay.player_disc(player, 430);
}

}  // namespace stagesmith::editor
