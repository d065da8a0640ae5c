// Placing a pin changes a floor's retries, and so its draws. To keep a level exactly, it is first made without the
// pins that were taken from it. They are placed only if it then turns out not to have them.
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

std::optional<Params> before_pinning(const Params& params) {
    const auto any_from = [&](PinOrigin origin) {
        return std::any_of(params.pins.begin(), params.pins.end(),
                           [&](const Pin& pin) { return pin.taken_from == origin; });
    };
    if (!any_from(PinOrigin::Level) && !any_from(PinOrigin::PinsOnlyLevel)) return std::nullopt;
    Params before = params;
    before.pins_only = params.pins_only && any_from(PinOrigin::PinsOnlyLevel);
    return before;
}

Params with_all_pins_placed(Params params) {
    for (Pin& pin : params.pins) {
        // A value that is none of the choices is left for the check of the parameters.
        if (pin.taken_from <= PinOrigin::PinsOnlyLevel) pin.taken_from = PinOrigin::None;
    }
    return params;
}

std::int32_t find_room(const Floor& floor, Rect area) {
    const auto row_major = [](Rect of) { return std::pair(of.centre().y, of.centre().x); };
    const auto found = std::partition_point(floor.rooms.begin(), floor.rooms.end(),
                                            [&](const Room& room) { return row_major(room.area) < row_major(area); });
    return found != floor.rooms.end() && found->area == area ? static_cast<std::int32_t>(found - floor.rooms.begin())
                                                             : -1;
}

void match_expected_pins(FloorContext& context, Floor& floor) {
    for (const PinnedRoom& pin : context.required().expected) {
        const std::int32_t id = find_room(floor, pin.area);
        if (id < 0 || (pin.type != normal_room && pin.type != floor.rooms[id].type)) continue;
        floor.rooms[id].pin = pin.row;
        if (!context.job.trace) continue;
        context.job.trace->step("Room {} is pinned where this seed puts it anyway, so nothing moves for it.", id);
        context.job.trace->box({Layer::Pins, Role::Pinned, subject(SubjectKind::Room, id)},
                               pin.area.scaled(one).grown(one / 3));
    }
}

bool is_as_pinned(const FloorContext& context, const Floor& floor, bool pins_only) {
    const std::vector<Room>& rooms = floor.rooms;
    const std::int32_t pins = count_of(context.required().pins) + count_of(context.required().expected);
    const bool has_enough_pins = pins >= std::max(context.params.room_count_min, context.required().least_rooms);
    if (pins_only && has_enough_pins && count_of(rooms) != pins) return false;
    return std::count_if(rooms.begin(), rooms.end(), [](const Room& room) { return room.pin >= 0; }) == pins;
}

}  // namespace stagesmith::dungeon
