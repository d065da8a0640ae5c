#include "generators/rings/stages.hpp"
#include "generators/typed_level.hpp"

namespace stagesmith::rings {
namespace {

/// Sharing a band's least count evenly can put more on an inner ring than it holds, where a matching would not.
bool may_be_overfull_by_sharing(const Job& job, const RingPlan& plan, const BandUsage& usage) {
    return job.failed() && !usage.is_matched && job.problems().back().rule == "ring-overfull" &&
           std::any_of(plan.least_counts.begin(), plan.least_counts.end(),
                       [&](std::int32_t least) { return least > usage.params.elements_min; });
}

/// Runs every stage. False when the layout should be made again, with `matches_bands` on.
bool run_stages(Job& job, const Params& params, bool matches_bands, Layout& layout) {
    std::vector<MarkId> ring_marks;
    RingPlan plan;
    BandUsage usage{params, matches_bands};
    SpacingChecker spacing{job, params, layout, job.buffers<SpatialHash>()};
    std::int32_t repairs = 0;
    if (job.begin(Stage::Radii)) space_rings(job, params, layout, ring_marks);
    if (job.begin(Stage::Counts)) draw_counts(job, params, layout, plan);
    if (job.begin(Stage::Angles)) draw_angles(job, params, layout, plan);
    if (job.begin(Stage::Types)) assign_types(job, params, layout, plan, usage);
    if (job.begin(Stage::Repair)) repair(job, params, plan, ring_marks, layout, usage, spacing, repairs);
    if (may_be_overfull_by_sharing(job, plan, usage)) return false;
    if (job.begin(Stage::Clusters)) grow_clusters(job, params, layout, usage, spacing);
    bool is_edited = false;
    if (job.begin(Stage::Paths)) {
        name_elements(job, params, layout);
        is_edited = apply_edits(job, params, layout);
        connect(job, params, layout);
    }
    if (job.begin_rules()) {
        std::vector<std::int64_t> metrics = check_rules(job, params, layout, usage, repairs, spacing, is_edited);
        if (!metrics.empty()) job.finish(std::move(metrics), content_hash(layout, params));
    }
    return true;
}

Generated<Layout> make(const Generator& version, const Params& params, std::span<const Problem> param_problems,
                       Seed seed, Context& context) {
    Generated<Layout> made;
    Job job(version, seed, params.rerolls, context, made.report);
    job.report(param_problems);
    if (!run_stages(job, params, false, made.content)) {
        job.count_retry();
        job.start_over(param_problems.size());
        made.content = {};
        run_stages(job, params, true, made.content);
    }
    return made;
}

}  // namespace

Generated<Layout> generate(const Params& params, Seed seed, Context& context) {
    return make(generator(), params, check_params(params), seed, context);
}

Generated<Layout> generate(const Params& params, Seed seed) {
    Context context;
    return generate(params, seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& /*cancelled*/) {
    auto params = std::make_shared<const Params>(from_values<Params>(preset.generator->params, preset.params));
    return [version = preset.generator, params, problems = check_params(*params)](
               Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Layout>>(params, make(*version, *params, problems, seed, context));
    };
}

}  // namespace stagesmith::rings
