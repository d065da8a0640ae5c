#include "model/folder.hpp"

#include <stagesmith/base/text.hpp>

#include <algorithm>
#include <cstdlib>

namespace stagesmith::editor {

namespace fs = std::filesystem;

Result<std::vector<FolderEntry>> list_folder(const io::Path& folder, std::span<const std::string> extensions) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator item(folder, error); !error && item != fs::directory_iterator();
         item.increment(error)) {
        std::error_code unreadable;
        FolderEntry entry{io::path_text(item->path().filename()), item->is_directory(unreadable)};
        const bool wanted = extensions.empty() || std::find(extensions.begin(), extensions.end(),
                                                            io::extension_of(item->path())) != extensions.end();
        if (entry.name.starts_with('.') || (!entry.is_folder && !wanted)) continue;
        if (const std::uintmax_t bytes = item->file_size(unreadable); !unreadable) entry.bytes = bytes;
        entries.push_back(std::move(entry));
    }
    if (error) return Error{"This folder cannot be read: " + error.message()};
    std::sort(entries.begin(), entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : lower_case(a.name) < lower_case(b.name);
    });
    return entries;
}

io::Path home_folder() {
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        if (const char* value = std::getenv(variable)) return value;
    }
    return "/";
}

io::Path resolve_typed_path(const io::Path& folder, std::string_view typed) {
    typed = trimmed(typed);
    if (typed == "~") return home_folder();
    if (typed.starts_with("~/")) return (home_folder() / io::path_of(typed.substr(2))).lexically_normal();
    return (folder / io::path_of(typed)).lexically_normal();
}

}  // namespace stagesmith::editor
