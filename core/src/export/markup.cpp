#include "export/markup.hpp"

#include <stagesmith/base/text.hpp>

#include <utf8.h>

#include <algorithm>

namespace stagesmith::io {

std::string xml_text(std::string_view words) {
    if (std::all_of(words.begin(), words.end(), [](char letter) { return letter >= ' ' && letter <= '~'; }))
        return std::string(words);
    std::string out;
    while (!words.empty()) {
        const char32_t character = take_character(words);
        const bool is_a_break = character == '\n' || character == '\t' || character == '\r';
        const bool allowed = (character >= ' ' || is_a_break) && (character < 0xD800 || character >= 0xE000) &&
                             (character | 1) != 0xFFFF && character <= 0x10FFFF;
        if (allowed) {
            utf8::append(character, std::back_inserter(out));
        } else {
            out += ' ';
        }
    }
    return out;
}

std::string xml_bytes(pugi::xml_document& document) {
    pugi::xml_node declaration = document.prepend_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    XmlStringWriter out;
    document.save(out, " ", pugi::format_indent, pugi::encoding_utf8);
    return std::move(out.bytes);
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
