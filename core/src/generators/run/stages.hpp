#pragma once

#include "generators/job.hpp"

#include <stagesmith/run.hpp>

namespace stagesmith::run {

// Indices into the descriptor's lists.
enum class Metric : std::uint8_t { Rooms, Elites, Rewards, Repeats, PeakPressure };
enum class Stage : std::uint8_t { Library, Worlds, Plan, Pick, Layout, Difficulty };
enum class Layer : std::uint8_t { Rooms, Platforms, Surfaces, Arcs, Frontier, Route, Faults, Doors, Difficulty };

/// Draws a run as it is made, a row for each level.
class RunTracer;

/// The places in a level of some length that the plan fixes, counted from 1, and those that it leaves to chance.
struct Slots {
    Slots(std::int32_t room_count, const Params& params);

    std::int32_t shop = 0;
    std::int32_t rest = 0;
    std::vector<std::int32_t> free;
    std::vector<std::int32_t> for_elites;  ///< The free places that are late enough.
    std::int32_t most_elites = 0;          ///< With none side by side, and leaving space for the fewest rewards.
};

/// The most of the sorted places that can be taken with none side by side.
std::int32_t most_apart(std::span<const std::int32_t> places);

/// Errors that hold for every seed and every library.
std::vector<Problem> check_params(const Params& params);

// The stages, in order. Each fills in more of `run`. `tracer` is null when tracing is off.
void report_library(Job& job, const CheckedLibrary& library, RunTracer* tracer);
void draw_worlds(Job& job, const Params& params, const CheckedLibrary& library, Run& run, RunTracer* tracer);
void plan_levels(Job& job, const Params& params, Run& run, RunTracer* tracer);
void pick_prototypes(Job& job, const Params& params, const CheckedLibrary& library, Run& run, RunTracer* tracer);
void lay_out(Run& run, RunTracer* tracer);
void rate_difficulty(const Params& params, Run& run, RunTracer* tracer);

/// Checks a finished run. It shares no logic with the stages.
std::vector<Problem> broken_rules(const Run& run, const Params& params);
std::vector<std::int64_t> measure(const Run& run);
std::uint64_t content_hash(const Run& run);
std::uint64_t prototype_hash(const Prototype& room);

shapes::View shape_view_of(const Run& run, const Params& params);
void visit_pieces(const Run& run, const Params& params, const PieceVisitor& visit);
void write_content(const Run& run, const Params& params, DataWriter& out);
/// See Level::measured_by().
std::vector<Subject> measured_subjects(const Run& run, const Params& params, int metric, int page);
Description describe_subject(const Run& run, const Params& params, Subject subject);
void tally_content(const Run& run, Tally& into);
const Survey& survey();
Description describe_place(const Run& run, Point point);

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);
std::vector<ParamSpec> param_specs(const Params& defaults);

/// `level` and `position` count from 0.
constexpr Subject room_subject(std::int32_t level, std::int32_t position) {
    return subject(Thing::Room, level * most_rooms_in_a_level + position);
}

}  // namespace stagesmith::run
