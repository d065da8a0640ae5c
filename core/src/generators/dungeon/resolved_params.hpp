#pragma once

#include <stagesmith/dungeon.hpp>

#include <limits>

namespace stagesmith::dungeon {

/// Three cells is the least that leaves one off the walls, for the start, the boss or a chest.
inline constexpr std::int32_t least_room_side = 3;

inline constexpr Limits any_count{0, std::numeric_limits<std::int32_t>::max()};

struct SizeRange {
    Limits width;
    Limits height;

    bool holds(Rect area) const { return width.contains(area.width) && height.contains(area.height); }
};

/// A room type with its names and defaults worked out.
struct TypeRule {
    Limits count;
    Milli weight = 0;
    Place place = Place::Anywhere;
    Milli decoration = one;
    Milli enemy_strength = one;
    SizeRange size;
    bool own_size = false;             ///< Otherwise any room fits it.
    std::vector<std::uint8_t> items;   ///< Rows of `special_items`.
    std::vector<Milli> theme_weights;  ///< For each theme; empty when it goes by the general ones.
    std::uint64_t name_hash = 0;
    Limits distance = any_count;  ///< In rooms from the floor's way in.
    Limits door_count = any_count;
    bool holds_keys = true;
    bool must_be_passed = false;  ///< Its place is on the main route, and that holds on the cells.

    bool fits(Rect area) const { return !own_size || size.holds(area); }
};

/// The type's distance and doors, such as ", 2 to 4 rooms from the way in, with at least 3 doors". Empty without
/// either.
std::string ranges_text(const TypeRule& type);

struct PinnedRoom {
    Rect area;
    std::int32_t row = 0;
    TypeId type = normal_room;  ///< Normal leaves it open.
    std::int32_t theme = -1;
    std::int32_t replaces = 0;
};

/// One floor's share of what the parameters ask for. Shares are fixed beforehand, so that one floor's loops cannot move
/// another's rooms.
struct FloorRequirements {
    std::int32_t distance = 0;  ///< The fewest rooms entered between its way in and its way on.
    std::int32_t locks = 0;
    std::int32_t first_zone = 0;
    std::int32_t least_rooms = 1;
    std::vector<PinnedRoom> pins;
    std::vector<PinnedRoom> expected;  ///< Pins that are not placed, since the floor should have them anyway.
    std::vector<TypeId> sized;     ///< A type for each room that it needs in a size of its own, in the order of turns.
    std::int32_t fixed_rooms = 0;  ///< Its pins, and those of `sized` that no pin stands for.

    std::int32_t route_length() const { return std::max(distance, locks); }
    std::int32_t pinned(TypeId type) const;
};

/// The parameters, with all the work done that no seed affects, and with no name left to look up.
/// Pins that were taken from a level are expected, and the others are placed.
struct ResolvedParams {
    /// `version` is the descriptor of the version whose parameters these are.
    ResolvedParams(const Generator& version, Params given);

    const Generator& generator;
    Params params;
    std::vector<Problem> problems;  ///< After an error among these, the fields below may be incomplete.
    SizeRange general_size;
    std::vector<TypeRule> types;         ///< By TypeId.
    std::vector<TypeId> weighted_types;  ///< Those with a weight above 0.
    std::vector<Milli> theme_weights;
    std::vector<std::uint64_t> theme_hashes;
    std::vector<FloorRequirements> floors;

    bool has_fair_traps() const { return params.fair_traps && params.separate_corridors; }
    bool is_last(std::int32_t floor) const { return floor == params.floor_count - 1; }
    const TypeRule& rule_of(const Room& room) const { return types[room.type]; }
};

/// Adds an error for each thing that the parameters ask for and no seed could give.
void check_feasible(ResolvedParams& resolved);

}  // namespace stagesmith::dungeon
