#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {
namespace {

/// The most of the sorted places that can be taken with none side by side.
std::int32_t most_apart(std::span<const std::int32_t> places) {
    std::int32_t count = 0;
    std::int32_t last = -1;
    for (const std::int32_t place : places) {
        if (place == last + 1) continue;
        last = place;
        ++count;
    }
    return count;
}

/// Takes `count` of the places at random, with none side by side. `count` is at most most_apart(open).
std::vector<std::int32_t> choose_apart(std::vector<std::int32_t> open, std::int32_t count, Rng& rng) {
    std::vector<std::int32_t> chosen;
    while (count_of(chosen) < count) {
        const std::int32_t place = open[rng.below(count_of(open))];
        std::vector<std::int32_t> left = open;
        std::erase_if(left, [place](std::int32_t other) { return std::abs(other - place) <= 1; });
        // A place that would leave too little space for the rest is in no solution, so dropping it loses none.
        if (count_of(chosen) + 1 + most_apart(left) >= count) {
            chosen.push_back(place);
            open = std::move(left);
        } else {
            std::erase(open, place);
        }
    }
    return chosen;
}

void plan_level(Job& job, const Params& params, Run& run, RunTracer* tracer, std::int32_t order) {
    RunLevel& level = run.levels[order];
    Rng rng = job.stream(level.seed);
    const std::int32_t count = rng.between(params.room_count_min, params.room_count_max);
    const Slots slots(count, params);
    level.rooms.resize(count);
    if (tracer) tracer->show_length(run, order);
    const auto assign = [&](std::int32_t index, RoomType type, const char* why) {
        level.rooms[index - 1].type = type;
        if (tracer) tracer->show_type(run, order, index - 1, why);
    };
    assign(1, RoomType::Start, "it is first");
    assign(slots.shop, RoomType::Shop, "it is in the middle");
    assign(slots.rest, RoomType::Rest, "it comes before the boss");
    assign(count, RoomType::Boss, "it is last");

    // Rounding up by chance keeps the density true on average, in short levels too.
    const std::int32_t by_density = (count_of(slots.free) * params.elite_density + rng.below(one)) / one;
    const std::int32_t elites = std::clamp(by_density, params.elite_count_min, slots.most_elites);
    std::vector<std::int32_t> free = slots.free;
    for (const std::int32_t index : choose_apart(slots.for_elites, elites, rng)) {
        assign(index, RoomType::Elite, "it is late enough, and beside no other");
        std::erase(free, index);
    }
    const std::int32_t drawn = rng.between(params.reward_count_min, params.reward_count_max);
    const std::int32_t rewards = std::max(params.reward_count_min, std::min(drawn, count_of(free) - 1));
    rng.shuffle(free);
    for (std::int32_t i = 0; i < rewards; ++i) assign(free[i], RoomType::Reward, "it was drawn from the combat rooms");
}

}  // namespace

Slots::Slots(std::int32_t room_count, const Params& params)
    : shop((room_count + 1) / 2), rest(room_count - params.rest_before_boss) {
    for (std::int32_t index = 2; index < room_count; ++index) {
        if (index == shop || index == rest) continue;
        free.push_back(index);
        if (index >= params.elite_first_room) for_elites.push_back(index);
    }
    most_elites = std::min(most_apart(for_elites), count_of(free) - params.reward_count_min);
}

void plan_levels(Job& job, const Params& params, Run& run, RunTracer* tracer) {
    for (std::int32_t order = 0; order < count_of(run.levels); ++order) plan_level(job, params, run, tracer, order);
}

}  // namespace stagesmith::run
