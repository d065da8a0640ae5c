#pragma once

#include <stagesmith/base/geometry.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace stagesmith {

/// Spreads every bit of `value` over the result, one to one. The constants are SplitMix64's.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// A 64-bit fingerprint that is the same on every platform. It is frozen, and is not for security.
class Hash {
public:
    constexpr Hash& add(std::int64_t value) {
        state_ = (state_ ^ static_cast<std::uint64_t>(value)) * 0x9fb21c651e98df25;
        state_ ^= state_ >> 29;
        return *this;
    }
    constexpr Hash& add(Point p) {
        return add(std::int64_t{p.x} * (std::int64_t{1} << 32) + static_cast<std::uint32_t>(p.y));
    }
    constexpr Hash& add(Rect r) { return add(r.origin()).add(Point{r.width, r.height}); }
    constexpr Hash& add(std::string_view text) {
        for (const char letter : text) add(static_cast<unsigned char>(letter));
        return add(-1);
    }

    constexpr std::uint64_t value() const { return scramble(state_); }

private:
    std::uint64_t state_ = 0x243f6a8885a308d3;
};

/// Sixteen lower-case hex digits.
std::string hash_text(std::uint64_t hash);

}  // namespace stagesmith
