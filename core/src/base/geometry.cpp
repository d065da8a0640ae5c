#include <stagesmith/base/geometry.hpp>

#include <bit>

namespace stagesmith {

std::int64_t square_root(std::int64_t value) {
    if (value < 2) return value;
    // Newton's method falls steadily to the root from any guess above it.
    std::int64_t guess = std::int64_t{1} << ((std::bit_width(static_cast<std::uint64_t>(value)) + 1) / 2);
    while (true) {
        const std::int64_t better = (guess + value / guess) / 2;
        if (better >= guess) return guess;
        guess = better;
    }
}

}  // namespace stagesmith
