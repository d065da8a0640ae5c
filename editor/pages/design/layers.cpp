#include "canvas/screen_painter.hpp"
#include "pages/panels.hpp"

namespace stagesmith::editor {
namespace {

void draw_layer_tip(Ui& ui, const Workspace& workspace, int layer) {
    const LayerSpec& spec = workspace.generator().layers[layer];
    label(ui, spec.help);
    if ((workspace.visible_layers() & ~workspace.layers & layer_set(layer)) != 0)
        label(ui, "Shown now, to explain this stage.", palette::accent, Font::Small);
    const std::vector<Mark> samples =
        workspace.scene() ? workspace.scene()->samples(layer_set(layer)) : std::vector<Mark>();
    if (samples.size() < 2) return;
    std::unique_ptr<Texture> no_image;
    ScreenPainter painter(ui, no_image);
    const Vec padding{ui.px(10), ui.px(6)};
    ImGui::Dummy(im(view::legend_size(samples, ui.scale, painter) - padding * 2));
    view::paint_legend(samples, last_item_box().min - padding, ui.scale, painter);
}

}  // namespace

void draw_layers(Ui& ui, Workspace& workspace) {
    if (!section(ui, "Layers")) return;
    const std::vector<LayerSpec>& layers = workspace.generator().layers;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, ui.px(2)));
    const LayerSet used = workspace.scene() ? workspace.scene()->used_layers() : 0;
    for (int layer = 0; layer < count_of(layers); ++layer) {
        if (layers[layer].occasional && (used & layer_set(layer)) == 0) continue;
        const bool checked = (workspace.layers & layer_set(layer)) != 0;
        if (checkbox(ui, "layer." + layers[layer].key, layers[layer].label, checked, width_left() - ui.px(24)))
            workspace.layers ^= layer_set(layer);
        Box row = last_item_box();
        row.max.x += ui.px(24);
        tooltip(ui, [&] { draw_layer_tip(ui, workspace, layer); });
        // A ring round an empty box says that the stage is showing the layer all the same.
        if (!checked && (workspace.visible_layers() & layer_set(layer)) != 0) {
            outline_box(Box::around({row.min.x + ui.px(8), row.centre().y}, ui.px(8)), palette::accent, ui.px(4),
                        1.5F * ui.scale);
        }
        Colour swatch = view::style_of(layers[layer].swatch).colour;
        swatch.alpha = 255;
        fill_box({{row.max.x - ui.px(20), row.centre().y - ui.px(3)}, {row.max.x, row.centre().y + ui.px(4)}}, swatch,
                 ui.px(3));
    }
    ImGui::PopStyleVar();
}

}  // namespace stagesmith::editor
