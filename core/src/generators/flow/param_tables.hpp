#pragma once

#include "grid/param_specs.hpp"

#include <stagesmith/flow.hpp>

namespace stagesmith::flow {

std::vector<ParamSpec> node_columns();
std::vector<ParamSpec> link_columns();
std::vector<ParamSpec> pin_columns();
std::vector<ParamSpec> room_type_columns();

/// The types that need no row of their own.
std::vector<Choice> fixed_types();

}  // namespace stagesmith::flow
