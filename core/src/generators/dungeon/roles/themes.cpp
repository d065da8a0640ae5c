#include "generators/dungeon/stages.hpp"

#include <numeric>

namespace stagesmith::dungeon {
namespace {

std::uint8_t draw_theme(std::span<const Milli> weights, Rng rng) {
    std::int32_t drawn = rng.below(std::accumulate(weights.begin(), weights.end(), 0));
    std::uint8_t theme = 0;
    while (drawn >= weights[theme]) drawn -= weights[theme++];
    return theme;
}

/// For each room, the room that heads its region. From the leaves up, a branch becomes a region once it has `size`
/// rooms.
std::vector<std::int32_t> region_heads(const Walk& tree, std::int32_t size) {
    std::vector<std::int32_t> rooms_under(tree.order.size(), 1);
    for (std::int32_t i = count_of(tree.order) - 1; i > 0; --i) {
        const std::int32_t room = tree.order[i];
        rooms_under[tree.parents[room]] += rooms_under[room] < size ? rooms_under[room] : 0;
    }
    std::vector<std::int32_t> heads(tree.order.size(), tree.order.front());
    for (const std::int32_t room : tree.order)
        heads[room] = rooms_under[room] < size ? heads[tree.parents[room]] : room;
    return heads;
}

void trace_theme(Trace& trace, const FloorContext& context, const Floor& floor, std::int32_t id, std::int32_t head) {
    const Room& room = floor.rooms[id];
    const std::string& name = context.params.themes[room.theme].name;
    if (room.pin >= 0 && same_name(context.params.pins[room.pin].theme, name)) {
        trace.step("Room {} is {}: it is pinned so.", id, name);
    } else if (!context.resolved.rule_of(floor.rooms[id]).theme_weights.empty()) {
        trace.step("Room {} is {}, by the weights of its type.", id, name);
    } else if (head != id) {
        trace.step("Room {} is {}: it lies in the region of room {}.", id, name, head);
    } else {
        trace.step("Room {} is {}, by the themes' weights.", id, name);
    }
    trace.fill(static_cast<int>(Layer::Themes), Plane::Kind::Themes, room.area, room.theme + 1);
    trace.words({Layer::Themes, Role::Note}, side_of(room.area, Facing::South).scaled(one), "{}", name);
}

}  // namespace

void spread_themes(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends, Floor& floor) {
    std::vector<Room>& rooms = floor.rooms;
    const Rng stream = context.stream().for_item(3);
    const bool by_regions = context.params.theme_spread == ThemeSpread::Regions;
    const std::vector<std::int32_t> heads = region_heads(ends.walk, by_regions ? context.params.theme_region_size : 1);
    for (const std::int32_t room : ends.walk.order) {
        rooms[room].theme = heads[room] == room
                                ? draw_theme(context.resolved.theme_weights, stream.for_item(graph.centres[room]))
                                : rooms[heads[room]].theme;
    }
    for (std::int32_t room = 0; room < count_of(rooms); ++room) {
        const std::vector<Milli>& weights = context.resolved.rule_of(floor.rooms[room]).theme_weights;
        if (!weights.empty()) rooms[room].theme = draw_theme(weights, stream.for_item(graph.centres[room]));
    }
    for (const auto* pins : {&context.required().pins, &context.required().expected}) {
        for (const PinnedRoom& pin : *pins) {
            const std::int32_t room = pin.theme >= 0 ? find_room(floor, pin.area) : -1;
            if (room >= 0) rooms[room].theme = static_cast<std::uint8_t>(pin.theme);
        }
    }
    if (!context.job.trace) return;
    for (const std::int32_t room : ends.walk.order) trace_theme(*context.job.trace, context, floor, room, heads[room]);
}

}  // namespace stagesmith::dungeon
