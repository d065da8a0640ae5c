// Remedies that are tried on the whole room, and not on one move.
#include "platformer/explorer.hpp"
#include "platformer/miss/miss.hpp"
#include "platformer/room_shape.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::run {
namespace {

constexpr std::size_t most_springs_tried = 4;
constexpr Milli launch_step = 50;
constexpr std::int32_t steepest_offered = 80;
constexpr std::int64_t most_effort_for_a_trial = 100'000;
/// Each trial checks the room again.
constexpr std::size_t most_surfaces_for_trials = 400;

bool can_cross(const Prototype& room, const Movement& hero) {
    const Terrain terrain(room, hero);
    std::optional<std::vector<Move>> moves = find_moves(terrain, hero);
    if (!moves) return false;
    std::vector<Problem> ignored;
    std::int64_t effort = most_air_effort - most_effort_for_a_trial;
    return Explorer(terrain, hero, *moves, effort)
        .reach_any(find_supports(terrain, Part::Entry, ignored), find_supports(terrain, Part::Exit, ignored));
}

/// The least number above `failing` that bisection finds to work, if `highest` does.
template <class Works>
std::optional<std::int32_t> least_above(std::int32_t failing, std::int32_t highest, Works works) {
    if (highest <= failing || !works(highest)) return std::nullopt;
    while (highest - failing > 1) {
        const std::int32_t middle = (failing + highest) / 2;
        (works(middle) ? highest : failing) = middle;
    }
    return highest;
}

}  // namespace

std::optional<Milli> drop_that_crosses(const Terrain& terrain, std::span<const std::int32_t> entries,
                                       std::span<const std::int32_t> exits) {
    const std::vector<Surface>& surfaces = terrain.surfaces;
    Movement movement = terrain.movement;
    movement.max_drop = surfaces.back().y - surfaces.front().y;
    if (!movement.fatal_falls || movement.max_drop <= terrain.movement.max_drop) return std::nullopt;
    std::optional<std::vector<Move>> moves = find_moves(terrain, movement);
    if (!moves) return std::nullopt;
    const auto drop_of = [&](const Move& move) { return surfaces[move.from].y - surfaces[move.to].y; };
    const auto crosses_with = [&](Milli drop) {
        const auto is_safe = [&](const Move& move) { return move.kind < Move::Kind::Fall || drop_of(move) <= drop; };
        return SurfaceSearch(surfaces.size(), *moves).search(entries, is_safe).nearest(exits) >= 0;
    };
    std::vector<Milli> drops;
    for (const Move& move : *moves) {
        if (drop_of(move) > terrain.movement.max_drop) drops.push_back(drop_of(move));
    }
    std::sort(drops.begin(), drops.end());
    const auto least =
        std::partition_point(drops.begin(), drops.end(), [&](Milli drop) { return !crosses_with(drop); });
    if (least == drops.end()) return std::nullopt;

    // The jump heights that are tried depend on the drop, so the answer is checked with that very value.
    movement.max_drop = *least;
    moves = find_moves(terrain, movement);
    return moves && crosses_with(*least) ? std::optional(*least) : std::nullopt;
}

void add_spring_and_slope_remedies(const Terrain& terrain, const std::vector<bool>& reached, Problem& problem) {
    if (terrain.surfaces.size() > most_surfaces_for_trials) return;
    Ids springs;
    for (std::size_t id = 0; id < reached.size() && springs.size() < most_springs_tried; ++id) {
        const Surface& surface = terrain.surfaces[id];
        if (reached[id] && surface.on_spring && std::ranges::count(springs, surface.platform) == 0)
            springs.push_back(surface.platform);
    }
    for (const std::int32_t spring : springs) {
        Prototype room = terrain.room;
        const auto steps = least_above(room.platforms[spring].launch / launch_step,
                                       (room.height - room.platforms[spring].top()) / launch_step, [&](Milli count) {
                                           room.platforms[spring].launch = count * launch_step;
                                           return can_cross(room, terrain.movement);
                                       });
        if (!steps) continue;
        problem.remedy +=
            text(" Or raise the launch height of platform {} to {}.", spring, Decimal{*steps * launch_step, 2});
        break;
    }

    Movement hero = terrain.movement;
    const auto is_steep = [&](const Platform& platform) {
        return platform.is_slope() && is_too_steep(platform, hero.max_slope);
    };
    if (std::ranges::none_of(terrain.room.platforms, is_steep)) return;
    const auto degrees = least_above(hero.max_slope, steepest_offered, [&](std::int32_t steepest) {
        hero.max_slope = steepest;
        return can_cross(terrain.room, hero);
    });
    if (!degrees) return;
    problem.remedy += text(" Or let the hero stand on slopes of {} degrees.", *degrees);
    problem.params.emplace_back("max_slope");
}

}  // namespace stagesmith::run
