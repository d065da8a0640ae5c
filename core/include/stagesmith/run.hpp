#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/reach.hpp>

/// Side-scroller runs: levels that are each a chain of authored rooms from one world.
namespace stagesmith::run {

enum class Repeats : std::uint8_t {
    LeastUsed,    ///< Weight decides only among the rooms that the run has used least.
    NotAdjacent,  ///< By weight, but no room follows itself while another fits.
    Allow,        ///< By weight alone.
};

/// How the game takes the hero from a room's exit to the next one's entry.
enum class RoomJoins : std::uint8_t {
    Unchecked,   ///< A room with no clear ground from a door to its edge gets a warning, and is still picked.
    Walked,      ///< Such a room drops out.
    Teleported,  ///< The game moves the hero, so a door may be anywhere.
};

/// The defaults are those of generator version 1. `stagesmith params run` gives each one's meaning and limits.
struct Params {
    std::string library = "builtin:1";  ///< A name for files to keep. Generation is handed the rooms themselves.
    std::int32_t world_size_min = 10;
    std::string known_asset_keys;

    ReachModel reach_model = ReachModel::Arc;
    Milli max_gap = 2750;
    Milli max_rise = 2100;
    Milli max_drop = 3200;
    Milli support_tolerance = 350;
    Milli body_width = 600;
    Milli body_height = 1500;

    std::int32_t level_count = 3;
    std::int32_t room_count_min = 6;
    std::int32_t room_count_max = 12;
    Milli elite_density = 250;
    std::int32_t elite_count_min = 0;
    std::int32_t elite_first_room = 4;
    std::int32_t reward_count_min = 0;
    std::int32_t reward_count_max = 2;
    std::int32_t rest_before_boss = 1;

    Milli purity = 500;
    Milli pressure_cap = 0;
    Milli elite_factor = 1500;
    Milli boss_factor = 2000;
    Milli base_pressure = 10 * one;
    Milli progress_weight = 6 * one;
    Milli upgrade_weight = one;
    Milli weapon_mod_weight = 2 * one;
    Milli world_weight = 3 * one;
    Milli synergy_weight = 2 * one;
    Milli purity_weight = 4 * one;

    Rerolls rerolls{};

    Repeats repeats = Repeats::LeastUsed;
    bool separate_rewards = false;

    std::int32_t air_jumps = 0;
    Milli dash_distance = 0;
    WallJump wall_jump = WallJump::None;
    bool drop_through = false;
    bool fatal_falls = true;
    std::int32_t max_slope = 45;
    Grade least_grade = Grade::Exact;

    Milli run_speed = 5 * one;
    Milli jump_speed = 0;  ///< Above 0, this, `gravity` and `run_speed` take the place of `max_gap` and `max_rise`.
    Milli gravity = 50 * one;

    RoomJoins room_joins = RoomJoins::Unchecked;

    Movement movement() const;
};

/// The defaults of generator version 2, which is the same code.
Params version_2_defaults();

/// What subjects stand for, beside the parts of a room.
enum class Thing : std::uint8_t { Prototype = 1, Room, Level };

/// A library's rooms, judged for one set of parameters. Checking is the costly part, so keep this for many seeds.
struct CheckedLibrary {
    std::shared_ptr<const RoomLibrary> rooms;
    std::vector<RoomCheck> checks;  ///< One for each room.
    std::vector<std::string> worlds;

    /// Faults of the parameters, and of the library as a whole. With an error here, no run can be made.
    std::vector<Problem> problems;

    /// The usable rooms of each world and type, at `world * room_type_count + type`.
    std::vector<std::vector<std::int32_t>> pools;
    std::vector<std::int32_t> pool_faults;  ///< For each pool, the problem that says a plan can find it empty, or -1.
    std::vector<std::uint64_t> room_hashes;
};

/// The moves of every room are kept. Real rooms have hundreds each, but 2,000 of the most intricate would fill 20 GB.
inline constexpr std::size_t most_moves_in_a_library = 20'000'000;

/// Says that `rooms`, such as "The library's first 12 rooms", have more moves than `limit`.
Problem too_intricate(std::string_view rooms, std::size_t limit);

/// Any parameters are safe to pass. When they are bad, no room is checked. `cancelled` is asked before each room.
CheckedLibrary check_library(const Params& params, std::shared_ptr<const RoomLibrary> rooms,
                             const std::function<bool()>& cancelled = {});

/// Makes check_room()'s warnings about the room's joins into errors, or takes them out, as `joins` asks.
void judge_joins(RoomJoins joins, const Prototype& room, RoomCheck& check);

/// As check_library(), for a caller that has kept check_room()'s result for each room.
CheckedLibrary judge_library(const Params& params, std::shared_ptr<const RoomLibrary> rooms,
                             std::vector<RoomCheck> checks);

struct Difficulty {
    std::int32_t total_rooms = 0;
    Milli upgrade_score = 0;
    std::int32_t weapon_mod_count = 0;
    std::int32_t world_count = 0;
    std::int32_t synergy_count = 0;
    Milli purity = 0;
    Milli pressure = 0;
};

struct Room {
    RoomType type = RoomType::Combat;
    std::int32_t prototype = -1;  ///< Its position in the library.
    Point origin{};               ///< Its bottom-left corner in the level; y runs up.
    Difficulty difficulty{};
};

struct RunLevel {
    std::int32_t world = 0;  ///< Its position in the library's worlds.
    Seed seed = 0;
    std::vector<Room> rooms{};  ///< From left to right. Room i of the level, counted from 1, is rooms[i - 1].
};

struct Run {
    std::shared_ptr<const CheckedLibrary> library;
    std::vector<RunLevel> levels;

    const Prototype& prototype_of(const Room& room) const { return (*library->rooms)[room.prototype]; }

    /// What the level needs loaded, each once, in the order of first use.
    std::vector<std::string> asset_keys(const RunLevel& level) const;
};

/// `library` must have been checked with the same `params`.
Generated<Run> generate(const Params& params, std::shared_ptr<const CheckedLibrary> library, Seed seed,
                        Context& context);

/// Draws one room with its whole graph and its verdict, on the run generator's layers. Its parts are subjects.
/// The trace's y runs down from the room's base, so a point of the room is at (x, -y).
void trace_room(Trace& trace, const Prototype& room, const RoomCheck& check, const Movement& movement);

/// A room's verdict in a few words, such as "margin 0.25" or "is too hard".
std::string verdict_text(const RoomCheck& check);
Description describe_prototype(const Prototype& room, const RoomCheck& check);

const Generator& generator();
const Generator& version_2();

}  // namespace stagesmith::run
