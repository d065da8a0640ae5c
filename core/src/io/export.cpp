#include <stagesmith/io/export.hpp>

namespace stagesmith::io {

const std::vector<ExportFormat>& export_formats() {
    using Needs = ExportFormat::Needs;
    static const std::vector<ExportFormat> formats{
        {"json", "Level JSON", "The whole level, for the game to load. It opens here again.", ".json", Needs::Level,
         [](const ExportInput& input) -> Result<std::string> { return level_json(input.preset, *input.level); }},
        {"png", "Picture", "A PNG of the whole level. It carries its preset, so it opens here again.", ".png",
         Needs::Trace,
         [](const ExportInput& input) { return level_png(input.preset, *input.level, input.trace, input.picture); }},
        {"preset", "Preset", "The settings alone, from which the game makes the same level.", ".json", Needs::Preset,
         [](const ExportInput& input) -> Result<std::string> { return preset_json(input.preset); }},
    };
    return formats;
}

}  // namespace stagesmith::io
