#include "grid/param_specs.hpp"

namespace stagesmith::grid {

std::vector<ParamSpec> special_item_columns(std::vector<Choice> fixed_types) {
    SpecBuilder specs;
    specs.name(member<&SpecialItem::room_type>, {"room_type", "Room type", "Every room of this type gets the item."},
               "room_types", std::move(fixed_types));
    specs.choice(member<&SpecialItem::kind>,
                 {"kind", "Kind", "Its entity type. Chests, decorations and centrepieces block the way."},
                 {{"chest", "Chest"},
                  {"enemy", "Enemy"},
                  {"trap", "Trap"},
                  {"light", "Light"},
                  {"decoration", "Decoration"},
                  {"centrepiece", "Centrepiece"}});
    specs.text(member<&SpecialItem::class_name>, {"class", "Class", "The name that the game spawns it by."});
    specs.range(ParamKind::Count, member<&SpecialItem::count_min>, member<&SpecialItem::count_max>,
                {"count", "Count", "How many, as far as the room has space."}, {{0, 100}, {0, 8}});
    return specs.finish(SpecialItem{});
}

std::vector<ParamSpec> theme_columns() {
    SpecBuilder specs;
    specs.text(member<&Theme::name>, {"name", "Name", "The theme's name in the export."});
    specs.decimal(member<&Theme::weight>,
                  {"weight", "Weight", "How often a room or a region draws it, beside the other themes."},
                  {{0, 1000 * one}, {0, 5 * one}});
    specs.text(member<&Theme::tileset>,
               {"tileset", "Tileset",
                "What pictures draw it with: a built-in tileset, or a PNG of 8 by 6 square tiles. It does not change "
                "the level."},
               {1, 1000});
    specs.last().use = ParamUse::Tileset;
    specs.last().choices = {
        {"builtin:stone", "Stone"}, {"builtin:wood", "Wood"}, {"builtin:ice", "Ice"}, {"builtin:lava", "Lava"}};
    return specs.finish(Theme{});
}

}  // namespace stagesmith::grid
