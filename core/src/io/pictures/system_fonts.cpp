#include <stagesmith/io/files.hpp>
#include <stagesmith/io/system_fonts.hpp>
#include <stagesmith/view/raster.hpp>

#include <cstdlib>
#include <map>
#include <mutex>
#include <vector>

namespace stagesmith::io {
namespace {

/// The best first.
std::vector<Path> font_files() {
#ifdef _WIN32
    const wchar_t* const windows = _wgetenv(L"SystemRoot");
    const Path fonts = Path(windows ? windows : L"C:\\Windows") / "Fonts";
    // Microsoft YaHei, SimSun, Microsoft JhengHei, Yu Gothic, MS Gothic and Malgun Gothic.
    return {fonts / "msyh.ttc",    fonts / "simsun.ttc",   fonts / "msjh.ttc",
            fonts / "YuGothR.ttc", fonts / "msgothic.ttc", fonts / "malgun.ttf"};
#elif defined(__APPLE__)
    return {"/System/Library/Fonts/Hiragino Sans GB.ttc", "/System/Library/Fonts/AppleSDGothicNeo.ttc"};
#else
    return {"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
            "/usr/share/fonts/truetype/nanum/NanumGothic.ttf"};
#endif
}

}  // namespace

std::string_view system_font_for(char32_t character) {
    static std::mutex mutex;
    static std::map<Path, std::string> fonts;  // Empty for one that is not installed.
    const std::scoped_lock lock(mutex);
    for (const Path& path : font_files()) {
        const auto [font, is_new] = fonts.try_emplace(path);
        if (is_new) {
            if (Result<std::string> bytes = read_file(path)) font->second = std::move(*bytes);
        }
        if (view::font_has(font->second, character)) return font->second;
    }
    return {};
}

}  // namespace stagesmith::io
