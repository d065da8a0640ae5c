#pragma once

#include <stagesmith/io/map_file.hpp>

#include <set>

namespace stagesmith::io::maps {

/// The id of the room or template that a level becomes. It is the same on every import, which is how that is found
/// again.
std::string id_of_level(const MapLevel& level, std::string_view prefix, std::set<std::string>& taken);

/// What a custom property is called among a name's meanings.
inline constexpr const char* property_meaning = "property";

/// Whether the thing's layer, or a group around that, has this use.
template <class Use>
bool is_in_layer_with_use(const MapFile& map, const MapSort& sort, const std::map<std::string, Use>& uses, Use use) {
    return std::ranges::any_of(sort.layer_names, [&](std::int32_t name) {
        const auto found = uses.find(map.names[name].key);
        return found != uses.end() && found->second == use;
    });
}

/// How many things go by each description.
using Tally = std::map<std::string, std::int64_t>;
std::string tally_text(const Tally& tally);

}  // namespace stagesmith::io::maps
