#include "algo/regions.hpp"

#include "algo/disjoint_sets.hpp"

#include <array>

namespace stagesmith {

Regions find_regions(const BitGrid& inside, std::span<const Point> probes) {
    BitGrid joints;
    joints.reset(inside.width(), inside.height());
    inside.for_each_word([&](BitGrid::Word word) {
        const Bits west = inside.west(word);
        const Bits east = inside.east(word);
        const Bits north = inside.north(word);
        const Bits south = inside.south(word);
        joints[word] = inside[word] & ~(west & east & ~north & ~south) & ~(north & south & ~west & ~east);
    });
    std::vector<Point> cells(3 * probes.size() / 2);
    joints.list_cells(cells);

    // A joint's neighbour to the west leads to the joint before it, and one to the north to its column's latest.
    DisjointSets sets(count_of(cells));
    std::vector<std::int32_t> latest(inside.width());
    Regions regions{0, std::vector<std::int32_t>(probes.size() + 1)};
    std::size_t probe = 0;
    for (std::int32_t joint = 0; joint < count_of(cells); ++joint) {
        const Point cell = cells[joint];
        const BitGrid::Spot spot = inside.spot(cell);
        const bool west = (inside.west(spot.word) >> spot.bit & 1) != 0;
        const bool north = inside.at(spot.north());
        const std::array<std::int32_t, 4> parents{joint, latest[cell.x], joint - 1, joint - 1};
        const int sides = 2 * static_cast<int>(west) + static_cast<int>(north);
        sets.put_under(joint, parents[sides]);
        if (sides == 3) sets.join(joint, latest[cell.x]);
        latest[cell.x] = joint;
        regions.of_probes[probe] = joint;
        if (probe < probes.size())
            probe += static_cast<std::size_t>(std::bit_cast<std::uint64_t>(probes[probe]) ==
                                              std::bit_cast<std::uint64_t>(cell));
    }
    regions.of_probes.pop_back();
    regions.count = sets.set_count();
    const std::vector<std::int32_t> numbers = sets.set_numbers();
    for (std::int32_t& region : regions.of_probes) region = numbers[region];
    return regions;
}

Grid<std::int32_t> walking_distances(const BitGrid& inside, Point origin) {
    return walking_distances(inside, std::vector<Point>(1, origin));
}

Grid<std::int32_t> walking_distances(const BitGrid& inside, std::vector<Point> origins) {
    Grid<std::int32_t> steps(inside.width(), inside.height(), -1);
    std::vector<Point> frontier = std::move(origins);
    std::vector<Point> beyond;
    for (const Point origin : frontier) steps[origin] = 0;
    for (std::int32_t walked = 1; !frontier.empty(); ++walked) {
        for (const Point cell : frontier) {
            for (const Point step : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
                if (!inside.at(cell + step) || steps[cell + step] >= 0) continue;
                steps[cell + step] = walked;
                beyond.push_back(cell + step);
            }
        }
        frontier.swap(beyond);
        beyond.clear();
    }
    return steps;
}

}  // namespace stagesmith
