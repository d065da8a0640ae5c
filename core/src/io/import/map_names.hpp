#pragma once

#include <stagesmith/io/map_file.hpp>

#include <set>

namespace stagesmith::io::maps {

/// The id of the room or template that a level becomes. It is the same on every import, which is how that is found
/// again.
std::string id_of_level(const MapLevel& level, std::string_view prefix, std::set<std::string>& taken);

/// How many things go by each description.
using Tally = std::map<std::string, std::int64_t>;
std::string tally_text(const Tally& tally);

}  // namespace stagesmith::io::maps
