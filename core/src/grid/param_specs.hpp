#pragma once

#include "base/enum_table.hpp"
#include "params/spec_builder.hpp"

#include <stagesmith/grid/floor.hpp>
#include <stagesmith/grid/pacing.hpp>

// The parameters that grid generators have in common.
namespace stagesmith::grid {

std::vector<ParamSpec> theme_columns();

/// `fixed_types` are the room types that need no row in `room_types`.
std::vector<ParamSpec> special_item_columns(std::vector<Choice> fixed_types);

std::vector<ParamSpec> encounter_columns(std::vector<Choice> fixed_types);
std::vector<ParamSpec> loot_columns(std::vector<Choice> fixed_types);

/// Declares the tables and limits of pacing, for parameters that have those members.
template <class Params, class Stage>
void add_pacing(SpecBuilder& specs, Stage stage, const std::vector<Choice>& fixed_types) {
    specs.group("Pacing", stage);
    specs.table(
        member<&Params::encounters>,
        {"encounters", "Enemy encounters", "Each room buys enemies from its budget, so give strong ones a high cost."},
        {0, 200}, encounter_columns(fixed_types));
    specs.replaces_range("enemy_count_min");
    const Scale budget{{0, 10'000 * one}, {0, 20 * one}};
    specs.decimal(member<&Params::budget_start>,
                  {"budget_start", "Enemy budget at the start",
                   "What a room with enemies may spend on encounters, at a progress of 0 %."},
                  budget);
    specs.only_with("encounters", {1, 200});
    specs.decimal(member<&Params::budget_end>,
                  {"budget_end", "Enemy budget at the boss",
                   "What a room with enemies may spend on encounters, at a progress of 100 %."},
                  budget);
    specs.only_with("encounters", {1, 200});
    specs.count(member<&Params::safe_distance>,
                {"safe_distance", "Safe distance from start",
                 "No enemy or trap stands in a room that is this many rooms from the start, or fewer."},
                {{0, 1000}, {0, 6}, "rooms", "None"});
    specs.table(member<&Params::loot>,
                {"loot", "Chest loot", "What chests hold. Each chest draws one row, which is exported as its item."},
                {0, 200}, loot_columns(fixed_types));
}

/// Declares the game's name for each type of entity and door, for parameters that have those members.
template <class Params, class Stage>
void add_class_names(SpecBuilder& specs, Stage entity_stage, Stage door_stage) {
    const char* help = "The name that the game spawns it by.";
    specs.group("Class names", entity_stage, true);
    specs.text(member<&Params::player_start_class>, {"player_start_class", "Player start class", help});
    specs.text(member<&Params::boss_class>, {"boss_class", "Boss class", help});
    specs.text(member<&Params::chest_class>, {"chest_class", "Chest class", help});
    specs.text(member<&Params::enemy_class>, {"enemy_class", "Enemy class", help});
    specs.text(member<&Params::trap_class>, {"trap_class", "Trap class", help});
    specs.text(member<&Params::light_class>, {"light_class", "Light class", help});
    specs.text(member<&Params::decoration_class>, {"decoration_class", "Decoration class", help});
    specs.text(member<&Params::centrepiece_class>, {"centrepiece_class", "Centrepiece class", help});
    specs.text(member<&Params::rubble_class>, {"rubble_class", "Rubble class", help});
    specs.text(member<&Params::pillar_class>, {"pillar_class", "Pillar class", help});
    specs.text(member<&Params::key_class>, {"key_class", "Key class", help});
    specs.text(member<&Params::stairs_down_class>, {"stairs_down_class", "Stairs down class", help});
    specs.text(member<&Params::stairs_up_class>, {"stairs_up_class", "Stairs up class", help});
    specs.text(member<&Params::trapdoor_class>, {"trapdoor_class", "Trapdoor class", help});
    specs.group("Class names", door_stage, true);
    specs.text(member<&Params::locked_door_class>, {"locked_door_class", "Locked door class", help});
    specs.text(member<&Params::door_class>, {"door_class", "Door class", help});
    specs.text(member<&Params::arch_class>, {"arch_class", "Arch class", help});
}

template <class Params>
const std::string& class_of(EntityType type, const Params& params) {
    static constexpr EnumTable<EntityType::Trapdoor, std::string Params::*> classes{
        {EntityType::PlayerStart, &Params::player_start_class},
        {EntityType::Boss, &Params::boss_class},
        {EntityType::Chest, &Params::chest_class},
        {EntityType::Enemy, &Params::enemy_class},
        {EntityType::Trap, &Params::trap_class},
        {EntityType::Light, &Params::light_class},
        {EntityType::Decoration, &Params::decoration_class},
        {EntityType::Centrepiece, &Params::centrepiece_class},
        {EntityType::Rubble, &Params::rubble_class},
        {EntityType::Pillar, &Params::pillar_class},
        {EntityType::Key, &Params::key_class},
        {EntityType::StairsDown, &Params::stairs_down_class},
        {EntityType::StairsUp, &Params::stairs_up_class},
        {EntityType::Trapdoor, &Params::trapdoor_class}};
    return params.*classes[type];
}

}  // namespace stagesmith::grid
