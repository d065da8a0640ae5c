#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/grid/edits.hpp>
#include <stagesmith/grid/elements.hpp>
#include <stagesmith/grid/pacing.hpp>

/// Rooms and corridors on a grid. x runs right and y down, in cells.
namespace stagesmith::dungeon {

// What all grid levels share.
using grid::Cell;
using grid::Connection;
using grid::Connections;
using grid::Doorway;
using grid::Entity;
using grid::EntityType;
using grid::Facing;
using grid::is_blocking;
using grid::is_open;
using grid::ItemKind;
using grid::Piece;
using grid::rotation_of;
using grid::SpecialItem;
using grid::step_towards;
using grid::Theme;
using grid::type_name;
using grid::Wall;
using grid::wall_piece;
using grid::WallPiece;

enum class Placement : std::uint8_t { Scatter, Bsp };
enum class Graph : std::uint8_t { Delaunay, Nearest };
enum class ThemeSpread : std::uint8_t { Regions, Rooms };

/// Where on a floor's tree a type of room stands. Near and far are its first and last third, seen from the way in.
enum class Place : std::uint8_t { Anywhere, DeadEnd, MainRoute, Near, Far, BeforeBoss };

struct RoomType {
    std::string name = "library";
    std::int32_t count_min = 0;  ///< On each floor. A dungeon has one start and one boss, whatever their rows say.
    std::int32_t count_max = 1;
    Milli weight = 250;  ///< Beside a normal room's 1.
    Place place = Place::Anywhere;
    Milli decoration = one;      ///< Times `decoration_density`.
    Milli enemy_strength = one;  ///< At 0 the room has no enemies.
    std::int32_t width_min = 0;  ///< A range from 0 to 0 stands for the general one.
    std::int32_t width_max = 0;
    std::int32_t height_min = 0;
    std::int32_t height_max = 0;
    std::int32_t distance_min = 0;  ///< In rooms from its floor's way in. At either end of these ranges, 0 is no limit.
    std::int32_t distance_max = 0;
    std::int32_t door_count_min = 0;
    std::int32_t door_count_max = 0;
    bool holds_keys = true;
};

/// A room type with any of these draws its theme from them alone.
struct ThemeWeight {
    std::string room_type = "boss";
    std::string theme = "lava";
    Milli weight = one;
};

/// The level that a pin was taken from. While the seed still gives that level with the room in it, it is kept exactly.
enum class PinOrigin : std::uint8_t {
    None,           ///< The room is always placed first, and the floor is made around it.
    Level,          ///< One that was made with `pins_only` off.
    PinsOnlyLevel,  ///< One that was made with `pins_only` on.
};

/// A room that the designer has fixed.
struct Pin {
    std::int32_t floor = 0;
    std::int32_t x = 1;
    std::int32_t y = 1;
    std::int32_t width = 5;
    std::int32_t height = 5;
    std::string type{};         ///< Empty leaves it to the Roles stage.
    std::string theme{};        ///< The same.
    std::int32_t replaces = 0;  ///< The Room::turn of the generated room that this pin replaces, or 0.
    PinOrigin taken_from = PinOrigin::None;
};

/// The defaults are those of generator version 1. `stagesmith params dungeon` gives each one's meaning and limits.
struct Params {
    std::int32_t width = 52;
    std::int32_t height = 40;
    Milli tile_size = one;
    std::int32_t floor_count = 1;

    Placement placement = Placement::Scatter;

    std::int32_t room_count_min = 8;
    std::int32_t room_count_max = 14;
    std::int32_t room_width_min = 3;
    std::int32_t room_width_max = 9;
    std::int32_t room_height_min = 3;
    std::int32_t room_height_max = 7;
    std::int32_t room_gap = 3;
    std::int32_t placement_attempts = 100;
    std::vector<Pin> pins{};
    bool pins_only = false;

    std::vector<RoomType> room_types{{"start", 1, 1, 0, Place::Far, one, 0},
                                     {"boss", 1, 1, 0, Place::Far, one, 2 * one},
                                     {"treasure", 0, 2, 400, Place::DeadEnd, one, 1500},
                                     {"shop", 0, 1, 150, Place::MainRoute, 2 * one, 0},
                                     {"puzzle", 0, 1, 100, Place::Anywhere, 0, 0}};
    std::vector<SpecialItem> special_items{{"treasure", ItemKind::Chest, "TreasureChest"},
                                           {"shop", ItemKind::Centrepiece, "Shopkeeper"},
                                           {"puzzle", ItemKind::Centrepiece, "PuzzleDevice"}};
    std::int32_t boss_min_distance = 0;
    std::int32_t lock_count = 0;

    std::vector<Theme> themes{{"stone", 3 * one, "builtin:stone"},
                              {"wood", 2 * one, "builtin:wood"},
                              {"ice", one, "builtin:ice"},
                              {"lava", one, "builtin:lava"}};
    ThemeSpread theme_spread = ThemeSpread::Regions;
    std::int32_t theme_region_size = 3;
    std::vector<ThemeWeight> theme_weights{};

    Graph graph = Graph::Delaunay;
    std::int32_t nearest_count = 3;
    Milli loop_chance = 200;
    std::int32_t corridor_width = 1;
    Milli door_chance = one;

    Milli chest_chance = 300;
    Milli enemy_chance = 600;
    std::int32_t enemy_count_min = 1;
    std::int32_t enemy_count_max = 2;
    Milli trap_chance = 150;
    Milli corridor_trap_chance = 100;
    Milli trapdoor_chance = 200;
    std::int32_t prop_spacing = 2;

    Milli light_chance = 600;
    std::int32_t corridor_light_spacing = 10;
    Milli decoration_density = 20;
    Milli centrepiece_chance = 250;
    Milli rubble_chance = 100;
    Milli pillar_chance = 400;
    std::int32_t pillar_room_size = 7;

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

    Rerolls rerolls{};

    bool separate_corridors = false;
    bool fair_traps = false;
    std::int32_t loop_boss_distance = 0;
    std::int32_t key_min_detour = 0;
    Milli dead_end_reward_chance = 0;

    std::vector<grid::Encounter> encounters{};
    Milli budget_start = 2 * one;
    Milli budget_end = 8 * one;
    std::int32_t safe_distance = 0;
    std::vector<grid::Loot> loot{};

    std::vector<grid::Edit> edits{};
};

/// The defaults of generator version 2, which is the same code.
Params version_2_defaults();

/// One of the four below, or `first_listed_type` plus a row of `room_types`.
using TypeId = std::uint8_t;
inline constexpr TypeId normal_room = 0;
inline constexpr TypeId start_room = 1;
inline constexpr TypeId boss_room = 2;
inline constexpr TypeId custom_room = 3;  ///< Pinned at a size outside the general range, and given no other type.
inline constexpr TypeId first_listed_type = 4;

struct Room {
    Rect area;  ///< Its floor cells. Its wall is the ring of cells around them.
    TypeId type = normal_room;
    std::uint8_t theme = 0;     ///< A row of `themes`.
    std::uint8_t zone = 0;      ///< How many locks lie between it and the start.
    std::int32_t pin = -1;      ///< Its row of `pins`, if it has one.
    std::int32_t turn = 0;      ///< Its index in the order of placing, from 1; 0 for a pin or under the stairs.
    std::int32_t attempt = 0;   ///< The try that placed it.
    std::int32_t distance = 0;  ///< The fewest rooms that a player enters on the way here from the start room.
    Milli progress = 0;         ///< Its distance over the boss's, and at most 1.
};

enum class EdgeKind : std::uint8_t { Tree, Loop };

/// Two rooms that a corridor was carved between. Without `separate_corridors` it may cross other corridors and rooms:
/// see find_connections().
struct Edge {
    std::int32_t a = 0;
    std::int32_t b = 0;
    EdgeKind kind = EdgeKind::Tree;
    std::uint8_t theme = 0;         ///< That of whichever room is nearer the floor's way in.
    std::int32_t width = 0;         ///< Of the corridor at its narrowest; 0 until it is carved.
    std::int32_t first_corner = 0;  ///< See Floor::route_of().
    std::int32_t corner_count = 0;
};

/// The name in level files, such as "treasure".
std::string_view type_name(TypeId type, const Params& params);

/// The game's own name for it.
const std::string& class_name(const Entity& entity, const Params& params);
const std::string& class_name(const Doorway& doorway, const Params& params);
/// What a chest holds. Empty for one that drew nothing from `loot`, and for any other entity.
std::string_view loot_class(const Entity& entity, const Params& params);

struct Floor {
    Seed seed = 0;  ///< Derived from the level's.
    Grid<Cell> cells;
    std::vector<Room> rooms;        ///< By their centres, in row-major order.
    std::vector<Edge> edges;        ///< The tree's first, then the loops.
    std::vector<Doorway> doorways;  ///< In row-major order.
    std::vector<Entity> entities;
    std::vector<Wall> walls;       ///< In row-major order.
    std::vector<Rect> partitions;  ///< With BSP placement, the space that each split left for a room.
    std::vector<Point> corners;

    /// Where the top-left cell of a square brush, as wide as the edge, starts, turns and ends.
    std::span<const Point> route_of(const Edge& edge) const {
        return std::span(corners).subspan(edge.first_corner, edge.corner_count);
    }
};

struct Dungeon {
    std::vector<Floor> floors;                 ///< The top one first.
    std::vector<grid::SolutionStep> pacing{};  ///< The rooms on the way to the boss that fetches the keys.
};

/// Reads them off the finished cells. A passage is a connected set of corridor and doorway cells.
Connections find_connections(const Floor& floor);

/// Each cell's row of `themes` plus 1, or 0 for rock. A wall goes with the room or corridor that it bounds.
Grid<std::uint8_t> cell_themes(const Floor& floor);

/// The `enemy_strength` of its room's type for an enemy or the boss, and 0 for anything else.
Milli strength_of(const Entity& entity, const Floor& floor, const Params& params);

/// Any parameters are safe to pass: bad ones give a report that has not passed.
Generated<Dungeon> generate(const Params& params, Seed seed, Context& context);
Generated<Dungeon> generate(const Params& params, Seed seed);

const Generator& generator();
const Generator& version_2();

}  // namespace stagesmith::dungeon
