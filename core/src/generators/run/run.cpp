#include "generators/run/stages.hpp"
#include "generators/run/storyboard.hpp"

namespace stagesmith::run {

Generated<Run> generate(const Params& params, std::shared_ptr<const CheckedLibrary> library, Seed seed,
                        Context& context) {
    std::optional<Storyboard> board;
    if (context.trace) {
        // Rows must stand still from stage to stage, so their heights come from making the run once beforehand.
        Context untraced;
        board.emplace(*context.trace, params, generate(params, library, seed, untraced).content);
    }
    Generated<Run> made{{}, {std::move(library), {}}};
    Job job(generator(), seed, params.rerolls, context, made.report);
    Site site{job, params, *made.content.library, made.content, board ? &*board : nullptr};

    if (job.begin(Stage::Library)) review_library(site);
    if (job.begin(Stage::Worlds)) draw_worlds(site);
    if (job.begin(Stage::Plan)) plan_levels(site);
    if (job.begin(Stage::Pick)) pick_prototypes(site);
    if (job.begin(Stage::Layout)) lay_out(site);
    if (job.begin(Stage::Difficulty)) rate(site);
    if (job.begin_rules()) {
        job.report(broken_rules(made.content, params));
        job.finish(measure(made.content), content_hash(made.content));
    }
    return made;
}

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled) {
    auto params = std::make_shared<const Params>(from_values<Params>(preset.generator->params, preset.params));
    auto library = std::make_shared<const CheckedLibrary>(check_library(*params, preset.rooms.library, cancelled));
    return [params, library](Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Run>>(params, generate(*params, library, seed, context));
    };
}

}  // namespace stagesmith::run
