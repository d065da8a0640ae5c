#pragma once

#include <stagesmith/params/param_spec.hpp>

// Generation compares only the letters A to Z without regard to case, so other letters are settled as files are read.
namespace stagesmith::io {

/// The same text for all spellings of a name that differ only in letter case, in how an accent is encoded, or in
/// spaces around it. It is for comparing, and not for showing.
std::string folded(std::string_view name);

/// Gives each name that refers to a table's row, in another case, that row's own spelling.
void respell_references(Specs specs, Values& values);

}  // namespace stagesmith::io
