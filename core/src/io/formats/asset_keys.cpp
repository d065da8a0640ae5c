#include "io/files/input_file.hpp"
#include "io/files/text_encoding.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/library_file.hpp>

#include <utf8.h>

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

/// A comment starts at `#` or `//`, at the start of the line or after a space, and not within quotes.
std::string_view without_comment(std::string_view line) {
    bool in_quotes = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        in_quotes = in_quotes != (line[at] == '"');
        const bool starts_one = line[at] == '#' || line.substr(at, 2) == "//";
        if (starts_one && !in_quotes && (at == 0 || line[at - 1] == ' ')) return line.substr(0, at);
    }
    return line;
}

/// `in_use` is sorted.
Result<Keys> keys_in_lines(std::string_view source, const Keys& in_use) {
    Keys keys;
    for (int number = 1; !source.empty(); ++number) {
        const std::string_view line = trimmed(source.substr(0, source.find('\n')));
        source.remove_prefix(std::min(source.find('\n'), source.size() - 1) + 1);
        const std::string_view content = trimmed(without_comment(line));
        const auto is_in_use = [&](std::string_view key) {
            return !key.empty() && std::binary_search(in_use.begin(), in_use.end(), key);
        };
        if (is_in_use(line) || is_in_use(content)) {
            keys.emplace_back(is_in_use(line) ? line : content);
            continue;
        }
        if (!utf8::is_valid(content.begin(), content.end()))
            return Error{text("line {}: this text is not UTF-8; save the file as UTF-8", number)};
        for (std::string& key : split_quoted(content, ",;\t\r")) keys.push_back(std::move(key));
    }
    return keys;
}

Result<Keys> keys_in(std::string_view bytes, const Keys& in_use) {
    const Result<std::string> source = to_utf8(bytes);
    if (!source) return source.error();
    Result<Keys> keys = keys_in_lines(*source, in_use);
    const bool is_json = keys && !keys->empty() &&
                         (keys->front().find_first_of("[{<") == 0 || keys->front().starts_with("/*")) &&
                         !std::binary_search(in_use.begin(), in_use.end(), keys->front());
    if (is_json) keys = keys_in_json(*source);
    if (keys && keys->empty()) return Error{"the list of asset keys is empty"};
    return keys;
}

}  // namespace

Result<std::string> read_asset_keys(const Path& path) {
    return read_asset_keys(path, {});
}

Result<std::string> read_asset_keys(const Path& path, const RoomLibrary& rooms) {
    const Result<std::string> bytes = read_input(path, key_list_limits);
    if (!bytes) return bytes.error();
    Keys in_use;
    for (const Prototype& room : rooms) in_use.push_back(room.asset_key);
    std::sort(in_use.begin(), in_use.end());
    Result<Keys> keys = keys_in(*bytes, in_use);
    if (!keys) return keys.error().at(path_text(path));
    for (std::string& key : *keys) key = quoted_if_needed(key);
    // They become a parameter's value, and a preset that held more could not be opened again.
    const Generator& run = **find_generator("run");
    const Result<Value> value = parse_value(run.params[find_key(run.params, "known_asset_keys")], joined(*keys));
    if (!value) return value.error().at(text("{}: the list is past the limit", path_text(path)));
    return value->text;
}

}  // namespace stagesmith::io
