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
    preset.attempts = default_attempts;
    return preset;
}

std::unique_ptr<Level> generate(const Preset& preset, Context& context) {
    return prepare(preset, context.cancelled)(preset.seed, context);
}

std::unique_ptr<Level> generate(const Preset& preset) {
    Context context;
    return generate(preset, context);
}

}  // namespace stagesmith
