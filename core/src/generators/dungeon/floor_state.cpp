#include "generators/dungeon/floor_state.hpp"

#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// When only rooms of special sizes missed their places, they alone move, for this many tries in a row.
constexpr std::int32_t tries_for_a_layout = 80;

/// The stages that can fail though the rooms are placed.
constexpr std::array fallible_stages{Stage::Roles, Stage::Loops, Stage::Corridors};
constexpr std::int32_t tries_for_a_reroll = 16;
/// Above any count of rerolls.
constexpr std::int32_t reroll_stride = 1 << 20;

/// `last_failure` is why the layout before was given up, if one was.
void lay_out(FloorState& state, std::string_view last_failure = {}) {
    FloorContext& context = state.context;
    Job& job = context.job;
    Floor& floor = state.floor;
    auto& [carved, graph, tree, ends, key_places, fixtures] = state.results;
    if (job.begin(Stage::Grid)) fill_with_rock(context, carved, floor);
    if (job.trace && !last_failure.empty())
        job.trace->step("This is layout {}. The last was given up. {}", context.tries, last_failure);
    if (job.begin(Stage::Rooms)) place_rooms(context, state.misses, carved, floor);
    if (job.begin(Stage::Graph)) propose_links(context, floor, graph);
    if (job.begin(Stage::Tree)) grow_tree(context, graph, tree, carved, floor);
    if (job.begin(Stage::Roles)) assign_roles(context, graph, tree, carved, ends, key_places, state.misses, floor);
    if (job.begin(Stage::Loops)) add_loops(context, graph, tree, ends, key_places, carved, state.shortcuts, floor);
    if (job.begin(Stage::Corridors)) carve_corridors(context, graph, ends, carved, state.shortcuts, floor);
    if (job.begin(Stage::Doors)) place_doors(context, carved, state.shortcuts, floor);
    if (!job.failed()) choose_key_cells(context, ends, carved, floor, key_places);
}

void find_layout(FloorState& state, std::size_t problems_before) {
    FloorContext& context = state.context;
    Job& job = context.job;
    lay_out(state);
    // Placing has rounds of its own, so when it fails at the first layout, another would not help.
    if (job.stage() == static_cast<int>(Stage::Rooms)) return;
    while (job.failed() && !job.cancelled() && context.tries < most_layouts && context.work < most_work) {
        const std::string failure = job.problems().back().message;
        job.count_retry();
        job.start_over(problems_before);
        bool any_missed = false;
        for (PlacementMiss& miss : state.misses) {
            miss.count += miss.is_new ? 1 : 0;
            miss.reference = miss.is_new ? miss.next_reference : miss.reference;
            any_missed = any_missed || miss.is_new;
        }
        if (++context.tries % tries_for_a_layout == 0 || !any_missed) {
            ++context.layout;
            state.misses.clear();
        }
        lay_out(state, failure);
    }
}

/// A reroll must keep the stages before it, so one that fails draws again itself and leaves the layout alone.
/// False when none of its draws works.
bool apply_reroll(FloorState& state, int stage, std::size_t problems_before) {
    FloorContext& context = state.context;
    if (context.params.rerolls[stage] == 0) return true;
    for (std::int32_t tried = 0; tried < tries_for_a_reroll; ++tried) {
        context.rolls[stage] = context.params.rerolls[stage] + tried * reroll_stride;
        context.job.start_over(problems_before);
        lay_out(state);
        if (!context.job.failed()) return true;
    }
    context.rolls[stage] = 0;
    return false;
}

Problem reroll_unused(const std::string& key) {
    return {.severity = Severity::Warning,
            .rule = "reroll-unused",
            .message = text("No other roll of the {} stage was found that keeps every rule, so it has its first.", key),
            .remedy = "Reroll it again, or reroll the rooms.",
            .params = {text("reroll_{}", key)}};
}

}  // namespace

void FloorContext::report(Problem problem) const {
    if (params.floor_count > 1) problem.message = text("Floor {}: {}", index, problem.message);
    if (tries > 1 && problem.severity == Severity::Error)
        problem.message += text(" {} layouts were tried, and each failed in this or another way.", tries);
    job.report(std::move(problem));
}

void make_floor(FloorState& state) {
    FloorContext& context = state.context;
    Job& job = context.job;
    const std::size_t problems_before = job.problems().size();
    for (const Stage stage : fallible_stages) context.rolls[static_cast<int>(stage)] = 0;
    const bool rerolled = context.rolls != context.params.rerolls;
    job.turn_to(context.index, !rerolled);
    find_layout(state, problems_before);
    if (!rerolled) return;
    const bool has_a_layout = !job.failed();
    std::vector<int> unused;
    for (const Stage stage : fallible_stages) {
        if (has_a_layout && !apply_reroll(state, static_cast<int>(stage), problems_before))
            unused.push_back(static_cast<int>(stage));
    }
    job.turn_to(context.index);
    job.start_over(problems_before);
    lay_out(state);
    for (const int stage : unused) {
        if (!job.failed()) context.report(reroll_unused(context.resolved.generator.stages[stage].key));
    }
}

}  // namespace stagesmith::dungeon
