#include "platformer/assessment.hpp"

#include <array>
#include <bit>
#include <map>

namespace stagesmith::run {
namespace {

constexpr std::array all_abilities{Ability::AirJump, Ability::Dash, Ability::WallJump, Ability::DropThrough,
                                   Ability::SafeFalls};

/// A hint is not worth slowing a drag for.
constexpr std::int64_t most_effort_for_a_hint = 150'000;

Movement without(Movement hero, Ability ability) {
    switch (ability) {
        case Ability::AirJump: hero.air_jumps = 0; break;
        case Ability::Dash: hero.dash_distance = 0; break;
        case Ability::WallJump: hero.wall_jump = WallJump::None; break;
        case Ability::DropThrough: hero.drop_through = false; break;
        case Ability::SafeFalls: hero.fatal_falls = true; break;
    }
    return hero;
}

/// The hero with the least of an ability that it lacks. A dash is as long as its jump.
Movement with(Movement hero, Ability ability) {
    switch (ability) {
        case Ability::AirJump: hero.air_jumps = 1; break;
        case Ability::Dash: hero.dash_distance = hero.max_gap; break;
        case Ability::WallJump: hero.wall_jump = WallJump::Between; break;
        case Ability::DropThrough: hero.drop_through = true; break;
        case Ability::SafeFalls: hero.fatal_falls = false; break;
    }
    return hero;
}

}  // namespace

std::vector<std::vector<Ability>> find_needs(const Terrain& terrain, std::span<const Move> plain_moves,
                                             const Doors& doors) {
    std::vector<Ability> owned;
    std::ranges::copy_if(all_abilities, std::back_inserter(owned),
                         [&](Ability ability) { return without(terrain.movement, ability) != terrain.movement; });
    if (owned.empty()) return {};
    const auto abilities_in = [&](std::uint32_t bits) {
        std::vector<Ability> kept;
        for (std::size_t i = 0; i < owned.size(); ++i) {
            if ((bits >> i & 1U) != 0) kept.push_back(owned[i]);
        }
        return kept;
    };
    const std::uint32_t all = (1U << owned.size()) - 1;
    std::map<std::uint32_t, bool> tried{{all, true}};
    // Once this is spent, no further set counts as enough, so the answer may then have an ability too many.
    std::int64_t effort = 0;
    const auto is_enough = [&](std::uint32_t bits) {
        const auto [entry, is_new] = tried.try_emplace(bits);
        if (!is_new) return entry->second;
        Movement hero = terrain.movement;
        for (const Ability ability : abilities_in(all & ~bits)) hero = without(hero, ability);
        return entry->second = can_use_room(terrain, hero, plain_moves, doors.entries, doors.exits, effort);
    };
    if (is_enough(0)) return {};

    std::vector<std::vector<Ability>> sets;
    std::uint32_t in_every_set = 0;
    for (std::int32_t size = 1; sets.empty(); ++size) {
        // There are many larger sets, and those without an ability that the room cannot do without are passed over.
        for (std::size_t i = 0; size == 2 && i < owned.size(); ++i)
            in_every_set |= is_enough(all & ~(1U << i)) ? 0 : 1U << i;
        for (std::uint32_t bits = 1; bits <= all; ++bits) {
            if (std::popcount(bits) == size && (bits & in_every_set) == in_every_set && is_enough(bits))
                sets.push_back(abilities_in(bits));
        }
    }
    return sets;
}

std::vector<std::vector<Ability>> find_missing_abilities(const Terrain& terrain, std::span<const Move> plain_moves,
                                                         const Doors& doors) {
    std::vector<std::vector<Ability>> sets;
    for (const Ability ability : all_abilities) {
        if (terrain.movement.model != ReachModel::Arc || without(terrain.movement, ability) != terrain.movement)
            continue;
        const Movement hero = with(terrain.movement, ability);
        const auto longer_falls = ability == Ability::SafeFalls ? find_moves(terrain, hero) : std::nullopt;
        std::int64_t effort = most_air_effort - most_effort_for_a_hint;
        if (can_use_room(terrain, hero, longer_falls ? *longer_falls : plain_moves, doors.entries, doors.exits, effort))
            sets.push_back({ability});
    }
    return sets;
}

}  // namespace stagesmith::run
