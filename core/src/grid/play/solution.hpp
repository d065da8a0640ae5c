#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/trace/trace.hpp>

// What the way through a level tells a designer: its metrics, its curve in the lab, and its layer.
namespace stagesmith::grid {

MetricSpec backtracking_spec(std::vector<std::string> params);
MetricSpec key_detour_spec(std::vector<std::string> params);
MetricSpec peak_difficulty_spec();
LayerSpec pacing_layer_spec();

/// The rooms entered after the start room.
constexpr std::int32_t length_of(std::span<const SolutionStep> solution) {
    return std::max(0, count_of(solution) - 1);
}
/// Gives each step on one floor its room's difficulty, or marks it as a revisit. It uses up `difficulties`.
void rate_steps(std::int32_t floor, std::span<std::int64_t> difficulties, std::span<SolutionStep> solution);
std::int64_t count_revisits(std::span<const SolutionStep> solution);
/// Whether the solution enters each of one floor's rooms: at all, or with `again`, more than once.
std::vector<bool> rooms_entered(std::span<const SolutionStep> solution, std::int32_t floor, std::int32_t room_count,
                                bool again);

/// The mean difficulty of each tenth of the solution, so that levels of any length can be compared.
void tally_pacing(std::span<const SolutionStep> solution, Tally& into);
std::string pacing_position_name(std::int32_t tenth);

/// Adds a step that draws one floor's part of the solution, with a disc for each room's difficulty. `middle_of_room`
/// is in the trace's coordinates.
void trace_pacing(Trace& trace, int layer, std::span<const SolutionStep> solution, std::int32_t floor,
                  const std::function<Point(std::int32_t room)>& middle_of_room);

}  // namespace stagesmith::grid
