#include "platformer/miss/miss.hpp"

#include <stagesmith/base/text.hpp>

#include <array>

namespace stagesmith::run {
namespace {

/// Values are offered in hundredths.
constexpr Milli value_step = 10;
/// A jump that is more than this many times as strong is no remedy.
constexpr Milli furthest_factor = 3;
constexpr std::int64_t most_remedy_effort = 10'000'000;

struct JumpParam {
    Milli Movement::* value;
    const char* key;
    const char* name;
};

constexpr std::array<JumpParam, 3> jump_params{{{&Movement::max_gap, "max_gap", "jump distance"},
                                                {&Movement::max_rise, "max_rise", "jump height"},
                                                {&Movement::max_drop, "max_drop", "longest safe fall"}}};

/// Moves one value of `jump` towards `limit` in growing steps until `works`, and then as far back as it still does.
template <class Works>
std::optional<Movement> nearest_that_works(Movement jump, Milli Movement::* value, Milli limit, Works works) {
    const Milli start = jump.*value;
    const Milli step = limit < start ? -value_step : value_step;
    const std::int32_t most_steps = (limit - start) / step;
    const auto after = [&](std::int32_t steps) {
        jump.*value = start + steps * step;
        return jump;
    };
    std::int32_t failing = 0;
    std::int32_t working = 0;
    do {
        failing = working;
        if (failing == most_steps) return std::nullopt;
        working = std::min(most_steps, failing + failing / 2 + 4);
    } while (!works(after(working)));
    while (working - failing > 1) {
        const std::int32_t middle = (failing + working) / 2;
        (works(after(middle)) ? working : failing) = middle;
    }
    return after(working);
}

Movement raised_to_plain_needs(Movement movement, const Surface& from, const Surface& to) {
    // Only a single jump is held to max_gap.
    if (movement.air_jumps == 0 && movement.dash_distance == 0)
        movement.max_gap = std::max(movement.max_gap, std::min(gap_between(from, to), jump_limits.max));
    const Milli rise_of_each = (to.y - from.y + movement.air_jumps) / (1 + movement.air_jumps);
    movement.max_rise = std::max(movement.max_rise, std::min(rise_of_each, jump_limits.max));
    if (movement.fatal_falls) movement.max_drop = std::max(movement.max_drop, from.y - to.y);
    return movement;
}

/// Such as "raise the jump's gap to 3.30". The keys that differ are added to `keys`.
std::string change_text(const Movement& from, const Movement& to, std::vector<std::string>& keys) {
    std::vector<std::string> changes;
    for (const JumpParam& param : jump_params) {
        if (from.*param.value == to.*param.value) continue;
        const bool is_one_of_several = from.air_jumps > 0 && param.value != &Movement::max_drop;
        changes.push_back(text("{} {} {} to {}", to.*param.value > from.*param.value ? "raise" : "lower",
                               is_one_of_several ? "each" : "the", param.name, Decimal{to.*param.value, 2}));
        if (std::find(keys.begin(), keys.end(), param.key) == keys.end()) keys.emplace_back(param.key);
    }
    return joined(changes, " and ");
}

/// The end of a sentence that offers each of the other jumps.
std::string jumps_text(const Movement& own, std::span<const Movement> others, std::vector<std::string>& keys) {
    std::string out;
    for (const Movement& other : others) out += text(", or {}", change_text(own, other, keys));
    const auto is_lower = [&](const Movement& other) { return other.max_rise < own.max_rise; };
    return out + (std::any_of(others.begin(), others.end(), is_lower) ? ". A lower jump may break other rooms." : ".");
}

std::string change_text(const PlatformChange& change) {
    const Decimal by{change.distance, 2};
    switch (change.kind) {
        case PlatformChange::Kind::LowerTop: return text("lower the top of platform {} by {}", change.platform, by);
        case PlatformChange::Kind::RaiseBottom:
            return text("raise the bottom of platform {} by {}", change.platform, by);
        case PlatformChange::Kind::TrimLeft: return text("take {} off the left of platform {}", by, change.platform);
        case PlatformChange::Kind::TrimRight: return text("take {} off the right of platform {}", by, change.platform);
        case PlatformChange::Kind::Remove: break;
    }
    if (change.keeps_top) return text("make platform {} one-way", change.platform);
    return text("take platform {} out of the way", change.platform);
}

/// Games often let a ladder lead through the ground, and here it does not.
std::string ladder_text(const Prototype& room, std::int32_t obstacle) {
    const auto leads_into_it = [&](const Platform& ladder) {
        return ladder.kind == PlatformKind::Ladder && ladder.area().overlaps(room.platforms[obstacle].area());
    };
    if (obstacle < 0 || room.platforms[obstacle].kind != PlatformKind::Solid ||
        std::ranges::none_of(room.platforms, leads_into_it))
        return "";
    return text(" A ladder cannot lead through a solid, so cut a gap in platform {}.", obstacle);
}

/// The start of a sentence that says what to change in the room.
std::string room_change_text(const Miss& miss, bool falls_short) {
    if (miss.obstacle < 0) return "Bring the two closer";
    std::vector<std::string> changes;
    changes.reserve(miss.working_changes.size());
    for (const PlatformChange& change : miss.working_changes) changes.push_back(change_text(change));
    if (changes.empty())
        changes.push_back(text("open a way past platform {} and whatever else blocks it", miss.obstacle));
    return falls_short ? text("Bring the two closer and {}", joined(changes, " or "))
                       : title_of(joined(changes, ", or "));
}

}  // namespace

Movement jump_for_open_air(Movement movement, const Surface& from, const Surface& to) {
    movement = raised_to_plain_needs(movement, from, to);
    const auto carries = [&](const Movement& jump) { return open_air_demand(jump, from, to).margin() >= 0; };
    if (carries(movement)) return movement;
    return nearest_that_works(movement, &Movement::max_gap, jump_limits.max, carries).value_or(movement);
}

std::vector<Movement> jumps_that_work(const Terrain& terrain, std::int32_t from, std::int32_t to) {
    const Surface& start = terrain.surfaces[from];
    const Surface& end = terrain.surfaces[to];
    std::int64_t effort = 0;
    const auto works = [&](const Movement& jump) {
        return effort < most_remedy_effort && can_move(terrain, jump, from, to, effort);
    };
    const Movement least = raised_to_plain_needs(terrain.movement, start, end);
    if (works(least)) return {least};

    const auto furthest = [](Milli value) { return std::min(furthest_factor * value, jump_limits.max); };
    std::vector<Movement> found;
    if (const auto longer = nearest_that_works(least, &Movement::max_gap, furthest(least.max_gap), works))
        found.push_back(*longer);
    // With the same gap, a higher jump has stronger gravity, and carries less under a ceiling or on the way down.
    const Milli lowest = std::clamp(std::max(end.y - start.y, least.max_rise / 2), jump_limits.min, least.max_rise);
    for (const Milli limit : {furthest(least.max_rise), lowest}) {
        const auto other_rise =
            found.size() < 2 ? nearest_that_works(least, &Movement::max_rise, limit, works) : std::nullopt;
        if (other_rise) found.push_back(*other_rise);
    }
    return found;
}

Problem uncrossable(const Terrain& terrain, const Miss& miss, std::optional<Milli> safe_drop) {
    const Movement& movement = terrain.movement;
    const Surface& start = terrain.surfaces[miss.from];
    const Surface& end = terrain.surfaces[miss.to];
    const std::int32_t from = terrain.platform_near(start, (end.left + end.right) / 2);
    const std::int32_t to = terrain.platform_near(end, (start.left + start.right) / 2);
    Problem problem{
        .rule = "uncrossable",
        .message =
            text("The exit is out of reach. The nearest miss is {}: {}.",
                 from == to ? text("along platform {}", from) : text("from platform {} to {}", from, to), miss.reason),
        .subject = subject(Part::Platform, miss.obstacle >= 0 ? miss.obstacle : to)};

    Movement falling_further = movement;
    falling_further.max_drop = start.y - end.y;
    if (safe_drop && miss.working_jumps == std::vector{falling_further}) {
        falling_further.max_drop = *safe_drop;
        problem.remedy = text("The room fails only by its drop. Add a ledge on the way down, or {}.",
                              change_text(movement, falling_further, problem.params));
        return problem;
    }
    std::string longer_fall;
    if (safe_drop) {
        falling_further.max_drop = *safe_drop;
        problem.message += text(" Another way fails only by its drop: {}.",
                                demand_text({Demand::Kind::Drop, *safe_drop, movement.max_drop}));
        longer_fall = text(" For the other way, {}.", change_text(movement, falling_further, problem.params));
    }
    problem.remedy = room_change_text(miss, open_air_demand(movement, start, end).margin() < 0);
    if (miss.working_body_height > 0) {
        problem.remedy += text(", or lower the hero's height to {}", Decimal{miss.working_body_height, 2});
        problem.params.emplace_back("body_height");
    }
    problem.remedy += text("{}{}{}", jumps_text(movement, miss.working_jumps, problem.params),
                           ladder_text(terrain.room, miss.obstacle), longer_fall);
    return problem;
}

Problem trapped(const Terrain& terrain, std::int32_t platform, const std::optional<Miss>& way_out) {
    Problem problem{.rule = "trap",
                    .message = text("Platform {} has no way out: the player can get there but not leave{}.", platform,
                                    way_out ? text(" ({})", way_out->reason) : ""),
                    .subject = subject(Part::Platform, platform)};
    const std::vector<Movement> jumps =
        way_out ? jumps_that_work(terrain, way_out->from, way_out->to) : std::vector<Movement>();
    problem.remedy =
        text("Add a way out, or {}{}",
             terrain.movement.model == ReachModel::Arc ? "cover it with a hazard" : "take the platform away",
             jumps_text(terrain.movement, jumps, problem.params));
    if (!way_out) problem.params = {"max_rise", "max_gap", "max_drop"};
    return problem;
}

}  // namespace stagesmith::run
