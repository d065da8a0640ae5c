// This is an object file of its own, so that the tests can link a list with one more generator in its place.
#include "generators/registry.hpp"

namespace stagesmith {

std::span<const Generator* const> generators() {
    static const Versions all = built_in_generators_and({});
    return all;
}

}  // namespace stagesmith
