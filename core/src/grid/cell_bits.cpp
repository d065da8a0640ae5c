#include "grid/cell_bits.hpp"

#include <stagesmith/base/hash.hpp>

#include <array>
#include <cstring>

namespace stagesmith::grid {
namespace {

static_assert(std::endian::native == std::endian::little, "eight cells are read as one number, the first lowest");
static_assert(static_cast<int>(Cell::Wall) == 1 && static_cast<int>(Cell::Floor) == 2 &&
              static_cast<int>(Cell::Corridor) == 3 && static_cast<int>(Cell::Doorway) == 4 &&
              static_cast<int>(Cell::Pit) == 5);

/// The lowest bit of each of eight bytes, side by side.
constexpr Bits lowest_of_bytes(std::uint64_t bytes) {
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

/// For each of the three bits in a cell's value, which of up to 64 cells have it.
std::array<Bits, 3> bit_planes(const Cell* cells, std::int32_t count) {
    std::array<std::uint64_t, 8> groups{};
    count == 64 ? std::memcpy(groups.data(), cells, 64) : std::memcpy(groups.data(), cells, count);
    std::array<Bits, 3> planes{};
    if ((groups[0] | groups[1] | groups[2] | groups[3] | groups[4] | groups[5] | groups[6] | groups[7]) == 0)
        return planes;
    for (int group = 0; group < 8; ++group) {
        for (int bit = 0; bit < 3; ++bit) planes[bit] |= lowest_of_bytes(groups[group] >> bit) << 8 * group;
    }
    return planes;
}

}  // namespace

void CellBits::read(const Grid<Cell>& cells) {
    for (BitGrid* grid : {&walls, &floors, &pits, &passages, &doorways}) grid->reset(cells.width(), cells.height());
    walls.for_each_word_by_rows([&](BitGrid::Word word, Point first) {
        const auto [ones, twos, fours] = bit_planes(&cells[first], std::min(64, cells.width() - first.x));
        if ((ones | twos | fours) == 0) return;
        walls[word] = ones & ~twos & ~fours;
        floors[word] = twos & ~ones;
        pits[word] = fours & ones;
        doorways[word] = fours & ~ones;
        passages[word] = (ones & twos) | (fours & ~ones);
    });
}

std::uint64_t hash_of(const CellBits& cells) {
    Hash hash;
    hash.add(Point{cells.walls.width(), cells.walls.height()});
    cells.walls.for_each_word_by_rows([&](BitGrid::Word word, Point first) {
        const std::array kinds{cells.walls[word], cells.floors[word], cells.pits[word], cells.passages[word]};
        if ((kinds[0] | kinds[1] | kinds[2] | kinds[3]) == 0) return;
        hash.add(first);
        for (const Bits bits : kinds) hash.add(static_cast<std::int64_t>(bits));
    });
    return hash.value();
}

}  // namespace stagesmith::grid
