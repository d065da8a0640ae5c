#include "io/files/input_file.hpp"
#include "io/files/text_encoding.hpp"
#include "io/formats/glb.hpp"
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
    const LibraryKind* library = nullptr;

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
                                                                {"layers", FileKind::Map},
                                                                {"tilewidth", FileKind::Map},
                                                                {"defs", FileKind::Map}};
        if (depth_ != 1) return;
        if (const auto found = signs.find(sign); found != signs.end()) kind = found->second;
        for (const LibraryKind* each : library_kinds()) {
            if (sign == each->key || sign == each->format()) library = each;
        }
        if (library) kind = FileKind::Library;
        if (newest_generator(sign)) kind = FileKind::Level;
        has_enough = kind != FileKind::Unknown;
    }

    int depth_ = 0;
};

FileKind identify(const Path& path, KindFinder& finder) {
    const std::string extension = extension_of(path);
    for (const char* known : {".tmx", ".tmj", ".tsx", ".tsj", ".ldtk", ".ldtkl", ".xml"}) {
        if (extension == known) return FileKind::Map;
    }
    // Looking at a pipe would use it up.
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return FileKind::Unknown;
    const std::string opening = read_part(path, 0, 1 << 20);
    if (is_png(opening) || is_glb(opening)) return FileKind::Level;
    const Result<std::string> words = to_utf8(opening);
    if (!words) return FileKind::Unknown;
    if (trimmed(*words).starts_with('<')) return FileKind::Map;
    std::istringstream source(*words);
    stream_json(source, finder);
    return finder.kind;
}

}  // namespace

FileKind kind_of_file(const Path& path) {
    KindFinder finder;
    return identify(path, finder);
}

const LibraryKind* library_kind_of_file(const Path& path) {
    KindFinder finder;
    return identify(path, finder) == FileKind::Library ? finder.library : nullptr;
}

}  // namespace stagesmith::io
