#pragma once

#include <stagesmith/base/grid.hpp>

namespace stagesmith::view {

/// Covers the cells of `area` whose `key_of(cell)` is not -1 with few rectangles of one key each, and calls
/// `visit(rectangle, key)`. A rectangle grows only along the axes that are allowed.
template <class KeyOf, class Visit>
void for_each_merged(Rect area, bool along_x, bool along_y, const KeyOf& key_of, const Visit& visit) {
    Grid<std::int32_t> keys(area.width, area.height);
    for (std::int32_t y = 0; y < area.height; ++y) {
        for (std::int32_t x = 0; x < area.width; ++x) keys[Point{x, y}] = key_of(area.origin() + Point{x, y});
    }
    for (std::int32_t index = 0; index < area.area(); ++index) {
        const std::int32_t key = keys[index];
        if (key < 0) continue;
        const Point first = keys.point(index);
        Rect merged{first.x, first.y, 1, 1};
        while (along_x && merged.end_x() < area.width && keys[index + merged.width] == key) ++merged.width;
        while (along_y && merged.end_y() < area.height &&
               std::count(keys.row(merged.end_y()) + merged.x, keys.row(merged.end_y()) + merged.end_x(), key) ==
                   merged.width)
            ++merged.height;
        keys.fill(merged, -1);
        visit(merged.moved(area.origin()), key);
    }
}

}  // namespace stagesmith::view
