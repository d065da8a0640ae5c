#include "cli/verb.hpp"
#include "console/console.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/lab/heap.hpp>

#include <CLI/CLI.hpp>

namespace stagesmith::cli {
namespace {

std::string last_name(const Option& option) {
    return split(option.name, ',').back();
}

CLI::App* declare(CLI::App& program, const Verb& verb) {
    CLI::App* command = &program;
    for (const std::string& word : split(verb.name, ' ')) {
        const auto existing =
            command->get_subcommands([&](const CLI::App* other) { return other->get_name() == word; });
        command->require_subcommand(1);
        command = existing.empty() ? command->add_subcommand(word, verb.help) : existing.front();
        if (!existing.empty()) command->description(text("{}, or: {}", command->get_description(), verb.help));
    }
    command->require_subcommand(0, 0);
    for (const Option& option : verb.options) {
        if (option.takes == Option::Takes::Nothing) {
            command->add_flag(option.name)->description(option.help);
            continue;
        }
        CLI::Option* added = command->add_option(option.name)->description(option.help);
        added->type_name(option.value_name)->required(option.required);
        if (option.takes != Option::Takes::One) added->take_all();
        if (option.takes == Option::Takes::Several) added->expected(1, -1)->allow_extra_args();
    }
    return command;
}

Result<Exit> run(const std::vector<std::string>& words) {
    const std::vector<Verb> verbs{generate_verb(),     trace_verb(),   verify_verb(),  check_verb(),
                                  search_verb(),       compare_verb(), suggest_verb(), rooms_check_verb(),
                                  rooms_import_verb(), presets_verb(), params_verb()};
    CLI::App program("Stagesmith makes levels from a preset and a seed.", "stagesmith");
    program.set_version_flag("--version", "Stagesmith " STAGESMITH_VERSION);
    program.footer("Exit codes: 0 done; 1 no level can be made, or one breaks a rule; 2 bad usage, input or file.");
    std::vector<CLI::App*> commands;
    std::vector<std::string> names;
    for (const Verb& verb : verbs) {
        commands.push_back(declare(program, verb));
        const std::string first_word = split(verb.name, ' ').front();
        if (names.empty() || names.back() != first_word) names.push_back(first_word);
    }
    if (words.empty()) return Error{"give a verb\n\n" + program.help()};
    if (words[0][0] != '-' && std::find(names.begin(), names.end(), words[0]) == names.end()) {
        return Error{unknown_name("verb", words[0], names)};
    }
    try {
        program.parse(std::vector(words.rbegin(), words.rend()));  // It takes them from the back.
    } catch (const CLI::Success& help_or_version) {
        program.exit(help_or_version);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        return Error{text("{}; see --help", error.what())};
    }

    const auto chosen =
        std::find_if(commands.begin(), commands.end(), [](const CLI::App* command) { return command->parsed(); });
    const Verb& verb = verbs[chosen - commands.begin()];
    Arguments arguments;
    for (const Option& option : verb.options) {
        const CLI::Option* given = (*chosen)->get_option(last_name(option));
        if (given->count() > 0) arguments.add(last_name(option), given->results());
    }
    return verb.run(arguments);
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
