#pragma once

#include <stagesmith/io/files.hpp>

#include <span>
#include <vector>

namespace stagesmith::editor {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
    std::uintmax_t bytes = 0;
};

/// Folders first, then files with one of the `extensions` (any, when there are none), each by name.
/// Hidden entries are left out.
Result<std::vector<FolderEntry>> list_folder(const io::Path& folder, std::span<const std::string> extensions);

bool is_there(const io::Path& path);
bool is_folder(const io::Path& path);

/// Makes a folder of that name inside `parent`, and returns its path. One that is there already will do.
Result<io::Path> make_folder(const io::Path& parent, std::string_view name);

/// Such as "C:". Only Windows has any.
std::vector<std::string> drives();

io::Path home_folder();

/// A typed name as a full path: relative to `folder`, or to the home folder after a "~". It may be in quotes.
io::Path resolve_typed_path(const io::Path& folder, std::string_view typed);

}  // namespace stagesmith::editor
