#include "generators/dungeon/rules.hpp"

namespace stagesmith::dungeon {

std::vector<std::int64_t> measure(const Dungeon& dungeon, const Verdict& verdict) {
    std::int64_t rooms = 0;
    std::int64_t loops = 0;
    std::int64_t special_rooms = 0;
    std::array<std::int64_t, static_cast<int>(EntityType::Trapdoor) + 1> counts{};
    for (const Floor& floor : dungeon.floors) {
        rooms += count_of(floor.rooms);
        loops += count_of(floor.edges) - (count_of(floor.rooms) - 1);
        for (const Room& room : floor.rooms) special_rooms += room.type >= first_listed_type ? 1 : 0;
        for (const Entity& entity : floor.entities) ++counts[static_cast<int>(entity.type)];
    }
    const auto entities = [&](EntityType type) { return whole_metric(counts[static_cast<int>(type)]); };
    return {whole_metric(rooms),
            whole_metric(loops),
            whole_metric(verdict.dead_ends),
            whole_metric(verdict.boss_distance),
            entities(EntityType::Chest),
            entities(EntityType::Enemy),
            entities(EntityType::Trap),
            whole_metric(special_rooms),
            entities(EntityType::Trapdoor)};
}

}  // namespace stagesmith::dungeon
