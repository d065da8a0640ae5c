#include "io/files/system_files.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/files.hpp>

#include <array>
#include <cstdio>

namespace stagesmith::io {

namespace fs = std::filesystem;

bool same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

Result<std::string> read_file(const Path& path) {
    const auto failure = [&](const std::string& why) { return Error{why}.at(path_text(path)); };
    const Error too_large = failure(text("the file is larger than the limit of {} MB", most_file_bytes >> 20));
    std::error_code error;
    if (fs::is_directory(path, error)) return failure("this is a folder, not a file");
    const system::File file = system::open(path, false);
    if (!file) return failure("cannot open it: " + system::last_error().message());

    std::string bytes;
    if (const std::uintmax_t size = fs::file_size(path, error); !error) {
        if (size > most_file_bytes) return too_large;
        bytes.reserve(size);
    }
    std::array<char, 1 << 16> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
        if (bytes.size() + count > most_file_bytes) return too_large;
        bytes.append(chunk.data(), count);
    }
    if (std::ferror(file.get())) return failure("cannot read it: " + system::last_error().message());
    return bytes;
}

}  // namespace stagesmith::io
