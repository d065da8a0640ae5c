#include "export/content.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io {

Result<Content> content_of(const ExportInput& input) {
    if (!input.level->report().finished)
        return Error{"generation stopped early, so there is no level to write in this format"};
    const Preset& preset = input.preset;
    const Specs specs = preset.generator->params;
    if (preset.generator == &dungeon::generator()) {
        DungeonContent content{from_values<dungeon::Params>(specs, preset.params), {}};
        content.dungeon = dungeon::generate(content.params, preset.seed).content;
        return Content(std::move(content));
    }
    if (preset.generator == &rings::generator()) {
        RingsContent content{from_values<rings::Params>(specs, preset.params), {}};
        content.layout = rings::generate(content.params, preset.seed).content;
        return Content(std::move(content));
    }
    if (preset.generator != &run::generator())
        return Error{text("the {} generator cannot be written in this format", preset.generator->key)};
    const auto params = from_values<run::Params>(specs, preset.params);
    Context context;
    auto library = std::make_shared<const run::CheckedLibrary>(run::check_library(params, preset.rooms.library));
    return Content(run::generate(params, std::move(library), preset.seed, context).content);
}

}  // namespace stagesmith::io
