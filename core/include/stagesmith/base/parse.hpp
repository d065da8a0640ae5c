#pragma once

#include <stagesmith/base/result.hpp>
#include <stagesmith/base/rng.hpp>

namespace stagesmith {

/// Reads a decimal as thousandths, whatever the locale: "2.75", "2,75", "1e3" or "25%".
/// Float noise is rounded away. A real fourth decimal place is an error, and so is "1,000", which reads two ways.
Result<std::int64_t> parse_decimal(std::string_view typed);

struct TypedSeed {
    Seed seed = 0;
    bool hashed = false;  ///< The text was no 32-bit number, so show the user the seed that it became.
};

/// Decimal, 0x hex, or a negative int32 as its two's complement. Any other text is hashed.
TypedSeed parse_seed(std::string_view typed);

}  // namespace stagesmith
