#pragma once

#include "model/workspace/regenerator.hpp"

namespace stagesmith::editor {

/// Finds things of one level in the next: each is the thing of its title that stands in its place, or else the one of
/// its number, if that has either its title or its place. Those that are gone are left out. Both levels have the page.
std::vector<Subject> same_things(std::span<const Subject> things, const GenerationResult& before,
                                 const GenerationResult& after, int page);

}  // namespace stagesmith::editor
