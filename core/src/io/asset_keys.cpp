#include "io/input_file.hpp"
#include "io/text_encoding.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/library_file.hpp>

namespace stagesmith::io {
namespace {

using Keys = std::vector<std::string>;

constexpr InputLimits key_list_limits{"a list of asset keys", 16U << 20, 1'000'000};

Result<Keys> keys_in_json(std::string_view source) {
    const Result<Json> list = Json::parse(source);
    if (!list) return list.error();
    if (!list->is_list()) return Error{"this is not a list of asset keys; give one key a line, or a JSON list of them"};
    Keys keys;
    for (std::size_t i = 0; i < list->size(); ++i) {
        if (!(*list)[i].is_scalar()) return Error{text("[{}]: this should be an asset key, in quotes", i)};
        const std::string key = (*list)[i].text();
        if (!trimmed(key).empty()) keys.emplace_back(trimmed(key));
    }
    return keys;
}

bool is_utf8(std::string_view words) {
    while (!words.empty()) {
        if (take_character(words) == 0xFFFD) return false;
    }
    return true;
}

Result<Keys> keys_in_lines(std::string_view source) {
    // What a spreadsheet or a piece of code puts between and around the keys.
    const auto is_separator = [](char letter) {
        return std::string_view(";\t\r\"").find(letter) != std::string_view::npos;
    };
    Keys keys;
    for (int number = 1; !source.empty(); ++number) {
        std::string line(trimmed(source.substr(0, source.find('\n'))));
        source.remove_prefix(std::min(source.find('\n'), source.size() - 1) + 1);
        if (line.starts_with('#') || line.starts_with("//")) continue;
        if (!is_utf8(line)) return Error{text("line {}: this text is not UTF-8; save the file as UTF-8", number)};
        line.resize(std::min({line.size(), line.find(" #"), line.find(" //")}));
        std::replace_if(line.begin(), line.end(), is_separator, ',');
        for (std::string& key : split(line, ',')) keys.push_back(std::move(key));
    }
    return keys;
}

Result<Keys> keys_in(std::string_view bytes) {
    const Result<std::string> source = to_utf8(bytes);
    if (!source) return source.error();
    Result<Keys> keys = keys_in_lines(*source);
    if (keys && !keys->empty() && keys->front().find_first_of("[{<") == 0) keys = keys_in_json(*source);
    if (keys && keys->empty()) return Error{"the list of asset keys is empty"};
    return keys;
}

}  // namespace

Result<std::string> read_asset_keys(const Path& path) {
    const Result<std::string> bytes = read_input(path, key_list_limits);
    if (!bytes) return bytes.error();
    const Result<Keys> keys = keys_in(*bytes);
    if (!keys) return keys.error().at(path_text(path));
    // They become a parameter's value, and a preset that held more could not be opened again.
    const Generator& run = **newest_generator("run");
    const Result<Value> value = parse_value(run.params[find_key(run.params, "known_asset_keys")], joined(*keys));
    if (!value) return value.error().at(text("{}: the list is past the limit", path_text(path)));
    return value->text;
}

}  // namespace stagesmith::io
