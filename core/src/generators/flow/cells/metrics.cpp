#include "generators/flow/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::flow {

std::vector<std::int64_t> room_difficulties(const Flow& flow, const Params& params) {
    std::vector<std::int64_t> difficulties(flow.rooms.size());
    for (const grid::NamedEntity& entity : flow.entities) {
        if (entity.room != grid::no_room)
            difficulties[entity.room] += grid::difficulty_of(entity, entity.strength, params.encounters);
    }
    return difficulties;
}

std::int64_t measure_pacing(const Params& params, Flow& flow) {
    std::vector<std::int64_t> difficulties = room_difficulties(flow, params);
    const std::int64_t peak = std::ranges::max(difficulties);
    flow.pacing.reserve(flow.solution.size());
    for (const std::int32_t room : flow.solution) flow.pacing.push_back({0, room});
    grid::rate_steps(0, difficulties, flow.pacing);
    return peak;
}

std::vector<std::int64_t> measure(const Flow& flow, const LevelGraph& graph, const SearchResult& found,
                                  std::int64_t peak_difficulty) {
    const std::int32_t boss_distance = flow.solution.empty() ? 0 : flow.rooms[flow.solution.back()].distance;
    const auto count = [&](EntityType type) {
        return whole_metric(std::ranges::count(flow.entities, type, &grid::Entity::type));
    };
    std::int64_t dead_ends = 0;
    std::vector<bool> is_used(flow.templates->size());
    for (std::int32_t room = 0; room < count_of(flow.rooms); ++room) {
        dead_ends += graph.degree(room) == 1 ? 1 : 0;
        is_used[flow.rooms[room].template_index] = true;
    }
    std::int64_t corridors = 0;
    for (const Edge& edge : flow.edges) corridors += edge.length;
    return EnumTable<Metric::PeakDifficulty, std::int64_t>{
        {Metric::Rooms, whole_metric(count_of(flow.rooms))},
        {Metric::Loops, whole_metric(count_of(flow.edges) + 1 - count_of(flow.rooms))},
        {Metric::DeadEnds, whole_metric(dead_ends)},
        {Metric::BossDistance, whole_metric(boss_distance)},
        {Metric::SolutionLength, whole_metric(grid::length_of(flow.pacing))},
        {Metric::Width, whole_metric(flow.cells.width())},
        {Metric::Height, whole_metric(flow.cells.height())},
        {Metric::CorridorLength, whole_metric(corridors)},
        {Metric::Templates, whole_metric(std::count(is_used.begin(), is_used.end(), true))},
        {Metric::Chests, count(EntityType::Chest)},
        {Metric::Enemies, count(EntityType::Enemy)},
        {Metric::Traps, count(EntityType::Trap)},
        {Metric::StepsBack, whole_metric(found.steps_back)},
        {Metric::Backtracking, whole_metric(grid::count_revisits(flow.pacing))},
        {Metric::KeyDetour, whole_metric(grid::length_of(flow.pacing) - boss_distance)},
        {Metric::PeakDifficulty, peak_difficulty},
    }
        .list();
}

std::uint64_t hash_of(const Flow& flow, const grid::CellBits& bits) {
    Hash hash;
    hash.add(static_cast<std::int64_t>(grid::hash_of(bits)));
    for (const Room& room : flow.rooms)
        hash.add(room.area)
            .add(room.origin)
            .add(room.turns)
            .add(room.mirrored ? 1 : 0)
            .add(room.theme)
            .add((*flow.templates)[room.template_index].id);
    for (const Edge& edge : flow.edges) hash.add(Point{edge.a, edge.b}).add(static_cast<int>(edge.kind)).add(edge.lock);
    for (const grid::Doorway& doorway : flow.doorways)
        hash.add(doorway.area).add(doorway.door ? 1 : 0).add(doorway.lock);
    for (const grid::Entity& entity : flow.entities) {
        hash.add(entity.cell).add(static_cast<int>(entity.type)).add(static_cast<int>(entity.facing)).add(entity.lock);
        if (entity.encounter > 0 || entity.loot > 0) hash.add(Point{entity.encounter, entity.loot});
    }
    return hash.value();
}

void tally_content(const Flow& flow, Tally& into) {
    grid::tally_pacing(flow.pacing, into);
    into.parts.reserve(flow.rooms.size());
    for (const Room& room : flow.rooms) into.parts.push_back(room.template_index);
}

}  // namespace stagesmith::flow
