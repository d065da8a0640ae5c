#include <stagesmith/base/text.hpp>
#include <stagesmith/generator.hpp>
#include <stagesmith/trace/trace.hpp>

namespace stagesmith {

LayerSet Generator::default_layers() const {
    LayerSet set = 0;
    for (int layer = 0; layer < count_of(layers); ++layer) {
        if (layers[layer].shown) set |= layer_set(layer);
    }
    return set;
}

Preset Generator::default_preset() const {
    Preset preset;
    preset.name = label;
    preset.generator = this;
    preset.params = initial_values(params);
    return preset;
}

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled) {
    Recipe recipe = preset.generator->prepare(preset, cancelled);
    if (preset.requirements.empty()) return recipe;
    return [recipe = std::move(recipe), requirements = preset.requirements, generator = preset.generator](
               Seed seed, Context& context) {
        std::unique_ptr<Level> level = recipe(seed, context);
        Report& report = level->report();
        for (const Condition& condition : requirements) {
            if (!report.finished || condition.holds(report.metrics)) continue;
            const MetricSpec& metric = generator->metrics[condition.metric];
            Problem& problem = report.problems.emplace_back();
            problem.rule = condition_text(condition, *generator);
            problem.message = text("{} is {}, and the preset requires {}.", metric.key,
                                   Decimal{report.metrics[condition.metric]}, problem.rule);
            problem.remedy = "Use another seed, tune the preset, or ease the requirement.";
            problem.params = metric.params;
            if (!context.trace) continue;
            context.trace->step("{}", problem.message);
            problem.step = context.trace->last_step();
        }
        return level;
    };
}

std::unique_ptr<Level> generate(const Preset& preset, Context& context) {
    return prepare(preset, context.cancelled)(preset.seed, context);
}

std::unique_ptr<Level> generate(const Preset& preset) {
    Context context;
    return generate(preset, context);
}

}  // namespace stagesmith
