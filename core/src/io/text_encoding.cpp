#include "io/text_encoding.hpp"

#include <filesystem>

namespace stagesmith::io {

Result<std::string> to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) return std::string(bytes.substr(3));
    const bool big_endian = bytes.starts_with("\xFE\xFF");
    if (!big_endian && !bytes.starts_with("\xFF\xFE")) return std::string(bytes);

    std::u16string units;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        units += static_cast<char16_t>(high << 8 | low);
    }
    try {
        // A path is the standard library's one converter between encodings that is not deprecated.
        const std::u8string utf8 = std::filesystem::path(units).u8string();
        return std::string(utf8.begin(), utf8.end());
    } catch (const std::exception&) {
        return Error{"the file is marked as UTF-16, but its text is damaged; save it as UTF-8"};
    }
}

}  // namespace stagesmith::io
