#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stagesmith {

/// Thousandths to be written as a decimal, with at least `places` places: 3300 is "3.3", or "3.30" with two.
struct Decimal {
    std::int64_t thousandths = 0;
    int places = 0;
};

/// One value for a "{}" in a pattern. It borrows its text, so it lives no longer than the call that takes it.
struct Argument {
    enum class Kind : std::uint8_t { Whole, Decimal, Text };

    template <std::integral Whole>
    Argument(Whole whole) : number(static_cast<std::int64_t>(whole)) {}
    Argument(Decimal decimal)
        : kind(Kind::Decimal), places(static_cast<std::uint8_t>(decimal.places)), number(decimal.thousandths) {}
    Argument(std::string_view words) : kind(Kind::Text), text(words) {}
    Argument(const std::string& words) : Argument(std::string_view(words)) {}
    Argument(const char* words) : Argument(std::string_view(words)) {}

    Kind kind = Kind::Whole;
    std::uint8_t places = 0;
    std::int64_t number = 0;
    std::string_view text;
};

/// Puts the arguments in place of each "{}", whatever the locale. "{s}" adds an s unless the number before it is 1.
std::string fill_pattern(std::string_view pattern, std::span<const Argument> arguments);

template <class... Arguments>
std::string text(std::string_view pattern, const Arguments&... arguments) {
    const std::initializer_list<Argument> list{Argument(arguments)...};
    return fill_pattern(pattern, {list.begin(), list.size()});
}

std::string decimal_text(Decimal decimal);

/// 10000 is "10,000".
std::string grouped(std::int64_t number);

std::string_view trimmed(std::string_view words);
std::string lower_case(std::string_view words);

/// "l_shape" is "L shape".
std::string title_of(std::string_view key);

/// Whether two names differ only in ASCII letter case and in spaces around them.
bool same_name(std::string_view a, std::string_view b);

/// The trimmed pieces between separators, without empty ones.
std::vector<std::string> split(std::string_view words, char separator);

/// As split(), but a piece in double quotes may hold separators, and a quote within it is doubled, as in CSV.
std::vector<std::string> split_quoted(std::string_view words, std::string_view separators);
/// The piece as split_quoted() reads it back, with commas between.
std::string quoted_if_needed(std::string_view piece);

std::string joined(std::span<const std::string> words, std::string_view separator = ", ");

/// "unknown layer 'tile'; did you mean 'tiles'?", or with the whole list when no name is near.
std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known);

/// Takes the first character off UTF-8 text, which must not be empty. A malformed byte gives U+FFFD.
char32_t take_character(std::string_view& words);

/// The position of the item with this `key`, as same_name() compares, or -1.
template <class List>
int find_key(const List& list, std::string_view key) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (same_name(list[i].key, key)) return static_cast<int>(i);
    }
    return -1;
}

template <class List>
std::vector<std::string> keys_of(const List& list) {
    std::vector<std::string> keys;
    keys.reserve(list.size());
    for (const auto& item : list) keys.emplace_back(item.key);
    return keys;
}

}  // namespace stagesmith
