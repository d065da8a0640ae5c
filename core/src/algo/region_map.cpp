#include "algo/region_map.hpp"

#include "algo/disjoint_sets.hpp"

namespace stagesmith {

void RegionMap::add_runs(const BitGrid& inside, std::int32_t y) {
    for (std::int32_t x = 0; x < inside.width(); x += 64) {
        const BitGrid::Word word = inside.word_at({x, y});
        const Bits here = inside[word];
        if (here == 0) continue;
        // A run that came in from the word before is the first to end.
        std::size_t next_to_end = runs_.size() - (here & inside.west(word) & 1);
        for_each_bit(here & ~inside.west(word), [&](std::int32_t bit) { runs_.push_back({x + bit}); });
        for_each_bit(here & ~inside.east(word), [&](std::int32_t bit) { runs_[next_to_end++].end = x + bit + 1; });
    }
    row_starts_.push_back(count_of(runs_));
}

RegionMap::RegionMap(const BitGrid& inside) {
    row_starts_.reserve(inside.height() + 1);
    runs_.reserve(std::size_t{4} * inside.height());
    for (std::int32_t y = 0; y < inside.height(); ++y) add_runs(inside, y);
    DisjointSets sets(count_of(runs_));
    for (std::int32_t y = 1; y < inside.height(); ++y) {
        std::int32_t above = row_starts_[y - 1];
        for (std::int32_t run = row_starts_[y]; run < row_starts_[y + 1]; ++run) {
            while (above < row_starts_[y] && runs_[above].end <= runs_[run].first) ++above;
            for (std::int32_t other = above; other < row_starts_[y] && runs_[other].first < runs_[run].end; ++other) {
                if (other == above) {
                    sets.put_under(run, other);
                } else {
                    sets.join(run, other);
                }
            }
        }
    }
    regions_ = sets.set_numbers();
    count_ = sets.set_count();
}

std::int32_t RegionMap::at(Point cell) const {
    if (cell.y < 0 || cell.y + 1 >= count_of(row_starts_)) return -1;
    const auto end = runs_.begin() + row_starts_[cell.y + 1];
    const auto run = std::partition_point(runs_.begin() + row_starts_[cell.y], end,
                                          [&](const Run& other) { return other.end <= cell.x; });
    return run != end && run->first <= cell.x ? regions_[run - runs_.begin()] : -1;
}

}  // namespace stagesmith
