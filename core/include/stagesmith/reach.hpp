#pragma once

#include <stagesmith/params/room_library.hpp>

#include <optional>

/// Whether a player can cross a platformer room.
namespace stagesmith::run {

enum class ReachModel : std::uint8_t {
    Arc,     ///< The limits, and a real path for the body's box.
    Limits,  ///< Gap, rise and drop alone.
};

enum class WallJump : std::uint8_t {
    None,
    Between,  ///< Each wall must face the other way than the last.
    Any,
};

/// What `max_gap` and `max_rise` may be.
inline constexpr Limits jump_limits{100, 50 * one};

/// How the player moves. It must be within the limits of the run generator's parameters of the same names.
struct Movement {
    ReachModel model = ReachModel::Arc;
    Milli max_gap = 0;
    Milli max_rise = 0;
    Milli max_drop = 0;
    Milli support_tolerance = 0;
    Milli body_width = 0;
    Milli body_height = 0;

    // The limits model ignores the rest.
    std::int32_t air_jumps = 0;
    Milli dash_distance = 0;
    WallJump wall_jump = WallJump::None;
    bool drop_through = false;
    bool fatal_falls = true;
    std::int32_t max_slope = 45;  ///< Degrees.
    Milli run_speed = 5 * one;    ///< Units per second. It sets the pace of play, and no verdict depends on it.

    friend bool operator==(const Movement&, const Movement&) = default;
};

/// What a hero may have beyond one jump.
enum class Ability : std::uint8_t { AirJump, Dash, WallJump, DropThrough, SafeFalls };

/// The key of the parameter that gives it, such as "air_jumps".
const char* key_of(Ability ability);

/// How much room for error a take-off has.
enum class Grade : std::uint8_t { Exact, Hard, Medium, Easy };

const char* key_of(Grade grade);

/// How far off a take-off of this grade may be, at least.
Milli leeway_of(Grade grade, const Movement& movement);

/// A stretch that the body can stand on and walk along, or hold at one height of a ladder.
struct Surface {
    std::int32_t platform = 0;  ///< The one under its middle, where it runs over several.
    Milli y = 0;
    Milli left = 0;  ///< The range of the body's left side, both ends included.
    Milli right = 0;
    bool on_ladder = false;
    Milli ledge_left = 0;  ///< The ends of the exposed top or the ladder that it is on. Gaps are measured from these.
    Milli ledge_right = 0;
    bool on_slope = false;   ///< It is one place on a slope's floor.
    bool on_spring = false;  ///< The hero is thrown off it at once, so moves pass over it and none starts there.

    /// On a moving platform: how far that is along its way, measured on the longer part of its travel. Otherwise -1.
    Milli progress = -1;
};

/// What one move asks, beside what the player can do.
struct Demand {
    enum class Kind : std::uint8_t {
        None,
        Gap,
        Rise,
        Drop,
        Carry,          ///< A gap, beside what the jump carries at that rise or under that ceiling.
        Clearance,      ///< The `max_gap` that gets the body past what is in the way.
        ClearanceRise,  ///< The `max_rise` that does.
        Leeway,         ///< For a move with legs: `can` is how far off its take-off is known to work.
    };

    Kind kind = Kind::None;
    Milli needs = 0;
    Milli can = 0;

    /// Negative for a miss, and `unlimited` for a move that asks nothing.
    Milli margin() const { return kind == Kind::None ? unlimited : can - needs; }

    static constexpr Milli unlimited = 1 << 30;
};

/// Such as "gap 3.30, can jump 2.75".
std::string demand_text(Demand demand);

/// The middle of the body at one moment of a move. Time is the distance that top air speed covers since the launch.
struct Waypoint {
    Milli time = 0;
    Milli x = 0;
};

/// One part of a move through the air, from one action of the hero's to the next.
struct Leg {
    enum class Action : std::uint8_t { Jump, DropThrough, AirJump, WallJump, Dash, Spring };

    Action action = Action::Jump;
    Milli y = 0;     ///< Where the action is taken.
    Milli apex = 0;  ///< Above `y`. A jump to 0 walks off an edge.

    /// The height at which a ceiling ends a spring's throw, if one does.
    std::optional<Milli> stopped_at{};
    Milli dash = 0;  ///< How far a dash goes, and below 0 for the left. `path` starts at its end.
    std::vector<Waypoint> path{};
};

struct Move {
    /// A walk may also follow a slope, or wait while a moving platform carries the hero.
    enum class Kind : std::uint8_t { Walk, Climb, Fall, Jump };

    std::int32_t from = 0;  ///< Surfaces.
    std::int32_t to = 0;
    Kind kind = Kind::Walk;
    Milli apex = 0;  ///< Of a jump, above where it leaves.
    Demand demand{};
    std::vector<Leg> legs{};  ///< Only for a move that uses an ability or a spring.
};

/// A change to one platform.
struct PlatformChange {
    enum class Kind : std::uint8_t { LowerTop, RaiseBottom, TrimLeft, TrimRight, Remove };

    std::int32_t platform = 0;
    Kind kind = Kind::Remove;
    Milli distance = 0;      ///< How far the side moves.
    bool keeps_top = false;  ///< With Remove: the move starts or ends on it, so a one-way platform takes its place.
};

/// The first move that is missing from the route that comes nearest to working.
struct Miss {
    std::int32_t from = 0;
    std::int32_t to = 0;
    std::string reason;
    std::int32_t obstacle = -1;  ///< The platform in the way, if one is.

    /// Jumps near the player's own that would make this move. There is none where only a change to the room would.
    std::vector<Movement> working_jumps{};

    std::int32_t other_obstacle = -1;  ///< A second platform, where taking away either one would make this move.
    Milli working_body_height = 0;     ///< A lower body that would make this move; 0 for none.

    /// Up to two changes to the obstacles, the smallest first, either of which clears the way for this move.
    std::vector<PlatformChange> working_changes{};
};

/// What subjects stand for, in a room's problems and marks.
enum class Part : std::uint8_t { Platform = 8, Entry, Exit, Marker };

struct RoomCheck {
    std::vector<Surface> surfaces;
    std::vector<Move> moves;
    std::vector<std::int32_t> depths;  ///< For each surface, the fewest moves from the entry, or -1.
    bool reachable = false;

    /// Moves to the exit, or else to the miss. Of all such routes, it has the widest tightest move.
    std::vector<std::int32_t> route;
    Demand tightest;
    std::optional<Miss> miss;

    /// Surfaces that the player can get to but not leave for the exit, or for the miss when there is no way to the
    /// exit.
    std::vector<std::int32_t> trap_surfaces;
    std::vector<std::int32_t> traps;  ///< Their platforms, in order.

    bool requires_jump = false;
    bool requires_vertical_travel = false;  ///< Every route goes more than one jump above or below the entry.

    std::vector<Problem> problems;

    /// The smallest sets of the hero's abilities that are each enough for the room. It is empty when one jump is.
    /// For a room that cannot be crossed or has a trap, each set is one further ability with which it would pass.
    std::vector<std::vector<Ability>> needs{};

    Grade grade = Grade::Easy;       ///< Of the tightest take-off, on the route where that is easiest.
    std::int32_t hardest_move = -1;  ///< A move that has that grade, or -1 in an easy room.

    // Positions among the room's markers.
    std::vector<std::int32_t> unreachable_pickups{};
    std::vector<std::int32_t> dead_end_pickups{};  ///< The hero can take these, but cannot get to the exit afterwards.

    /// An error keeps the room out of every pool.
    bool usable() const { return first_error(problems) == nullptr; }
};

/// Such as "an air jump or a dash", and "nothing" for no sets.
std::string needs_text(std::span<const std::vector<Ability>> needs);

/// Checks one room's sizes, and then its moves.
RoomCheck check_room(const Prototype& room, const Movement& movement);

/// A path for each move that check_room() found in the arc model, at steady speed from one waypoint to the next.
/// Gravity and the move's apex give the height. Walks and climbs get no waypoints, and nor do moves with legs.
std::vector<std::vector<Waypoint>> find_arcs(const Prototype& room, const Movement& movement,
                                             std::span<const Move> moves);

}  // namespace stagesmith::run
