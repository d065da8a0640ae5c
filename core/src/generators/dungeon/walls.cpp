#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

/// Three rows of yes-or-no cells, padded so that the grid's edge needs no special case. Its loops have no branches,
/// so the compiler can work on many cells at once.
class Window {
public:
    explicit Window(std::int32_t width) : width_(width), rows_(width + 2, 3) {}

    /// Slides down, taking in `row`, or a row of noes when it is null.
    template <class Test>
    void push(const Cell* row, Test test) {
        newest_ = (newest_ + 1) % 3;
        std::uint8_t* into = rows_.row(newest_) + 1;
        if (row) {
            std::transform(row, row + width_, into,
                           [test](Cell cell) { return static_cast<std::uint8_t>(test(cell) ? 0xFF : 0); });
        } else {
            std::fill_n(into, width_, 0);
        }
    }

    /// The eight-neighbour mask of each cell in the middle row.
    void masks(std::uint8_t* out) const {
        const std::uint8_t* above = rows_.row((newest_ + 1) % 3) + 1;
        const std::uint8_t* middle = rows_.row((newest_ + 2) % 3) + 1;
        const std::uint8_t* below = rows_.row(newest_) + 1;
        const std::int32_t width = width_;
        for (std::int32_t x = 0; x < width; ++x) {
            out[x] = static_cast<std::uint8_t>((above[x] & 1) | (above[x + 1] & 2) | (middle[x + 1] & 4) |
                                               (below[x + 1] & 8) | (below[x] & 16) | (below[x - 1] & 32) |
                                               (middle[x - 1] & 64) | (above[x - 1] & 128));
        }
    }

private:
    std::int32_t width_;
    std::int32_t newest_ = 0;
    Grid<std::uint8_t> rows_;
};

/// Calls `visit(y)` for each row, with `masks` holding its cells' neighbours that pass `test`.
template <class Test, class Visit>
void for_each_row(const Grid<Cell>& cells, Test test, Grid<std::uint8_t>& masks, Visit visit) {
    Window window(cells.width());
    window.push(cells.row(0), test);
    for (std::int32_t y = 0; y < cells.height(); ++y) {
        window.push(y + 1 < cells.height() ? cells.row(y + 1) : nullptr, test);
        window.masks(masks.row(y % masks.height()));
        visit(y);
    }
}

/// Clears each corner bit that lacks either of its edges.
constexpr std::uint8_t blob_mask(std::uint8_t mask) {
    const unsigned edges = mask & 0x55U;
    return static_cast<std::uint8_t>(edges | (mask & edges << 1 & (edges >> 1 | edges << 7)));
}

/// The mask's edges as four bits: north 1, east 2, south 4 and west 8.
constexpr int arms_of(std::uint8_t mask) {
    return (mask & 1) | (mask >> 1 & 2) | (mask >> 2 & 4) | (mask >> 3 & 8);
}

void trace_walls(Trace& trace, const Floor& floor) {
    constexpr std::array roles{Role::Rock, Role::Wall, Role::Floor, Role::Corridor, Role::Doorway};
    Grid<std::uint8_t> tiles(floor.cells.width(), floor.cells.height());
    std::transform(floor.cells.cells().begin(), floor.cells.cells().end(), tiles.row(0),
                   [&](Cell cell) { return static_cast<std::uint8_t>(roles[static_cast<int>(cell)]); });
    trace.step("Turned the {} rock cells that touch an open cell into walls.", floor.walls.size());
    trace.replace_plane(static_cast<int>(Layer::Tiles), Plane::Kind::Roles, std::move(tiles));

    Grid<std::uint8_t> joints(floor.cells.width(), floor.cells.height());
    for (const Wall& wall : floor.walls)
        joints[wall.cell] = static_cast<std::uint8_t>(Plane::joint | arms_of(wall.mask));
    trace.step("Chose a piece and a rotation for each wall, from its neighbours.");
    trace.replace_plane(static_cast<int>(Layer::WallPieces), Plane::Kind::Joints, std::move(joints));
}

}  // namespace

WallPiece wall_piece(std::uint8_t mask) {
    // Each piece's arms when it faces north, in the order of Piece.
    constexpr std::array shapes{0b0000, 0b0001, 0b0101, 0b0011, 0b0111, 0b1111};
    for (int piece = 0; piece < count_of(shapes); ++piece) {
        for (int turns = 0; turns < 4; ++turns) {
            const int turned = (shapes[piece] << turns | shapes[piece] >> (4 - turns)) & 15;
            if (turned == arms_of(mask)) return {static_cast<Piece>(piece), all_facings[turns]};
        }
    }
    return {};
}

void raise_walls(Site& site) {
    Grid<Cell>& cells = site.floor.cells;
    const std::int32_t width = cells.width();
    Grid<std::uint8_t>& open_masks = site.buffers.inside;
    if (open_masks.bounds() != cells.bounds()) open_masks.reset(width, cells.height());

    std::size_t wall_count = 0;
    for_each_row(
        cells, [](Cell cell) { return is_open(cell); }, open_masks,
        [&](std::int32_t y) {
            Cell* row = cells.row(y);
            const std::uint8_t* open = open_masks.row(y);
            std::uint16_t raised = 0;
            for (std::int32_t x = 0, end = width; x < end; ++x) {
                const auto rises = static_cast<std::uint8_t>((row[x] == Cell::Rock ? 1 : 0) & (open[x] != 0 ? 1 : 0));
                row[x] = static_cast<Cell>(static_cast<std::uint8_t>(row[x]) | rises);
                raised += rises;
            }
            wall_count += raised;
        });

    std::vector<Wall>& walls = site.floor.walls;
    walls.resize(wall_count);
    Wall* next = walls.data();
    Grid<std::uint8_t> masks(width, 1);
    std::vector<std::uint16_t> columns(width + 1);
    for_each_row(
        cells, [](Cell cell) { return cell == Cell::Wall; }, masks,
        [&](std::int32_t y) {
            const Cell* row = cells.row(y);
            const std::uint8_t* open = open_masks.row(y);
            // Every column is written to the next free slot, and only a wall moves the slot on: no branch to
            // mispredict.
            std::uint16_t* found = columns.data();
            for (std::int32_t x = 0, end = width; x < end; ++x) {
                *found = static_cast<std::uint16_t>(x);
                found += row[x] == Cell::Wall ? 1 : 0;
            }
            for (const std::uint16_t x : std::span(columns.data(), found))
                *next++ = {y * width + x, blob_mask(masks[x]), open[x]};
        });

    if (site.job.trace) trace_walls(*site.job.trace, site.floor);
}

}  // namespace stagesmith::dungeon
