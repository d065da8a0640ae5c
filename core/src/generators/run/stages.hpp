#pragma once

#include "generators/job.hpp"

#include <stagesmith/run.hpp>

namespace stagesmith::run {

// Each of these follows the order of its list in descriptor.cpp.
enum class Stage : std::uint8_t { Library, Worlds, Plan, Pick, Layout, Difficulty };
enum class Layer : std::uint8_t { Rooms, Platforms, Surfaces, Arcs, Frontier, Route, Faults, Doors, Difficulty };

/// Draws a run as it is made, a row for each level.
class Storyboard;

/// One run in the making.
struct Site {
    Job& job;
    const Params& params;
    const CheckedLibrary& library;
    Run& run;
    Storyboard* board = nullptr;  ///< Null when tracing is off.
};

/// The places in a level of some length that the plan fixes, counted from 1, and those that it leaves to chance.
struct Slots {
    Slots(std::int32_t room_count, const Params& params);

    std::int32_t shop = 0;
    std::int32_t rest = 0;
    std::vector<std::int32_t> free;
    std::vector<std::int32_t> for_elites;  ///< The free places that are late enough.
    std::int32_t most_elites = 0;          ///< With none side by side, and leaving space for the fewest rewards.
};

/// Errors that hold for every seed and every library.
std::vector<Problem> check_params(const Params& params);

void review_library(Site& site);
void draw_worlds(Site& site);
void plan_levels(Site& site);
void pick_prototypes(Site& site);
void lay_out(Site& site);
void rate(Site& site);

/// Judges a finished run. It shares no logic with the stages.
std::vector<Problem> broken_rules(const Run& run, const Params& params);
std::vector<std::int64_t> measure(const Run& run);
std::uint64_t content_hash(const Run& run);
std::uint64_t prototype_hash(const Prototype& room);

void write_content(const Run& run, const Params& params, DataWriter& out);
Description describe_subject(const Run& run, const Params& params, Subject subject);
void tally_content(const Run& run, Tally& into);
const Survey& survey();
Description describe_place(const Run& run, Point point);

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);
std::vector<ParamSpec> param_specs();

/// `level` and `position` count from 0.
constexpr Subject room_subject(std::int32_t level, std::int32_t position) {
    return subject(Thing::Room, level * most_rooms_in_a_level + position);
}

}  // namespace stagesmith::run
