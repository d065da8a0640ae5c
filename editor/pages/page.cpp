#include "pages/page.hpp"

#include "pages/play/play_mode.hpp"
#include "widgets/controls.hpp"

#include <cmath>

namespace stagesmith::editor {

std::function<void(double)> Page::zoom_action(Session& session) {
    Canvas* own = canvas(session);
    if (!own) return {};
    return [own](double factor) { own->zoom_by(factor); };
}

std::optional<PlayArea> Page::play_area(Session& session) {
    const Canvas* own = play_canvas(session);
    if (!own) return std::nullopt;
    return PlayArea{own->camera().viewport(), [own](Vec pixel) { return own->camera().to_world(pixel); }};
}

std::unique_ptr<PlayMode> Page::start_play(Session& /*session*/, std::optional<Point> /*at*/) {
    return nullptr;
}

void Footer::draw(Ui& ui, Box& area, float most_share, const std::function<void()>& draw_content) {
    const Box box = cut_bottom(area, std::min(height_, std::round(area.height() * most_share)));
    const Region region(ui, name_, box, {12, 8}, Region::Scroll::Vertical);
    const float top = ImGui::GetCursorPosY();
    draw_content();
    const bool has_content = ImGui::GetCursorPosY() > top;
    if (has_content) edge_line(Box::at(box.min, {box.width(), ui.px(1)}));
    const float needed = has_content ? ImGui::GetCursorPosY() + ui.px(6) : 1;
    if (std::exchange(height_, needed) != needed) ui.redraw_in(0);
}

Columns split_columns(Ui& ui, Settings& settings, Box area, bool has_right) {
    constexpr int narrowest = 240;
    const int widest = std::max(narrowest, static_cast<int>(area.width() / ui.scale * 0.26F));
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
    if (has_right) columns.right = side("splitter.right", settings.right_panel, cut_right, -1);
    columns.middle = area;
    return columns;
}

}  // namespace stagesmith::editor
