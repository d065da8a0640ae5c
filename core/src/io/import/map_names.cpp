#include "io/import/map_names.hpp"

#include "io/import/node.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

#include <charconv>

namespace stagesmith::io {
namespace {

std::optional<std::int32_t> tile_id_from(std::string_view typed) {
    const std::string_view digits = trimmed(typed);
    std::int32_t id = 0;
    const char* const last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, id);
    return error == std::errc() && end == last && id >= 0 ? std::optional(id) : std::nullopt;
}

std::string tile_ids_text(const MapFile& map) {
    if (map.tileset_names.empty()) return "The map has no tilesets.";
    return text("Tiles can be named by id, as in {}:7 or {}:20-31. Tilesets: {}.", map.tileset_names.front(),
                map.tileset_names.front(), joined(map.tileset_names));
}

/// Without the spaces that may be typed around a property's equals sign.
std::string closed_up(std::string_view typed) {
    const std::size_t equals = typed.find('=');
    if (equals == std::string_view::npos) return std::string(typed);
    return text("{}={}", trimmed(typed.substr(0, equals)), trimmed(typed.substr(equals + 1)));
}

}  // namespace

bool MapName::is_property() const {
    return std::ranges::find(meanings, maps::property_meaning) != meanings.end();
}

std::string TileRange::key() const {
    return ids.min == ids.max ? text("{}:{}", tileset, ids.min) : text("{}:{}-{}", tileset, ids.min, ids.max);
}

std::string maps::id_of_level(const MapLevel& level, std::string_view prefix, std::set<std::string>& taken) {
    const std::string stem = text("{}{}", trimmed(prefix),
                                  file_stem(level.world.empty() ? level.name : text("{}_{}", level.world, level.name)));
    std::string id = stem;
    for (int copy = 2; !taken.insert(id).second; ++copy) id = text("{}_{}", stem, copy);
    return id;
}

std::string maps::tally_text(const Tally& tally) {
    std::vector<std::string> parts;
    parts.reserve(tally.size());
    for (const auto& [what, count] : tally) parts.push_back(text("{} ({})", what, grouped(count)));
    return joined(parts);
}

std::string names_text(const MapFile& map) {
    std::string lines;
    for (const MapName& name : map.names)
        lines += text("\n  {}  ({}, {})", name.key, joined(name.meanings, " and "), grouped(name.count));
    if (!lines.empty() && !map.tileset_names.empty()) lines += "\n" + tile_ids_text(map);
    return lines.empty() ? "It has no layers." : text("Its names, with how many tiles and objects have each:{}", lines);
}

Result<std::string> find_name(const MapFile& map, std::string_view typed) {
    auto found = std::find_if(map.names.begin(), map.names.end(),
                              [&](const MapName& name) { return name.key == trimmed(typed); });
    if (found == map.names.end())
        found = std::find_if(map.names.begin(), map.names.end(),
                             [wanted = folded(typed)](const MapName& name) { return folded(name.key) == wanted; });
    if (found == map.names.end()) return Error{text("nothing in the map is called '{}'. {}", typed, names_text(map))};
    return found->key;
}

Result<std::vector<std::string>> find_names(const MapFile& map, std::string_view typed) {
    const Result<std::string> exact = find_name(map, typed);
    if (exact) return std::vector{*exact};
    const Result<TileRange> tiles = find_tiles(map, typed);
    if (const Result<std::string> key = find_name(map, tiles ? tiles->key() : closed_up(typed)))
        return std::vector{*key};
    const std::string start = folded(typed) + "=";
    std::vector<std::string> keys;
    for (const MapName& name : map.names) {
        const std::string key = name.is_property() ? folded(name.key) : "";
        if (key.starts_with(start) && !maps::is_off(key.substr(start.size()))) keys.push_back(name.key);
    }
    if (keys.empty()) return exact.error();
    return keys;
}

Result<TileRange> find_tiles(const MapFile& map, std::string_view typed) {
    const std::size_t colon = typed.rfind(':');
    const auto is_typed = [&](const std::string& name) { return folded(name) == folded(typed.substr(0, colon)); };
    const auto tileset = std::ranges::find_if(map.tileset_names, is_typed);
    if (colon != std::string_view::npos && tileset != map.tileset_names.end()) {
        const std::string_view ids = typed.substr(colon + 1);
        const std::size_t dash = ids.find('-');
        const std::optional<std::int32_t> first = tile_id_from(ids.substr(0, dash));
        const std::optional<std::int32_t> last =
            dash == std::string_view::npos ? first : tile_id_from(ids.substr(dash + 1));
        if (first && last) return TileRange{*tileset, {std::min(*first, *last), std::max(*first, *last)}};
    }
    return Error{text("'{}' names no tiles. {}", typed, tile_ids_text(map))};
}

std::string plain_word(std::string_view name) {
    std::string word = lower_case(name);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    if (word.ends_with('s')) word.pop_back();
    return word;
}

}  // namespace stagesmith::io
