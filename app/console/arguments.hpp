#pragma once

#include <stagesmith/base/result.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <vector>

// Both programs' arguments as plain data, so that the parsing library, which is slow to compile, is in one file.
namespace stagesmith::console {

/// One thing that a command accepts. A name without a leading dash stands for a word in its place.
struct Option {
    /// Many may be repeated, with a value each time. Several may also have a run of values.
    enum class Takes : std::uint8_t { Nothing, One, Many, Several };

    std::string name;  ///< Such as "PRESET", "--seed" or "-o,--output".
    std::string value_name;
    std::string help;
    Takes takes = Takes::One;
    bool required = false;
};

/// The values that were given, under each option's last name.
class Arguments {
public:
    void add(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

    bool has(const std::string& name) const { return values_.contains(name); }
    std::string one(const std::string& name) const { return has(name) ? values_.at(name).back() : ""; }
    std::vector<std::string> all(const std::string& name) const {
        return has(name) ? values_.at(name) : std::vector<std::string>();
    }

private:
    std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options{};
};

struct Program {
    Command root;
    std::vector<Command> verbs{};  ///< If there are any, one must be given. Two words name a verb within a group.
    std::string version{};
    std::string footer{};
};

struct Parsed {
    std::string reply{};   ///< The help or the version, if one was asked for. Then nothing else is set.
    std::size_t verb = 0;  ///< An index into the program's verbs.
    Arguments arguments{};
};

Result<Parsed> parse_arguments(const Program& program, std::span<const std::string> words);

}  // namespace stagesmith::console
