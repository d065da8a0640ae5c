#include "fuzz/fuzz.hpp"

#include <zlib.h>
#include <stagesmith/io/png.hpp>
#include <stagesmith/io/tileset_file.hpp>

namespace stagesmith::fuzz {
namespace {

/// Without this, nearly every mutation would stop at its chunk's checksum.
std::string with_true_checksums(std::string png) {
    const auto* bytes = reinterpret_cast<const Bytef*>(png.data());
    for (std::size_t at = 8; at + 12 <= png.size();) {
        std::size_t length = 0;
        for (std::size_t i = 0; i < 4; ++i) length = length << 8 | bytes[at + i];
        if (length > png.size() - at - 12) break;
        const uLong checksum = crc32(0, bytes + at + 4, static_cast<uInt>(length + 4));
        for (std::size_t i = 0; i < 4; ++i) png[at + 8 + length + i] = static_cast<char>(checksum >> (24 - 8 * i));
        at += length + 12;
    }
    return png;
}

}  // namespace

void take(std::string_view input) {
    if (!io::is_png(input)) return;
    accepted(io::png_note(input));
    const std::string mended = with_true_checksums(std::string(input));
    read_and_resave(mended);
    accepted(io::read_tileset(mended));
}

}  // namespace stagesmith::fuzz
