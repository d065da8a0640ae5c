#include "model/document/grips.hpp"

#include <cstdlib>

namespace stagesmith::editor {

Milli within(Milli value, Milli low, Milli high) {
    const Milli at_most = std::min(value, high);
    return std::max(low, at_most);
}

Grip grip_at(Rect box, Point point, Milli reach) {
    if (!box.grown(reach).contains(point)) return {};
    // A thin box keeps its middle for moving, and is resized from just outside.
    const Point inset{std::min(reach, box.width / 4), std::min(reach, box.height / 4)};
    const Point low = box.origin() + inset;
    const Point high = box.end() - inset;
    const Grip edges{low.x > point.x, point.x > high.x, low.y > point.y, point.y > high.y};
    return edges.any() ? edges : whole_box;
}

Milli snapped(Milli value, Milli step) {
    return (value + (value < 0 ? -step : step) / 2) / step * step;
}

Rect dragged(Rect box, Grip grip, Point by, Milli step, Rect space, Limits sides) {
    const auto drag = [&](Milli& start, Milli& size, bool low, bool high, Milli move, Limits room) {
        // A move of less than half a step is a shaky hand, and must not pull a box that is off the grid on to it.
        if (std::abs(move) * 2 < step) return;
        const Milli end = start + size;
        if (low && high) {
            start = within(snapped(start + move, step), room.min, room.max - size);
        } else if (low) {
            start = within(snapped(start + move, step), std::max(room.min, end - sides.max), end - sides.min);
            size = end - start;
        } else if (high) {
            size = within(snapped(end + move, step), start + sides.min, std::min(room.max, start + sides.max)) - start;
        }
    };
    drag(box.x, box.width, grip.low_x, grip.high_x, by.x, {space.x, space.end_x()});
    drag(box.y, box.height, grip.low_y, grip.high_y, by.y, {space.y, space.end_y()});
    return box;
}

}  // namespace stagesmith::editor
