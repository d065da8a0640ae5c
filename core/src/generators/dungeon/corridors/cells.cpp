#include "generators/dungeon/corridors/cells.hpp"

#include <cstring>

namespace stagesmith::dungeon {
namespace {

// A cell's three bits: a wall has the first, a room's floor the second, a corridor both, and a doorway the third.
static_assert(static_cast<int>(Cell::Wall) == 1 && static_cast<int>(Cell::Floor) == 2 &&
              static_cast<int>(Cell::Corridor) == 3 && static_cast<int>(Cell::Doorway) == 4);

/// The most that a narrowed corridor is widened by, and then its wall.
constexpr std::int32_t furthest_from_a_route = 4;

/// For each eight bits, eight bytes that are each 0 or 1, in memory's order.
constexpr std::array<std::uint64_t, 256> spread = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
        std::array<std::uint8_t, 8> bytes{};
        for (std::size_t bit = 0; bit < bytes.size(); ++bit) bytes[bit] = bits >> bit & 1;
        table[bits] = std::bit_cast<std::uint64_t>(bytes);
    }
    return table;
}();

void store(std::uint64_t bytes, Cell* into, std::size_t count) {
    std::memcpy(into, &bytes, count);
}

/// From 64 bytes below 16, one bit of each: that of byte 8g + i goes to 8i + g.
Bits gather(const std::array<std::uint64_t, 8>& bytes, int bit) {
    Bits bits = 0;
    for (int group = 0; group < 4; ++group)
        bits |= ((bytes[group] | bytes[group + 4] << 4) >> bit & 0x1111111111111111) << group;
    if constexpr (std::endian::native == std::endian::big) {
        auto rows = std::bit_cast<std::array<std::uint8_t, 8>>(bits);
        std::reverse(rows.begin(), rows.end());
        bits = std::bit_cast<Bits>(rows);
    }
    return bits;
}

/// Takes bit 8i + g to 8g + i.
constexpr Bits mirrored(Bits bits) {
    const auto swap = [&bits](int by, Bits which) {
        const Bits differing = (bits ^ bits >> by) & which;
        bits ^= differing ^ differing << by;
    };
    swap(7, 0x00AA00AA00AA00AA);
    swap(14, 0x0000CCCC0000CCCC);
    swap(28, 0x00000000F0F0F0F0);
    return bits;
}

}  // namespace

void write_cells(const CarveGrid& carved, const BitGrid& walls, std::span<const Doorway> doorways, Grid<Cell>& cells) {
    cells.reset(walls.width(), walls.height());
    walls.for_each_word_by_rows([width = cells.width(), count = count_of(cells.cells()), start = cells.row(0),
                                 passages = carved.passages.words(), room_walls = carved.room_walls.words(),
                                 floor = carved.floor.words(), wall = walls.words()](BitGrid::Word word, Point origin) {
        const Bits corridor = passages[word] & ~room_walls[word];
        const Bits ones = wall[word] | corridor;
        const Bits twos = floor[word] | corridor;
        const auto eight = [&](int group) {
            return spread[ones >> (8 * group) & 0xFF] + 2 * spread[twos >> (8 * group) & 0xFF];
        };
        const std::int32_t first = rank_of(origin, width);
        if (origin.x + 64 <= width) {
            for (int group = 0; group < 8; ++group) store(eight(group), start + first + 8 * group, 8);
            return;
        }
        // What runs past the row's end is written over by the next row.
        for (int group = 0; origin.x + 8 * group < width; ++group) {
            const std::int32_t at = first + 8 * group;
            at + 8 <= count ? store(eight(group), start + at, 8) : store(eight(group), start + at, count - at);
        }
    });
    for (const Doorway& doorway : doorways) {
        cells[doorway.area.origin()] = Cell::Doorway;
        if (doorway.area.width + doorway.area.height > 2) cells.fill(doorway.area, Cell::Doorway);
    }
}

std::int32_t count_doorway_cells(const Grid<Cell>& cells) {
    std::int32_t count = 0;
    // In batches that a byte can count, so that the compiler does sixteen at once.
    for (std::span<const Cell> left = cells.cells(); !left.empty();) {
        const std::span<const Cell> batch = left.first(std::min<std::size_t>(240, left.size()));
        std::uint8_t in_batch = 0;
        for (const Cell cell : batch) in_batch = static_cast<std::uint8_t>(in_batch + (cell == Cell::Doorway ? 1 : 0));
        count += in_batch;
        left = left.subspan(batch.size());
    }
    return count;
}

void read_cells(const Grid<Cell>& cells, CellMasks& masks) {
    for (BitGrid* grid : {&masks.floor, &masks.corridor, &masks.wall}) grid->resize(cells.width(), cells.height());
    masks.floor.for_each_word_by_rows([&, width = cells.width(), first = cells.row(0), ones = &masks.wall[0],
                                       twos = &masks.floor[0]](BitGrid::Word word, Point origin) {
        std::array<std::uint64_t, 8> bytes{};
        const Cell* from = first + rank_of(origin, width);
        // Past the row's end lies the next row, which is cheaper to read and then leave out than to stop short of.
        if (rank_of(origin, width) + 64 <= count_of(cells.cells())) {
            std::memcpy(bytes.data(), from, sizeof bytes);
        } else {
            std::memcpy(bytes.data(), from, std::min(64, width - origin.x));
        }
        ones[word] = gather(bytes, 0);
        twos[word] = gather(bytes, 1);
    });
    for (std::int32_t x = 0; x < cells.width(); x += 64) {
        const Bits in_grid = low_bits(std::min(64, cells.width() - x));
        const BitGrid::Word top = masks.floor.word_at({x, 0});
        for (BitGrid::Word word = top, end = top + cells.height(); word < end; ++word) {
            const Bits ones = mirrored(masks.wall[word]) & in_grid;
            const Bits twos = mirrored(masks.floor[word]) & in_grid;
            masks.wall[word] = ones & ~twos;
            masks.floor[word] = twos & ~ones;
            masks.corridor[word] = ones & twos;
        }
    }
}

Grid<std::uint8_t> paint_cells(const Floor& floor, int (*of_room)(const Room&),
                               int (*of_edge)(const Floor&, const Edge&)) {
    Grid<std::uint8_t> painted(floor.cells.width(), floor.cells.height());
    const auto paint = [&](Rect area, int number) {
        painted.fill(area.clipped(painted.bounds()), static_cast<std::uint8_t>(number + 1));
    };
    // Each pass overwrites the last, so the nearest wins, and of corridors that share a cell, the first carved.
    for (const std::int32_t margin : {furthest_from_a_route, 1, 0}) {
        for (std::int32_t id = count_of(floor.edges) - 1; id >= 0; --id) {
            const Edge& edge = floor.edges[id];
            const std::span<const Point> route = floor.route_of(edge);
            for (std::size_t leg = 1; leg < route.size(); ++leg)
                paint(swept(route[leg - 1], route[leg], edge.width).grown(margin), of_edge(floor, edge));
        }
    }
    for (const Room& room : floor.rooms) paint(room.area.grown(1), of_room(room));
    std::transform(floor.cells.cells().begin(), floor.cells.cells().end(), painted.row(0), painted.row(0),
                   [](Cell cell, std::uint8_t number) { return cell == Cell::Rock ? std::uint8_t{0} : number; });
    return painted;
}

Grid<std::uint8_t> cell_themes(const Floor& floor) {
    return paint_cells(
        floor, [](const Room& room) -> int { return room.theme; },
        [](const Floor& /*floor*/, const Edge& edge) -> int { return edge.theme; });
}

}  // namespace stagesmith::dungeon
