#pragma once

#include <stagesmith/base/hash.hpp>

#include <utility>

namespace stagesmith {

using Seed = std::uint32_t;

/// SplitMix64, with ranges of our own: the standard library's differ between platforms.
/// Make one draw a statement, because the order in which arguments are worked out differs too.
class Rng {
public:
    constexpr explicit Rng(std::uint64_t state) : state_(state) {}

    /// The stream of one stage. Stages share no draws, so one stage's odds cannot move another's result.
    constexpr Rng(Seed seed, std::string_view stage) : state_(Hash().add(stage).add(seed).value()) {}

    /// A stream of its own for one item of the stage, such as a room. It takes no draw from this one.
    constexpr Rng for_item(std::int64_t item) const {
        return Rng(Hash().add(static_cast<std::int64_t>(state_)).add(item).value());
    }

    constexpr std::uint32_t next() {
        state_ += 0x9e3779b97f4a7c15;
        return static_cast<std::uint32_t>(scramble(state_) >> 32);
    }

    /// From 0 up to, but not including, `count`. The bias is below count / 2^32.
    constexpr std::int32_t below(std::int32_t count) {
        return static_cast<std::int32_t>(std::uint64_t{next()} * static_cast<std::uint32_t>(count) >> 32);
    }

    /// Both ends are included.
    constexpr std::int32_t between(std::int32_t low, std::int32_t high) { return low + below(high - low + 1); }

    /// Always takes one draw, so raising a chance only ever adds to what was chosen.
    constexpr bool chance(Milli odds) { return below(one) < odds; }

    template <class List>
    constexpr void shuffle(List& list) {
        for (std::int32_t last = count_of(list) - 1; last > 0; --last) std::swap(list[last], list[below(last + 1)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace stagesmith
