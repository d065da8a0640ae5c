#include <stagesmith/base/text.hpp>
#include <stagesmith/dungeon.hpp>
#include <stagesmith/generator.hpp>
#include <stagesmith/rings.hpp>
#include <stagesmith/run.hpp>

#include <array>

namespace stagesmith {

std::span<const Generator* const> generators() {
    static const std::array all{
        &dungeon::generator(),
        &run::generator(),
        &rings::generator(),
    };
    return all;
}

Result<const Generator*> newest_generator(std::string_view key) {
    const Generator* newest = nullptr;
    std::vector<std::string> known;
    for (const Generator* generator : generators()) {
        if (same_name(generator->key, key)) newest = generator;
        if (generator->version == 1) known.push_back(generator->key);
    }
    if (!newest) return Error{unknown_name("generator", key, known)};
    return newest;
}

Result<const Generator*> find_generator(std::string_view key, int version) {
    for (const Generator* generator : generators()) {
        if (same_name(generator->key, key) && generator->version == version) return generator;
    }
    Result<const Generator*> newest = newest_generator(key);
    if (!newest) return newest;
    return Error{
        text("generator_version {} is newer than this Stagesmith, whose {} generator is version {}; update Stagesmith",
             version, (*newest)->key, (*newest)->version)};
}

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

std::unique_ptr<Level> generate(const Preset& preset, Context& context) {
    return preset.generator->prepare(preset, context.cancelled)(preset.seed, context);
}

std::unique_ptr<Level> generate(const Preset& preset) {
    Context context;
    return generate(preset, context);
}

}  // namespace stagesmith
