#include <stagesmith/dungeon.hpp>

namespace stagesmith::dungeon {
namespace {

constexpr std::int64_t least_pair_limit = 100'000;
constexpr std::int64_t pair_limit_per_room = 16;

/// For each passage, the rooms that it opens into, in rising order.
std::vector<std::vector<std::int32_t>> rooms_of_passages(const Floor& floor) {
    constexpr std::int32_t unvisited = -1;
    constexpr std::int32_t visited = -2;
    const Grid<Cell>& cells = floor.cells;
    Grid<std::int32_t> owners(cells.width(), cells.height(), unvisited);
    for (std::int32_t id = 0; id < count_of(floor.rooms); ++id) owners.fill(floor.rooms[id].area, id);

    std::vector<std::vector<std::int32_t>> passages;
    std::vector<Point> waiting;
    const auto enter = [&](Point cell) {
        if (!cells.bounds().contains(cell) || !is_open(cells[cell]) || owners[cell] == visited) return;
        if (owners[cell] == unvisited) {
            owners[cell] = visited;
            waiting.push_back(cell);
        } else {
            passages.back().push_back(owners[cell]);
        }
    };
    for (const Doorway& doorway : floor.doorways) {
        std::vector<std::int32_t>& rooms = passages.emplace_back();
        for (enter(doorway.area.origin()); !waiting.empty();) {
            const Point cell = waiting.back();
            waiting.pop_back();
            for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) enter(cell + step);
        }
        std::sort(rooms.begin(), rooms.end());
        rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
        if (rooms.empty()) passages.pop_back();
    }
    return passages;
}

}  // namespace

Connections find_connections(const Floor& floor) {
    const std::vector<std::vector<std::int32_t>> passages = rooms_of_passages(floor);
    std::int64_t pair_count = 0;
    for (const auto& rooms : passages) pair_count += std::int64_t{count_of(rooms)} * (count_of(rooms) - 1) / 2;
    Connections found{{}, pair_count <= std::max(least_pair_limit, pair_limit_per_room * count_of(floor.rooms))};
    for (const auto& rooms : passages) {
        for (std::size_t first = 0; first < (found.complete ? rooms.size() : 1); ++first) {
            for (std::size_t second = first + 1; second < rooms.size(); ++second)
                found.pairs.push_back({rooms[first], rooms[second]});
        }
    }
    std::sort(found.pairs.begin(), found.pairs.end());
    found.pairs.erase(std::unique(found.pairs.begin(), found.pairs.end()), found.pairs.end());
    return found;
}

}  // namespace stagesmith::dungeon
