#include "canvas/selection_box.hpp"

#include "widgets/imgui_compat.hpp"
#include "widgets/text.hpp"

namespace stagesmith::editor {

bool adds_to_selection() {
    return ImGui::GetIO().KeyShift || compat::command_key_down();
}

SelectionBox::Outcome SelectionBox::update(PointerInput& input, bool may_begin) {
    if (input.pressed && may_begin) {
        start_ = pointer();
        moved_ = false;
    }
    if (!start_) return {};
    moved_ = moved_ || input.drag_button.has_value();
    Outcome outcome{.clicked = input.clicked};
    if (!input.held && !input.cancelled && moved_) outcome.box = box_between(*start_, pointer());
    if (!input.held) start_.reset();
    input = {.hovered = input.hovered && !moved_};
    return outcome;
}

void SelectionBox::paint(Ui& ui, Box canvas) const {
    if (!start_ || !moved_) return;
    const Box box = box_between(*start_, pointer());
    ImGui::PushClipRect(im(canvas.min), im(canvas.max), true);
    fill_box(box, palette::accent.faded(0.12F));
    outline_box(box, palette::accent, 0, ui.px(1));
    ImGui::PopClipRect();
    ui.name_area("selection.box", box);
}

}  // namespace stagesmith::editor
