#pragma once

#include "params/spec_builder.hpp"

#include <stagesmith/run.hpp>

// The parameters that describe the hero.
namespace stagesmith::run {

void add_hero(SpecBuilder& specs);
std::vector<ActionSpec> hero_actions();

/// An error when the speeds make a jump outside `jump_limits`.
std::vector<Problem> check_jump(const Params& params);

}  // namespace stagesmith::run
