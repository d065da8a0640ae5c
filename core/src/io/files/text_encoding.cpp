#include "io/files/text_encoding.hpp"

#include <stagesmith/io/png.hpp>

#include <utf8.h>

namespace stagesmith::io {
namespace {

Result<std::string> from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        units += static_cast<char16_t>(high << 8 | low);
    }
    // Half a pair at the end is a cut, which the parser reports with its line.
    if (!units.empty() && (units.back() & 0xFC00) == 0xD800) units.pop_back();
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return Error{"the file is marked as UTF-16, but its text is damaged; save it as UTF-8"};
    }
}

}  // namespace

Result<std::string> to_utf8(std::string_view bytes) {
    if (is_png(bytes)) return Error{"this is a PNG picture, not a text file"};
    const bool big_endian = bytes.starts_with("\xFE\xFF");
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    Result<std::string> words =
        big_endian || bytes.starts_with("\xFF\xFE") ? from_utf16(bytes.substr(2), big_endian) : std::string(bytes);
    // The parsers would take a zero byte for the end, and never see what follows it.
    if (words && words->find('\0') != std::string::npos)
        return Error{"this is not a text file, or it is in an encoding that is not read; save text as UTF-8"};
    return words;
}

}  // namespace stagesmith::io
