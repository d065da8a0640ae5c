#include "io/files/system_files.hpp"

#include <stagesmith/base/hash.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/paths.hpp>
#include <stagesmith/io/save_together.hpp>

#include <deque>
#include <random>
#include <set>

namespace stagesmith::io {

namespace fs = std::filesystem;

namespace {

Error cannot_save(const Path& path, const std::string& why) {
    return Error{"cannot save it: " + why}.at(path_text(path));
}

std::error_code write_all(const Path& path, std::string_view bytes, bool durable) {
    const system::File file = system::open(path, true);
    const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && (!durable || system::reach_the_disk(file.get()));
    return written ? std::error_code() : system::last_error();
}

/// A file's new content, under a hidden name beside it. It is removed unless it has taken the file's place.
class StagedFile {
public:
    explicit StagedFile(Path path) : path_(std::move(path)) {}
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() {
        std::error_code ignored;
        if (!hidden_.empty()) fs::remove(hidden_, ignored);
    }

    Status write(std::string_view bytes) {
        std::error_code ignored;
        const fs::file_status old = fs::status(path_, ignored);
        std::error_code error;
        // Renaming over a link would cut it, so the file that it points to is the one replaced.
        target_ = fs::exists(old) ? system::real_path(path_, error) : path_;
        if (error) return status_of(error);
        hidden_ = target_.parent_path() / text(".stagesmith-{}.tmp", hash_text(scramble(std::random_device()())));
        error = write_all(hidden_, bytes, true);
        if (!error && fs::exists(old)) fs::permissions(hidden_, old.permissions(), ignored);
        return status_of(error);
    }

    Status put_in_place() {
        const std::error_code error = system::rename_over(hidden_, target_);
        if (!error) hidden_.clear();
        return status_of(error);
    }

private:
    Status status_of(std::error_code error) const {
        return error ? cannot_save(path_, error.message()) : Status(Done{});
    }

    Path path_;
    Path target_;
    Path hidden_;
};

}  // namespace

Status check_can_save(const Path& path) {
    const auto failure = [&](const std::string& why) { return cannot_save(path, why); };
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    // Found only at its rename, this would leave a set of files half replaced.
    if (error == std::errc::filename_too_long) return failure(error.message());
    if (fs::is_directory(old)) return failure("this is a folder, not a file");
    // A rename would go straight past the flag, which version control uses for files that are not checked out.
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        return failure("the file is read-only");
    if (path.has_parent_path() && !fs::exists(path.parent_path(), error) && !error) {
        return failure(text("the folder {} does not exist", path_text(path.parent_path())));
    }
    return Done{};
}

Status check_can_save_together(std::span<const Path> paths) {
    std::set<Path> targets;
    for (const Path& path : paths) {
        if (Status possible = check_can_save(path); !possible) return possible;
        std::error_code error;
        const Path target = fs::weakly_canonical(whole_path(path), error);
        if (!system::is_device(path) && !targets.insert(error ? whole_path(path) : target).second)
            return cannot_save(path, "two outputs have this name, and one would replace the other");
    }
    return Done{};
}

Status save_together(std::span<const FileToSave> files) {
    std::vector<Path> paths;
    paths.reserve(files.size());
    for (const FileToSave& file : files) paths.push_back(file.path);
    if (Status possible = check_can_save_together(paths); !possible) return possible;

    // A device or a pipe, such as /dev/null, is written to and never replaced. It may block, so Ctrl+C stays on.
    for (const FileToSave& file : files) {
        const std::error_code error =
            system::is_device(file.path) ? write_all(file.path, file.bytes, false) : std::error_code();
        if (error) return cannot_save(file.path, error.message());
    }
    const system::InterruptDelay delay;
    std::deque<StagedFile> staged;
    for (const FileToSave& file : files) {
        if (system::is_device(file.path)) continue;
        if (Status written = staged.emplace_back(file.path).write(file.bytes); !written) return written;
    }
    for (StagedFile& file : staged) {
        if (Status placed = file.put_in_place(); !placed) return placed;
    }
    return Done{};
}

Status save_file(const Path& path, std::string_view bytes) {
    const FileToSave file{path, bytes};
    return save_together({&file, 1});
}

}  // namespace stagesmith::io
