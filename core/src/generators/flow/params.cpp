#include "generators/edit_rows.hpp"
#include "generators/flow/param_tables.hpp"
#include "generators/flow/stages.hpp"
#include "grid/contents/hand_edits.hpp"

namespace stagesmith::flow {
namespace {

void add_layout_specs(SpecBuilder& specs) {
    specs.group("Corridors", Stage::Place);
    specs.range(ParamKind::Count, member<&Params::corridor_min>, member<&Params::corridor_max>,
                {"corridor", "Corridor length",
                 "Steps from one doorway to the other. At 0 two rooms share a wall and one doorway."},
                {{0, longest_corridor}, {0, 20}, "steps"});
    specs.flag(member<&Params::corridor_bends>,
               {"corridor_bends", "Corridors may turn", "Whether a corridor may turn corners."});
    specs.chance(member<&Params::bend_chance>,
                 {"bend_chance", "Corridors with a turn",
                  "How often a corridor of 4 steps or more is tried with a turn. A cycle may need one at any chance."});
    specs.only_with("corridor_bends", {1, 1});
    specs.group("Corridors", Stage::Corridors);
    specs.chance(member<&Params::tunnel_chance>,
                 {"tunnel_chance", "Winding tunnels",
                  "The chance that a corridor winds and swells, as far as its length and the rock around it allow."});
    specs.only_with("corridor_bends", {1, 1});

    specs.group("Layout", Stage::Place);
    specs.text(member<&Params::templates>,
               {"templates", "Template library",
                "A built-in library, or the path of a library file from the preset's folder."},
               {1, 4000});
    specs.choice(
        member<&Params::repeats>,
        {"repeats", "Template repeats", "How often a drawn template may be used. A generated shape is new each time."},
        {{"allow", "Allowed"}, {"not_adjacent", "Not side by side"}, {"never", "Never"}});
    const Scale side{{0, largest_level_side}, {0, 200}, "cells", "Any"};
    specs.count(member<&Params::max_width>,
                {"max_width", "Maximum level width", "Cells across, the outer walls included."}, side);
    specs.last().zero_is_unlimited = true;
    specs.count(member<&Params::max_height>,
                {"max_height", "Maximum level height", "Cells down, the outer walls included."}, side);
    specs.last().zero_is_unlimited = true;
    specs.table(member<&Params::pins>,
                {"pins", "Pinned rooms", "Rooms that keep their template and place. The rest is laid out around them."},
                {0, most_rooms}, pin_columns());
    specs.flag(member<&Params::pins_only>,
               {"pins_only", "Only pinned rooms",
                "Leaves out the rooms and links that come by chance, unless they are pinned. Pin all turns it on."});
    specs.last().starts_locked = true;
    specs.decimal(
        member<&Params::tile_size>,
        {"tile_size", "Cell size in the game", "One cell's size in the game's units. It does not change the layout."},
        {{1, 10'000 * one}, {250, 8 * one}, "units"});
}

void add_graph_specs(SpecBuilder& specs) {
    specs.group("Graph", Stage::Graph);
    specs.table(member<&Params::nodes>, {"nodes", "Graph nodes", "The level's rooms, and chains of rooms."},
                {0, most_rooms}, node_columns());
    specs.table(member<&Params::links>, {"links", "Graph links", "The passages between nodes."}, {0, most_links},
                link_columns());
    specs.flag(member<&Params::secret_keys>,
               {"secret_keys", "Keys in secret rooms", "Allows a key that is needed to lie behind a secret door."});
}

void add_content_specs(SpecBuilder& specs) {
    specs.group("Contents", Stage::Contents);
    specs.chance(member<&Params::enemy_chance>, {"enemy_chance", "Rooms with enemies",
                                                 "The chance that a room has enemies. The start room never does."});
    specs.range(ParamKind::Count, member<&Params::enemy_count_min>, member<&Params::enemy_count_max>,
                {"enemy_count", "Enemies per room",
                 "In a room that gets any, as far as its space allows. Those placed by hand count. With encounters, "
                 "the budget decides."},
                {{1, 100}, {1, 10}});
    specs.chance(member<&Params::chest_chance>, {"chest_chance", "Rooms with a chest",
                                                 "The chance that a room has a chest. The start room never does."});
    specs.chance(member<&Params::trap_chance>,
                 {"trap_chance", "Rooms with a trap", "The chance that a room has a trap. The start room never does."});
    specs.table(member<&Params::room_types>,
                {"room_types", "Room types", "How strong a type's enemies are, and how much decoration it gets."},
                {0, 64}, room_type_columns());
    specs.table(member<&Params::special_items>,
                {"special_items", "Special items", "What every room of a type gets, before its ordinary contents."},
                {0, 200}, grid::special_item_columns(fixed_types()));

    grid::add_pacing<Params>(specs, Stage::Contents, fixed_types());
    specs.choice(
        member<&Params::progress_by>,
        {"progress_by", "Progress follows",
         "What makes a room early or late: how far it is from the start, or when a player who fetches the keys "
         "comes to it."},
        {{"distance", "Distance"}, {"play_order", "Order of play"}});

    specs.group("Dressing", Stage::Contents, true);
    specs.chance(member<&Params::light_chance>, {"light_chance", "Rooms with lights",
                                                 "The chance that a room has lights. A large room gets several."});
    specs.chance(member<&Params::decoration_density>,
                 {"decoration_density", "Decoration density",
                  "The share of a room's floor that decorations cover, as far as its walls have room."},
                 {0, 200});
    specs.chance(member<&Params::rubble_chance>,
                 {"rubble_chance", "Rooms with rubble", "The chance that a room has rubble in its corners."});

    specs.group("Themes", Stage::Walls, true);
    specs.table(member<&Params::themes>, {"themes", "Themes", "The looks that a room can have, with their tilesets."},
                {1, 36}, grid::theme_columns());
    specs.count(member<&Params::theme_region_size>,
                {"theme_region_size", "Rooms per theme region",
                 "The most rooms that draw one theme together. A lock ends a region too."},
                {{1, most_rooms}, {1, 20}, "rooms"});

    grid::add_class_names<Params>(specs, Stage::Contents, Stage::Doors);
    specs.text(member<&Params::secret_door_class>,
               {"secret_door_class", "Secret door class", "The name that the game spawns it by."});
    specs.text(member<&Params::one_way_door_class>,
               {"one_way_door_class", "One-way door class", "The name that the game spawns it by."});
}

void add_reroll_specs(SpecBuilder& specs) {
    specs.reroll<Params>(Stage::Graph, {"reroll_graph", "Counts and chances",
                                        "Draws again how many rooms each node has, and which links come."});
    specs.reroll<Params>(
        Stage::Place, {"reroll_place", "Room layout", "Keeps the graph and the pins, and lays the rooms out again."});
    specs.reroll<Params>(Stage::Corridors, {"reroll_corridors", "Tunnel shapes",
                                            "Keeps the rooms and doorways, and winds the tunnels other ways."});
    specs.reroll<Params>(Stage::Contents, {"reroll_contents", "Room contents",
                                           "Keeps the layout, and draws new loot, enemies and dressing."});
    specs.reroll<Params>(Stage::Walls,
                         {"reroll_themes", "Room themes", "Keeps all else, and draws the rooms' themes again."});
}

}  // namespace

std::vector<ParamSpec> param_specs() {
    SpecBuilder specs;
    add_layout_specs(specs);
    add_graph_specs(specs);
    add_content_specs(specs);
    specs.group("Hand edits", Stage::Contents);
    specs.table(member<&Params::edits>, edits_text, edit_row_limits, grid::edit_columns(false));
    add_reroll_specs(specs);
    return specs.finish(Params{});
}

}  // namespace stagesmith::flow
