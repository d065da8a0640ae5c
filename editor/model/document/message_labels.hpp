#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/upgrade.hpp>

// The library's messages name things by their keys, as presets and the command line do. The editor names them by their
// labels.
namespace stagesmith::editor {

/// The problem with labels in place of the keys of parameters, columns and metrics, and with no command-line flags. A
/// designer's own text in quotes stays as it is. So do `rule` and `params`, by which code knows the problem.
Problem with_labels(Problem problem, const Generator& generator);

/// The change with the labels of its parameter's choices, and with "on" and "off" for a flag. `generator` is the new
/// one.
Upgrade::Change with_labels(Upgrade::Change change, const Generator& generator);

/// The requirement that the problem is a failure of, if it is one. Level::measured_by() takes its metric.
std::optional<Condition> failed_requirement(const Problem& problem, const Generator& generator);

/// Leaves out each aside such as " (--tile-shapes)". For messages that belong to no generator, such as an import's.
std::string without_flags(std::string words);

}  // namespace stagesmith::editor
