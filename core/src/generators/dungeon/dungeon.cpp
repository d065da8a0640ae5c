#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/rules.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

// A floor whose rooms cannot take their roles or corridors is laid out again, until either limit is reached.
constexpr std::int32_t most_layouts = 400;
constexpr std::int64_t most_work = 30'000'000;
/// When only rooms of special sizes missed their places, they alone move, for this many tries in a row.
constexpr std::int32_t tries_for_a_layout = 80;
/// How often a floor that cannot be made may have the floor above laid out again, to move the stairs.
constexpr std::int32_t most_stair_moves = 6;

/// The stages that can fail though the rooms are placed.
constexpr std::array fallible_stages{Stage::Roles, Stage::Loops, Stage::Corridors};
constexpr std::int32_t tries_for_a_reroll = 16;
/// Above any count of rerolls.
constexpr std::int32_t reroll_stride = 1 << 20;

/// `last_failure` is why the layout before was given up, if one was.
void lay_out(Site& site, std::string_view last_failure = {}) {
    Job& job = site.job;
    if (job.begin(Stage::Grid)) fill_with_rock(site);
    if (job.trace && !last_failure.empty())
        job.trace->step("This is layout {}. The last was given up. {}", site.tries, last_failure);
    if (job.begin(Stage::Rooms)) place_rooms(site);
    if (job.begin(Stage::Graph)) propose_links(site);
    if (job.begin(Stage::Tree)) grow_tree(site);
    if (job.begin(Stage::Roles)) assign_roles(site);
    if (job.begin(Stage::Loops)) add_loops(site);
    if (job.begin(Stage::Corridors)) carve_corridors(site);
    if (job.begin(Stage::Doors)) hang_doors(site);
}

void find_layout(Site& site, std::size_t problems_before) {
    Job& job = site.job;
    lay_out(site);
    // Placing has rounds of its own, so when it fails at the first layout, another would not help.
    if (job.stage() == static_cast<int>(Stage::Rooms)) return;
    while (job.failed() && !job.cancelled() && site.tries < most_layouts && site.work < most_work) {
        const std::string failure = job.problems().back().message;
        job.count_retry();
        job.start_over(problems_before);
        bool any_missed = false;
        for (Miss& miss : site.misses) {
            miss.count += miss.is_new ? 1 : 0;
            miss.landmark = miss.is_new ? miss.next_landmark : miss.landmark;
            any_missed = any_missed || miss.is_new;
        }
        if (++site.tries % tries_for_a_layout == 0 || !any_missed) {
            ++site.layout;
            site.misses.clear();
        }
        lay_out(site, failure);
    }
}

/// A reroll must keep the stages before it, so one that fails draws again itself and leaves the layout alone.
/// False when none of its draws works.
bool settle_reroll(Site& site, int stage, std::size_t problems_before) {
    if (site.params.rerolls[stage] == 0) return true;
    for (std::int32_t tried = 0; tried < tries_for_a_reroll; ++tried) {
        site.rolls[stage] = site.params.rerolls[stage] + tried * reroll_stride;
        site.job.start_over(problems_before);
        lay_out(site);
        if (!site.job.failed()) return true;
    }
    site.rolls[stage] = 0;
    return false;
}

Problem reroll_unused(int stage) {
    const std::string& key = generator().stages[stage].key;
    return {.severity = Severity::Warning,
            .rule = "reroll-unused",
            .message = text("No other roll of the {} stage was found that keeps every rule, so it has its first.", key),
            .remedy = "Reroll it again, or reroll the rooms.",
            .params = {text("reroll_{}", key)}};
}

void make_floor(Site& site) {
    Job& job = site.job;
    const std::size_t problems_before = job.problems().size();
    for (const Stage stage : fallible_stages) site.rolls[static_cast<int>(stage)] = 0;
    const bool rerolled = site.rolls != site.params.rerolls;
    job.turn_to(site.index, !rerolled);
    find_layout(site, problems_before);
    if (!rerolled) return;
    const bool has_a_layout = !job.failed();
    std::vector<int> unused;
    for (const Stage stage : fallible_stages) {
        if (has_a_layout && !settle_reroll(site, static_cast<int>(stage), problems_before))
            unused.push_back(static_cast<int>(stage));
    }
    job.turn_to(site.index);
    job.start_over(problems_before);
    lay_out(site);
    for (const int stage : unused) {
        if (!job.failed()) site.report(reroll_unused(stage));
    }
}

/// Makes each floor as far as its doors. On a failure, the last site is that of the floor which failed.
std::vector<Site> make_floors(Job& job, const Brief& brief, std::vector<Floor>& floors) {
    const Params& params = brief.params;
    auto& buffers = job.buffers<Buffers>();
    buffers.drafts.resize(params.floor_count);
    floors.reserve(params.floor_count);
    std::vector<Site> sites;
    sites.reserve(params.floor_count);
    std::vector<std::int32_t> first_layouts(params.floor_count);
    std::int64_t work = 0;
    for (std::int32_t stair_moves = 0;; ++stair_moves) {
        for (std::int32_t index = 0; index < params.floor_count && !job.failed(); ++index) {
            Floor& floor = floors.emplace_back();
            floor.seed = static_cast<Seed>(Hash().add(job.seed()).add(index).value() >> 32);
            sites.push_back({job, brief, params, index, floor, buffers.drafts[index], buffers, params.rerolls,
                             first_layouts[index]});
            make_floor(sites.back());
            work += sites.back().work;
        }
        if (!job.failed() || job.cancelled() || sites.size() == 1 || stair_moves == most_stair_moves ||
            work >= most_work)
            return sites;
        first_layouts[sites.size() - 2] += most_layouts;
        job.count_retry();
        job.turn_to(0);
        job.start_over(brief.problems.size());
        sites.clear();
        floors.clear();
    }
}

void conclude(Job& job, std::span<Site> sites, Dungeon& dungeon, const Brief& brief) {
    const Verdict verdict = judge(dungeon, brief, sites.front().buffers);
    for (const Problem& fault : verdict.faults) {
        job.turn_to(fault.page);
        job.report(fault);
    }
    for (std::size_t index = 0; job.trace && !job.failed() && index < sites.size(); ++index) {
        job.turn_to(sites[index].index);
        trace_findings(*job.trace, sites, sites[index].index, verdict);
    }
    job.finish(measure(dungeon, verdict), content_hash(sites));
}

/// `is_wanted(job, sites)` is asked once the rooms are settled. When it answers false, there is no level.
template <class IsWanted>
std::optional<Generated<Dungeon>> make_if(const Brief& brief, Seed seed, Context& context, IsWanted is_wanted) {
    const Params& params = brief.params;
    Generated<Dungeon> made;
    Job job(generator(), seed, params.rerolls, context, made.report);
    job.report(brief.problems);
    std::vector<Site> sites = job.failed() ? std::vector<Site>() : make_floors(job, brief, made.content.floors);
    if (!made.report.cancelled() && !is_wanted(job, sites)) return std::nullopt;
    if (sites.empty()) return made;

    // Trapdoors need the floor below, so the last two stages wait for every floor.
    if (job.begin(Stage::Contents)) place_contents(sites);
    if (job.begin(Stage::Walls)) {
        for (Site& site : sites) raise_walls(site);
    } else if (!job.cancelled()) {
        for (Site& site : sites) leave_unwalled(site);
    }
    if (job.begin_rules()) conclude(job, sites, made.content, brief);
    return made;
}

/// The work that no seed affects, for each way of treating the pins: see expected_pins.cpp.
struct Briefs {
    explicit Briefs(const Params& params) : all_pins_placed(with_all_pins_placed(params)) {
        if (std::optional<Params> before = before_pinning(params)) pins_expected.emplace(std::move(*before));
    }

    Brief all_pins_placed;
    std::optional<Brief> pins_expected;
};

/// Returns the level, and the parameters that it was made with.
std::pair<Generated<Dungeon>, const Params*> make(const Briefs& briefs, Seed seed, Context& context) {
    const Brief& placed = briefs.all_pins_placed;
    if (briefs.pins_expected) {
        const auto has_its_pins = [&](const Job& job, std::span<const Site> sites) {
            return !job.failed() && std::all_of(sites.begin(), sites.end(), [&](const Site& site) {
                return is_as_pinned(site, placed.params.pins_only);
            });
        };
        if (auto kept = make_if(*briefs.pins_expected, seed, context, has_its_pins))
            return {std::move(*kept), &briefs.pins_expected->params};
        if (context.trace) *context.trace = Trace();
    }
    return {*make_if(placed, seed, context, [](const Job&, std::span<const Site>) { return true; }), &placed.params};
}

}  // namespace

void Site::report(Problem problem) const {
    if (params.floor_count > 1) problem.message = text("Floor {}: {}", index, problem.message);
    if (tries > 1 && problem.severity == Severity::Error)
        problem.message += text(" {} layouts were tried, and each failed in this or another way.", tries);
    job.report(std::move(problem));
}

Generated<Dungeon> generate(const Params& params, Seed seed, Context& context) {
    return make(Briefs(params), seed, context).first;
}

Generated<Dungeon> generate(const Params& params, Seed seed) {
    Context context;
    return generate(params, seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& /*cancelled*/) {
    auto briefs = std::make_shared<const Briefs>(from_values<Params>(preset.generator->params, preset.params));
    return [briefs](Seed seed, Context& context) -> std::unique_ptr<Level> {
        auto [made, params] = make(*briefs, seed, context);
        return std::make_unique<TypedLevel<Params, Dungeon>>(std::shared_ptr<const Params>(briefs, params),
                                                             std::move(made));
    };
}

}  // namespace stagesmith::dungeon
