#include "base/enum_table.hpp"
#include "grid/layout.hpp"

namespace stagesmith::grid {
namespace {

// Three cells over each other are held in a byte: from the top, which are walls in bits 0 to 2, and which are open in
// bits 3 to 5.
constexpr unsigned open_shift = 3;

/// For the column to a cell's west, its own, and the one to its east: the bits that the column allows in the cell's
/// two masks, the wall mask lowest. A bit is set when all three allow it.
constexpr std::array<std::array<unsigned, 64>, 3> allowed = [] {
    constexpr std::array<Point, 8> compass{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};
    std::array<std::array<unsigned, 64>, 3> tables{};
    for (int column = 0; column < 3; ++column) {
        for (unsigned cells = 0; cells < 64; ++cells) {
            const auto allows = [&](int way, unsigned shift) {
                return compass[way % 8].x != column || (cells >> (shift + compass[way % 8].y) & 1) != 0;
            };
            for (int way = 0; way < 8; ++way) {
                // A corner of the wall mask counts only with both of its edges.
                const bool wall = allows(way, 0) && (way % 2 == 0 || (allows(way - 1, 0) && allows(way + 1, 0)));
                tables[column][cells] |= ((wall ? 1U : 0U) | (allows(way, open_shift) ? 256U : 0U)) << way;
            }
        }
    }
    return tables;
}();

/// Moves each column down a row, on to `row`. The compiler does many at once.
void slide_down(std::span<std::uint8_t> columns, const Cell* row) {
    std::transform(columns.begin(), columns.end(), row, columns.begin(), [](std::uint8_t column, Cell cell) {
        const std::uint8_t wall = cell == Cell::Wall ? 4 : 0;
        const std::uint8_t open = cell > Cell::Wall ? 4 << open_shift : 0;
        return static_cast<std::uint8_t>((column >> 1 & 0b011011) | wall | open);
    });
}

/// `west` is the column to the west of the word's first cell, which is cell `first` of the grid.
Wall* add_walls(Bits word, const std::uint8_t* west, std::size_t first, Wall* next) {
    for (; word != 0; word &= word - 1) {
        const std::size_t bit = static_cast<unsigned>(std::countr_zero(word));
        const unsigned masks = allowed[0][west[bit]] & allowed[1][west[bit + 1]] & allowed[2][west[bit + 2]];
        *next++ = {static_cast<std::int32_t>(first + bit), static_cast<std::uint8_t>(masks),
                   static_cast<std::uint8_t>(masks >> 8)};
    }
    return next;
}

}  // namespace

void list_walls(const BitGrid& walls, const Grid<Cell>& cells, std::vector<Wall>& list) {
    std::size_t count = 0;
    walls.for_each_word([&](BitGrid::Word word) { count += count_bits(walls[word]); });
    list.reserve(count);
    const std::int32_t width = cells.width();
    const std::vector<Cell> below_the_grid(width, Cell::Rock);
    std::vector<std::uint8_t> padded(width + 2);
    const std::span<std::uint8_t> columns(padded.data() + 1, width);
    std::vector<Wall> row(width);
    slide_down(columns, cells.row(0));
    for (std::int32_t y = 0; y < cells.height(); ++y) {
        slide_down(columns, y + 1 < cells.height() ? cells.row(y + 1) : below_the_grid.data());
        Wall* next = row.data();
        for (std::int32_t x = 0; x < width; x += 64) {
            next = add_walls(walls[walls.word_at({x, y})], padded.data() + x, y * width + x, next);
        }
        list.insert(list.end(), row.data(), next);
    }
}

WallPiece wall_piece(std::uint8_t mask) {
    constexpr EnumTable<Piece::Cross, int> arms_facing_north{{Piece::Post, 0b0000},     {Piece::End, 0b0001},
                                                             {Piece::Straight, 0b0101}, {Piece::Corner, 0b0011},
                                                             {Piece::Junction, 0b0111}, {Piece::Cross, 0b1111}};
    for (int piece = 0; piece <= static_cast<int>(Piece::Cross); ++piece) {
        const int arms = arms_facing_north[static_cast<Piece>(piece)];
        for (int turns = 0; turns < 4; ++turns) {
            if (((arms << turns | arms >> (4 - turns)) & 15) == arms_of(mask))
                return {static_cast<Piece>(piece), all_facings[turns]};
        }
    }
    return {};
}

void build_walls(Floor& floor) {
    const Rect bounds = floor.cells.bounds();
    BitGrid walls;
    walls.reset(bounds.width, bounds.height);
    for_each_cell(bounds, [&](Point cell) {
        if (floor.cells[cell] == Cell::Wall) walls.set(cell);
        if (floor.cells[cell] <= Cell::Wall) return;
        for_each_cell(cell_at(cell).grown(1).clipped(bounds), [&](Point neighbour) {
            if (floor.cells[neighbour] != Cell::Rock) return;
            floor.cells[neighbour] = Cell::Wall;
            walls.set(neighbour);
        });
    });
    floor.walls.clear();
    list_walls(walls, floor.cells, floor.walls);
}

}  // namespace stagesmith::grid
