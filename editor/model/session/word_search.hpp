#pragma once

#include <stagesmith/params/param_spec.hpp>

namespace stagesmith::editor {

/// Whether each of the query's words is somewhere in the text, in any letter case. An empty query matches all.
bool matches_words(std::string_view words, std::string_view query);

/// The positions of the controls whose label, group, key, choices or columns match. Only when none does, those whose
/// help does.
std::vector<int> find_params(Specs specs, std::string_view query);

}  // namespace stagesmith::editor
