#include "io/files/input_file.hpp"
#include "io/formats/field_digests.hpp"
#include "io/json/json_stream.hpp"

#include <stagesmith/io/large_level.hpp>
#include <stagesmith/io/level_file.hpp>

#include <fstream>

namespace stagesmith::io {
namespace {

/// Twice the largest level that can be exported.
constexpr std::uintmax_t most_level_bytes = std::uintmax_t{4} << 30;

/// Finds where a level's content lies in its file, and passes what is inside it on to `content`.
class ContentFinder final : public JsonSink {
public:
    ContentFinder(const Path& path, JsonSink* content) : file_(path, std::ios::binary), content_(content) {
        if (std::error_code error; std::filesystem::is_regular_file(path, error) &&
                                   std::filesystem::file_size(path, error) <= most_level_bytes)
            is_valid = stream_json(file_, *this);
        reached_the_end = file_.eof();
        file_.clear();
        stopped_at = position();
    }

    void begin_object(std::string_view key, Layout layout) override {
        if (JsonSink* inner = take()) inner->begin_object(key, layout);
        if (++depth_ != 2 || start > 0 || !newest_generator(key)) return;
        start = position();
        in_content_ = true;
    }
    void begin_list(std::string_view key, Layout layout) override {
        if (JsonSink* inner = take()) inner->begin_list(key, layout);
        ++depth_;
    }
    void end() override {
        if (--depth_ == 1 && std::exchange(in_content_, false)) stop = position();
        if (in_content_ && content_) content_->end();
    }
    void decimal(std::string_view key, std::int64_t thousandths) override {
        if (JsonSink* inner = take()) inner->decimal(key, thousandths);
    }
    void text(std::string_view key, std::string_view value) override {
        is_level_ = is_level_ || (depth_ == 1 && key == "format" && same_name(value, level_format));
        if (JsonSink* inner = take()) inner->text(key, value);
    }
    void flag(std::string_view key, bool value) override {
        if (JsonSink* inner = take()) inner->flag(key, value);
    }
    void null(std::string_view key) override {
        if (JsonSink* inner = take()) inner->null(key);
    }

    std::uintmax_t start = 0;  ///< Just past the content's opening brace; 0 when there is none.
    std::uintmax_t stop = 0;   ///< Just past its closing brace.
    std::uintmax_t stopped_at = 0;
    bool is_valid = false;
    bool reached_the_end = false;

private:
    std::uintmax_t position() { return static_cast<std::uintmax_t>(std::max<std::streamoff>(0, file_.tellg())); }

    /// Counts a value, and returns who else should see it.
    JsonSink* take() {
        if (in_content_) return content_;
        has_enough = (depth_ > 0 && !is_level_) || ++values_in_head_ > own_json_limits.commas;
        return nullptr;
    }

    std::ifstream file_;
    JsonSink* content_;
    int depth_ = 0;
    std::uintmax_t values_in_head_ = 0;
    bool is_level_ = false;
    bool in_content_ = false;
};

Error syntax_error(const Path& path, const ContentFinder& finder) {
    std::int64_t line = 1;
    std::uintmax_t left = finder.stopped_at;
    read_pieces(path, 0, [&](std::string_view piece) {
        piece = piece.substr(0, std::min<std::uintmax_t>(left, piece.size()));
        line += std::count(piece.begin(), piece.end(), '\n');
        left -= piece.size();
        return left > 0;
    });
    return {text("line {}: {}", line,
                 finder.reached_the_end ? "the file ends before its JSON does; it may have been cut off"
                                        : "this is not valid JSON")};
}

}  // namespace

std::optional<Result<std::string>> read_level_head(const Path& path) {
    const ContentFinder finder(path, nullptr);
    if (finder.start == 0 || finder.has_enough || finder.start > own_json_limits.bytes) return std::nullopt;
    if (!finder.is_valid) return syntax_error(path, finder).at(path_text(path));
    // The parser takes a zero byte for the end.
    if (!finder.reached_the_end || finder.stopped_at - finder.stop > own_json_limits.bytes) return std::nullopt;
    // The content's key goes too. Json::parse() takes the comma that this can leave at the end.
    std::string head = read_part(path, 0, finder.start);
    head.resize(head.rfind('"', head.rfind('"') - 1));
    const std::string rest = read_part(path, finder.stop, own_json_limits.bytes);
    return head.append(trimmed(rest).substr(trimmed(rest).starts_with(',') ? 1 : 0));
}

std::optional<std::string> content_difference(const Path& path, const Preset& preset) {
    FieldDigests digests(*preset.generator);
    generate(preset)->write(digests);
    digests.begin_comparing();
    const ContentFinder finder(path, &digests);
    if (finder.start == 0) return std::nullopt;
    if (!finder.is_valid) return "it is not as it was exported: " + syntax_error(path, finder).message;
    return digests.difference();
}

}  // namespace stagesmith::io
