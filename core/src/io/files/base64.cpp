#include "io/files/base64.hpp"

#include <cstdint>

namespace stagesmith::io {
namespace {

constexpr std::string_view base64_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::span<const unsigned char> bytes) {
    std::string letters;
    std::uint32_t bits = 0;
    int held = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << 8 | byte;
        for (held += 8; held >= 6; held -= 6) letters += base64_alphabet[bits >> (held - 6) & 63];
    }
    if (held > 0) letters += base64_alphabet[bits << (6 - held) & 63];
    return letters;
}

std::optional<std::vector<unsigned char>> from_base64(std::string_view letters) {
    constexpr std::string_view skipped = "= \t\r\n";
    std::vector<unsigned char> bytes;
    std::uint32_t bits = 0;
    int held = 0;
    for (const char letter : letters) {
        const std::size_t value = base64_alphabet.find(letter);
        if (value == std::string_view::npos) {
            if (skipped.find(letter) != std::string_view::npos) continue;
            return std::nullopt;
        }
        bits = bits << 6 | static_cast<std::uint32_t>(value);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes.push_back(static_cast<unsigned char>(bits >> held));
    }
    return bytes;
}

}  // namespace stagesmith::io
