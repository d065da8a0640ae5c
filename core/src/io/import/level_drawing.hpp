#pragma once

#include <stagesmith/io/template_import.hpp>

namespace stagesmith::io::maps {

/// What becomes of each of the map's sorts.
using TemplateUses = std::vector<std::optional<TemplateUse>>;

/// The template's cells, doors, entities and art, from one level. It fills in the record's `origin` and `notes`.
Result<RoomTemplate> draw_level(const MapFile& map, const TemplateUses& uses, std::int32_t opening,
                                ImportedTemplate& record);

/// Gives the template the level's tile layers within `frame`, which is its box in the map's cells.
Status copy_art(const MapFile& map, const MapLevel& level, const TemplateUses& uses, Rect frame, RoomTemplate& room);

/// Sets each field that has a property of its key.
template <class Part>
Status apply_properties(const MapProperties& properties, Specs specs, Part& part) {
    for (const ParamSpec& spec : specs) {
        const auto found = properties.find(spec.key);
        if (found == properties.end()) continue;
        const Result<Value> value = parse_value(spec, found->second);
        if (!value) return value.error().at("the property " + spec.key);
        spec.member.write(&part, spec, *value);
    }
    return Done{};
}

}  // namespace stagesmith::io::maps
