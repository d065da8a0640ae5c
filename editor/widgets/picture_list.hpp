#pragma once

#include "widgets/text.hpp"

// A long list whose rows have a small picture and two lines of words.
namespace stagesmith::editor {

struct PictureRow {
    bool clicked = false;
    Box picture;
    Box title;
    Box note;
};

/// Calls `draw_row` with each of the listed positions that is in sight in the current region.
void picture_list(const Ui& ui, std::span<const int> listed, int selected, bool scroll_to_selected,
                  const std::function<void(int)>& draw_row);
/// One row, as an item. The caller fills its boxes.
PictureRow picture_row(Ui& ui, std::string_view name, bool selected, float picture_width);
/// The listed position that comes before or after `selected`, which need not be listed. `listed` rises, and is not
/// empty.
int next_listed(std::span<const int> listed, int selected, int direction);

}  // namespace stagesmith::editor
