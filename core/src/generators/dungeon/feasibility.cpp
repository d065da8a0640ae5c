// What no seed could give is refused before any is tried.
#include "generators/dungeon/resolved_params.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::dungeon {
namespace {

/// Of all floors together. It keeps a level's file below the largest that can be read.
constexpr std::int64_t most_cells = std::int64_t{2} * 4096 * 4096;

Problem room_too_large(const char* side, std::int32_t room, std::int32_t grid) {
    return {.rule = "room-too-large",
            .message = text("The smallest room has a {} of {}, and with its walls does not fit a grid {} of {}.", side,
                            room, side, grid),
            .remedy = text("Raise the grid's {} to {} or more{}.", side, room + 2,
                           room > least_room_side ? ", or allow smaller rooms" : ""),
            .params = {side, text("room_{}_min", side)}};
}

void check_grid(const Params& params, std::vector<Problem>& problems) {
    const std::int64_t cells = std::int64_t{params.width} * params.height * params.floor_count;
    if (cells > most_cells) {
        problems.push_back(
            {.rule = "too-large",
             .message = text("{} floors of {} by {} are {} cells, and the limit is {}.", params.floor_count,
                             params.width, params.height, grouped(cells), grouped(most_cells)),
             .remedy = "Use fewer floors, or a smaller grid.",
             .params = {"floor_count", "width", "height"}});
    }
    if (params.room_width_min + 2 > params.width)
        problems.push_back(room_too_large("width", params.room_width_min, params.width));
    if (params.room_height_min + 2 > params.height)
        problems.push_back(room_too_large("height", params.room_height_min, params.height));
}

void check_capacity(const ResolvedParams& resolved, std::vector<Problem>& problems) {
    const Params& params = resolved.params;
    // No packing of equal upright boxes beats rows and columns. Pins and types may be smaller, so they are let off.
    const std::int32_t gap = params.room_gap;
    const std::int32_t capacity = ((params.width - 2 + gap) / (params.room_width_min + gap)) *
                                  ((params.height - 2 + gap) / (params.room_height_min + gap));
    const auto fits = [&](const FloorRequirements& floor) {
        return capacity + floor.fixed_rooms >= params.room_count_min;
    };
    if (std::all_of(resolved.floors.begin(), resolved.floors.end(), fits)) return;
    problems.push_back(
        {.rule = "too-few-rooms",
         .message = text("A grid of {} by {} holds at most {} room{s} of {} by {} with a gap of {}, and {} are needed.",
                         params.width, params.height, capacity, params.room_width_min, params.room_height_min, gap,
                         params.room_count_min),
         .remedy = "Enlarge the grid, or lower the room count, size or gap.",
         .params = {"width", "height", "room_count_min", "room_gap", "room_width_min", "room_height_min"}});
}

Problem too_much_asked(const Params& params, const FloorRequirements& floor, std::int32_t index) {
    const std::string needs = text("{} rooms{}, and the count allows {}", floor.least_rooms,
                                   params.floor_count > 1 ? text(" on floor {}", index) : "", params.room_count_max);
    const bool for_the_route = floor.least_rooms == floor.route_length() + 1;
    if (for_the_route && floor.distance >= floor.locks) {
        return {.rule = "boss-too-near",
                .message = text("A boss {} room{s} away needs {}.", params.boss_min_distance, needs),
                .remedy = "Lower the minimum boss distance, or allow more rooms or floors.",
                .params = {"boss_min_distance", "room_count_max", "floor_count"}};
    }
    if (for_the_route) {
        return {.rule = "too-many-locks",
                .message = text("A route through {} lock{s} needs {}.", floor.locks, needs),
                .remedy = "Use fewer locks, or allow more rooms or floors.",
                .params = {"lock_count", "room_count_max", "floor_count"}};
    }
    return {.rule = "required-room",
            .message = text("The way in, the way on, the required types and the pins need {}.", needs),
            .remedy = "Allow more rooms, lower a type's least count, or remove a pin.",
            .params = {"room_count_max", "room_types", "pins"}};
}

void check_types(const ResolvedParams& resolved, std::vector<Problem>& problems) {
    const Params& params = resolved.params;
    const auto overlap = [](Limits a, Limits b) { return a.min <= b.max && b.min <= a.max; };
    for (std::size_t id = 0; id < resolved.types.size(); ++id) {
        const TypeRule& type = resolved.types[id];
        const std::string_view name = type_name(static_cast<TypeId>(id), params);
        const auto needs_it = [&](const FloorRequirements& floor) {
            return std::count(floor.sized.begin(), floor.sized.end(), id) > floor.pinned(static_cast<TypeId>(id));
        };
        const bool too_large = type.size.width.min + 2 > params.width || type.size.height.min + 2 > params.height;
        if (too_large && std::any_of(resolved.floors.begin(), resolved.floors.end(), needs_it)) {
            problems.push_back(
                {.rule = "required-room",
                 .message =
                     text("The smallest {} room is {} by {}, and with its walls does not fit a grid of {} by {}.", name,
                          type.size.width.min, type.size.height.min, params.width, params.height),
                 .remedy = "Enlarge the grid, or allow that type smaller rooms.",
                 .params = {"width", "height", "room_types"}});
        }
        const bool can_come_up = overlap(type.size.width, resolved.general_size.width) &&
                                 overlap(type.size.height, resolved.general_size.height);
        if (!can_come_up && type.count.min == 0 && type.count.max > 0 && params.pins.empty()) {
            problems.push_back(
                {.severity = Severity::Warning,
                 .rule = "type-never-fits",
                 .message = text("No room of the ordinary sizes fits the type '{}', so it never comes up.", name),
                 .remedy = "Raise its least count, which places a room for it, or change its size.",
                 .params = {"room_types"}});
        }
    }
}

/// Why the pin cannot stand, as the end of a sentence; empty when it can.
std::string fault_of(const PinnedRoom& pin, const ResolvedParams& resolved, std::int32_t index) {
    const Params& params = resolved.params;
    const FloorRequirements& floor = resolved.floors[index];
    if (!Rect{0, 0, params.width, params.height}.contains(pin.area.grown(1)))
        return text("does not fit, with its walls, in the grid of {} by {}", params.width, params.height);
    for (const PinnedRoom& other : floor.pins) {
        if (other.row < pin.row && other.area.grown(params.room_gap).overlaps(pin.area))
            return text("is within the gap of {} cell{s} round pin {}", params.room_gap, other.row + 1);
    }
    if (pin.type == start_room && index > 0) return "is the start, which belongs on floor 0";
    if (pin.type == boss_room && !resolved.is_last(index)) return "is the boss room, which belongs on the last floor";
    const std::int32_t most = pin.type < first_listed_type ? 1 : resolved.types[pin.type].count.max;
    if (pin.type != normal_room && floor.pinned(pin.type) > most)
        return text("is one of {} {} room{s}, and a floor may have {}", floor.pinned(pin.type),
                    type_name(pin.type, params), most);
    return "";
}

void check_pins(const ResolvedParams& resolved, std::int32_t index, std::vector<Problem>& problems) {
    for (const PinnedRoom& pin : resolved.floors[index].pins) {
        const std::string fault = fault_of(pin, resolved, index);
        if (fault.empty()) continue;
        problems.push_back({.rule = "pin",
                            .message = text("Pin {}, at {}, {}, {}.", pin.row + 1, pin.area.x, pin.area.y, fault),
                            .remedy = "Move it, change it, or unpin it.",
                            .params = {"pins", "room_gap", "width", "height"}});
        return;
    }
}

}  // namespace

void check_feasible(ResolvedParams& resolved) {
    std::vector<Problem>& problems = resolved.problems;
    check_grid(resolved.params, problems);
    if (first_error(problems)) return;
    check_capacity(resolved, problems);
    check_types(resolved, problems);
    for (std::int32_t index = 0; index < count_of(resolved.floors) && !first_error(problems); ++index) {
        check_pins(resolved, index, problems);
        if (resolved.floors[index].least_rooms > resolved.params.room_count_max)
            problems.push_back(too_much_asked(resolved.params, resolved.floors[index], index));
    }
}

}  // namespace stagesmith::dungeon
