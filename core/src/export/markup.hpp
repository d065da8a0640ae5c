#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>

// A designer's text must stay text in any file that it goes into.
namespace stagesmith::io {

/// XML cannot hold most control characters at all, so they become spaces. The library escapes the rest.
std::string xml_text(std::string_view words);

/// pugixml's own stream functions would tie this code to the standard library that pugixml was built with.
struct XmlStringWriter final : pugi::xml_writer {
    void write(const void* data, std::size_t size) override { bytes.append(static_cast<const char*>(data), size); }

    std::string bytes;
};

/// In UTF-8, with a declaration.
std::string xml_bytes(pugi::xml_document& document);

/// One cell, in quotes. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_cell(std::string_view words);

}  // namespace stagesmith::io
