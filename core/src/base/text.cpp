#include <stagesmith/base/text.hpp>

#include <algorithm>
#include <bit>
#include <numeric>

namespace stagesmith {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string argument_text(const Argument& argument) {
    if (argument.kind == Argument::Kind::Text) return std::string(argument.text);
    if (argument.kind == Argument::Kind::Decimal) return decimal_text({argument.number, argument.places});
    return std::to_string(argument.number);
}

}  // namespace

std::string fill_pattern(std::string_view pattern, std::span<const Argument> arguments) {
    std::string out;
    bool plural = false;
    while (!pattern.empty()) {
        std::size_t taken = 1;
        if (pattern.starts_with("{}") && !arguments.empty()) {
            const Argument& argument = arguments.front();
            const std::string written = argument_text(argument);
            if (argument.kind != Argument::Kind::Text ||
                written.find_first_not_of("0123456789,") == std::string::npos) {
                plural = written != "1";
            }
            out += written;
            arguments = arguments.subspan(1);
            taken = 2;
        } else if (pattern.starts_with("{s}")) {
            if (plural) out += 's';
            taken = 3;
        } else {
            out += pattern.front();
        }
        pattern.remove_prefix(taken);
    }
    return out;
}

std::string decimal_text(Decimal decimal) {
    const std::int64_t size = decimal.thousandths < 0 ? -decimal.thousandths : decimal.thousandths;
    std::string fraction = std::to_string(1000 + size % 1000).substr(1);
    while (static_cast<int>(fraction.size()) > decimal.places && fraction.back() == '0') fraction.pop_back();
    std::string out = decimal.thousandths < 0 ? "-" : "";
    out += std::to_string(size / 1000);
    if (!fraction.empty()) out.append(".").append(fraction);
    return out;
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int first = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(digits.size()) - 3; at > first; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string_view trimmed(std::string_view words) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = words.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return words.substr(first, words.find_last_not_of(spaces) - first + 1);
}

std::string lower_case(std::string_view words) {
    std::string out(words);
    std::transform(out.begin(), out.end(), out.begin(), lower);
    return out;
}

std::string title_of(std::string_view key) {
    std::string title(key);
    std::replace(title.begin(), title.end(), '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

bool same_name(std::string_view a, std::string_view b) {
    a = trimmed(a);
    b = trimmed(b);
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](char x, char y) { return lower(x) == lower(y); });
}

std::vector<std::string> split(std::string_view words, char separator) {
    std::vector<std::string> pieces;
    while (!words.empty()) {
        const std::size_t end = std::min(words.find(separator), words.size());
        if (const std::string_view piece = trimmed(words.substr(0, end)); !piece.empty()) pieces.emplace_back(piece);
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return pieces;
}

std::vector<std::string> split_quoted(std::string_view words, std::string_view separators) {
    std::vector<std::string> pieces;
    std::string piece;
    const auto end_piece = [&] {
        if (!trimmed(piece).empty()) pieces.emplace_back(trimmed(piece));
        piece.clear();
    };
    bool in_quotes = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (in_quotes && words.substr(at, 2) == "\"\"") {
            piece += words[++at];
        } else if (words[at] == '"' && (in_quotes || trimmed(piece).empty())) {
            in_quotes = !in_quotes;
        } else if (!in_quotes && separators.find(words[at]) != std::string_view::npos) {
            end_piece();
        } else {
            piece += words[at];
        }
    }
    end_piece();
    return pieces;
}

std::string quoted_if_needed(std::string_view piece) {
    if (piece.find(',') == std::string_view::npos && !piece.starts_with('"')) return std::string(piece);
    std::string out = "\"";
    for (const char letter : piece) out.append(letter == '"' ? 2 : 1, letter);
    return out + '"';
}

std::string joined(std::span<const std::string> words, std::string_view separator) {
    std::string out;
    for (const std::string& word : words) {
        if (&word != words.data()) out += separator;
        out += word;
    }
    return out;
}

std::string unknown_name(std::string_view what, std::string_view name, std::span<const std::string> known) {
    name = trimmed(name).substr(0, 80);
    const std::string* nearest = nullptr;
    std::size_t least = std::max<std::size_t>(2, name.size() / 3) + 1;
    for (const std::string& candidate : known) {
        if (const std::size_t distance = edit_distance(name, candidate); distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    const auto extends = [&](const std::string& candidate) { return name.size() > 3 && candidate.starts_with(name); };
    if (const auto longer = std::find_if(known.begin(), known.end(), extends); !nearest && longer != known.end())
        nearest = &*longer;
    if (nearest) return text("unknown {} '{}'; did you mean '{}'?", what, name, *nearest);
    return text("unknown {} '{}'; the valid ones are {}", what, name, joined(known));
}

char32_t take_character(std::string_view& words) {
    constexpr char32_t malformed = 0xFFFD;
    const auto lead = static_cast<unsigned char>(words.front());
    words.remove_prefix(1);
    const int length = std::countl_one(lead);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return malformed;
    char32_t character = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        if (words.empty() || (words.front() & 0xC0) != 0x80) return malformed;
        character = character << 6 | (words.front() & 0x3F);
        words.remove_prefix(1);
    }
    return character;
}

}  // namespace stagesmith
