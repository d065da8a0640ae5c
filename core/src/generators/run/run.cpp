#include "generators/run/run_tracer.hpp"
#include "generators/run/stages.hpp"
#include "generators/typed_level.hpp"

namespace stagesmith::run {
namespace {

Generated<Run> make(const Generator& version, const Params& params, std::shared_ptr<const CheckedLibrary> library,
                    Seed seed, Context& context) {
    std::optional<RunTracer> run_tracer;
    if (context.trace) {
        // Rows must stand still from stage to stage, so their heights come from making the run once beforehand.
        Context untraced;
        run_tracer.emplace(*context.trace, params, make(version, params, library, seed, untraced).content);
    }
    RunTracer* tracer = run_tracer ? &*run_tracer : nullptr;
    Generated<Run> made{{}, {std::move(library), {}}};
    Run& run = made.content;
    Job job(version, seed, params.rerolls, context, made.report);

    if (job.begin(Stage::Library)) report_library(job, *run.library, tracer);
    if (job.begin(Stage::Worlds)) draw_worlds(job, params, *run.library, run, tracer);
    if (job.begin(Stage::Plan)) plan_levels(job, params, run, tracer);
    if (job.begin(Stage::Pick)) pick_prototypes(job, params, *run.library, run, tracer);
    if (job.begin(Stage::Layout)) lay_out(run, tracer);
    if (job.begin(Stage::Difficulty)) rate_difficulty(params, run, tracer);
    if (job.begin_rules()) {
        job.report(broken_rules(run, params));
        job.finish(measure(run), content_hash(run));
    }
    return made;
}

}  // namespace

Generated<Run> generate(const Params& params, std::shared_ptr<const CheckedLibrary> library, Seed seed,
                        Context& context) {
    return make(generator(), params, std::move(library), seed, context);
}

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled) {
    auto params = std::make_shared<const Params>(from_values<Params>(preset.generator->params, preset.params));
    auto library = std::make_shared<const CheckedLibrary>(check_library(*params, preset.rooms.library, cancelled));
    return [version = preset.generator, params, library](Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Run>>(params, make(*version, *params, library, seed, context));
    };
}

}  // namespace stagesmith::run
