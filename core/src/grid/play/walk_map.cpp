#include "grid/geometry.hpp"
#include "grid/walkability.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/grid/walk.hpp>

#include <bit>

namespace stagesmith::grid {

void KeyRing::add(const KeyRing& others) {
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] |= others.words_[word];
}

std::int32_t KeyRing::count() const {
    std::int32_t sum = 0;
    for (const std::uint64_t word : words_) sum += std::popcount(word);
    return sum;
}

std::vector<std::uint8_t> KeyRing::locks() const {
    std::vector<std::uint8_t> list;
    for (std::uint8_t lock = 1; lock != 0; ++lock) {
        if (opens(lock)) list.push_back(lock);
    }
    return list;
}

WalkMap::WalkMap(const View& view) : key_names_(view.keys) {
    for (std::int32_t index = 0; index < view.floor_count; ++index) add_floor(view.floor(index));
    has_boss_ = goal_.has_value();
    if (!has_boss_) goal_ = middle_of_farthest_room();
}

void WalkMap::add_floor(Floor shown) {
    const std::int32_t index = floor_count();
    IndexedFloor& floor = floors_.emplace_back(IndexedFloor{std::move(shown)});
    const Grid<Walkability> ground = walkability_of(floor.shown);
    Grid<std::uint8_t>& features = floor.features;
    features.reset(ground.width(), ground.height());
    for (std::int32_t cell = 0; cell < count_of(ground.cells()); ++cell)
        features[cell] = ground[cell] == Walkability::Blocked ? 0 : walkable;

    for (std::int32_t id = 0; id < count_of(floor.shown.doorways); ++id) {
        const NamedDoorway& opening = floor.shown.doorways[id];
        for_each_cell(opening.area, [&](Point cell) {
            features[cell] |= doorway;
            if (opening.lock > 0 || opening.one_way) features[cell] |= gate;
            floor.doorway_cells.emplace_back(features.index(cell), id);
        });
    }
    std::ranges::sort(floor.doorway_cells);

    for (const Entity& entity : floor.shown.entities) {
        const Location at{index, entity.cell};
        switch (entity.type) {
            case EntityType::PlayerStart: start_ = start_.value_or(at); break;
            case EntityType::Boss: goal_ = at; break;
            case EntityType::Key: floor.keys[features.index(entity.cell)].add(entity.lock); break;
            case EntityType::StairsDown: features[entity.cell] |= stairs_down; break;
            case EntityType::StairsUp: features[entity.cell] |= stairs_up; break;
            case EntityType::Trapdoor: features[entity.cell] |= trapdoor; break;
            default: break;
        }
    }
}

std::optional<Location> WalkMap::middle_of_farthest_room() const {
    std::optional<Location> middle;
    std::int32_t farthest = -1;
    for (std::int32_t index = 0; index < floor_count(); ++index) {
        for (const Room& room : floor(index).rooms) {
            if (room.distance <= farthest) continue;
            farthest = room.distance;
            middle = {index, room.bounds.centre()};
        }
    }
    return middle ? nearest_plain_cell(*middle) : std::nullopt;
}

std::uint8_t WalkMap::features_at(Location at) const {
    if (at.floor < 0 || at.floor >= floor_count()) return 0;
    const Grid<std::uint8_t>& features = floors_[at.floor].features;
    return features.bounds().contains(at.cell) ? features[at.cell] : 0;
}

std::int32_t WalkMap::doorway_at(Location at) const {
    if ((features_at(at) & doorway) == 0) return -1;
    const IndexedFloor& floor = floors_[at.floor];
    return std::ranges::lower_bound(floor.doorway_cells, std::pair(floor.features.index(at.cell), 0))->second;
}

KeyRing WalkMap::keys_at(Location at) const {
    if (!is_walkable(at)) return {};
    const IndexedFloor& floor = floors_[at.floor];
    const auto found = floor.keys.find(floor.features.index(at.cell));
    return found == floor.keys.end() ? KeyRing{} : found->second;
}

std::optional<Location> WalkMap::nearest_plain_cell(Location to) const {
    if (to.floor < 0 || to.floor >= floor_count()) return std::nullopt;
    const Grid<std::uint8_t>& features = floors_[to.floor].features;
    std::optional<Location> nearest;
    for_each_cell(features.bounds(), [&](Point cell) {
        if (features[cell] == walkable &&
            (!nearest || distance_squared(cell, to.cell) < distance_squared(nearest->cell, to.cell)))
            nearest = {to.floor, cell};
    });
    return nearest;
}

WalkStep WalkMap::step(Location from, Facing direction, const KeyRing& keys) const {
    using Outcome = WalkStep::Outcome;
    const Location next{from.floor, from.cell + step_towards(direction)};
    const std::uint8_t features = features_at(next);
    if ((features & walkable) == 0) return {Outcome::Blocked, from};
    if ((features & gate) != 0) {
        const NamedDoorway& opening = floor(next.floor).doorways[doorway_at(next)];
        if (opening.one_way && direction != opening.facing && !opening.area.contains(from.cell))
            return {Outcome::WrongWay, from, opening.lock};
        if (!keys.opens(opening.lock)) return {Outcome::Locked, from, opening.lock};
        return {Outcome::Walked, next, opening.lock};
    }
    if ((features & (stairs_down | stairs_up | trapdoor)) != 0) {
        const Location beyond{next.floor + ((features & stairs_up) != 0 ? -1 : 1), next.cell};
        if (is_walkable(beyond))
            return {(features & trapdoor) != 0 ? Outcome::FellThrough : Outcome::TookStairs, beyond};
    }
    return {Outcome::Walked, next};
}

std::string WalkMap::key_text(std::uint8_t lock) const {
    std::string numbered = text("key {}", lock);
    if (lock == 0 || lock > key_names_.size() || key_names_[lock - 1] == numbered) return numbered;
    return text("{} ({})", numbered, key_names_[lock - 1]);
}

}  // namespace stagesmith::grid
