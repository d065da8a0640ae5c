#pragma once

#include <stagesmith/io/files.hpp>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>

// The calls on files that differ between POSIX and Windows.
namespace stagesmith::io::system {

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Null when it fails, with errno set.
File open(const Path& path, bool to_write);

/// Without this, a power cut after a rename could leave an empty file.
bool reach_the_disk(std::FILE* file);

/// Whether it is a device or a pipe, such as /dev/null or NUL.
bool is_device(const Path& path);

/// Where an existing file is, after following every link.
Path real_path(const Path& path, std::error_code& error);

/// Puts `from` in the place of `to`, in one step.
std::error_code rename_over(const Path& from, const Path& to);

/// While one lives, Ctrl+C and a request to terminate wait for it. On POSIX it covers its own thread alone, so a
/// program that saves while other threads run must handle those signals itself, as the editor does.
class InterruptDelay {
public:
    InterruptDelay();
    ~InterruptDelay();
    InterruptDelay(const InterruptDelay&) = delete;
    InterruptDelay& operator=(const InterruptDelay&) = delete;

#ifndef _WIN32
private:
    sigset_t blocked_before_{};
#endif
};

}  // namespace stagesmith::io::system
