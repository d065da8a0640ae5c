#include "grid/param_specs.hpp"

namespace stagesmith::grid {
namespace {

/// The columns that say how often and where an encounter or an item comes.
template <class Row>
void add_occurrence_columns(SpecBuilder& specs, std::vector<Choice> fixed_types) {
    specs.decimal(member<&Row::weight>,
                  {"weight", "Weight", "How often it is drawn, beside the other rows that suit the room."},
                  {{0, 1000 * one}, {0, 5 * one}});
    specs.chance(member<&Row::from>,
                 {"from", "Progress to the boss",
                  "The least progress of a room that can draw it: from 0 % at the start to 100 % at the boss."});
    specs.last().opens_range = true;
    specs.chance(member<&Row::to>, {"to", "Progress to the boss", "The greatest progress of a room that can draw it."});
    fixed_types.insert(fixed_types.begin(), {"", "Any"});
    specs.name(member<&Row::room_type>,
               {"room_type", "Room type", "Only rooms of this type draw it. Empty allows any."}, "room_types",
               std::move(fixed_types));
}

void add_tile_mapping_columns(SpecBuilder& specs) {
    const auto mark_last = [&] { specs.last().use = ParamUse::TileMapping; };
    specs.choice(member<&Theme::layout>, {"layout", "Tile layout", "Where the PNG has each shape of wall."},
                 {{"auto", "From its size"},
                  {"blob_8x6", "47 tiles, 8 × 6"},
                  {"blob_12x4", "Godot 47, 12 × 4"},
                  {"blob_7x7", "47 tiles, 7 × 7"},
                  {"blob_7x7_filled", "47 filled, 7 × 7"},
                  {"edges_4x4", "16 edge tiles"},
                  {"edges_4x4_numbered", "16 by number"},
                  {"corners_4x4", "16 corner tiles"}});
    mark_last();
    specs.count(member<&Theme::tile_pixels>,
                {"tile_pixels", "Tile size", "A tile's side. At 0, the layout spans the picture's width."},
                {{0, 256}, {0, 64}, "px", "From its width"});
    mark_last();
    specs.count(member<&Theme::margin>, {"margin", "Image margin", "The border around the picture's tiles."},
                {{0, 256}, {0, 8}, "px"});
    mark_last();
    specs.count(member<&Theme::spacing>, {"spacing", "Gap between tiles", "The gap between two tiles."},
                {{0, 256}, {0, 8}, "px"});
    mark_last();
    specs.count(member<&Theme::first_tile>,
                {"first_tile", "Starts at tile",
                 "Where the layout starts in a larger sheet. Tiles are counted row by row from 0, as in Tiled."},
                {{0, 1'000'000}, {0, 200}});
    mark_last();
    specs.text(
        member<&Theme::terrain>,
        {"terrain", "Wall terrain",
         "For a Tiled tileset: the terrain that is wall. Empty takes one with 'wall' in its name, or the first."},
        {0, 200});
    mark_last();
    specs.text(member<&Theme::remap>,
               {"remap", "Remapped tiles",
                "Tiles in place of the layout's own, for the floor or a wall's mask, such as floor=50, 255=12."},
               {0, 1000});
    mark_last();
}

}  // namespace

std::vector<ParamSpec> encounter_columns(std::vector<Choice> fixed_types) {
    SpecBuilder specs;
    specs.text(member<&Encounter::class_name>, {"class", "Class", "The name that the game spawns the enemy by."});
    specs.decimal(member<&Encounter::cost>, {"cost", "Budget cost", "What one of them takes from a room's budget."},
                  {{1, 10'000 * one}, {one / 2, 10 * one}});
    add_occurrence_columns<Encounter>(specs, std::move(fixed_types));
    return specs.finish(Encounter{});
}

std::vector<ParamSpec> loot_columns(std::vector<Choice> fixed_types) {
    SpecBuilder specs;
    specs.text(member<&Loot::class_name>, {"class", "Class", "The game's name for the item."});
    add_occurrence_columns<Loot>(specs, std::move(fixed_types));
    return specs.finish(Loot{});
}

std::vector<ParamSpec> special_item_columns(std::vector<Choice> fixed_types) {
    SpecBuilder specs;
    specs.name(member<&SpecialItem::room_type>, {"room_type", "Room type", "Every room of this type gets the item."},
               "room_types", std::move(fixed_types));
    specs.choice(member<&SpecialItem::kind>,
                 {"kind", "Entity type", "Its entity type. Chests, decorations and centrepieces block the way."},
                 {{"chest", "Chest"},
                  {"enemy", "Enemy"},
                  {"trap", "Trap"},
                  {"light", "Light"},
                  {"decoration", "Decoration"},
                  {"centrepiece", "Centrepiece"}});
    specs.text(member<&SpecialItem::class_name>, {"class", "Class", "The name that the game spawns it by."});
    specs.range(ParamKind::Count, member<&SpecialItem::count_min>, member<&SpecialItem::count_max>,
                {"count", "Count per room", "How many, as far as the room has space."}, {{0, 100}, {0, 8}});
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
                "What pictures and maps draw it with: a built-in tileset, a PNG, or a Tiled tileset with a terrain. It "
                "does not change the level."},
               {1, 1000});
    specs.last().use = ParamUse::Tileset;
    specs.last().choices = {
        {"builtin:stone", "Stone"}, {"builtin:wood", "Wood"}, {"builtin:ice", "Ice"}, {"builtin:lava", "Lava"}};
    add_tile_mapping_columns(specs);
    return specs.finish(Theme{});
}

}  // namespace stagesmith::grid
