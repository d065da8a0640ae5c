#pragma once

#include <stagesmith/io/files.hpp>

#include <span>

namespace stagesmith::io {

struct FileToSave {
    Path path;
    std::string_view bytes;
};

/// As check_can_save() for each, and refuses two paths that lead to one file.
Status check_can_save_together(std::span<const Path> paths);

/// For files that belong together. None is replaced until all are on the disk, so a full disk leaves the old set
/// whole. They are then replaced in their order, and Ctrl+C or SIGTERM waits for the last.
Status save_together(std::span<const FileToSave> files);

}  // namespace stagesmith::io
