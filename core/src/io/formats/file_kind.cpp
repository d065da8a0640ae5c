#include "io/files/input_file.hpp"
#include "io/files/text_encoding.hpp"
#include "io/json/json_stream.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/generator.hpp>
#include <stagesmith/io/file_kind.hpp>
#include <stagesmith/io/png.hpp>

#include <map>
#include <sstream>

namespace stagesmith::io {
namespace {

/// Looks at the root's keys, and at the value of `format`.
class KindFinder final : public JsonSink {
public:
    void begin_object(std::string_view key, Layout /*layout*/) override { enter(key); }
    void begin_list(std::string_view key, Layout /*layout*/) override { enter(key); }
    void end() override { --depth_; }
    void decimal(std::string_view key, std::int64_t /*thousandths*/) override { see(key); }
    void text(std::string_view key, std::string_view value) override {
        see(key == "format" ? lower_case(trimmed(value)) : std::string(key));
    }
    void flag(std::string_view key, bool /*value*/) override { see(key); }

    FileKind kind = FileKind::Unknown;

private:
    void enter(std::string_view key) {
        see(key);
        ++depth_;
    }

    void see(std::string_view sign) {
        static const std::map<std::string_view, FileKind> signs{{"stagesmith-preset", FileKind::Preset},
                                                                {"params", FileKind::Preset},
                                                                {"stagesmith-level", FileKind::Level},
                                                                {"preset", FileKind::Level},
                                                                {"stagesmith-rooms", FileKind::RoomLibrary},
                                                                {"rooms", FileKind::RoomLibrary},
                                                                {"layers", FileKind::Map},
                                                                {"tilewidth", FileKind::Map},
                                                                {"defs", FileKind::Map}};
        if (depth_ != 1) return;
        if (const auto found = signs.find(sign); found != signs.end()) kind = found->second;
        if (newest_generator(sign)) kind = FileKind::Level;
        has_enough = kind != FileKind::Unknown;
    }

    int depth_ = 0;
};

}  // namespace

FileKind kind_of_file(const Path& path) {
    const std::string extension = extension_of(path);
    for (const char* known : {".tmx", ".tmj", ".tsx", ".tsj", ".ldtk", ".ldtkl", ".xml"}) {
        if (extension == known) return FileKind::Map;
    }
    // Looking at a pipe would use it up.
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return FileKind::Unknown;
    const std::string opening = read_part(path, 0, 1 << 20);
    if (is_png(opening)) return FileKind::Level;
    const Result<std::string> words = to_utf8(opening);
    if (!words) return FileKind::Unknown;
    if (trimmed(*words).starts_with('<')) return FileKind::Map;
    std::istringstream source(*words);
    KindFinder finder;
    stream_json(source, finder);
    return finder.kind;
}

}  // namespace stagesmith::io
