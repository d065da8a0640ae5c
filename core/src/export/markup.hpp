#pragma once

#include <string>
#include <string_view>

// A designer's text must stay text in any file that it goes into.
namespace stagesmith::io {

/// For an attribute or for content. XML cannot hold most control characters at all, so they become spaces.
std::string xml_escaped(std::string_view words);

/// One cell, in quotes. Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_cell(std::string_view words);

}  // namespace stagesmith::io
