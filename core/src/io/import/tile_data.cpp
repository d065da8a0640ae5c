#include "io/import/tile_data.hpp"

#include "io/files/base64.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>

namespace stagesmith::io::maps {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::size_t bytes_a_tile = 4;

std::vector<std::uint32_t> from_csv(std::string_view rest) {
    std::vector<std::uint32_t> tiles;
    while (!trimmed(rest).empty()) {
        const std::string_view digits = rest.substr(0, rest.find(','));
        tiles.push_back(cell_from(digits));
        rest.remove_prefix(std::min(rest.size(), digits.size() + 1));
    }
    return tiles;
}

/// Takes zlib and gzip. Returns how much it wrote, or nothing when the stream is bad or does not fit.
std::optional<std::size_t> inflate_into(Bytes& out, const Bytes& packed) {
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, either_header) != Z_OK) return std::nullopt;
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = out.data();
    stream.avail_out = static_cast<uInt>(out.size());
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    const std::size_t written = stream.total_out;
    inflateEnd(&stream);
    return whole ? std::optional(written) : std::nullopt;
}

Bytes unpacked(Bytes packed, const std::string& compression, std::size_t expected) {
    if (compression.empty()) return packed;
    Bytes bytes(expected * bytes_a_tile + 1);
    std::optional<std::size_t> written;
    if (compression == "zlib" || compression == "gzip") {
        written = inflate_into(bytes, packed);
    } else if (compression == "zstd") {
        const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
        if (ZSTD_isError(size) == 0) written = size;
    } else {
        throw Refusal(unknown_name("compression", compression, std::vector<std::string>{"zlib", "gzip", "zstd"}));
    }
    if (!written) {
        throw Refusal(text("its {} data is damaged, cut off, or more than its size of {} tile{s} can hold", compression,
                           expected));
    }
    bytes.resize(*written);
    return bytes;
}

}  // namespace

std::vector<std::uint32_t> decode_tiles(const Node& data, const Node& format, std::size_t expected) {
    const std::string encoding = format.choice("encoding");
    if (data.is_list() || (data.is_xml() && encoding.empty())) return data.cells();
    if (encoding.empty() || encoding == "csv") return from_csv(data.content());
    if (encoding != "base64")
        throw Refusal(unknown_name("encoding", encoding, std::vector<std::string>{"csv", "base64"}));

    std::optional<Bytes> packed = from_base64(data.content());
    if (!packed) throw Refusal("its tiles are not valid base64");
    const Bytes bytes = unpacked(std::move(*packed), format.choice("compression"), expected);
    if (bytes.size() % bytes_a_tile != 0) throw Refusal("its data ends in the middle of a tile");
    std::vector<std::uint32_t> tiles(bytes.size() / bytes_a_tile);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        tiles[i / bytes_a_tile] |= std::uint32_t{bytes[i]} << (8 * (i % bytes_a_tile));
    return tiles;
}

}  // namespace stagesmith::io::maps
