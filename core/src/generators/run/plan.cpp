#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {
namespace {

constexpr std::int32_t tries_for_elites = 200;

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

/// Places for up to `count` elites that leave space for the fewest rewards. Nothing when it finds none.
std::optional<std::vector<std::int32_t>> choose_elites(const Params& params, const Slots& slots, std::int32_t count,
                                                       Rng& rng) {
    for (std::int32_t tried = 1; tried <= tries_for_elites; ++tried) {
        std::vector<std::int32_t> elites = choose_apart(slots.for_elites, count, rng);
        if (!params.separate_rewards) return elites;
        std::vector<std::int32_t> left = slots.free;
        for (const std::int32_t index : elites) std::erase(left, index);
        if (most_apart(left) >= params.reward_count_min) return elites;
        if (tried % 4 == 0) count = std::max(params.elite_count_min, count - 1);
    }
    return std::nullopt;
}

Problem no_space_for_rewards(const Params& params, std::int32_t room_count) {
    return {.rule = "reward-conflict",
            .message = text("In a level of {} rooms, no places were found for {} elite{s} and {} reward{s} with no two "
                            "of a kind side by side.",
                            room_count, params.elite_count_min, params.reward_count_min),
            .remedy = "Ask for fewer rewards or elites, let rewards stand side by side, or make levels longer.",
            .params = {"reward_count_min", "elite_count_min", "separate_rewards", "room_count_min"}};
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
    const std::optional<std::vector<std::int32_t>> elite_places = choose_elites(params, slots, elites, rng);
    if (!elite_places) {
        job.report(no_space_for_rewards(params, count));
        return;
    }
    for (const std::int32_t index : *elite_places) {
        assign(index, RoomType::Elite, "it is late enough, and beside no other");
        std::erase(free, index);
    }
    const std::int32_t drawn = rng.between(params.reward_count_min, params.reward_count_max);
    const std::int32_t rewards = std::max(params.reward_count_min, std::min(drawn, count_of(free) - 1));
    if (params.separate_rewards) {
        for (const std::int32_t index : choose_apart(free, std::min(rewards, most_apart(free)), rng))
            assign(index, RoomType::Reward, "it was drawn from the combat rooms, and is beside no other");
        return;
    }
    rng.shuffle(free);
    for (std::int32_t i = 0; i < rewards; ++i) assign(free[i], RoomType::Reward, "it was drawn from the combat rooms");
}

}  // namespace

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
    for (std::int32_t order = 0; order < count_of(run.levels) && !job.failed(); ++order)
        plan_level(job, params, run, tracer, order);
}

}  // namespace stagesmith::run
