#pragma once

#include "widgets/controls.hpp"

namespace stagesmith::editor {

/// The buttons above a canvas. They go on to further rows when the strip is narrow.
class ToolStrip {
public:
    explicit ToolStrip(const char* name) : name_(name) {}

    /// Cuts its space off the top of `area`.
    void draw(Ui& ui, Box& area, const std::function<void()>& draw_tools);

private:
    const char* name_;
    float height_ = 0;  ///< What it needed on the last frame.
};

/// Puts the cursor of a strip where a control of this width goes: `gap` after the last, or on the next row.
/// `gap` is at 100 %.
void place_tool(const Ui& ui, float width, float gap = 3);
/// Places a button and draws it.
bool tool_button(Ui& ui, std::string_view name, std::string_view words, ButtonStyle style = {}, float gap = 3);

}  // namespace stagesmith::editor
