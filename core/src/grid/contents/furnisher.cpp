#include "grid/contents/furnisher.hpp"

#include "grid/contents/entity_kinds.hpp"

namespace stagesmith::grid {
namespace {

constexpr int tries_for_a_spot = 12;
constexpr std::array<Point, 8> neighbour_steps{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr unsigned side_neighbours = 0b01010101;

/// A larger room gets one more light and one more heap of rubble for each this many cells.
constexpr std::int32_t cells_per_extra = 70;

/// The part of a room's cells, which run from its middle to its walls, in which such a spot is likely.
std::span<const Point> likely_cells(std::span<const Point> cells, Spot spot, int attempt) {
    if (spot == Spot::Middle) return cells.first(std::min<std::size_t>(cells.size(), 1 + attempt * attempt));
    if (spot == Spot::InTheOpen) return cells.first((2 * cells.size() + 2) / 3);
    return spot == Spot::Anywhere ? cells : cells.last((cells.size() + 2) / 3);
}

}  // namespace

Furnisher::Furnisher(const Grid<Cell>& cells, std::span<const NamedDoorway> doorways,
                     std::vector<NamedEntity>& entities)
    : cells_(cells), entities_(entities) {
    for (BitGrid* grid : {&taken_, &obstacles_, &thresholds_}) grid->reset(cells.width(), cells.height());
    for (const Entity& entity : entities) mark(entity);
    for (const Doorway& doorway : doorways) {
        thresholds_.set(doorway.area.moved(step_towards(doorway.facing)));
        thresholds_.set(doorway.area.moved(step_towards(opposite(doorway.facing))));
    }
}

void Furnisher::mark(const Entity& entity) {
    taken_.set(entity.cell);
    if (is_obstacle(entity.type)) obstacles_.set(entity.cell);
}

void Furnisher::put(NamedEntity entity) {
    mark(entity);
    entities_.push_back(std::move(entity));
}

unsigned Furnisher::walkable_neighbours(Point cell) const {
    unsigned walkable = 0;
    for (unsigned way = 0; way < neighbour_steps.size(); ++way) {
        const Point other = cell + neighbour_steps[way];
        walkable |= static_cast<unsigned>(cells_[other] == Cell::Floor && !obstacles_.at(other)) << way;
    }
    return walkable;
}

bool Furnisher::closes_a_way(Point cell, EntityType type) const {
    if (!is_obstacle(type)) return false;
    if (thresholds_.at(cell) || obstacles_.any(cell_at(cell).grown(1))) return true;
    // Its walkable sides must stay joined round its corners, so exactly one of them may lack a way to the next.
    const unsigned around = walkable_neighbours(cell) * 0x101;
    const unsigned last_sides = around & ~(around >> 1 & around >> 2) & side_neighbours;
    return around != 0xFFFF && std::popcount(last_sides) != 1;
}

bool Furnisher::suits(Point cell, EntityType type, Spot spot) const {
    const Rect near = cell_at(cell).grown(1);
    if (taken_.any(near) || thresholds_.any(near)) return false;
    const unsigned around = walkable_neighbours(cell);
    const int open_sides = count_bits(around & side_neighbours);
    if (spot == Spot::InTheOpen && around != 0xFF) return false;
    if ((spot == Spot::ByAWall && open_sides == 4) || (spot == Spot::InACorner && open_sides > 2)) return false;
    return !closes_a_way(cell, type);
}

void Furnisher::put_at(NamedEntity entity, Point cell) {
    entity.cell = cell;
    for (const Facing side : all_facings) {
        if (cells_[cell + step_towards(side)] == Cell::Wall) entity.facing = opposite(side);
    }
    put(std::move(entity));
}

bool Furnisher::place(NamedEntity entity, const RoomFloor& floor, Spot spot, Rng& rng) {
    for (int attempt = 0; attempt < tries_for_a_spot; ++attempt) {
        const std::span<const Point> likely = likely_cells(floor.cells, spot, attempt);
        const Point cell = floor.to_level(likely[rng.below(count_of(likely))]);
        if (!suits(cell, entity.type, spot)) continue;
        put_at(std::move(entity), cell);
        return true;
    }
    return false;
}

bool Furnisher::place_surely(const NamedEntity& entity, const RoomFloor& floor, Spot spot, Rng& rng) {
    if (place(entity, floor, spot, rng)) return true;
    const auto free = std::ranges::find_if(floor.cells, [&](Point own) {
        return !taken_.at(floor.to_level(own)) && !closes_a_way(floor.to_level(own), entity.type);
    });
    if (free == floor.cells.end()) return false;
    put_at(entity, floor.to_level(*free));
    return true;
}

Spot usual_spot(EntityType type) {
    switch (type) {
        case EntityType::Chest:
        case EntityType::Light:
        case EntityType::Decoration: return Spot::ByAWall;
        case EntityType::Rubble: return Spot::InACorner;
        case EntityType::Enemy:
        case EntityType::Trap:
        case EntityType::Pillar: return Spot::InTheOpen;
        default: return Spot::Middle;
    }
}

void furnish_room(Furnisher& furnisher, std::int32_t room, const RoomFloor& floor, const ContentOdds& odds,
                  std::span<const NamedEntity> held, Rng& rng) {
    // Counted first, because placing moves the list that `held` is a part of.
    std::array<std::int32_t, static_cast<std::size_t>(EntityType::Trapdoor) + 1> counts{};
    for (const Entity& entity : held) ++counts[static_cast<std::size_t>(entity.type)];
    const auto fill_up = [&](EntityType type, Milli chance, std::int32_t count) {
        // A stream for each type, so that more enemies do not move the chests.
        Rng own = rng.for_item(static_cast<std::int64_t>(type));
        if (!own.chance(chance)) return;
        for (count -= counts[static_cast<std::size_t>(type)]; count > 0; --count)
            furnisher.place({{{}, room, type}}, floor, usual_spot(type), own);
    };
    const std::int32_t area = count_of(floor.cells);
    const std::int32_t enemies = rng.between(odds.enemy_count_min, odds.enemy_count_max);
    const std::int32_t decorations = (area * odds.decoration_density + rng.below(one)) / one;
    fill_up(EntityType::Chest, odds.chest_chance, 1);
    fill_up(EntityType::Enemy, odds.enemy_chance, enemies);
    fill_up(EntityType::Trap, odds.trap_chance, 1);
    fill_up(EntityType::Light, odds.light_chance, 1 + area / cells_per_extra);
    fill_up(EntityType::Decoration, one, decorations);
    fill_up(EntityType::Rubble, odds.rubble_chance, 1 + area / cells_per_extra);
}

}  // namespace stagesmith::grid
