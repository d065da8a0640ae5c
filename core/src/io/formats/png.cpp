#include "io/formats/cancellable.hpp"

#include <stagesmith/io/png.hpp>

#include <zlib.h>

#include <memory>

namespace stagesmith::io {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
/// The chunk's type and keyword, then: not compressed, no method, no language, and no translated keyword.
constexpr std::string_view note_head = "iTXtstagesmith\0\0\0\0\0"sv;
/// A chunk is a length, a type, its data and a checksum.
constexpr std::size_t field_size = 4;

std::string big_endian(std::size_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

std::size_t read_big_endian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes.substr(0, field_size)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
}

std::size_t checksum(std::string_view bytes) {
    return crc32(0, reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uInt>(bytes.size()));
}

/// `body` is a chunk's type, and then its data.
void add_chunk(std::string& png, std::string_view body) {
    png.append(big_endian(body.size() - field_size)).append(body).append(big_endian(checksum(body)));
}

/// Packs the rows one at a time, so that a large picture is never in memory twice. False when memory runs out, and
/// after a cancel.
bool add_pixels(std::string& png, const view::Image& image, const Cancelled& cancelled) {
    // Our pictures are mostly flat colour. Higher levels take twice as long, for a file that is little smaller.
    constexpr int level = 3;
    constexpr Bytef minus_the_row_above = 2;
    z_stream stream{};
    if (deflateInit(&stream, level) != Z_OK) return false;
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ending(&stream, deflateEnd);
    std::string packed = "IDAT" + std::string(1 << 16, '\0');
    const std::size_t row_size = image.width() * sizeof(view::Colour);
    std::vector<Bytef> filtered(1 + row_size, minus_the_row_above);
    const std::vector<Bytef> blank(row_size);
    const Bytef* above = blank.data();
    const auto start_chunk = [&] {
        stream.next_out = reinterpret_cast<Bytef*>(packed.data()) + field_size;
        stream.avail_out = static_cast<uInt>(packed.size() - field_size);
    };
    start_chunk();
    for (std::int32_t y = 0; y < image.height(); ++y) {
        if (cancelled && cancelled()) return false;
        const auto* row = reinterpret_cast<const Bytef*>(image.row(y));
        std::transform(row, row + row_size, above, filtered.begin() + 1,
                       [](Bytef a, Bytef b) { return static_cast<Bytef>(a - b); });
        above = row;
        stream.next_in = filtered.data();
        stream.avail_in = static_cast<uInt>(filtered.size());
        while (deflate(&stream, y + 1 < image.height() ? Z_NO_FLUSH : Z_FINISH) != Z_STREAM_END &&
               stream.avail_out == 0) {
            add_chunk(png, packed);
            start_chunk();
        }
    }
    add_chunk(png, std::string_view(packed).substr(0, packed.size() - stream.avail_out));
    return true;
}

struct Chunk {
    std::string_view body;  ///< Its type, and then its data.
    std::size_t stated_checksum = 0;

    bool is_sound() const { return stated_checksum == checksum(body); }
};

/// Takes the next chunk off `bytes`. Nothing when it is cut off.
std::optional<Chunk> take_chunk(std::string_view& bytes) {
    if (bytes.size() < 3 * field_size || read_big_endian(bytes) > bytes.size() - 3 * field_size) return std::nullopt;
    const std::string_view body = bytes.substr(field_size, field_size + read_big_endian(bytes));
    const Chunk chunk{body, read_big_endian(bytes.substr(field_size + body.size()))};
    bytes.remove_prefix(2 * field_size + body.size());
    return chunk;
}

}  // namespace

bool is_png(std::string_view bytes) {
    return bytes.starts_with(signature);
}

std::optional<Point> png_size(std::string_view bytes) {
    bytes.remove_prefix(signature.size());
    const std::optional<Chunk> header = take_chunk(bytes);
    if (!header || !header->body.starts_with("IHDR") || header->body.size() < 3 * field_size) return std::nullopt;
    const std::size_t width = read_big_endian(header->body.substr(field_size));
    const std::size_t height = read_big_endian(header->body.substr(2 * field_size));
    if (std::max(width, height) > INT32_MAX) return std::nullopt;
    return Point{static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)};
}

Result<std::string> encode_png(const view::Image& image, std::string_view note) {
    return encode_png_unless({}, image, note);
}

Result<std::string> encode_png_unless(const Cancelled& cancelled, const view::Image& image, std::string_view note) {
    // 8 bits a channel, with alpha; the one method of packing and of filtering; not interlaced.
    constexpr std::string_view pixel_format = "\x08\x06\0\0\0"sv;
    std::string png(signature);
    add_chunk(png, ("IHDR" + big_endian(image.width()) + big_endian(image.height())).append(pixel_format));
    if (!note.empty()) add_chunk(png, std::string(note_head).append(note));
    if (!add_pixels(png, image, cancelled))
        return cancelled && cancelled() ? cancelled_export()
                                        : Error{"there is not enough memory for the picture; lower the cell size"};
    add_chunk(png, "IEND");
    return png;
}

bool is_whole_png(std::string_view bytes, std::size_t most_unpacked) {
    bytes.remove_prefix(signature.size());
    std::string packed;
    for (std::optional<Chunk> chunk = take_chunk(bytes); chunk && chunk->is_sound(); chunk = take_chunk(bytes)) {
        if (chunk->body.starts_with("IDAT")) packed += chunk->body.substr(field_size);
        if (!chunk->body.starts_with("IEND")) continue;
        std::vector<Bytef> unpacked(most_unpacked);
        auto size = static_cast<uLongf>(unpacked.size());
        return uncompress(unpacked.data(), &size, reinterpret_cast<const Bytef*>(packed.data()),
                          static_cast<uLong>(packed.size())) == Z_OK;
    }
    return false;
}

Result<std::string_view> png_note(std::string_view bytes) {
    bytes.remove_prefix(signature.size());
    Result<std::string_view> note = Error{
        "this PNG carries no preset; Stagesmith did not export it, or an image editor or a chat app has saved it "
        "again"};
    while (const std::optional<Chunk> chunk = take_chunk(bytes)) {
        if (chunk->body.starts_with("IEND")) return note;
        if (!chunk->body.starts_with(note_head)) continue;
        if (!chunk->is_sound()) return Error{"the preset inside this PNG is damaged"};
        if (note) return Error{"this PNG carries two presets; export it again"};
        note = chunk->body.substr(note_head.size());
    }
    return Error{"this PNG is cut off or damaged"};
}

}  // namespace stagesmith::io
