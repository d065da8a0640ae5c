#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/grid/edits.hpp>
#include <stagesmith/grid/pacing.hpp>
#include <stagesmith/params/template_library.hpp>

/// A graph that a designer draws, laid out with room templates. x runs right and y down, in cells.
namespace stagesmith::flow {

inline constexpr std::int32_t most_rooms = 2000;
inline constexpr std::int32_t most_links = 4000;
inline constexpr std::int32_t largest_level_side = 4096;
inline constexpr std::int32_t longest_corridor = 200;
inline constexpr std::int32_t furthest_node_place = 500'000;

enum class LinkKind : std::uint8_t { Door, Arch, Secret, OneWay };
enum class Side : std::uint8_t { Any, North, East, South, West };
enum class CorridorStyle : std::uint8_t { General, Straight, Tunnel };
enum class Repeats : std::uint8_t { Allow, NotAdjacent, Never };
enum class ProgressBy : std::uint8_t { Distance, PlayOrder };

/// One room, or a chain of them. Links arrive at its first room, and leave from its last.
struct Node {
    std::string name = "Room";
    std::string type = "normal";
    std::string tags{};  ///< With commas between. Without any, it asks for its type.
    std::int32_t count_min = 1;
    std::int32_t count_max = 1;
    std::string key{};  ///< The name of a key that lies in its last room.
    Side side = Side::Any;
    std::string theme{};                   ///< Empty leaves it to the seed.
    LinkKind chain_kind = LinkKind::Door;  ///< Between its own rooms: a door or an arch.
    std::int32_t x = 0;                    ///< In the graph editor. The level does not depend on it.
    std::int32_t y = 0;

    friend bool operator==(const Node&, const Node&) = default;
};

/// A `corridor_min` or `corridor_max` that leaves the length to the preset's.
inline constexpr std::int32_t general_length = -1;

struct NodeLink {
    std::string a{};
    std::string b{};
    LinkKind kind = LinkKind::Door;
    std::string lock{};  ///< The name of the key that opens it.
    Milli chance = one;
    CorridorStyle corridor = CorridorStyle::General;
    std::int32_t corridor_min = general_length;
    std::int32_t corridor_max = general_length;
    bool pinned = false;  ///< Under `pins_only`, whether a link that comes by chance is there.

    friend bool operator==(const NodeLink&, const NodeLink&) = default;
};

struct RoomType {
    std::string name = "library";
    Milli decoration = one;      ///< Times `decoration_density`.
    Milli enemy_strength = one;  ///< At 0 the room gets no enemies or traps.
};

/// A room whose template and place the designer has fixed.
struct Pin {
    std::string node{};
    std::int32_t number = 1;  ///< Which of the node's rooms, from 1.
    std::string template_id{};
    std::int32_t variant = 0;  ///< Which drawing of a generated shape.
    std::int32_t turns = 0;    ///< Quarter turns clockwise, after any mirroring.
    bool mirrored = false;
    std::int32_t x = 1;  ///< Of the box around its floor.
    std::int32_t y = 1;

    friend bool operator==(const Pin&, const Pin&) = default;
};

/// The defaults are those of generator version 1. `stagesmith params flow` gives each one's meaning and limits.
struct Params {
    std::string templates = "builtin:1";
    std::vector<Node> nodes{{.name = "Entrance", .type = "start", .x = 0, .y = 300},
                            {.name = "Halls", .count_min = 1, .count_max = 2, .x = 0, .y = 200},
                            {.name = "Crossing", .type = "hub", .x = 0, .y = 100},
                            {.name = "Side wing", .count_min = 2, .count_max = 3, .x = -160, .y = 100},
                            {.name = "Key room", .type = "treasure", .key = "gold", .x = -160, .y = 0},
                            {.name = "Shop", .type = "shop", .x = 160, .y = 100},
                            {.name = "Boss", .type = "boss", .x = 0, .y = -100}};
    std::vector<NodeLink> links{{"Entrance", "Halls"},     {"Halls", "Crossing"},
                                {"Crossing", "Side wing"}, {"Side wing", "Key room"},
                                {"Crossing", "Shop"},      {"Crossing", "Boss", LinkKind::Door, "gold"}};
    bool secret_keys = false;

    Repeats repeats = Repeats::Allow;
    std::int32_t max_width = 0;  ///< 0 for `largest_level_side`.
    std::int32_t max_height = 0;
    std::vector<Pin> pins{};
    bool pins_only = false;
    Milli tile_size = one;

    std::int32_t corridor_min = 0;
    std::int32_t corridor_max = 6;
    bool corridor_bends = true;
    Milli bend_chance = 200;
    Milli tunnel_chance = 0;

    std::vector<RoomType> room_types{{"start", one, 0},       {"boss", 0, 2 * one}, {"hub", one, one},
                                     {"treasure", one, 1500}, {"shop", 2 * one, 0}, {"puzzle", 0, 0},
                                     {"miniboss", 0, 1500},   {"secret", one, 0}};
    std::vector<grid::SpecialItem> special_items{{"treasure", grid::ItemKind::Chest, "TreasureChest"},
                                                 {"secret", grid::ItemKind::Chest, "SecretChest"},
                                                 {"miniboss", grid::ItemKind::Enemy, "Miniboss"},
                                                 {"shop", grid::ItemKind::Centrepiece, "Shopkeeper"},
                                                 {"puzzle", grid::ItemKind::Centrepiece, "PuzzleDevice"}};
    Milli chest_chance = 200;
    Milli enemy_chance = 700;
    std::int32_t enemy_count_min = 1;
    std::int32_t enemy_count_max = 3;
    Milli trap_chance = 150;
    Milli light_chance = 600;
    Milli decoration_density = 15;
    Milli rubble_chance = 200;

    std::vector<grid::Encounter> encounters{};
    Milli budget_start = 2 * one;
    Milli budget_end = 8 * one;
    std::int32_t safe_distance = 0;
    std::vector<grid::Loot> loot{};
    ProgressBy progress_by = ProgressBy::Distance;
    std::vector<grid::Edit> edits{};

    std::vector<grid::Theme> themes{{"stone", 3 * one, "builtin:stone"},
                                    {"wood", 2 * one, "builtin:wood"},
                                    {"ice", one, "builtin:ice"},
                                    {"lava", one, "builtin:lava"}};
    std::int32_t theme_region_size = 4;

    std::string player_start_class = "PlayerStart";
    std::string boss_class = "Boss";
    std::string chest_class = "Chest";
    std::string enemy_class = "Enemy";
    std::string trap_class = "Trap";
    std::string light_class = "Light";
    std::string decoration_class = "Decoration";
    std::string centrepiece_class = "Centrepiece";
    std::string rubble_class = "Rubble";
    std::string pillar_class = "Pillar";
    std::string key_class = "Key";
    std::string stairs_down_class = "StairsDown";
    std::string stairs_up_class = "StairsUp";
    std::string trapdoor_class = "Trapdoor";
    std::string door_class = "Door";
    std::string locked_door_class = "LockedDoor";
    std::string arch_class = "Arch";
    std::string secret_door_class = "SecretDoor";
    std::string one_way_door_class = "OneWayDoor";

    Rerolls rerolls{};
};

struct Room {
    std::int32_t node = 0;    ///< Its row of `nodes`.
    std::int32_t number = 1;  ///< Which of the node's rooms, from 1.
    Rect area{};              ///< The box around its floor and pit cells. Empty while it has no place.

    std::int32_t template_index = 0;  ///< In the library.
    std::int32_t variant = 0;         ///< Which drawing of a generated shape.

    /// The template is mirrored from left to right, then turned clockwise, and its cell 0, 0 lands on `origin`.
    Point origin{};
    std::uint8_t turns = 0;
    bool mirrored = false;

    bool pinned = false;
    std::uint8_t theme = 0;     ///< A row of `themes`.
    std::uint8_t zone = 0;      ///< The fewest locks between it and the start.
    std::int32_t distance = 0;  ///< The fewest rooms that a player enters on the way here from the start room.
    Milli progress = 0;         ///< From 0 at the start to 1 at the boss, as `progress_by` measures it.
};

/// One passage. A one-way edge leads from `a` to `b`.
struct Edge {
    std::int32_t a = 0;
    std::int32_t b = 0;
    LinkKind kind = LinkKind::Door;
    std::uint8_t lock = 0;    ///< From 1, in the order of play; 0 for none.
    std::int32_t link = -1;   ///< Its row of `links`, or -1 within a chain.
    std::int32_t length = 0;  ///< Steps from one doorway to the other.
};

struct Flow {
    Seed seed = 0;
    Grid<grid::Cell> cells;
    std::vector<Room> rooms;  ///< In the order of their nodes.
    std::vector<Edge> edges;
    std::vector<grid::NamedDoorway> doorways;  ///< In row-major order.
    std::vector<std::int32_t> doorway_edges;   ///< The edge that each doorway belongs to.
    std::vector<grid::NamedEntity> entities;
    std::vector<grid::Wall> walls;
    std::vector<std::string> keys;           ///< The name of each lock's key, from lock 1.
    std::vector<std::int32_t> solution;      ///< The rooms on a shortest walk to the boss that fetches the keys.
    std::vector<grid::SolutionStep> pacing;  ///< The same rooms, with their difficulty.
    std::shared_ptr<const TemplateLibrary> templates;
};

/// What subjects stand for. Nodes, links, templates and pins are rows of the preset, and the others parts of the level.
enum class SubjectKind : std::uint8_t { Room = 1, Edge, Doorway, Entity, Node, Link, Template, Pin };

/// The template as it is drawn. For a generated shape that is one variant, whose id is "ID#VARIANT".
RoomTemplate drawn_template(const RoomTemplate& room, std::int32_t variant);

/// The room types that the nodes have, each once, for grid::role_of_room_type().
std::vector<std::string> room_type_names(const std::vector<Node>& nodes);

/// Whether the template has one of the node's tags.
bool fits(const RoomTemplate& room, const Node& node);

/// An error for each thing that keeps the template from being used. `index` goes into their subjects.
std::vector<Problem> check_template(const RoomTemplate& room, std::int32_t index);
/// For a template that can be used: advice about floor that a player cannot walk to, and a warning about a chest there.
std::vector<Problem> template_notes(const RoomTemplate& room, std::int32_t index);
/// An error for each template that has the id of an earlier one.
std::vector<Problem> check_ids(const TemplateLibrary& library);
/// Both checks, for each template.
std::vector<std::vector<Problem>> check_library(const TemplateLibrary& library);
/// Such as "11 by 9, 4 doors, 2 entities".
std::string template_summary(const RoomTemplate& room);

/// Any parameters are safe to pass: bad ones give a report that has not passed. `params.templates` is not read.
Generated<Flow> generate(const Params& params, std::shared_ptr<const TemplateLibrary> templates, Seed seed,
                         Context& context);

const Generator& generator();

}  // namespace stagesmith::flow
