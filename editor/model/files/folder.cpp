#include "model/files/folder.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/paths.hpp>

#include <algorithm>
#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
#endif

namespace stagesmith::editor {
namespace {

namespace fs = std::filesystem;

bool is_hidden(const io::Path& path) {
#ifdef _WIN32
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_HIDDEN) != 0) return true;
#endif
    return io::path_text(path.filename()).starts_with('.');
}

}  // namespace

Result<std::vector<FolderEntry>> list_folder(const io::Path& folder, std::span<const std::string> extensions) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator();
         item.increment(error)) {
        std::error_code unreadable;
        FolderEntry entry{io::path_text(item->path().filename()), item->is_directory(unreadable)};
        const bool wanted = extensions.empty() || std::find(extensions.begin(), extensions.end(),
                                                            io::extension_of(item->path())) != extensions.end();
        if ((!entry.is_folder && !wanted) || is_hidden(item->path())) continue;
        if (const std::uintmax_t bytes = item->file_size(unreadable); !unreadable) entry.bytes = bytes;
        entries.push_back(std::move(entry));
    }
    if (error) return Error{"This folder cannot be read: " + error.message()};
    std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : lower_case(a.name) < lower_case(b.name);
    });
    return entries;
}

bool is_there(const io::Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool is_folder(const io::Path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

Result<io::Path> make_folder(const io::Path& parent, std::string_view name) {
    name = trimmed(name);
    if (name.empty()) return Error{"Give the new folder a name."};
    if (name.find_first_of("/\\") != std::string_view::npos || name.starts_with('.'))
        return Error{"A folder's name cannot hold a slash, or start with a dot."};
    io::Path folder = parent / io::path_of(name);
    std::error_code error;
    std::filesystem::create_directory(folder, error);
    if (error) return Error{text("The folder “{}” cannot be made: {}.", name, error.message())};
    return folder;
}

std::vector<std::string> drives() {
    std::vector<std::string> names;
#ifdef _WIN32
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1) != 0) names.push_back({letter, ':'});
    }
#endif
    return names;
}

io::Path home_folder() {
#ifdef _WIN32
    const wchar_t* const home = _wgetenv(L"USERPROFILE");
#else
    const char* const home = std::getenv("HOME");
#endif
    return home ? io::Path(home) : io::whole_path("/");
}

io::Path resolve_typed_path(const io::Path& folder, std::string_view typed) {
    typed = trimmed(typed);
    // Explorer's "Copy as path" adds these.
    if (typed.size() > 2 && typed.front() == '"' && typed.back() == '"') typed = typed.substr(1, typed.size() - 2);
    const io::Path path = io::path_of(typed);
    if (typed == "~") return home_folder();
    if (typed.starts_with('~') && *path.begin() == "~") return io::path_in(home_folder(), io::path_of(typed.substr(2)));
    // To Windows, "D:" alone is whichever folder was last used on that drive.
    if (path.has_root_name() && !path.has_root_directory())
        return io::path_in(path.root_name() / "/", path.relative_path());
    return io::path_in(folder, path);
}

}  // namespace stagesmith::editor
