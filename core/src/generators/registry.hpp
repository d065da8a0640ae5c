#pragma once

#include <stagesmith/generator.hpp>

namespace stagesmith {

/// The versions of one generator, from 1 up.
using Versions = std::vector<const Generator*>;

/// The generators that Stagesmith ships, followed by `more`.
Versions built_in_generators_and(const Versions& more);

/// A name that may end in "@N". Without that, it means version 1.
struct VersionedName {
    std::string_view name;
    int version = 1;
};

Result<VersionedName> split_version(std::string_view typed);

}  // namespace stagesmith
