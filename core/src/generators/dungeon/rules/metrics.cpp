#include "generators/dungeon/rules/rules.hpp"

namespace stagesmith::dungeon {

std::vector<std::int64_t> measure(const Dungeon& dungeon, const RuleResults& results) {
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
    return EnumTable<Metric::Trapdoors, std::int64_t>{{Metric::Rooms, whole_metric(rooms)},
                                                      {Metric::Loops, whole_metric(loops)},
                                                      {Metric::DeadEnds, whole_metric(results.dead_ends)},
                                                      {Metric::BossDistance, whole_metric(results.boss_distance)},
                                                      {Metric::Chests, entities(EntityType::Chest)},
                                                      {Metric::Enemies, entities(EntityType::Enemy)},
                                                      {Metric::Traps, entities(EntityType::Trap)},
                                                      {Metric::SpecialRooms, whole_metric(special_rooms)},
                                                      {Metric::Trapdoors, entities(EntityType::Trapdoor)}}
        .list();
}

}  // namespace stagesmith::dungeon
