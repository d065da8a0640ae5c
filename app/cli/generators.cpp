#include "cli/verb.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::cli {
namespace {

Result<Exit> run_generators(const Arguments& /*arguments*/) {
    std::vector<std::vector<std::string>> rows;
    for (const Generator* generator : generators())
        rows.push_back({generator->versioned_name(), generator->label, text("version {}", generator->version)});
    return conclude(table_text(rows), true);
}

}  // namespace

Verb generators_verb() {
    return {"generators", "List every version of every generator", {}, run_generators};
}

}  // namespace stagesmith::cli
