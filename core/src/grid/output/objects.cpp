#include "grid/output/output.hpp"

namespace stagesmith::grid {
namespace {

using shapes::decimal;
using shapes::flag;
using shapes::whole;
using shapes::words;

void add_template_properties(const Floor& floor, shapes::Layer& rooms, shapes::Layer& doorways) {
    for (std::size_t id = 0; id < floor.templates.size(); ++id) {
        const PlacedTemplate& placed = floor.templates[id];
        std::vector<shapes::Property>& properties = rooms.shapes[id].properties;
        properties.insert(properties.end(),
                          {words("node", placed.node), words("template", placed.id), whole("origin_x", placed.origin.x),
                           whole("origin_y", placed.origin.y), whole("template_rotation", 90 * placed.turns),
                           flag("mirrored", placed.mirrored)});
    }
    for (std::size_t id = 0; id < floor.doorways.size(); ++id) {
        std::vector<shapes::Property>& properties = doorways.shapes[id].properties;
        properties.insert(properties.end(),
                          {flag("secret", floor.doorways[id].secret), flag("one_way", floor.doorways[id].one_way)});
    }
}

}  // namespace

std::vector<shapes::Layer> object_layers(const Floor& floor, const View& view) {
    std::vector<shapes::Layer> layers{{"rooms"}, {"doorways"}, {"entities"}};
    const auto name_the_key = [&](shapes::Layer& layer, std::size_t lock) {
        if (lock > 0 && lock <= view.keys.size())
            layer.shapes.back().properties.push_back(words("key", view.keys[lock - 1]));
    };
    for (const Room& room : floor.rooms) {
        const std::int32_t id = count_of(layers[0].shapes);
        layers[0].shapes.push_back(
            {text("Room {}", id),
             "room",
             room.bounds.scaled(one),
             {whole("room", id), words("room_type", room.type), words("theme", view.themes[room.theme]),
              whole("zone", room.zone), whole("distance", room.distance)}});
        layers[0].shapes.back().subject = {view.room_kind, id};
    }
    for (const NamedDoorway& doorway : floor.doorways) {
        layers[1].shapes.push_back(
            {doorway.class_name,
             "doorway",
             doorway.area.scaled(one),
             {flag("door", doorway.door), whole("lock", doorway.lock), whole("facing", rotation_of(doorway.facing))}});
        layers[1].shapes.back().subject = {view.doorway_kind, count_of(layers[1].shapes) - 1};
        name_the_key(layers[1], doorway.lock);
    }
    for (const NamedEntity& entity : floor.entities) {
        layers[2].shapes.push_back(
            {entity.class_name,
             std::string(type_name(entity.type)),
             Rect{entity.cell.x, entity.cell.y, 1, 1}.scaled(one),
             {whole("room", entity.room), flag("blocking", is_blocking(entity.type)), whole("lock", entity.lock),
              decimal("strength", entity.strength), whole("facing", rotation_of(entity.facing))}});
        layers[2].shapes.back().subject = {view.entity_kind, count_of(layers[2].shapes) - 1};
        layers[2].shapes.back().is_entity = true;
        name_the_key(layers[2], entity.lock);
        if (!entity.loot_class.empty()) layers[2].shapes.back().properties.push_back(words("item", entity.loot_class));
    }
    if (!floor.templates.empty()) add_template_properties(floor, layers[0], layers[1]);
    return layers;
}

}  // namespace stagesmith::grid
