#include "grid/contents/encounters.hpp"

#include <stagesmith/base/text.hpp>

#include <algorithm>

namespace stagesmith::grid {
namespace {

constexpr std::size_t most_enemies_per_room = 100;

template <class Row>
std::vector<std::uint8_t> rows_that_suit(std::span<const Row> table, PacedRoom room) {
    std::vector<std::uint8_t> rows;
    for (std::size_t row = 0; row < table.size(); ++row) {
        const Row& its = table[row];
        if (its.weight > 0 && its.from <= room.progress && room.progress <= its.to &&
            (its.room_type.empty() || same_name(its.room_type, room.type)))
            rows.push_back(static_cast<std::uint8_t>(row + 1));
    }
    return rows;
}

/// `rows` must not be empty.
template <class Row>
std::uint8_t draw_row(std::span<const Row> table, std::span<const std::uint8_t> rows, Rng& rng) {
    std::int32_t total = 0;
    for (const std::uint8_t row : rows) total += table[row - 1].weight;
    std::size_t next = 0;
    for (std::int32_t drawn = rng.below(total); drawn >= table[rows[next] - 1].weight; ++next)
        drawn -= table[rows[next] - 1].weight;
    return rows[next];
}

}  // namespace

std::vector<std::uint8_t> draw_encounter(std::span<const Encounter> table, PacedRoom room, Milli budget, Rng rng) {
    std::vector<std::uint8_t> rows = rows_that_suit(table, room);
    std::vector<std::uint8_t> enemies;
    while (enemies.size() < most_enemies_per_room) {
        std::erase_if(rows, [&](std::uint8_t row) { return table[row - 1].cost > budget; });
        if (rows.empty()) break;
        enemies.push_back(draw_row(table, rows, rng));
        budget -= table[enemies.back() - 1].cost;
    }
    std::ranges::sort(enemies, {}, [&](std::uint8_t row) { return std::pair(-table[row - 1].cost, row); });
    return enemies;
}

std::uint8_t draw_loot(std::span<const Loot> table, PacedRoom room, Rng rng) {
    const std::vector<std::uint8_t> rows = rows_that_suit(table, room);
    return rows.empty() ? 0 : draw_row(table, rows, rng);
}

std::uint8_t find_encounter(std::span<const Encounter> table, std::string_view class_name) {
    const auto row = std::ranges::find(table, class_name, &Encounter::class_name);
    return static_cast<std::uint8_t>(row == table.end() ? 0 : row - table.begin() + 1);
}

std::int64_t difficulty_of(const Entity& entity, Milli strength, std::span<const Encounter> table) {
    if (entity.type != EntityType::Enemy) return 0;
    return std::int64_t{entity.encounter > 0 ? table[entity.encounter - 1].cost : one} * strength / one;
}

}  // namespace stagesmith::grid
