#include "capi/answers.hpp"

#include <stagesmith/base/parse.hpp>

namespace stagesmith {
namespace {

std::int32_t generate_json(std::string_view preset_text, Seed seed, char** output) {
    Result<io::Source> source = io::read_source(preset_text);
    if (!source) return answer(STAGESMITH_BAD_INPUT, source.error().message, output);
    source->preset.seed = seed;
    const std::unique_ptr<Level> level = generate(source->preset);
    if (!level->report().passed()) return answer(STAGESMITH_FAILED, errors_text(level->report()), output);
    return answer(STAGESMITH_OK, io::level_json(source->preset, *level), output);
}

}  // namespace
}  // namespace stagesmith

int32_t stagesmith_generate(const char* preset, uint32_t seed, char** output) {
    if (output == nullptr) return STAGESMITH_BAD_INPUT;
    *output = nullptr;
    if (preset == nullptr) return stagesmith::answer(STAGESMITH_BAD_INPUT, "the preset is a null pointer", output);
    return stagesmith::without_exceptions(output, [&] { return stagesmith::generate_json(preset, seed, output); });
}

void stagesmith_free(char* output) {
    std::free(output);
}

int32_t stagesmith_parse_seed(const char* typed, uint32_t* seed) {
    if (typed == nullptr || seed == nullptr) return STAGESMITH_BAD_INPUT;
    return stagesmith::without_exceptions(nullptr, [&]() -> std::int32_t {
        *seed = stagesmith::parse_seed(typed).seed;
        return STAGESMITH_OK;
    });
}

const char* stagesmith_version() {
    return STAGESMITH_VERSION;
}
