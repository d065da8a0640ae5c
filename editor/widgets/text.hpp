#pragma once

#include "widgets/ui.hpp"

#include <stagesmith/generator.hpp>

#include <functional>

namespace stagesmith::editor {

enum class Align : std::uint8_t { Left, Centre, Right };

float text_width(std::string_view words);

/// Breaks lines at spaces. ImGui's own wrapping also breaks after a full stop, and so splits "2.75".
std::string wrapped(std::string_view words, float width);

/// Draws one line within `area`, cut short with an ellipsis if need be. It is not an item, and takes no space.
void draw_text(Ui& ui, Box area, std::string_view words, Colour colour, Align align = Align::Left);
void fill_box(Box area, Colour colour, float rounding = 0);
void outline_box(Box area, Colour colour, float rounding, float width);

void label(Ui& ui, std::string_view words, Colour colour = palette::text, Font font = Font::Body);

/// Wraps at `width`, or at the region's edge when that is 0.
void paragraph(Ui& ui, std::string_view words, Colour colour = palette::text, float width = 0);

/// A muted name on the left and its value on the right, as one item.
void fact_row(Ui& ui, std::string_view name, std::string_view value, float width = 0,
              Colour value_colour = palette::text);

/// A heading that folds. Returns whether its section is open.
bool section(Ui& ui, std::string_view heading, bool starts_open = true, Colour flag = {});

/// A line that runs through the region's padding.
void edge_line(Box line);
void divider(Ui& ui);
void gap(const Ui& ui, float at_100_percent);

/// Shown once the pointer has rested on the last item.
void tooltip(Ui& ui, std::string_view words);
/// With `above`, it stands over the item and not under the pointer.
void tooltip(Ui& ui, const std::function<void()>& draw_content, bool above = false);

/// Shown at once, beside the pointer.
void show_description(Ui& ui, const Description& description);

const char* icon_of(Severity severity);
Colour colour_of(Severity severity);

/// A problem's icon and sentences, as one item. Returns whether it was clicked.
bool problem_row(Ui& ui, const Problem& problem);

/// The words, or as many as fit before an ellipsis.
std::string shortened(std::string_view words, float width);

/// Of several wordings, from the longest down. The last when none fits.
std::string first_that_fits(std::initializer_list<std::string> wordings, float width);

/// At the end of a frame: a tooltip with the whole of a text that draw_text() cut short under the pointer.
void show_cut_text(Ui& ui);

/// What an empty view has to say, in its middle.
void centred_note(Ui& ui, Box area, std::string_view words);

}  // namespace stagesmith::editor
