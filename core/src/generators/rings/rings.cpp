#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

void place_on_rings(Site& site) {
    Job& job = site.job;
    if (job.begin(Stage::Radii)) space_rings(site);
    if (job.begin(Stage::Counts)) draw_counts(site);
    if (job.begin(Stage::Angles)) draw_angles(site);
    if (job.begin(Stage::Types)) assign_types(site);
    if (job.begin(Stage::Repair)) repair(site);
}

/// Sharing a band's least count evenly can put more on an inner ring than it holds, where a matching would not.
bool may_be_overfull_by_sharing(const Site& site) {
    return site.job.failed() && !site.matches_bands && site.job.problems().back().rule == "ring-overfull" &&
           std::any_of(site.least_counts.begin(), site.least_counts.end(),
                       [&](std::int32_t least) { return least > site.params.elements_min; });
}

Generated<Layout> make(const Params& params, std::span<const Problem> param_problems, Seed seed, Context& context) {
    Generated<Layout> made;
    Job job(generator(), seed, params.rerolls, context, made.report);
    job.report(param_problems);
    Site first_try{job, params, made.content, job.buffers<SpatialHash>()};
    Site second_try = first_try;
    second_try.matches_bands = true;

    place_on_rings(first_try);
    const bool tries_again = may_be_overfull_by_sharing(first_try);
    if (tries_again) {
        job.count_retry();
        job.start_over(param_problems.size());
        made.content = {};
        place_on_rings(second_try);
    }
    Site& site = tries_again ? second_try : first_try;
    if (job.begin(Stage::Clusters)) grow_clusters(site);
    if (job.begin(Stage::Paths)) connect(site);
    if (job.begin_rules()) {
        std::vector<std::int64_t> metrics = judge(site);
        if (!metrics.empty()) job.finish(std::move(metrics), content_hash(made.content, params));
    }
    return made;
}

}  // namespace

Generated<Layout> generate(const Params& params, Seed seed, Context& context) {
    return make(params, check_params(params), seed, context);
}

Generated<Layout> generate(const Params& params, Seed seed) {
    Context context;
    return generate(params, seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& /*cancelled*/) {
    auto params = std::make_shared<const Params>(from_values<Params>(preset.generator->params, preset.params));
    return [params, problems = check_params(*params)](Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Layout>>(params, make(*params, problems, seed, context));
    };
}

}  // namespace stagesmith::rings
