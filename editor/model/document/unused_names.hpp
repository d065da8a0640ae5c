#pragma once

#include <set>
#include <string>

namespace stagesmith::editor {

/// Gives out names that differ from all others in more than their letter case.
class UnusedNames {
public:
    /// `separator` stands between a name and the number that makes it new.
    explicit UnusedNames(char separator) : separator_(separator) {}

    void add(std::string_view name);
    bool has(std::string_view name) const;
    /// `wanted` if it is free, or else the same with the lowest free number at its end. The result counts as used.
    std::string take(const std::string& wanted);

private:
    char separator_;
    std::set<std::string> used_;
};

}  // namespace stagesmith::editor
