#pragma once

#include <stagesmith/io/files.hpp>

// Unlike MinGW's std::filesystem, these keep a network share's two backslashes.
namespace stagesmith::io {

/// `name`, taken from `folder` unless it is a whole path, with no "." or ".." that can be left out.
Path path_in(const Path& folder, const Path& name);

/// The same, from the current folder.
Path whole_path(const Path& path);

}  // namespace stagesmith::io
