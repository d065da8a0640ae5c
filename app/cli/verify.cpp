#include "cli/verb.hpp"

#include <stagesmith/io/level_file.hpp>

namespace stagesmith::cli {
namespace {

Result<Exit> verify_one(const std::string& file) {
    const Result<io::Source> source = io::open_source(io::path_of(file));
    if (!source) return source.error();
    if (!source->level) return Error{"this is a preset, and only an exported level can be verified"}.at(file);
    const std::optional<std::string> difference = io::verify_source(*source, io::path_of(file));
    if (difference) tell(text("error: {}: {}", file, *difference));
    return conclude(text("{}: {}\n", file, difference ? "differs" : "ok"), !difference);
}

Result<Exit> run_verify(const Arguments& arguments) {
    Exit worst = Exit::Done;
    for (const std::string& file : arguments.all("FILE")) {
        const Result<Exit> exit = verify_one(file);
        if (!exit) tell("error: " + exit.error().message);
        worst = std::max(worst, exit ? *exit : Exit::BadInput);
    }
    return worst;
}

}  // namespace

Verb verify_verb() {
    return {"verify",
            "Make exported levels again, and compare their content and hash",
            {{"FILE", "", "Exported levels, as JSON or PNG", Option::Takes::Several, true}},
            run_verify};
}

}  // namespace stagesmith::cli
