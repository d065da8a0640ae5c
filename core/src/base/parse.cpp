#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>

#include <charconv>

namespace stagesmith {
namespace {

template <class Whole>
std::optional<Whole> parse_whole(std::string_view digits, int base = 10) {
    Whole value{};
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (error != std::errc() || stop != digits.data() + digits.size()) return std::nullopt;
    return value;
}

/// A number without its sign: `digits` times ten to the `exponent`.
struct Digits {
    std::string digits;
    int exponent = 0;
};

std::optional<Digits> read_digits(std::string_view typed) {
    Digits number;
    if (const std::size_t mark = typed.find_first_of("eE"); mark != std::string_view::npos) {
        std::string_view power = typed.substr(mark + 1);
        if (power.starts_with('+')) power.remove_prefix(1);
        const auto exponent = parse_whole<std::int16_t>(power);
        if (!exponent) return std::nullopt;
        number.exponent = *exponent;
        typed = typed.substr(0, mark);
    }
    bool in_fraction = false;
    for (const char letter : typed) {
        if (letter >= '0' && letter <= '9') {
            number.digits += letter;
            number.exponent -= in_fraction ? 1 : 0;
        } else if ((letter == '.' || letter == ',') && !in_fraction) {
            in_fraction = true;
        } else {
            return std::nullopt;
        }
    }
    if (number.digits.empty()) return std::nullopt;
    return number;
}

/// Nothing when the number is a billion or more.
std::optional<std::int64_t> billionths(Digits number) {
    number.digits.erase(0, number.digits.find_first_not_of('0'));
    const int length = count_of(number.digits) + number.exponent + 9;
    if (number.digits.empty() || length <= 0) return 0;
    if (length > 18) return std::nullopt;
    number.digits.resize(length, '0');
    return parse_whole<std::int64_t>(number.digits);
}

bool could_group_thousands(std::string_view typed) {
    const std::size_t comma = typed.find(',');
    return comma >= 1 && comma <= 3 && typed.size() == comma + 4 && typed.front() != '0';
}

}  // namespace

Result<std::int64_t> parse_decimal(std::string_view typed) {
    typed = trimmed(typed);
    const std::string shown(typed.substr(0, 40));
    const bool percent = typed.ends_with('%');
    if (percent) typed = trimmed(typed.substr(0, typed.size() - 1));
    const bool negative = typed.starts_with('-');
    if (negative || typed.starts_with('+')) typed.remove_prefix(1);

    std::optional<Digits> number = read_digits(typed);
    if (!number) return Error{text("'{}' is not a number", shown)};
    if (could_group_thousands(typed)) {
        return Error{text("'{}' reads two ways; drop the comma for thousands, or use a point for decimals", shown)};
    }
    if (percent) number->exponent -= 2;
    const std::optional<std::int64_t> exact = billionths(*number);
    if (!exact) return Error{text("{} is too large", shown)};

    constexpr std::int64_t per_thousandth = 1'000'000;
    const std::int64_t rounded = (*exact + per_thousandth / 2) / per_thousandth;
    // A 32-bit float keeps about seven digits, so a value that went through one is off by this much at most.
    const std::int64_t noise = 1000 + *exact / 8'000'000;
    const std::int64_t value = negative ? -rounded : rounded;
    if (std::abs(*exact - rounded * per_thousandth) > noise) {
        return Error{text("{} has more than three decimal places; the nearest is {}", shown, Decimal{value})};
    }
    return value;
}

TypedSeed parse_seed(std::string_view typed) {
    typed = trimmed(typed);
    // Godot, JavaScript and spreadsheets write 8080 back as 8080.0.
    const std::string_view whole = typed.substr(0, typed.size() - (typed.ends_with(".0") ? 2 : 0));
    if (const auto decimal = parse_whole<Seed>(whole)) return {*decimal};
    if (const auto negative = parse_whole<std::int32_t>(whole)) return {static_cast<Seed>(*negative)};
    if (typed.starts_with("0x") || typed.starts_with("0X")) {
        if (const auto hex = parse_whole<Seed>(typed.substr(2), 16)) return {*hex};
    }
    return {static_cast<Seed>(Hash().add(typed).value() >> 32), true};
}

}  // namespace stagesmith
