#include "export/markup.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io {

std::string xml_escaped(std::string_view words) {
    std::string out;
    while (!words.empty()) {
        const char32_t character = take_character(words);
        const bool plain = character >= ' ' && character < 127 &&
                           std::u32string_view(U"&<>\"").find(character) == std::u32string_view::npos;
        const bool is_a_break = character == '\n' || character == '\t' || character == '\r';
        const bool allowed = (character >= ' ' || is_a_break) && (character < 0xD800 || character >= 0xE000) &&
                             (character | 1) != 0xFFFF && character <= 0x10FFFF;
        out += plain ? std::string(1, static_cast<char>(character))
                     : text("&#{};", allowed ? static_cast<int>(character) : int{' '});
    }
    return out;
}

std::string csv_cell(std::string_view words) {
    const std::size_t first = words.find_first_not_of(" \n");
    const bool is_a_formula =
        first != std::string_view::npos && std::string_view("=+-@\t\r").find(words[first]) != std::string_view::npos;
    std::string out = is_a_formula ? "\"'" : "\"";
    for (const char letter : words) out.append(letter == '"' ? 2 : 1, letter);
    out += '"';
    return out;
}

}  // namespace stagesmith::io
