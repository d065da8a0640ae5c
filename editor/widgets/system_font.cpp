#include "widgets/system_font.hpp"

#include <stagesmith/io/files.hpp>

#include <cstdlib>
#include <vector>

namespace stagesmith::editor {
namespace {

/// The best first.
std::vector<io::Path> candidates() {
#if defined(_WIN32)
    const wchar_t* const windows = _wgetenv(L"SystemRoot");
    const io::Path fonts = io::Path(windows ? windows : L"C:\\Windows") / "Fonts";
    // Microsoft YaHei, SimSun, Microsoft JhengHei, Yu Gothic, MS Gothic and Malgun Gothic.
    return {fonts / "msyh.ttc",    fonts / "simsun.ttc",   fonts / "msjh.ttc",
            fonts / "YuGothR.ttc", fonts / "msgothic.ttc", fonts / "malgun.ttf"};
#elif defined(__APPLE__)
    return {"/System/Library/Fonts/Hiragino Sans GB.ttc"};
#else
    return {"/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
            "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"};
#endif
}

}  // namespace

std::string read_system_font() {
    for (const io::Path& path : candidates()) {
        if (Result<std::string> bytes = io::read_file(path)) return std::move(*bytes);
    }
    return {};
}

}  // namespace stagesmith::editor
