#pragma once

#include <stagesmith/params/room_library.hpp>

#include <optional>

/// Whether a player can cross a platformer room.
namespace stagesmith::run {

enum class ReachModel : std::uint8_t {
    Arc,     ///< The limits, and a real path for the body's box.
    Limits,  ///< Gap, rise and drop alone.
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

    friend bool operator==(const Movement&, const Movement&) = default;
};

/// A stretch that the body can stand on and walk along, or hold at one height of a ladder.
struct Surface {
    std::int32_t platform = 0;  ///< The one under its middle, where it runs over several.
    Milli y = 0;
    Milli left = 0;  ///< The range of the body's left side, both ends included.
    Milli right = 0;
    bool on_ladder = false;
    Milli ledge_left = 0;  ///< The ends of the exposed top or the ladder that it is on. Gaps are measured from these.
    Milli ledge_right = 0;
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

struct Move {
    enum class Kind : std::uint8_t { Walk, Climb, Fall, Jump };

    std::int32_t from = 0;  ///< Surfaces.
    std::int32_t to = 0;
    Kind kind = Kind::Walk;
    Milli apex = 0;  ///< Of a jump, above where it leaves.
    Demand demand{};
};

/// A change to one platform.
struct PlatformChange {
    enum class Kind : std::uint8_t { LowerTop, RaiseBottom, TrimLeft, TrimRight, Remove };

    std::int32_t platform = 0;
    Kind kind = Kind::Remove;
    Milli distance = 0;  ///< How far the side moves.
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
enum class Part : std::uint8_t { Platform = 8, Entry, Exit };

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

    /// An error keeps the room out of every pool.
    bool usable() const { return first_error(problems) == nullptr; }
};

/// Checks one room's sizes, and then its moves.
RoomCheck check_room(const Prototype& room, const Movement& movement);

/// The middle of the body at one moment of a move. Time is the distance that top air speed covers since the launch.
struct Waypoint {
    Milli time = 0;
    Milli x = 0;
};

/// A path for each move that check_room() found in the arc model, at steady speed from one waypoint to the next.
/// Gravity and the move's apex give the height. Walks and climbs get no waypoints.
std::vector<std::vector<Waypoint>> find_arcs(const Prototype& room, const Movement& movement,
                                             std::span<const Move> moves);

}  // namespace stagesmith::run
