#include "generators/dungeon/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::dungeon {
namespace {

std::vector<Subject> entities_of_type(const Floor& floor, EntityType type) {
    return subjects_where(SubjectKind::Entity, count_of(floor.entities),
                          [&](std::int32_t id) { return floor.entities[id].type == type; });
}

template <class Test>
std::vector<Subject> rooms_where(const Floor& floor, Test passes) {
    return subjects_where(SubjectKind::Room, count_of(floor.rooms), passes);
}

std::vector<Subject> dead_end_rooms(const Floor& floor) {
    std::vector<std::int32_t> doorways(floor.rooms.size());
    for (const Doorway& doorway : floor.doorways) {
        ++doorways[doorway.room];
        if (doorway.beyond >= 0) ++doorways[doorway.beyond];
    }
    return rooms_where(floor, [&](std::int32_t id) { return doorways[id] == 1; });
}

std::vector<Subject> boss_and_start_rooms(const Floor& floor) {
    std::vector<Subject> rooms;
    for (const EntityType type : {EntityType::Boss, EntityType::PlayerStart}) {
        const auto entity = std::ranges::find(floor.entities, type, &Entity::type);
        if (entity != floor.entities.end() && entity->room >= 0)
            rooms.push_back(subject(SubjectKind::Room, entity->room));
    }
    return rooms;
}

std::vector<Subject> hardest_rooms(const Dungeon& dungeon, const Params& params, int page) {
    std::vector<std::vector<std::int64_t>> difficulties;
    std::int64_t peak = 0;
    for (const Floor& floor : dungeon.floors) {
        std::vector<std::int64_t>& rooms = difficulties.emplace_back(floor.rooms.size());
        for (const Entity& entity : floor.entities) {
            if (entity.room < 0) continue;
            rooms[entity.room] += grid::difficulty_of(entity, strength_of(entity, floor, params), params.encounters);
            peak = std::max(peak, rooms[entity.room]);
        }
    }
    return rooms_where(dungeon.floors[page],
                       [&](std::int32_t id) { return peak > 0 && difficulties[page][id] == peak; });
}

}  // namespace

std::vector<Subject> measured_subjects(const Dungeon& dungeon, const Params& params, int metric, int page) {
    if (page < 0 || page >= count_of(dungeon.floors)) return {};
    const Floor& floor = dungeon.floors[page];
    const auto on_the_solution = [&](bool again) {
        const std::vector<bool> entered = grid::rooms_entered(dungeon.pacing, page, count_of(floor.rooms), again);
        return rooms_where(floor, [&](std::int32_t id) { return entered[id]; });
    };
    switch (static_cast<Metric>(metric)) {
        case Metric::Rooms: return rooms_where(floor, [](std::int32_t) { return true; });
        case Metric::Loops:
            return subjects_where(SubjectKind::Edge, count_of(floor.edges),
                                  [&](std::int32_t id) { return floor.edges[id].kind == EdgeKind::Loop; });
        case Metric::DeadEnds: return dead_end_rooms(floor);
        case Metric::BossDistance: return boss_and_start_rooms(floor);
        case Metric::Chests: return entities_of_type(floor, EntityType::Chest);
        case Metric::Enemies: return entities_of_type(floor, EntityType::Enemy);
        case Metric::Traps: return entities_of_type(floor, EntityType::Trap);
        case Metric::SpecialRooms:
            return rooms_where(floor, [&](std::int32_t id) { return floor.rooms[id].type >= first_listed_type; });
        case Metric::Trapdoors: return entities_of_type(floor, EntityType::Trapdoor);
        case Metric::SolutionLength: return on_the_solution(false);
        case Metric::Backtracking: return on_the_solution(true);
        case Metric::KeyDetour: return entities_of_type(floor, EntityType::Key);
        case Metric::PeakDifficulty: return hardest_rooms(dungeon, params, page);
    }
    return {};
}

}  // namespace stagesmith::dungeon
