#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {
namespace {

Milli upgrade_score(std::int32_t level_number, std::int32_t index) {
    return std::min(18 * one, 3 * one * (level_number - 1) + 750 * index);
}

Milli pressure_of(RoomType type, std::int32_t index, const Difficulty& context, const Params& params) {
    if (type != RoomType::Combat && type != RoomType::Elite && type != RoomType::Boss) return 0;
    const std::int64_t combat = params.base_pressure + params.progress_weight * index / context.total_rooms +
                                (std::int64_t{params.upgrade_weight} * context.upgrade_score +
                                 std::int64_t{params.purity_weight} * context.purity) /
                                    one +
                                params.weapon_mod_weight * context.weapon_mod_count +
                                params.world_weight * context.world_count +
                                params.synergy_weight * context.synergy_count;
    if (type == RoomType::Boss) return static_cast<Milli>(combat * params.boss_factor / one);
    const auto pressure = static_cast<Milli>(type == RoomType::Elite ? combat * params.elite_factor / one : combat);
    return params.pressure_cap > 0 ? std::min(pressure, params.pressure_cap) : pressure;
}

}  // namespace

void rate_difficulty(const Params& params, Run& run, RunTracer* tracer) {
    Milli last_boss = 0;
    for (std::int32_t number = 1; number <= count_of(run.levels); ++number) {
        std::vector<Room>& rooms = run.levels[number - 1].rooms;
        for (std::int32_t index = 1; index <= count_of(rooms); ++index) {
            Room& room = rooms[index - 1];
            room.difficulty = {count_of(rooms), upgrade_score(number, index), number, number, number - 1,
                               params.purity};
            room.difficulty.pressure = pressure_of(room.type, index, room.difficulty, params);
            if (room.type == RoomType::Boss) {
                // A short level after a long one leaves fewer upgrades, and its boss must be harder all the same.
                last_boss = std::max(room.difficulty.pressure, last_boss + params.world_weight);
                room.difficulty.pressure = last_boss;
            }
            if (tracer) tracer->show_pressure(run, number - 1, index - 1);
        }
    }
}

}  // namespace stagesmith::run
