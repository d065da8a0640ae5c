#include "io/files/input_file.hpp"

#include <stagesmith/base/text.hpp>

#include <algorithm>
#include <fstream>

namespace stagesmith::io {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_bytes = 1 << 16;

struct Extent {
    std::uintmax_t bytes = 0;
    std::uintmax_t commas = 0;
    std::uintmax_t brackets = 0;

    void add(std::string_view piece) {
        bytes += piece.size();
        commas += std::count(piece.begin(), piece.end(), ',');
        // An XML attribute takes about as much memory as an element, and has no comma.
        commas += std::count(piece.begin(), piece.end(), '=');
        for (const char bracket : {'[', '{', '<'}) brackets += std::count(piece.begin(), piece.end(), bracket);
    }

    Status check(const InputLimits& limits) const {
        const auto past = [&](std::uintmax_t limit, const char* what) {
            return Error{text("the file is larger than the limit of {} {} for {}",
                              grouped(static_cast<std::int64_t>(limit)), what, limits.noun)};
        };
        if (bytes > limits.bytes) return past(limits.bytes >> 20, "MB");
        if (brackets > limits.brackets) return past(limits.brackets, "lists, objects and tags");
        if (commas > limits.commas) return past(limits.commas, "values");
        return Done{};
    }
};

}  // namespace

Status check_limits(std::string_view bytes, const InputLimits& limits) {
    Extent extent;
    extent.add(bytes);
    return extent.check(limits);
}

Result<std::string> read_input(const Path& path, const InputLimits& limits) {
    std::error_code error;
    // A pipe has no size and can be read only once, so it is kept while it is measured.
    const bool is_pipe = fs::is_other(path, error);
    std::uintmax_t size = fs::file_size(path, error);
    if (error) size = 0;
    std::string piped;
    Status fits = Extent{size}.check(limits);
    if (fits && (is_pipe || size > std::min(limits.commas, limits.brackets))) {
        Extent extent;
        const bool was_read = read_pieces(path, 0, [&](std::string_view piece) {
            extent.add(piece);
            fits = extent.check(limits);
            if (is_pipe && fits) piped += piece;
            return static_cast<bool>(fits);
        });
        if (is_pipe && was_read && fits) return piped;
    }
    if (!fits) return fits.error().at(path_text(path));
    return read_file(path);
}

bool read_pieces(const Path& path, std::uintmax_t start, const std::function<bool(std::string_view)>& take) {
    std::ifstream file(path, std::ios::binary);
    if (start > 0) file.seekg(static_cast<std::streamoff>(start));
    std::string piece(piece_bytes, '\0');
    while (file) {
        file.read(piece.data(), piece_bytes);
        if (!take({piece.data(), static_cast<std::size_t>(file.gcount())})) return true;
    }
    return file.eof() && !file.bad();
}

std::string read_part(const Path& path, std::uintmax_t start, std::size_t count) {
    std::string bytes;
    read_pieces(path, start, [&](std::string_view piece) {
        bytes += piece.substr(0, count - bytes.size());
        return bytes.size() < count;
    });
    return bytes;
}

Path portable_path(std::string_view name) {
    std::string portable(trimmed(name));
    std::replace(portable.begin(), portable.end(), '\\', '/');
    return path_of(portable);
}

}  // namespace stagesmith::io
