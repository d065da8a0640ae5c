#pragma once

#include <stagesmith/io/files.hpp>

#include <span>

namespace stagesmith::io {

struct FileToSave {
    Path path;
    std::string_view bytes;
};

/// For files that belong together. None is replaced until all are on the disk, so a full disk leaves the old set
/// whole. They are then replaced in their order.
Status save_together(std::span<const FileToSave> files);

}  // namespace stagesmith::io
