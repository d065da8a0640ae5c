#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// The room as near to `above` as the general sizes and the grid allow, with `cell` in it.
Rect room_under(Rect above, Point cell, const FloorContext& context) {
    const auto fit = [](std::int32_t& start, std::int32_t& size, Limits sizes, std::int32_t at, std::int32_t grid) {
        const std::int32_t middle = start + size / 2;
        size = std::clamp(size, sizes.min, std::min(sizes.max, grid - 2));
        start = std::clamp(middle - size / 2, std::max(1, at - size + 1), std::min(at, grid - 1 - size));
    };
    fit(above.x, above.width, context.resolved.general_size.width, cell.x, context.params.width);
    fit(above.y, above.height, context.resolved.general_size.height, cell.y, context.params.height);
    return above;
}

}  // namespace

std::optional<Stairs> stairs_from(const FloorContext& context, const FloorEnds& ends, const Floor& floor,
                                  std::int32_t room) {
    const Rect area = floor.rooms[room].area;
    const Point arrival = context.index == 0 ? area.centre() : context.stairs_above->cell;
    // On a floor of one room, the way in has its cell already.
    const auto step_aside = [&](Point cell) {
        const bool taken = room == ends.entry && cell == arrival;
        return taken ? cell + Point{cell.x > area.x ? -1 : 1, 0} : cell;
    };
    const FloorRequirements& below = context.resolved.floors[context.index + 1];
    const auto under_centre_first = [&](const PinnedRoom& pin) { return pin.area.contains(area.centre()); };
    const bool pin_under_centre = std::any_of(below.pins.begin(), below.pins.end(), under_centre_first);
    for (const PinnedRoom& pin : below.pins) {
        const Rect shared = area.grown(-1).clipped(pin.area.grown(-1));
        if (shared.empty() || pin.type == boss_room || pin_under_centre != under_centre_first(pin)) continue;
        return Stairs{step_aside(nearest_in(shared, area.centre())), pin.area};
    }

    const Point cell = step_aside(area.centre());
    const Rect wanted = room_under(area, cell, context);
    const auto is_in_the_way = [&](const PinnedRoom& pin) {
        return pin.area.grown(context.params.room_gap).overlaps(wanted);
    };
    if (below.fixed_rooms >= context.params.room_count_max ||
        std::any_of(below.pins.begin(), below.pins.end(), is_in_the_way))
        return std::nullopt;
    return Stairs{cell, wanted};
}

}  // namespace stagesmith::dungeon
