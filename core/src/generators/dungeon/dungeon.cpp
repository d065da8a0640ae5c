#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/rules.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

// A floor whose rooms cannot take their roles or corridors is laid out again, until either limit is reached.
constexpr std::int32_t most_layouts = 400;
constexpr std::int64_t most_work = 30'000'000;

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
        job.trace->step("This is layout {}. The last was given up. {}", site.layout + 1, last_failure);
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
    while (job.failed() && !job.cancelled() && site.layout + 1 < most_layouts && site.work < most_work) {
        const std::string failure = job.problems().back().message;
        job.count_retry();
        job.start_over(problems_before);
        ++site.layout;
        lay_out(site, failure);
    }
}

/// A reroll must keep the stages before it, so one that fails draws again itself and leaves the layout alone.
void settle_reroll(Site& site, int stage, std::size_t problems_before) {
    for (std::int32_t tried = 0; site.params.rerolls[stage] > 0 && tried < tries_for_a_reroll; ++tried) {
        site.rolls[stage] = site.params.rerolls[stage] + tried * reroll_stride;
        site.job.start_over(problems_before);
        lay_out(site);
        if (!site.job.failed()) return;
    }
    site.rolls[stage] = 0;
}

void make_floor(Site& site) {
    Job& job = site.job;
    const std::size_t problems_before = job.problems().size();
    for (const Stage stage : fallible_stages) site.rolls[static_cast<int>(stage)] = 0;
    const bool rerolled = site.rolls != site.params.rerolls;
    job.turn_to(site.index, !rerolled);
    find_layout(site, problems_before);
    if (!rerolled) return;
    if (!job.failed()) {
        for (const Stage stage : fallible_stages) settle_reroll(site, static_cast<int>(stage), problems_before);
    }
    job.turn_to(site.index);
    job.start_over(problems_before);
    lay_out(site);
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

Generated<Dungeon> make(const Brief& brief, Seed seed, Context& context) {
    const Params& params = brief.params;
    Generated<Dungeon> made;
    Job job(generator(), seed, params.rerolls, context, made.report);
    job.report(brief.problems);
    if (job.failed()) return made;

    auto& buffers = job.buffers<Buffers>();
    buffers.drafts.resize(params.floor_count);
    made.content.floors.reserve(params.floor_count);
    std::vector<Site> sites;
    sites.reserve(params.floor_count);
    for (std::int32_t index = 0; index < params.floor_count && !job.failed(); ++index) {
        Floor& floor = made.content.floors.emplace_back();
        floor.seed = static_cast<Seed>(Hash().add(seed).add(index).value() >> 32);
        sites.push_back({job, brief, params, index, floor, buffers.drafts[index], buffers, params.rerolls});
        make_floor(sites.back());
    }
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

}  // namespace

void Site::report(Problem problem) const {
    if (params.floor_count > 1) problem.message = text("Floor {}: {}", index, problem.message);
    if (layout > 0 && problem.severity == Severity::Error)
        problem.message += text(" {} layouts were tried.", layout + 1);
    job.report(std::move(problem));
}

Generated<Dungeon> generate(const Params& params, Seed seed, Context& context) {
    return make(Brief(params), seed, context);
}

Generated<Dungeon> generate(const Params& params, Seed seed) {
    Context context;
    return generate(params, seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& /*cancelled*/) {
    auto brief = std::make_shared<const Brief>(from_values<Params>(preset.generator->params, preset.params));
    return [brief](Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Dungeon>>(std::shared_ptr<const Params>(brief, &brief->params),
                                                             make(*brief, seed, context));
    };
}

}  // namespace stagesmith::dungeon
