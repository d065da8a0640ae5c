#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// In a packed grid, other rooms' corners can wall a room in. That is rare, and another layout cures it.
constexpr std::int32_t most_layouts = 8;

void make_floor(Site& site) {
    Job& job = site.job;
    Candidates candidates;
    Trails trails;
    if (job.begin(Stage::Rooms)) place_rooms(site);
    if (job.begin(Stage::Graph)) candidates = propose_links(site);
    if (job.begin(Stage::Tree)) grow_tree(site, candidates);
    if (job.begin(Stage::Roles)) assign_roles(site);
    if (job.begin(Stage::Loops)) add_loops(site, candidates);
    if (job.begin(Stage::Corridors)) trails = carve_corridors(site);
    if (job.begin(Stage::Doors)) hang_doors(site);
    if (job.begin(Stage::Contents)) place_contents(site, trails);
    if (job.begin(Stage::Walls)) raise_walls(site);
}

Generated<Dungeon> make(const Params& params, std::span<const Problem> param_problems, Seed seed, Context& context) {
    Generated<Dungeon> made;
    Job job(generator(), seed, context, made.report);
    job.report(param_problems);
    if (job.failed()) return made;

    Site site{job, params, made.content.floors.emplace_back(), job.buffers<Buffers>()};
    while (job.begin(Stage::Grid)) {
        fill_with_rock(site);
        make_floor(site);
        const Problem* error = made.report.first_error();
        if (!error || error->rule != "corridor-blocked" || ++site.layout == most_layouts) break;
        job.start_over();
    }
    if (job.begin_rules()) {
        std::vector<std::int64_t> metrics = measure(site);
        job.report(broken_rules(site.floor, params, site.buffers));
        job.finish(std::move(metrics), content_hash(made.content));
    }
    return made;
}

}  // namespace

Generated<Dungeon> generate(const Params& params, Seed seed, Context& context) {
    return make(params, check_params(params), seed, context);
}

Generated<Dungeon> generate(const Params& params, Seed seed) {
    Context context;
    return generate(params, seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& /*cancelled*/) {
    return checked_recipe(preset, check_params, make);
}

}  // namespace stagesmith::dungeon
