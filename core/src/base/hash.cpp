#include <stagesmith/base/hash.hpp>

#include <bit>
#include <cstring>

namespace stagesmith {
namespace {

std::int64_t little_endian_word(const std::byte* bytes) {
    std::uint64_t word = 0;
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(&word, bytes, sizeof word);
    } else {
        for (int i = 7; i >= 0; --i) word = word << 8 | std::to_integer<std::uint64_t>(bytes[i]);
    }
    return static_cast<std::int64_t>(word);
}

}  // namespace

Hash& Hash::add_bytes(std::span<const std::byte> bytes) {
    add(static_cast<std::int64_t>(bytes.size()));
    // Two chains, so that the processor need not wait for each multiplication.
    Hash even = *this;
    Hash odd;
    for (; bytes.size() >= 16; bytes = bytes.subspan(16)) {
        even.add(little_endian_word(bytes.data()));
        odd.add(little_endian_word(bytes.data() + 8));
    }
    for (const std::byte last : bytes) even.add(std::to_integer<int>(last));
    *this = even;
    return add(static_cast<std::int64_t>(odd.value()));
}

std::string hash_text(std::uint64_t hash) {
    std::string digits(16, '0');
    for (int i = 15; i >= 0; --i, hash >>= 4) digits[i] = "0123456789abcdef"[hash & 15];
    return digits;
}

}  // namespace stagesmith
