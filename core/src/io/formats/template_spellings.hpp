#pragma once

#include <stagesmith/params/preset.hpp>

// Tags, sockets and keys are matched without regard to case, in any script. See letter_case.hpp.
namespace stagesmith::io {

/// Gives each tag and each socket the spelling that it first has in the library.
void unify_spellings(TemplateLibrary& library);

/// Gives a flow's tags and pinned templates the library's spelling, and each key and lock that of the first such key.
void respell_flow_names(Preset& preset);

}  // namespace stagesmith::io
