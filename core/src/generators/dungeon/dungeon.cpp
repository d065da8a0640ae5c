#include "generators/dungeon/floor_state.hpp"
#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"
#include "generators/edit_rows.hpp"
#include "generators/typed_level.hpp"

namespace stagesmith::dungeon {
namespace {

/// How often a floor that cannot be made may have the floor above laid out again, to move the stairs.
constexpr std::int32_t most_stair_moves = 6;

/// Working memory that is worth keeping from one seed to the next.
struct Buffers {
    std::vector<StageResults> floors;
    ShortcutChecker shortcuts;
    CellMasks masks;
    Scratch scratch;
};

/// Makes each floor as far as its doors. On a failure, the last state is that of the floor which failed.
std::vector<FloorState> make_floors(Job& job, const ResolvedParams& resolved, std::vector<Floor>& floors) {
    const Params& params = resolved.params;
    auto& buffers = job.buffers<Buffers>();
    buffers.floors.resize(params.floor_count);
    floors.reserve(params.floor_count);
    std::vector<FloorState> states;
    states.reserve(params.floor_count);
    std::vector<std::int32_t> first_layouts(params.floor_count);
    std::int64_t work = 0;
    for (std::int32_t stair_moves = 0;; ++stair_moves) {
        for (std::int32_t index = 0; index < params.floor_count && !job.failed(); ++index) {
            const auto seed = static_cast<Seed>(Hash().add(job.seed()).add(index).value() >> 32);
            const Stairs* stairs_above = index > 0 ? &buffers.floors[index - 1].ends.stairs : nullptr;
            states.push_back({{job, resolved, params, buffers.scratch, index, seed, stairs_above, params.rerolls,
                               first_layouts[index]},
                              floors.emplace_back(),
                              buffers.floors[index],
                              buffers.shortcuts});
            floors.back().seed = seed;
            make_floor(states.back());
            work += states.back().context.work;
        }
        if (!job.failed() || job.cancelled() || states.size() == 1 || stair_moves == most_stair_moves ||
            work >= most_work)
            return states;
        first_layouts[states.size() - 2] += most_layouts;
        job.count_retry();
        job.turn_to(0);
        job.start_over(resolved.problems.size());
        states.clear();
        floors.clear();
    }
}

void place_contents(Job& job, std::span<FloorState> states) {
    std::vector<StackedFloor> floors;
    floors.reserve(states.size());
    for (FloorState& state : states) {
        StageResults& results = state.results;
        reserve_fixtures(state.context, results.ends, results.key_places, state.floor, results.fixtures);
        floors.push_back({state.context, state.floor, results.ends, results.carved, results.fixtures});
    }
    place_trapdoors(floors);
    measure_progress(floors);
    for (FloorState& state : states) {
        auto& [carved, graph, tree, ends, key_places, fixtures] = state.results;
        job.turn_to(state.context.index);
        state.floor.entities.reserve(5 * state.floor.rooms.size());
        furnish_rooms(state.context, graph, ends, key_places, carved, fixtures, state.floor);
        if (job.cancelled()) return;
        furnish_corridors(state.context, graph, ends, key_places, carved, fixtures, state.floor);
    }
}

/// Returns whether any edit changed the level.
bool apply_seeds_edits(Job& job, const Params& params, std::span<FloorState> states) {
    const std::vector<std::int32_t> rows = edit_rows_of(params.edits, job.seed());
    if (rows.empty()) return false;
    bool is_edited = false;
    for (FloorState& state : states) {
        job.turn_to(state.context.index);
        is_edited = apply_edits(state.context, rows, state.results.carved, state.floor) || is_edited;
    }
    return is_edited;
}

void check_and_finish(Job& job, std::span<const FloorState> states, Dungeon& dungeon, const ResolvedParams& resolved,
                      bool is_edited) {
    auto& buffers = job.buffers<Buffers>();
    RuleResults results = check_rules(dungeon, resolved, buffers.masks, buffers.scratch, is_edited);
    const std::int64_t peak_difficulty = measure_pacing(resolved, results, dungeon);
    for (Problem& fault : results.faults) {
        if (is_edited) blame_edits(fault);
        job.turn_to(fault.page);
        job.report(fault);
    }
    for (std::int32_t index = 0; job.trace && !job.failed() && index < count_of(states); ++index) {
        job.turn_to(index);
        trace_play(states[index].context, states[index].floor, states[index].results.carved, results, dungeon.pacing);
        if (!resolved.is_last(index)) trace_floor_below(*job.trace, dungeon.floors[index + 1], index + 1);
    }
    Hash hash;
    for (const FloorState& state : states) hash_floor(resolved, state.floor, state.results.carved.passages, hash);
    std::vector<std::int64_t> metrics = measure(dungeon, results, peak_difficulty);
    metrics.resize(resolved.generator.metrics.size());
    job.finish(std::move(metrics), hash.value());
}

/// `is_wanted(job, states)` is asked once the rooms are final. When it answers false, there is no level.
template <class IsWanted>
std::optional<Generated<Dungeon>> make_if(const ResolvedParams& resolved, Seed seed, Context& context,
                                          IsWanted is_wanted) {
    const Params& params = resolved.params;
    Generated<Dungeon> made;
    Job job(resolved.generator, seed, params.rerolls, context, made.report);
    job.report(resolved.problems);
    std::vector<FloorState> states =
        job.failed() ? std::vector<FloorState>() : make_floors(job, resolved, made.content.floors);
    if (!made.report.cancelled() && !is_wanted(job, states)) return std::nullopt;
    if (states.empty()) return made;

    // Trapdoors need the floor below, so the last two stages wait for every floor.
    if (job.begin(Stage::Contents)) place_contents(job, states);
    const bool is_edited = !job.failed() && apply_seeds_edits(job, params, states);
    if (job.begin(Stage::Walls)) {
        for (FloorState& state : states) build_walls(state.context, state.results.carved, state.floor);
    } else if (!job.cancelled()) {
        for (FloorState& state : states) leave_unwalled(state.context, state.results.carved, state.floor);
    }
    if (job.begin_rules()) check_and_finish(job, states, made.content, resolved, is_edited);
    return made;
}

/// The work that no seed affects, for each way of treating the pins: see expected_pins.cpp.
struct ResolvedVariants {
    ResolvedVariants(const Generator& version, const Params& params)
        : all_pins_placed(version, with_all_pins_placed(params)) {
        if (std::optional<Params> before = before_pinning(params)) pins_expected.emplace(version, std::move(*before));
    }

    ResolvedParams all_pins_placed;
    std::optional<ResolvedParams> pins_expected;
};

/// Returns the level, and the parameters that it was made with.
std::pair<Generated<Dungeon>, const Params*> make(const ResolvedVariants& variants, Seed seed, Context& context) {
    const ResolvedParams& placed = variants.all_pins_placed;
    if (variants.pins_expected) {
        const auto has_its_pins = [&](const Job& job, std::span<const FloorState> states) {
            return !job.failed() && std::all_of(states.begin(), states.end(), [&](const FloorState& state) {
                return is_as_pinned(state.context, state.floor, placed.params.pins_only);
            });
        };
        if (auto kept = make_if(*variants.pins_expected, seed, context, has_its_pins))
            return {std::move(*kept), &variants.pins_expected->params};
        if (context.trace) *context.trace = Trace();
    }
    return {*make_if(placed, seed, context, [](const Job&, std::span<const FloorState>) { return true; }),
            &placed.params};
}

}  // namespace

Generated<Dungeon> generate(const Params& params, Seed seed, Context& context) {
    return make(ResolvedVariants(generator(), params), seed, context).first;
}

Generated<Dungeon> generate(const Params& params, Seed seed) {
    Context context;
    return generate(params, seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& /*cancelled*/) {
    auto variants = std::make_shared<const ResolvedVariants>(
        *preset.generator, from_values<Params>(preset.generator->params, preset.params));
    return [variants](Seed seed, Context& context) -> std::unique_ptr<Level> {
        auto [made, params] = make(*variants, seed, context);
        return std::make_unique<TypedLevel<Params, Dungeon>>(std::shared_ptr<const Params>(variants, params),
                                                             std::move(made));
    };
}

}  // namespace stagesmith::dungeon
