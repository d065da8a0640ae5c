// Takes the place of the library's list.
#include "halls/halls.hpp"

namespace stagesmith {

std::span<const Generator* const> generators() {
    static const Versions all = built_in_generators_and(halls::versions());
    return all;
}

}  // namespace stagesmith
