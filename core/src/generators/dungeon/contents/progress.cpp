#include "generators/dungeon/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/play/room_graph.hpp"

namespace stagesmith::dungeon {

void measure_progress(std::span<const StackedFloor> floors) {
    const Params& params = floors.front().context.params;
    if (params.safe_distance == 0 && params.encounters.empty() && params.loot.empty()) return;
    grid::RoomGraph graph;
    for (std::int32_t index = 0; index < count_of(floors); ++index) {
        const StackedFloor& each = floors[index];
        if (params.separate_corridors) {
            graph.add_floor(count_of(each.floor.rooms), links_of(each.floor));
        } else {
            graph.add_floor(count_of(each.floor.rooms), each.floor.doorways, each.carved.passages);
        }
        if (index == 0) continue;
        const StackedFloor& above = floors[index - 1];
        graph.add_stairs({index - 1, above.ends.exit}, {index, each.ends.entry});
        for (const Fixture& fixture : each.fixtures.list) {
            if (!fixture.type)
                graph.add_trapdoor({index - 1, above.carved.room_at(fixture.cell)}, {index, fixture.room});
        }
    }
    const Walk walk = Adjacency(graph.node_count, graph.links, graph.drops).walk_from(floors.front().ends.entry);
    // From one room to the next is two links, by way of a passage.
    const std::int32_t boss_distance = walk.hops[graph.node_of({count_of(floors) - 1, floors.back().ends.exit})] / 2;
    for (std::int32_t index = 0; index < count_of(floors); ++index) {
        const std::int32_t* hops = &walk.hops[graph.first_nodes[index]];
        for (Room& room : floors[index].floor.rooms) {
            room.distance = *hops++ / 2;
            room.progress = grid::progress_of(room.distance, boss_distance);
        }
    }
}

void fill_chest(const FloorContext& context, const Floor& floor, Entity& chest) {
    const Room& room = floor.rooms[chest.room];
    chest.loot = grid::draw_loot(context.params.loot, {room.progress, type_name(room.type, context.params)},
                                 context.stream().for_item(3).for_item(chest.cell));
}

}  // namespace stagesmith::dungeon
