#include "console/arguments.hpp"

#include <stagesmith/base/text.hpp>

#include <CLI/CLI.hpp>

#include <sstream>

namespace stagesmith::console {
namespace {

void declare_options(CLI::App& app, const Command& command) {
    for (const Option& option : command.options) {
        if (option.takes == Option::Takes::Nothing) {
            app.add_flag(option.name)->description(option.help);
            continue;
        }
        CLI::Option* added = app.add_option(option.name)->description(option.help);
        added->type_name(option.value_name)->required(option.required);
        if (option.takes != Option::Takes::One) added->take_all();
        if (option.takes == Option::Takes::Several) added->expected(1, -1)->allow_extra_args();
    }
}

CLI::App* declare_verb(CLI::App& root, const Command& verb) {
    CLI::App* app = &root;
    for (const std::string& word : split(verb.name, ' ')) {
        const auto existing = app->get_subcommands([&](const CLI::App* other) { return other->get_name() == word; });
        app->require_subcommand(1);
        app = existing.empty() ? app->add_subcommand(word, verb.help) : existing.front();
        if (!existing.empty()) app->description(text("{}, or: {}", app->get_description(), verb.help));
    }
    app->require_subcommand(0, 0);
    declare_options(*app, verb);
    return app;
}

Arguments given_to(const CLI::App& app, const Command& command) {
    Arguments arguments;
    for (const Option& option : command.options) {
        const std::string last_name = split(option.name, ',').back();
        const CLI::Option* given = app.get_option(last_name);
        if (given->count() > 0) arguments.add(last_name, given->results());
    }
    return arguments;
}

}  // namespace

Result<Parsed> parse_arguments(const Program& program, std::span<const std::string> words) {
    CLI::App root(program.root.help, program.root.name);
    if (!program.version.empty()) root.set_version_flag("--version", program.version);
    root.footer(program.footer);
    declare_options(root, program.root);
    std::vector<CLI::App*> verbs;
    std::vector<std::string> names;
    for (const Command& verb : program.verbs) {
        verbs.push_back(declare_verb(root, verb));
        const std::string first_word = split(verb.name, ' ').front();
        if (names.empty() || names.back() != first_word) names.push_back(first_word);
    }
    if (!verbs.empty() && words.empty()) return Error{"give a verb\n\n" + root.help()};
    if (!verbs.empty() && words[0][0] != '-' && std::find(names.begin(), names.end(), words[0]) == names.end())
        return Error{unknown_name("verb", words[0], names)};
    try {
        root.parse(std::vector(words.rbegin(), words.rend()));  // It takes them from the back.
    } catch (const CLI::Success& help_or_version) {
        std::ostringstream reply;
        root.exit(help_or_version, reply, reply);
        return Parsed{reply.str()};
    } catch (const CLI::ParseError& error) {
        return Error{text("{}; see --help", error.what())};
    }
    for (std::size_t verb = 0; verb < verbs.size(); ++verb) {
        if (verbs[verb]->parsed()) return Parsed{{}, verb, given_to(*verbs[verb], program.verbs[verb])};
    }
    return Parsed{{}, 0, given_to(root, program.root)};
}

}  // namespace stagesmith::console
