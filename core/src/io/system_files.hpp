#pragma once

#include <stagesmith/io/files.hpp>

#include <cstdio>

// The calls on files that differ between POSIX and Windows.
namespace stagesmith::io::system {

/// Null when it fails, with errno set.
std::FILE* open(const Path& path, bool to_write);

/// Without this, a power cut after a rename could leave an empty file.
bool reach_the_disk(std::FILE* file);

/// Whether it is a device or a pipe, such as /dev/null or NUL.
bool is_device(const Path& path);

/// Where an existing file is, after following every link.
Path real_path(const Path& path, std::error_code& error);

/// Puts `from` in the place of `to`, in one step.
std::error_code rename_over(const Path& from, const Path& to);

}  // namespace stagesmith::io::system
