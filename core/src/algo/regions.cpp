#include "algo/regions.hpp"

#include <bit>

namespace stagesmith {
namespace {

/// Packs up to 64 cells, each 0 or 1, into bits, the first cell lowest.
std::uint64_t pack(const std::uint8_t* cells, std::int32_t count) {
    std::uint64_t bits = 0;
    std::int32_t done = 0;
    for (; done + 8 <= count; done += 8) {
        std::uint64_t eight = 0;
        for (int i = 0; i < 8; ++i) eight |= std::uint64_t{cells[done + i]} << (8 * i);
        // The multiplication gathers the low bit of each byte in the top byte.
        bits |= (eight * 0x0102040810204080 >> 56) << done;
    }
    for (; done < count; ++done) bits |= std::uint64_t{cells[done]} << done;
    return bits;
}

}  // namespace

void Regions::add_row(const std::uint8_t* row, std::int32_t width) {
    std::uint64_t carry = 0;
    for (std::int32_t x = 0; x <= width; x += 64) {
        const std::uint64_t bits = pack(row + x, std::min(64, width - x));
        for (std::uint64_t changes = bits ^ (bits << 1 | carry); changes != 0; changes &= changes - 1) {
            edges_.push_back(x + std::countr_zero(changes));
        }
        carry = bits >> 63;
    }
    first_runs_.push_back(id_limit());
}

void Regions::find(const Grid<std::uint8_t>& inside) {
    edges_.clear();
    first_runs_.assign(1, 0);
    for (std::int32_t y = 0; y < inside.height(); ++y) add_row(inside.row(y), inside.width());

    sets_.reset(id_limit());
    for (std::int32_t y = 1; y < inside.height(); ++y) {
        std::int32_t upper = first_runs_[y - 1];
        std::int32_t lower = first_runs_[y];
        while (upper < first_runs_[y] && lower < first_runs_[y + 1]) {
            const std::int32_t upper_end = edges_[2 * upper + 1];
            const std::int32_t lower_end = edges_[2 * lower + 1];
            if (edges_[2 * upper] < lower_end && edges_[2 * lower] < upper_end) sets_.join(upper, lower);
            upper += upper_end <= lower_end ? 1 : 0;
            lower += lower_end <= upper_end ? 1 : 0;
        }
    }
}

std::int32_t Regions::at(Point cell) {
    const auto row_begin = edges_.begin() + 2 * first_runs_[cell.y];
    const auto row_end = edges_.begin() + 2 * first_runs_[cell.y + 1];
    const auto passed = static_cast<std::int32_t>(std::upper_bound(row_begin, row_end, cell.x) - edges_.begin());
    return passed % 2 == 1 ? sets_.root(passed / 2) : -1;
}

Grid<std::int32_t> walking_distances(const Grid<std::uint8_t>& inside, Point origin) {
    Grid<std::int32_t> steps(inside.width(), inside.height(), -1);
    std::vector<std::int32_t> queue{inside.index(origin)};
    steps[origin] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const std::int32_t cell = queue[head];
        for (const std::int32_t next : {cell - 1, cell + 1, cell - inside.width(), cell + inside.width()}) {
            if (!inside[next] || steps[next] >= 0) continue;
            steps[next] = steps[cell] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

}  // namespace stagesmith
