#include "grid/layout.hpp"

namespace stagesmith::grid {
namespace {

constexpr std::int64_t least_pair_limit = 100'000;
constexpr std::int64_t pair_limit_per_room = 16;

/// For each passage, the rooms that it opens into, in rising order.
std::vector<std::vector<std::int32_t>> rooms_of_passages(const Grid<Cell>& cells, Grid<std::int32_t> owners) {
    constexpr std::int32_t visited = no_room - 1;
    std::vector<std::vector<std::int32_t>> passages;
    std::vector<Point> waiting;
    const auto enter = [&](Point cell) {
        if (!cells.bounds().contains(cell) || !is_open(cells[cell]) || owners[cell] == visited) return;
        if (owners[cell] == no_room) {
            owners[cell] = visited;
            waiting.push_back(cell);
        } else {
            passages.back().push_back(owners[cell]);
        }
    };
    for (std::int32_t first = 0; first < count_of(cells.cells()); ++first) {
        if (cells[first] != Cell::Doorway || owners[first] == visited) continue;
        std::vector<std::int32_t>& rooms = passages.emplace_back();
        for (enter(cells.point(first)); !waiting.empty();) {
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

Connections find_connections(const Grid<Cell>& cells, Grid<std::int32_t> room_ids, std::int32_t room_count) {
    const std::vector<std::vector<std::int32_t>> passages = rooms_of_passages(cells, std::move(room_ids));
    std::int64_t pair_count = 0;
    for (const auto& rooms : passages) pair_count += std::int64_t{count_of(rooms)} * (count_of(rooms) - 1) / 2;
    Connections found{{}, pair_count <= std::max(least_pair_limit, pair_limit_per_room * room_count)};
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

}  // namespace stagesmith::grid
