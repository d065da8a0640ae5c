#include "model/document/unused_names.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

namespace stagesmith::editor {

void UnusedNames::add(std::string_view name) {
    used_.insert(io::folded(name));
}

bool UnusedNames::has(std::string_view name) const {
    return used_.contains(io::folded(name));
}

std::string UnusedNames::take(const std::string& wanted) {
    const std::size_t before_digits = wanted.find_last_not_of("0123456789");
    const bool is_numbered = before_digits != std::string::npos && wanted[before_digits] == separator_;
    const std::string stem = is_numbered ? wanted.substr(0, before_digits + 1) : wanted + separator_;
    std::string name = wanted;
    for (int number = 2; has(name); ++number) name = text("{}{}", stem, number);
    add(name);
    return name;
}

}  // namespace stagesmith::editor
