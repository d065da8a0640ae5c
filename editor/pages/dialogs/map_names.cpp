#include "pages/dialogs/map_names.hpp"

#include "widgets/imgui_compat.hpp"

#include <stagesmith/base/text.hpp>

#include <numeric>

namespace stagesmith::editor {
namespace {

/// Returns whether the pointer is on its row.
bool draw_map_name(Ui& ui, const io::MapName& name, float list_width) {
    ImGui::Dummy({width_left() - list_width - ImGui::GetStyle().ItemSpacing.x, ImGui::GetFrameHeight()});
    ui.name_item("name." + name.key);
    Box words = last_item_box();
    const bool hovered = ImGui::IsMouseHoveringRect(im(words.min), im(words.max + Vec{list_width, 0}));
    tooltip(ui, text("{}: {}, with {} {}.", name.key, joined(name.meanings, " and "), grouped(name.count),
                     name.count == 1 ? "tile or object" : "tiles or objects"));
    draw_text(ui, cut_left(words, std::min(words.width(), text_width(name.key) + ui.px(10))), name.key,
              name.count > 0 ? palette::text : palette::muted);
    const WithFont small(ui, Font::Small);
    draw_text(ui, words, text("{} · {}", name.meanings.front(), grouped(name.count)), palette::muted);
    return hovered;
}

}  // namespace

int draw_map_names(Ui& ui, const io::MapFile& map, float height, const std::function<void(int, float)>& draw_use) {
    label(ui, "Point at a name to see its things.", palette::muted);
    ImGui::BeginChild("names", {0, std::max(ui.px(80), height)}, compat::child_with_border);
    if (ImGui::IsWindowAppearing()) ImGui::SetScrollY(0);
    ui.name_area("names", Box::at(vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowSize())));
    const float list_width = ui.px(124);
    int hovered = -1;
    std::vector<int> order(map.names.size());
    std::iota(order.begin(), order.end(), 0);
    // Properties such as "speed=2" can outnumber the layers and types, which matter more.
    std::ranges::sort(order, {}, [&](int index) {
        const io::MapName& name = map.names[index];
        return std::tuple(name.count == 0, name.is_property() && !name.key.ends_with("=true"), index);
    });
    ImGuiListClipper clipper;
    clipper.Begin(count_of(map.names), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const int index = order[row];
            const WithId id(index);
            if (draw_map_name(ui, map.names[index], list_width)) hovered = index;
            ImGui::SameLine();
            draw_use(index, list_width);
        }
    }
    ImGui::EndChild();
    return hovered;
}

}  // namespace stagesmith::editor
