#include <stagesmith/flow.hpp>

#include "canvas/screen_painter.hpp"
#include "model/graph/room_pins.hpp"
#include "pages/panels.hpp"

namespace stagesmith::editor {
namespace {

Description describe_step(const Workspace& workspace, const grid::SolutionStep& step) {
    Description description{
        workspace.shown()->level->describe(subject(flow::SubjectKind::Room, step.room), step.floor).title,
        {{"Difficulty, without a boss", step.is_revisit ? "cleared already" : number_text(step.difficulty)}}};
    const flow::Flow* level = shown_flow(workspace);
    if (level && !(*level->templates)[level->rooms[step.room].template_index].furnish)
        description.facts.push_back({"Its template has", "“Add contents” off"});
    return description;
}

}  // namespace

void draw_pacing_strip(Ui& ui, Workspace& workspace, Box& area) {
    const int layer = find_key(workspace.generator().layers, "pacing");
    if (layer < 0 || (workspace.layers & layer_set(layer)) == 0 || !workspace.shown()) return;
    const std::span<const grid::SolutionStep> solution = workspace.shown()->level->solution();
    // In a low window, as under an open table, the level keeps most of the height.
    const float height = std::min(ui.px(96), area.height() * 0.4F);
    if (height < ui.px(64)) return;
    Box strip = cut_bottom(area, height);
    const Region region(ui, "pacing", strip, {});
    edge_line(Box::at(strip.min, {strip.width(), ui.px(1)}));
    const bool clicked = ImGui::InvisibleButton("bars", im(strip.size()));
    const bool hovered = ImGui::IsItemHovered();
    strip = strip.grown(-ui.px(8));
    const Box heading = cut_top(strip, ui.px(18));
    const WithFont small(ui, Font::Small);
    if (solution.empty()) {
        draw_text(ui, heading, "This level has no way to a boss to rate.", palette::muted);
        return;
    }
    const std::int64_t peak = std::ranges::max(solution, {}, &grid::SolutionStep::difficulty).difficulty;
    const std::string scale = text("0 to {}.", number_text(peak));
    draw_text(
        ui, heading,
        first_that_fits(
            {text("Difficulty of each room on the solution, without the boss: {} Grey is a room entered again.", scale),
             text("Difficulty, without the boss: {} Grey is a revisit.", scale), "Difficulty, without the boss"},
            heading.width()),
        palette::muted);

    const float width = strip.width() / static_cast<float>(solution.size());
    for (const grid::SolutionStep& step : solution) {
        Box column = cut_left(strip, width);
        const Subject room = subject(flow::SubjectKind::Room, step.room);
        if (width >= ui.px(44)) {
            const Box axis = cut_bottom(column, ui.px(14));
            const std::string title = workspace.shown()->level->describe(room, step.floor).title;
            draw_text(ui, axis, first_that_fits({title, title.substr(0, title.find(','))}, width), palette::muted,
                      Align::Centre);
        }
        const float share = static_cast<float>(step.difficulty) / static_cast<float>(std::max<std::int64_t>(1, peak));
        const bool is_under_pointer = hovered && column.contains(pointer());
        if (is_under_pointer) fill_box(column, palette::control, ui.px(2));
        fill_box({{column.min.x, column.max.y - std::max(ui.px(3), std::round(column.height() * share))},
                  {column.max.x - std::min(2.F, width / 4), column.max.y}},
                 step.is_revisit ? palette::muted : view::style_of(Role::Difficulty).colour, ui.px(2));
        if (&step == &solution.back()) {
            std::unique_ptr<Texture> no_texture;
            ScreenPainter painter(ui, no_texture);
            const float radius = std::min(ui.px(8), width / 2);
            const float above = std::max(column.min.y + radius, column.max.y - column.height() * share - 2 * radius);
            view::paint_symbol(painter, Box::around({column.centre().x, above}, radius), view::style_of(Role::Boss));
        }
        if (!is_under_pointer) continue;
        show_description(ui, describe_step(workspace, step));
        if (!clicked) continue;
        workspace.turn_to(step.floor);
        workspace.select(room);
    }
}

}  // namespace stagesmith::editor
