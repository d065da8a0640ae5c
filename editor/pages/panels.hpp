#pragma once

#include "model/session/session.hpp"
#include "widgets/controls.hpp"

// The parts of the design view. They know generators only through their descriptors.
namespace stagesmith::editor {

/// These draw into the current region.
void draw_parameters(Ui& ui, Session& session);
void draw_layers(Ui& ui, Workspace& workspace);
void draw_selection(Ui& ui, Workspace& workspace);
void draw_metrics(Ui& ui, Workspace& workspace);
void draw_timings(Ui& ui, const Workspace& workspace);
void draw_problems(Ui& ui, Workspace& workspace);

/// The search for a fix, or what it found. Returns whether a suggestion was applied.
bool draw_advice(Ui& ui, Workspace& workspace, int most_shown);

/// One parameter's row, marked if a problem names it, and with its value in `proposal` if that differs.
void draw_parameter(Ui& ui, Workspace& workspace, int position, const Values* proposal = nullptr);
/// The field for the Ui's `param_search`.
void draw_parameter_search(Ui& ui);
/// For a tooltip: the metrics that one step of the parameter moves. It measures them when they are first shown.
void draw_influence_tip(Ui& ui, Workspace& workspace, int position);

/// While the Pacing layer is on, takes a strip off the bottom of `area` for the difficulty along the solution.
void draw_pacing_strip(Ui& ui, Workspace& workspace, Box& area);
void draw_timeline(Ui& ui, Workspace& workspace, Box area);
inline constexpr float timeline_height = 90;

/// The generator tabs, the preset and the seed, from the left of the current region.
void draw_document_bar(Ui& ui, Session& session);
/// A narrow window has less space around the words.
float toolbar_button_width(const Ui& ui, std::string_view words);

/// `hint` is what the view has to say about the pointer and the zoom.
void draw_status_bar(Ui& ui, Session& session, Box area, std::span<const std::string> hints);
void draw_notice(Ui& ui, Session& session, Box over);

/// Says across the bottom of the canvas why the picture is not a finished level.
void draw_failure(Ui& ui, const Workspace& workspace, Box area, bool shows_earlier_level = false);
/// A card with Cancel, once the level has been slow to come.
void draw_progress(Ui& ui, Workspace& workspace, Box area);

/// A card at the top of `over` with a progress bar. Returns whether Cancel was clicked.
bool draw_progress_card(Ui& ui, const char* name, Box over, float share, std::string_view words);

Seed random_seed();

/// A metric's value for reading: "50,000" or "2.75".
std::string number_text(std::int64_t thousandths);

}  // namespace stagesmith::editor
