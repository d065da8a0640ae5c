#include "io/import/rooms/import_actions.hpp"

#include "io/import/map_names.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io {
namespace {

/// The value of the first of the sort's names that has one, or null.
template <class Value>
const Value* value_for(const MapFile& map, const MapSort& sort, const std::map<std::string, Value>& values) {
    for (const std::int32_t name : sort.names) {
        if (const auto found = values.find(map.names[name].key); found != values.end()) return &found->second;
    }
    return nullptr;
}

bool names_a_class(const MapName& name) {
    return std::ranges::any_of(name.meanings, [](const std::string& meaning) {
        return meaning == "object type" || meaning == "tile class" || meaning == "entity" || meaning == "IntGrid value";
    });
}

/// A property called `class` or `type`, then the thing's type, then its other names, and its layer's if it has none.
/// "enemy" and "pickup" are the marker's type, and so no class.
std::string marker_class_of(const MapFile& map, const MapSort& sort) {
    std::vector<const MapName*> own;
    std::vector<const MapName*> of_layer;
    for (const std::int32_t index : sort.names) {
        const MapName& name = map.names[index];
        const std::size_t equals = name.key.find('=');
        const std::string property = name.is_property() ? lower_case(name.key.substr(0, equals)) : "";
        if ((property == "class" || property == "type") && !name.key.ends_with("=(other)"))
            return name.key.substr(equals + 1);
        if (name.is_property()) continue;
        (std::ranges::find(sort.layer_names, index) == sort.layer_names.end() ? own : of_layer).push_back(&name);
    }
    std::vector<const MapName*>& names = own.empty() ? of_layer : own;
    std::erase_if(names, [](const MapName* name) {
        return name->key == key_of(MarkerType::Enemy) || name->key == key_of(MarkerType::Pickup);
    });
    if (names.empty()) return "";
    const auto type = std::ranges::find_if(names, [](const MapName* name) { return names_a_class(*name); });
    return (type == names.end() ? names.front() : *type)->key;
}

MapUse later_use(MapUse a, MapUse b) {
    return a == MapUse::Ignored || b == MapUse::Ignored ? MapUse::Ignored : std::max(a, b);
}

}  // namespace

std::optional<MapUse> use_of(const MapFile& map, const MapSort& sort, const ImportOptions& options) {
    if (maps::is_in_layer_with_use(map, sort, options.uses, MapUse::Ignored)) return MapUse::Ignored;
    std::optional<MapUse> by_property;
    for (const std::int32_t name : sort.names) {
        const auto found = options.uses.find(map.names[name].key);
        if (found == options.uses.end()) continue;
        if (by_property && std::ranges::find(sort.layer_names, name) != sort.layer_names.end()) break;
        if (map.names[name].is_property()) {
            by_property = later_use(by_property.value_or(found->second), found->second);
        } else if (by_property.value_or(MapUse::Solid) == MapUse::Solid) {
            return found->second;
        }
    }
    return !by_property && value_for(map, sort, options.travels) ? MapUse::Solid : by_property;
}

bool maps::ImportAction::is_platform() const {
    return (use && *use <= MapUse::Hazard) || is_slope() || use == MapUse::Spring;
}

maps::ImportAction maps::action_for(const MapFile& map, const MapSort& sort, const ImportOptions& options) {
    const auto titled =
        std::ranges::find_if(sort.names, [&](std::int32_t name) { return !map.names[name].is_property(); });
    ImportAction action{use_of(map, sort, options),
                        map.names[titled == sort.names.end() ? sort.names.front() : *titled].key};
    if (const std::optional<Point>* travel = value_for(map, sort, options.travels)) {
        action.is_named_moving = true;
        action.travel = *travel;
    }
    if (const Milli* launch = value_for(map, sort, options.launches)) action.launch = *launch;
    if (const Limits* heights = value_for(map, sort, options.slope_heights)) action.slope_heights = *heights;
    if (action.is_marker()) action.marker_class = marker_class_of(map, sort);
    if (!action.use && sort.has(Loss::Slope)) action.title += " [sloped]";
    if (!action.use && sort.has(Loss::Motion)) action.title += " [moving]";
    return action;
}

}  // namespace stagesmith::io
