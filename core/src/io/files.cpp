#include "io/system_files.hpp"

#include <stagesmith/base/hash.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/files.hpp>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

namespace stagesmith::io {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

Error cannot_save(const Path& path, const std::string& why) {
    return Error{"cannot save it: " + why}.at(path_text(path));
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_all(const Path& path, std::string_view bytes, bool durable) {
    const File file(system::open(path, true));
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && (!durable || system::reach_the_disk(file.get()));
    return written ? std::error_code() : last_error();
}

std::error_code replace_file(const Path& path, fs::file_status old, std::string_view bytes) {
    std::error_code error;
    // Renaming over a link would cut it, so the file that it points to is the one replaced.
    const Path target = fs::exists(old) ? system::real_path(path, error) : path;
    if (error) return error;
    const Path temporary =
        target.parent_path() / text(".stagesmith-{}.tmp", hash_text(scramble(std::random_device()())));
    error = write_all(temporary, bytes, true);
    std::error_code ignored;
    if (!error && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!error) error = system::rename_over(temporary, target);
    if (error) fs::remove(temporary, ignored);
    return error;
}

}  // namespace

bool same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

Result<std::string> read_file(const Path& path) {
    const auto failure = [&](const std::string& why) { return Error{why}.at(path_text(path)); };
    const Error too_large = failure(text("the file is larger than the limit of {} MB", most_file_bytes >> 20));
    std::error_code error;
    if (fs::is_directory(path, error)) return failure("this is a folder, not a file");
    const File file(system::open(path, false));
    if (!file) return failure("cannot open it: " + last_error().message());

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
    if (std::ferror(file.get())) return failure("cannot read it: " + last_error().message());
    return bytes;
}

Status check_can_save(const Path& path) {
    const auto failure = [&](const std::string& why) { return cannot_save(path, why); };
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::is_directory(old)) return failure("this is a folder, not a file");
    // A rename would go straight past the flag, which version control uses for files that are not checked out.
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        return failure("the file is read-only");
    if (path.has_parent_path() && !fs::exists(path.parent_path(), error) && !error) {
        return failure(text("the folder {} does not exist", path_text(path.parent_path())));
    }
    return Done{};
}

Status save_file(const Path& path, std::string_view bytes) {
    if (Status possible = check_can_save(path); !possible) return possible;
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    // A device or a pipe, such as /dev/null, is written to and never replaced.
    error = system::is_device(path) ? write_all(path, bytes, false) : replace_file(path, old, bytes);
    if (error) return cannot_save(path, error.message());
    return Done{};
}

}  // namespace stagesmith::io
