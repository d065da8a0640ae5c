#include "model/recovery/file_watch.hpp"

#include <utility>

namespace stagesmith::editor {
namespace {

constexpr std::chrono::milliseconds time_between_looks{500};

/// A missing file has one too.
using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

struct FileState {
    Stamp stamp;
    bool told = false;
};

Stamp stamp_of(const io::Path& file) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

}  // namespace

FileWatch::FileWatch(Wake wake) : wake_(std::move(wake)), thread_([this] { work(); }) {}

FileWatch::~FileWatch() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    closed_.notify_one();
    thread_.join();
}

void FileWatch::watch(std::set<io::Path> files) {
    const std::scoped_lock lock(mutex_);
    files_ = std::move(files);
}

std::set<io::Path> FileWatch::take_changed() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(changed_, {});
}

void FileWatch::work() {
    std::map<io::Path, FileState> last;
    std::unique_lock lock(mutex_);
    while (!closed_.wait_for(lock, time_between_looks, [this] { return closing_; })) {
        const std::set<io::Path> files = files_;
        lock.unlock();
        std::map<io::Path, FileState> now;
        std::set<io::Path> changed;
        for (const io::Path& file : files) {
            const Stamp stamp = stamp_of(file);
            const auto before = last.find(file);
            const bool held_still = before != last.end() && before->second.stamp == stamp;
            if (held_still && !before->second.told) changed.insert(file);
            now[file] = {stamp, held_still};
        }
        last = std::move(now);
        lock.lock();
        changed_.insert(changed.begin(), changed.end());
        if (!changed.empty()) wake_();
    }
}

}  // namespace stagesmith::editor
