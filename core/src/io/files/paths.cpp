#include <stagesmith/base/geometry.hpp>
#include <stagesmith/base/hash.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/files.hpp>
#include <stagesmith/io/paths.hpp>

#include <algorithm>

#ifdef _WIN32
#include <windows.h>
#endif

namespace stagesmith::io {
namespace {

/// In bytes. File systems take 255, which leaves room for a seed, a floor's number and an extension.
constexpr std::size_t longest_stem = 200;

/// MinGW's std::filesystem takes \\server\share for a folder of the current drive, and drops one of its backslashes.
bool is_unseen_share([[maybe_unused]] const Path& path) {
#ifdef _WIN32
    return path.native().find_first_not_of(L"\\/") == 2 && !path.has_root_name();
#else
    return false;
#endif
}

Path tidied(const Path& path) {
    if (!is_unseen_share(path)) return path.lexically_normal();
    return Path("\\") += path.lexically_normal();
}

}  // namespace

#ifdef _WIN32

// The standard library throws on text that is not well formed, where these put U+FFFD.
Path path_of(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), count_of(utf8), wide.data(), count_of(wide)));
    return wide;
}

std::string path_text(const Path& path) {
    const std::wstring& wide = path.native();
    std::string utf8(3 * wide.size(), '\0');
    utf8.resize(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), count_of(wide), utf8.data(), count_of(utf8), nullptr, nullptr));
    return utf8;
}

#else

Path path_of(std::string_view utf8) {
    return utf8;
}

std::string path_text(const Path& path) {
    return path.native();
}

#endif

Path path_in(const Path& folder, const Path& name) {
    return tidied(is_unseen_share(name) ? name : folder / name);
}

Path whole_path(const Path& path) {
    std::error_code error;
    const Path whole = is_unseen_share(path) ? path : std::filesystem::absolute(path.empty() ? "." : path, error);
    return tidied(error ? path : whole);
}

std::string extension_of(const Path& path) {
    return lower_case(path_text(path.extension()));
}

std::string file_stem(std::string_view name) {
    std::string words = lower_case(name);
    const auto unsafe = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view("\\/:*?\"<>|.").find(letter) != std::string_view::npos;
    };
    std::replace_if(words.begin(), words.end(), unsafe, ' ');
    const std::string stem = joined(split(words, ' '), "-");
    if (stem.size() <= longest_stem) return stem.empty() ? "level" : stem;
    const std::string ending = text("-{}", hash_text(Hash().add(stem).value()).substr(0, 8));
    std::size_t cut = longest_stem - ending.size();
    while (cut > 0 && (stem[cut] & 0xC0) == 0x80) --cut;  // Never inside a character.
    return stem.substr(0, cut) + ending;
}

}  // namespace stagesmith::io
