#include "io/formats/glb.hpp"

#include "io/json/json_stream.hpp"

#include <sstream>

namespace stagesmith::io {
namespace {

/// The file's magic, version and length, and then its first chunk's length and type.
constexpr std::size_t glb_header_size = 20;

std::size_t little_endian_at(std::string_view bytes, std::size_t start) {
    std::size_t value = 0;
    for (std::size_t i = 4; i > 0; --i) value = value << 8 | static_cast<unsigned char>(bytes[start + i - 1]);
    return value;
}

class NoteFinder final : public JsonSink {
public:
    void begin_object(std::string_view key, Layout /*layout*/) override { keys_.emplace_back(key); }
    void begin_list(std::string_view key, Layout /*layout*/) override { keys_.emplace_back(key); }
    void end() override { keys_.pop_back(); }
    void decimal(std::string_view /*key*/, std::int64_t /*thousandths*/) override {}
    void flag(std::string_view /*key*/, bool /*value*/) override {}
    void text(std::string_view key, std::string_view value) override {
        has_enough = key == glb_note_key && keys_ == std::vector<std::string>{"", "asset", "extras"};
        if (has_enough) note = value;
    }

    std::string note;

private:
    std::vector<std::string> keys_;
};

}  // namespace

bool is_glb(std::string_view bytes) {
    return bytes.starts_with("glTF");
}

Result<std::string> glb_note(std::string_view bytes) {
    const Error broken{"this glTF file is cut off or damaged"};
    if (bytes.size() < glb_header_size || little_endian_at(bytes, 8) != bytes.size()) return broken;
    std::istringstream json(std::string(bytes.substr(glb_header_size, little_endian_at(bytes, 12))));
    NoteFinder finder;
    const bool is_whole = stream_json(json, finder);
    if (finder.has_enough) return std::move(finder.note);
    if (!is_whole) return broken;
    return Error{
        "this glTF file carries no preset; Stagesmith did not export it, or another program has saved it again"};
}

}  // namespace stagesmith::io
