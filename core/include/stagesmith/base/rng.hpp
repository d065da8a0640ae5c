#pragma once

#include <stagesmith/base/hash.hpp>

#include <array>
#include <utility>

namespace stagesmith {

using Seed = std::uint32_t;

/// For each of a generator's stages, in order, how often it has been rerolled. A stage then draws from another stream,
/// and the stages before it give what they gave.
using Rerolls = std::array<std::int32_t, 16>;

/// Four coarse draws for the price of one, where speed counts. Each is good for a range of a few thousand.
class Lots {
public:
    constexpr explicit Lots(std::uint64_t bits) : bits_(bits) {}

    constexpr std::int32_t below(std::int32_t count) {
        const auto lot = static_cast<std::uint32_t>(bits_ & 0xFFFF);
        bits_ >>= 16;
        return static_cast<std::int32_t>(lot * static_cast<std::uint32_t>(count) >> 16);
    }
    constexpr std::int32_t between(std::int32_t low, std::int32_t high) { return low + below(high - low + 1); }
    constexpr bool chance(Milli odds) { return below(one) < odds; }

private:
    std::uint64_t bits_;
};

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

    /// For an item that is known by its place, and so keeps its draws when other items come and go.
    constexpr Rng for_item(Point place) const { return Rng(bits_for(place)); }
    constexpr Lots lots_for(Point place) const { return Lots(bits_for(place)); }
    constexpr Lots lots() { return Lots(next_bits()); }

    /// Roll 0 is this stream.
    constexpr Rng rerolled(std::int64_t roll) const { return roll == 0 ? *this : for_item(-roll); }

    constexpr std::uint32_t next() { return static_cast<std::uint32_t>(next_bits() >> 32); }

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
    constexpr std::uint64_t next_bits() {
        state_ += 0x9e3779b97f4a7c15;
        return scramble(state_);
    }

    constexpr std::uint64_t bits_for(Point place) const {
        const std::uint64_t key =
            std::uint64_t{static_cast<std::uint32_t>(place.y)} << 32 | static_cast<std::uint32_t>(place.x);
        return scramble(state_ ^ key * 0xd1342543de82ef95);
    }

    std::uint64_t state_;
};

}  // namespace stagesmith
