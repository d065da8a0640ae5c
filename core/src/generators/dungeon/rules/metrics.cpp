#include "generators/dungeon/rules/rules.hpp"
#include "generators/dungeon/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::dungeon {

std::int64_t measure_pacing(const ResolvedParams& resolved, const RuleResults& results, Dungeon& dungeon) {
    dungeon.pacing.reserve(results.solution.size());
    for (const grid::RoomId id : results.solution) dungeon.pacing.push_back({id.floor, id.room});
    std::int64_t peak = 0;
    std::vector<std::int64_t> difficulties;
    for (std::int32_t index = 0; index < count_of(dungeon.floors); ++index) {
        const Floor& floor = dungeon.floors[index];
        difficulties.assign(floor.rooms.size(), 0);
        for (const Entity& entity : floor.entities) {
            if (entity.type != EntityType::Enemy || entity.room < 0) continue;
            const Milli strength = strength_in(resolved.rule_of(floor.rooms[entity.room]).enemy_strength, entity);
            peak = std::max(
                peak, difficulties[entity.room] += grid::difficulty_of(entity, strength, resolved.params.encounters));
        }
        grid::rate_steps(index, difficulties, dungeon.pacing);
    }
    return peak;
}

void tally_content(const Dungeon& dungeon, Tally& into) {
    grid::tally_pacing(dungeon.pacing, into);
    for (const Floor& floor : dungeon.floors) {
        for (const Entity& entity : floor.entities) {
            if (entity.encounter > 0) into.parts.push_back(entity.encounter - 1);
        }
    }
}

std::vector<std::int64_t> measure(const Dungeon& dungeon, const RuleResults& results, std::int64_t peak_difficulty) {
    std::int64_t rooms = 0;
    std::int64_t loops = 0;
    std::int64_t special_rooms = 0;
    std::array<std::int64_t, static_cast<int>(EntityType::Trapdoor) + 1> counts{};
    for (const Floor& floor : dungeon.floors) {
        rooms += count_of(floor.rooms);
        loops += std::max(0, count_of(floor.edges) - (count_of(floor.rooms) - 1));
        for (const Room& room : floor.rooms) special_rooms += room.type >= first_listed_type ? 1 : 0;
        for (const Entity& entity : floor.entities) ++counts[static_cast<int>(entity.type)];
    }
    const auto entities = [&](EntityType type) { return whole_metric(counts[static_cast<int>(type)]); };
    return EnumTable<Metric::PeakDifficulty, std::int64_t>{
        {Metric::Rooms, whole_metric(rooms)},
        {Metric::Loops, whole_metric(loops)},
        {Metric::DeadEnds, whole_metric(results.dead_ends)},
        {Metric::BossDistance, whole_metric(results.boss_distance)},
        {Metric::Chests, entities(EntityType::Chest)},
        {Metric::Enemies, entities(EntityType::Enemy)},
        {Metric::Traps, entities(EntityType::Trap)},
        {Metric::SpecialRooms, whole_metric(special_rooms)},
        {Metric::Trapdoors, entities(EntityType::Trapdoor)},
        {Metric::SolutionLength, whole_metric(grid::length_of(dungeon.pacing))},
        {Metric::Backtracking, whole_metric(grid::count_revisits(dungeon.pacing))},
        {Metric::KeyDetour, whole_metric(std::max(0, grid::length_of(dungeon.pacing) - results.boss_distance))},
        {Metric::PeakDifficulty, peak_difficulty}}
        .list();
}

}  // namespace stagesmith::dungeon
