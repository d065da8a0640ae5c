#include "cli/verb.hpp"
#include "console/console.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/lab/heap.hpp>

namespace stagesmith::cli {
namespace {

Result<Exit> run(const std::vector<std::string>& words) {
    const std::vector<Verb> verbs{
        generate_verb(),         trace_verb(),       verify_verb(),       check_verb(),
        search_verb(),           compare_verb(),     suggest_verb(),      tune_verb(),
        influence_verb(),        rooms_check_verb(), rooms_import_verb(), templates_check_verb(),
        templates_import_verb(), presets_verb(),     generators_verb(),   params_verb()};
    console::Program program{
        {"stagesmith", "Stagesmith makes levels from a preset and a seed."},
        {},
        "Stagesmith " STAGESMITH_VERSION,
        "Exit codes: 0 done; 1 no level can be made, or one breaks a rule; 2 bad usage, input or file."};
    for (const Verb& verb : verbs) program.verbs.push_back({verb.name, verb.help, verb.options});
    const Result<console::Parsed> parsed = console::parse_arguments(program, words);
    if (!parsed) return parsed.error();
    return parsed->reply.empty() ? verbs[parsed->verb].run(parsed->arguments) : conclude(parsed->reply, true);
}

}  // namespace
}  // namespace stagesmith::cli

int main(int count, char** words) {
    stagesmith::lab::keep_freed_memory();
    stagesmith::console::survive_file_size_limit();
    using namespace stagesmith::cli;
    try {
        const stagesmith::Result<Exit> exit = run(stagesmith::console::arguments(count, words));
        if (exit) return static_cast<int>(*exit);
        tell("error: " + exit.error().message);
    } catch (const std::bad_alloc&) {
        tell("error: there is not enough memory");
    } catch (const std::exception& unexpected) {
        std::fprintf(stderr, "error: %s\n", unexpected.what());
    }
    return static_cast<int>(Exit::BadInput);
}
