#include "cli/verb.hpp"

namespace stagesmith::cli {
namespace {

Result<Exit> run_presets(const Arguments& /*arguments*/) {
    std::vector<std::vector<std::string>> rows;
    for (const auto& [key, preset] : io::built_in_presets()) rows.push_back({key, preset.name, preset.description});
    return conclude(table_text(rows), true);
}

}  // namespace

Verb presets_verb() {
    return {"presets", "List the built-in presets", {}, run_presets};
}

}  // namespace stagesmith::cli
