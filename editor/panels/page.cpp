#include "panels/page.hpp"

#include "widgets/controls.hpp"

namespace stagesmith::editor {

Columns split_columns(Ui& ui, Settings& settings, Box area) {
    constexpr int narrowest = 190;
    const int widest = std::max(narrowest, static_cast<int>(area.width() / ui.scale * 0.32F));
    Columns columns;
    const auto side = [&](const char* name, int& setting, Box (*cut)(Box&, float), float direction) {
        // A small window squeezes a panel without changing the width that the designer chose.
        const int shown = std::clamp(setting, narrowest, widest);
        const Box panel = cut(area, ui.px(static_cast<float>(shown)));
        int dragged = shown;
        splitter(ui, name, cut(area, ui.px(5)), dragged, direction);
        if (dragged != shown) setting = std::clamp(dragged, narrowest, widest);
        return panel;
    };
    columns.left = side("splitter.left", settings.left_panel, cut_left, 1);
    columns.right = side("splitter.right", settings.right_panel, cut_right, -1);
    columns.middle = area;
    return columns;
}

}  // namespace stagesmith::editor
