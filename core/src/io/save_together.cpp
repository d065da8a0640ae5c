#include "io/system_files.hpp"

#include <stagesmith/base/hash.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/save_together.hpp>

#include <random>

namespace stagesmith::io {
namespace {

namespace fs = std::filesystem;

/// Files that are on the disk under hidden names. Those that have not taken their places go when it does.
class WaitingFiles {
public:
    WaitingFiles() = default;
    WaitingFiles(const WaitingFiles&) = delete;
    WaitingFiles& operator=(const WaitingFiles&) = delete;
    ~WaitingFiles() {
        std::error_code ignored;
        for (const Waiting& file : files_) fs::remove(file.hidden, ignored);
    }

    Status add(const FileToSave& file) {
        std::error_code error;
        const fs::file_status old = fs::status(file.path, error);
        if (system::is_device(file.path)) return save_file(file.path, file.bytes);
        Path target = system::real_path(file.path, error);
        if (error || !fs::exists(old)) target = file.path;
        const Path hidden =
            target.parent_path() / text(".stagesmith-{}.new", hash_text(scramble(std::random_device()())));
        if (const Status saved = save_file(hidden, file.bytes); !saved) {
            // The hidden name, with which the message starts, would mean nothing to the user.
            return Error{path_text(file.path) + saved.error().message.substr(path_text(hidden).size())};
        }
        files_.push_back({hidden, target});
        if (fs::exists(old)) fs::permissions(hidden, old.permissions(), error);
        return Done{};
    }

    Status put_in_place() const {
        for (const Waiting& file : files_) {
            const std::error_code error = system::rename_over(file.hidden, file.target);
            if (error) return Error{"cannot save it: " + error.message()}.at(path_text(file.target));
        }
        return Done{};
    }

private:
    struct Waiting {
        Path hidden;
        Path target;
    };

    std::vector<Waiting> files_;
};

}  // namespace

Status save_together(std::span<const FileToSave> files) {
    if (files.size() == 1) return save_file(files.front().path, files.front().bytes);
    for (const FileToSave& file : files) {
        if (Status possible = check_can_save(file.path); !possible) return possible;
    }
    WaitingFiles waiting;
    for (const FileToSave& file : files) {
        if (Status added = waiting.add(file); !added) return added;
    }
    return waiting.put_in_place();
}

}  // namespace stagesmith::io
