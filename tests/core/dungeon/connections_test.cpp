#include "support.hpp"

#include <stagesmith/dungeon.hpp>

#include <gmock/gmock.h>

#include <set>

namespace stagesmith::dungeon {
namespace {

/// The rooms that a walk from `room` can enter next, found cell by cell.
std::set<std::int32_t> rooms_next_to(const Floor& floor, std::int32_t room) {
    std::set<std::int32_t> found;
    Grid<std::uint8_t> seen(floor.cells.width(), floor.cells.height());
    std::vector<Point> waiting{floor.rooms[room].area.origin()};
    while (!waiting.empty()) {
        const Point cell = waiting.back();
        waiting.pop_back();
        if (!is_open(floor.cells[cell]) || std::exchange(seen[cell], 1) != 0) continue;
        const auto other = std::find_if(floor.rooms.begin(), floor.rooms.end(),
                                        [&](const Room& each) { return each.area.contains(cell); });
        if (other != floor.rooms.end() && other - floor.rooms.begin() != room) {
            found.insert(static_cast<std::int32_t>(other - floor.rooms.begin()));
            continue;
        }
        for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) waiting.push_back(cell + step);
    }
    return found;
}

TEST(Connections, AreThePairsThatAWalkJoinsWhereEdgesAreNot) {
    int unlike_the_edges = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        Params params;
        params.room_gap = 1 + static_cast<std::int32_t>(seed % 3);
        params.corridor_width = 1 + static_cast<std::int32_t>(seed % 2);
        const Floor floor = generate(params, seed).content.floors.at(0);
        std::vector<Connection> walked;
        for (std::int32_t room = 0; room < count_of(floor.rooms); ++room) {
            for (const std::int32_t other : rooms_next_to(floor, room)) {
                if (other > room) walked.push_back({room, other});
            }
        }
        const Connections found = find_connections(floor);
        EXPECT_TRUE(found.complete && found.pairs == walked) << "seed " << seed;
        unlike_the_edges += walked.size() != floor.edges.size() ? 1 : 0;
    }
    EXPECT_GT(unlike_the_edges, 10);
}

TEST(Connections, OfAHugePassageAreCutShortAndSaySo) {
    const auto along_one_corridor = [](std::int32_t rooms) {
        Floor floor;
        floor.cells.reset(2 * rooms, 3);
        floor.cells.fill({0, 2, 2 * rooms, 1}, Cell::Corridor);
        for (std::int32_t room = 0; room < rooms; ++room) {
            floor.rooms.push_back({{2 * room, 0, 1, 1}});
            floor.doorways.push_back({{2 * room, 1, 1, 1}, room});
            floor.cells[Point{2 * room, 0}] = Cell::Floor;
            floor.cells[Point{2 * room, 1}] = Cell::Doorway;
        }
        const Connections found = find_connections(floor);
        return std::pair(found.complete, count_of(found.pairs));
    };
    EXPECT_EQ(along_one_corridor(447), std::pair(true, 447 * 446 / 2));
    EXPECT_EQ(along_one_corridor(448), std::pair(false, 447));
}

}  // namespace
}  // namespace stagesmith::dungeon
