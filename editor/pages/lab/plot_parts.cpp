#include "pages/lab/plot_parts.hpp"

#include "pages/panels.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

constexpr float plot_gap = 8;

}  // namespace

float share_of(std::int64_t part, std::int64_t whole) {
    return static_cast<float>(part) / static_cast<float>(std::max<std::int64_t>(1, whole));
}

Box card(Ui& ui, std::string_view title, std::string_view aside, Colour aside_colour) {
    fill_box(last_item_box(), palette::panel, ui.px(6));
    Box inside = last_item_box().grown(-ui.px(10));
    Box heading = cut_top(inside, ui.px(16));
    std::optional<WithFont> small;
    if (text_width(text("{}{}", title, aside)) > heading.width()) small.emplace(ui, Font::Small);
    draw_text(ui, cut_left(heading, std::min(text_width(title) + ui.px(6), heading.width())), title, palette::text);
    if (!small) small.emplace(ui, Font::Small);
    // A target's band shows its range, so its share is what must stay.
    const std::string_view last_part = trimmed(aside.substr(aside.rfind(':') + 1));
    draw_text(ui, heading, first_that_fits({std::string(aside), std::string(last_part)}, heading.width()), aside_colour,
              Align::Right);
    cut_top(inside, ui.px(6));
    return inside;
}

Box column_of(Box area, int column, int count) {
    const float width = area.width() / static_cast<float>(count);
    return {{std::round(area.min.x + width * static_cast<float>(column)), area.min.y},
            {std::round(area.min.x + width * static_cast<float>(column + 1)), area.max.y}};
}

void label_bins(Ui& ui, const Bins& bins, Box axis) {
    const WithFont small(ui, Font::Small);
    const float needed = text_width(number_text(bins.start + bins.width * (bins.count - 1))) + ui.px(12);
    const int every = std::max(1, static_cast<int>(std::ceil(needed * static_cast<float>(bins.count) / axis.width())));
    for (int bin = 0; bin < bins.count; bin += every) {
        const float middle = column_of(axis, bin, bins.count).centre().x;
        draw_text(ui, {{middle - needed, axis.min.y}, {middle + needed, axis.max.y}},
                  number_text(bins.start + bins.width * bin), palette::muted, Align::Centre);
    }
}

Vec plot_size(const Ui& ui, Vec least) {
    const float across = std::max(1.F, std::floor((width_left() + ui.px(plot_gap)) / ui.px(least.x)));
    return {std::floor((width_left() + ui.px(plot_gap)) / across) - ui.px(plot_gap), ui.px(least.y)};
}

void next_plot(const Ui& ui, Vec size) {
    ImGui::SameLine(0, ui.px(plot_gap));
    if (width_left() < size.x) ImGui::NewLine();
}

}  // namespace stagesmith::editor
