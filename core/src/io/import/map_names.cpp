#include "io/import/map_names.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

namespace stagesmith::io {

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

std::string plain_word(std::string_view name) {
    std::string word = lower_case(name);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    if (word.ends_with('s')) word.pop_back();
    return word;
}

}  // namespace stagesmith::io
