#include "platformer/assessment.hpp"

#include <array>
#include <bit>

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
    std::int64_t effort = 0;
    std::vector<std::vector<Ability>> sets;
    for (std::int32_t size = 0; size < count_of(owned) && sets.empty(); ++size) {
        for (std::uint32_t bits = 0; bits < 1U << owned.size(); ++bits) {
            if (std::popcount(bits) != size) continue;
            Movement hero = terrain.movement;
            std::vector<Ability> kept;
            for (std::size_t i = 0; i < owned.size(); ++i) {
                if ((bits >> i & 1U) != 0) {
                    kept.push_back(owned[i]);
                } else {
                    hero = without(hero, owned[i]);
                }
            }
            if (!can_use_room(terrain, hero, plain_moves, doors.entries, doors.exits, effort)) continue;
            if (kept.empty()) return {};
            sets.push_back(std::move(kept));
        }
    }
    if (sets.empty()) sets.push_back(owned);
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
        std::int64_t effort = most_effort - most_effort_for_a_hint;
        if (can_use_room(terrain, hero, longer_falls ? *longer_falls : plain_moves, doors.entries, doors.exits, effort))
            sets.push_back({ability});
    }
    return sets;
}

}  // namespace stagesmith::run
