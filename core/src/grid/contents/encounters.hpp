#pragma once

#include <stagesmith/base/rng.hpp>
#include <stagesmith/grid/elements.hpp>
#include <stagesmith/grid/pacing.hpp>

#include <span>
#include <string_view>
#include <vector>

// Draws from the encounter and loot tables. Each gives rows plus 1, as an Entity holds them.
namespace stagesmith::grid {

/// What the tables need to know about a room.
struct PacedRoom {
    Milli progress = 0;
    std::string_view type{};
};

/// `full_distance` is the boss's distance or, in a level without a boss, the greatest.
constexpr Milli progress_of(std::int32_t distance, std::int32_t full_distance) {
    return static_cast<Milli>(std::min<std::int64_t>(one, std::int64_t{distance} * one / std::max(1, full_distance)));
}

constexpr Milli budget_at(Milli progress, Milli at_start, Milli at_end) {
    return at_start + static_cast<Milli>(std::int64_t{at_end - at_start} * progress / one);
}

/// Whether `safe_distance` keeps enemies and traps out of a room. At 0 it keeps out none.
constexpr bool is_safe(std::int32_t distance, std::int32_t safe_distance) {
    return safe_distance > 0 && distance <= safe_distance;
}

constexpr bool is_a_danger(EntityType type) {
    return type == EntityType::Enemy || type == EntityType::Trap;
}

/// Draws by weight until the budget buys nothing more. The costliest come first, so that a small room leaves out the
/// cheapest.
std::vector<std::uint8_t> draw_encounter(std::span<const Encounter> table, PacedRoom room, Milli budget, Rng rng);
/// 0 when no row suits the room.
std::uint8_t draw_loot(std::span<const Loot> table, PacedRoom room, Rng rng);

/// The first row of this class, or 0.
std::uint8_t find_encounter(std::span<const Encounter> table, std::string_view class_name);

/// What an entity adds to its room's difficulty, in thousandths. An enemy from no table costs 1.
std::int64_t difficulty_of(const Entity& entity, Milli strength, std::span<const Encounter> table);

}  // namespace stagesmith::grid
