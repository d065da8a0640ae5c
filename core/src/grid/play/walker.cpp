#include "grid/geometry.hpp"

#include <stagesmith/grid/walk.hpp>

#include <cstdlib>

namespace stagesmith::grid {

Walker::Walker(std::shared_ptr<const WalkMap> map, Location at, const KeyRing& keys)
    : map_(std::move(map)), keys_(keys), sights_(map_->floor_count()) {
    for (std::int32_t floor = 0; floor < map_->floor_count(); ++floor)
        opened_.emplace_back(map_->floor(floor).doorways.size());
    arrive(at);
}

Walker::Event Walker::step(Facing direction) {
    Event event{map_->step(location(), direction, keys_)};
    if (!event.step.moved()) return event;
    const Location to = event.step.to;
    if (const std::int32_t doorway = map_->doorway_at(to); doorway >= 0 && !has_opened(to.floor, doorway)) {
        event.unlocked = event.step.lock > 0;
        event.found_secret = map_->floor(to.floor).doorways[doorway].secret;
    }
    for (const std::uint8_t lock : map_->keys_at(to).locks()) {
        if (!keys_.opens(lock)) event.new_keys.add(lock);
    }
    Grid<Sight>& sights = sights_[location().floor];
    for_each_cell(area_in_sight(), [&](Point cell) { sights[cell] = std::min(sights[cell], Sight::Remembered); });
    arrive(to);
    return event;
}

void Walker::arrive(Location at) {
    trail_.push_back(at);
    keys_.add(map_->keys_at(at));
    if (const std::int32_t doorway = map_->doorway_at(at); doorway >= 0) opened_[at.floor][doorway] = true;
    look_around();
}

Rect Walker::area_in_sight() const {
    return cell_at(location().cell).grown(sight_radius + 1).clipped(map_->floor(location().floor).cells.bounds());
}

bool Walker::blocks_view(Point cell) const {
    const std::int32_t index = location().floor;
    const Floor& floor = map_->floor(index);
    if (floor.cells[cell] == Cell::Rock || floor.cells[cell] == Cell::Wall) return true;
    const std::int32_t doorway = map_->doorway_at({index, cell});
    return doorway >= 0 && floor.doorways[doorway].door && !has_opened(index, doorway);
}

bool Walker::has_clear_line_to(Point cell) const {
    const Point from = location().cell;
    const Point way = cell - from;
    const std::int32_t length = std::max(std::abs(way.x), std::abs(way.y));
    Point before = from;
    for (std::int32_t gone = 1; gone <= length; ++gone) {
        const auto rounded = [&](std::int32_t whole) {
            return (2 * whole * gone + (whole < 0 ? -length : length)) / (2 * length);
        };
        const Point at = from + Point{rounded(way.x), rounded(way.y)};
        // Two walls that meet at a corner leave no gap to look through.
        if (blocks_view(at) || (blocks_view({at.x, before.y}) && blocks_view({before.x, at.y}))) return false;
        before = at;
    }
    return true;
}

void Walker::look_around() {
    const Rect bounds = map_->floor(location().floor).cells.bounds();
    Grid<Sight>& sights = sights_[location().floor];
    if (sights.cells().empty()) sights.reset(bounds.width, bounds.height);
    for_each_cell(area_in_sight(), [&](Point cell) {
        if (distance_squared(cell, location().cell) > squared(sight_radius) || !has_clear_line_to(cell)) return;
        sights[cell] = Sight::InView;
        // A wall or a shut door is seen from the open cells beside it, so that a room's outline has no holes.
        for_each_cell(cell_at(cell).grown(1).clipped(bounds), [&](Point beside) {
            if (blocks_view(beside)) sights[beside] = Sight::InView;
        });
    });
}

}  // namespace stagesmith::grid
