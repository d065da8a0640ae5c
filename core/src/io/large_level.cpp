#include "io/input_file.hpp"

#include <stagesmith/io/large_level.hpp>
#include <stagesmith/io/level_file.hpp>
#include <stagesmith/io/png.hpp>

namespace stagesmith::io {
namespace {

/// Longer than the lines that open and close a level and its content.
constexpr std::size_t landmark_bytes = 64;

std::string bytes_at(const Path& path, std::uintmax_t start, std::size_t count) {
    std::string bytes;
    read_pieces(path, start, [&](std::string_view piece) {
        bytes += piece.substr(0, count - bytes.size());
        return bytes.size() < count;
    });
    return bytes;
}

/// Only the root's own keys are indented by two spaces.
std::size_t find_content(std::string_view json) {
    std::size_t first = std::string_view::npos;
    for (const Generator* generator : generators())
        first = std::min(first, json.find(text("\n  \"{}\": {", generator->key)));
    return first;
}

std::optional<std::size_t> content_start(const Path& path) {
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return std::nullopt;
    const std::string opening = bytes_at(path, 0, landmark_bytes);
    if (is_png(opening) || opening.find(text("\n  \"format\": \"{}\"", level_format)) == std::string::npos)
        return std::nullopt;
    std::optional<std::size_t> start;
    std::string window;
    std::size_t passed = 0;
    read_pieces(path, 0, [&](std::string_view piece) {
        window += piece;
        if (const std::size_t found = find_content(window); found != std::string_view::npos) start = passed + found;
        const std::size_t done = window.size() - std::min(window.size(), landmark_bytes);
        window.erase(0, done);
        passed += done;
        return !start && passed < own_json_limits.bytes;
    });
    return start;
}

/// The line that the byte at `position` is on.
std::int64_t line_at(const Path& path, std::uintmax_t position) {
    std::int64_t line = 1;
    read_pieces(path, 0, [&](std::string_view piece) {
        piece = piece.substr(0, std::min<std::uintmax_t>(position, piece.size()));
        line += std::count(piece.begin(), piece.end(), '\n');
        position -= piece.size();
        return position > 0;
    });
    return line;
}

}  // namespace

std::optional<Result<std::string>> read_level_head(const Path& path) {
    const std::optional<std::size_t> start = content_start(path);
    if (!start) return std::nullopt;
    std::error_code ignored;
    const std::uintmax_t size = std::filesystem::file_size(path, ignored);
    std::string ending = bytes_at(path, size - std::min<std::uintmax_t>(size, landmark_bytes), landmark_bytes);
    std::erase(ending, '\r');
    if (!trimmed(ending).ends_with("\n}")) {
        return Error{text("line {}: the file ends before its JSON does; it may have been cut off", line_at(path, size))}
            .at(path_text(path));
    }
    return bytes_at(path, 0, *start) + "}";
}

std::optional<std::string> content_difference(const Path& path, const Preset& preset) {
    const std::optional<std::size_t> start = content_start(path);
    if (!start) return std::nullopt;
    const std::string fresh = level_json(preset, *generate(preset));
    const std::string_view expected = trimmed(fresh);
    std::size_t matched = find_content(expected);
    std::uintmax_t position = *start;
    bool same = true;
    read_pieces(path, position, [&](std::string_view piece) {
        for (const char letter : piece) {
            // Version control changes line ends.
            if (letter != '\r') same = matched < expected.size() ? letter == expected[matched++] : letter == '\n';
            if (!same) break;
            ++position;
        }
        return same;
    });
    if (same && matched == expected.size()) return std::nullopt;
    return text("line {} is not as it was exported", line_at(path, position));
}

}  // namespace stagesmith::io
