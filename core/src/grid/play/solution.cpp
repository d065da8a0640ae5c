#include "grid/play/solution.hpp"

#include <algorithm>
#include <limits>

namespace stagesmith::grid {
namespace {

constexpr std::int32_t curve_positions = 10;
constexpr Milli smallest_disc = 700;
constexpr Milli largest_disc = 2200;

}  // namespace

MetricSpec backtracking_spec(std::vector<std::string> params) {
    return {"backtracking", "Rooms revisited", "How many rooms the solution enters that it has been in before.",
            std::move(params)};
}

MetricSpec key_detour_spec(std::vector<std::string> params) {
    return {"key_detour", "Extra rooms for keys",
            "The rooms that fetching the keys adds to the shortest way to the boss.", std::move(params)};
}

MetricSpec peak_difficulty_spec() {
    return {"peak_difficulty",
            "Peak difficulty",
            "The difficulty of the hardest room: each enemy's cost times its strength, without the boss.",
            {"budget_end", "encounters", "enemy_count_max", "room_types"}};
}

LayerSpec pacing_layer_spec() {
    return {"pacing", "Pacing",
            "The solution, with the difficulty of each room on it: each enemy's cost times its strength.",
            Role::Difficulty};
}

void rate_steps(std::int32_t floor, std::span<std::int64_t> difficulties, std::span<SolutionStep> solution) {
    constexpr std::int64_t visited = -1;
    for (SolutionStep& step : solution) {
        if (step.floor != floor) continue;
        step.is_revisit = difficulties[step.room] == visited;
        step.difficulty = step.is_revisit ? 0 : difficulties[step.room];
        difficulties[step.room] = visited;
    }
}

std::int64_t count_revisits(std::span<const SolutionStep> solution) {
    return std::ranges::count(solution, true, &SolutionStep::is_revisit);
}

std::vector<bool> rooms_entered(std::span<const SolutionStep> solution, std::int32_t floor, std::int32_t room_count,
                                bool again) {
    std::vector<bool> entered(room_count);
    for (const SolutionStep& step : solution) {
        if (step.floor == floor && (step.is_revisit || !again)) entered[step.room] = true;
    }
    return entered;
}

void tally_pacing(std::span<const SolutionStep> solution, Tally& into) {
    if (solution.empty()) return;
    into.curve.reserve(curve_positions);
    for (std::int32_t position = 0; position < curve_positions; ++position) {
        const std::size_t first = position * solution.size() / curve_positions;
        const std::size_t end = std::max(first + 1, (position + 1) * solution.size() / curve_positions);
        std::int64_t sum = 0;
        for (const SolutionStep& step : solution.subspan(first, end - first)) sum += step.difficulty;
        const std::int64_t mean = sum / static_cast<std::int64_t>(end - first);
        into.curve.emplace_back(position,
                                static_cast<Milli>(std::min<std::int64_t>(mean, std::numeric_limits<Milli>::max())));
    }
}

std::string pacing_position_name(std::int32_t tenth) {
    return text("{}%", 100 * (tenth + 1) / curve_positions);
}

void trace_pacing(Trace& trace, int layer, std::span<const SolutionStep> solution, std::int32_t floor,
                  const std::function<Point(std::int32_t room)>& middle_of_room) {
    if (solution.size() < 2) return;
    const std::int64_t peak = std::ranges::max(solution, {}, &SolutionStep::difficulty).difficulty;
    trace.step("The solution enters {} room{s}, {} of them again. Its hardest has a difficulty of {}.",
               length_of(solution), count_revisits(solution), decimal_text({peak}));
    for (std::size_t step = 1; step < solution.size(); ++step) {
        if (solution[step - 1].floor == floor && solution[step].floor == floor)
            trace.line({layer, Role::Solution}, middle_of_room(solution[step - 1].room),
                       middle_of_room(solution[step].room));
    }
    for (const SolutionStep& step : solution) {
        if (step.floor != floor || step.difficulty == 0) continue;
        // The area, and not the radius, grows with the difficulty.
        const auto radius = static_cast<Milli>(square_root(squared(largest_disc) * step.difficulty / peak));
        const Point middle = middle_of_room(step.room);
        trace.circle({layer, Role::Difficulty}, middle, std::max(smallest_disc, radius));
        trace.words({layer, Role::Note}, Rect::between(middle, middle).grown(2 * one), "{}",
                    decimal_text({step.difficulty}));
    }
}

}  // namespace stagesmith::grid
