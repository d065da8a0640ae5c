#pragma once

#include <stagesmith/base/geometry.hpp>

#include <bit>
#include <vector>

namespace stagesmith {

/// Finds the points near a place, in a time that does not grow with how many there are. Ids count from 0 as points are
/// added.
class SpatialHash {
public:
    /// `reach` is the furthest that any_near() must look.
    void reset(std::int32_t reach, std::int32_t expected_count) {
        // With cells twice the reach, a search covers two of them each way at most.
        reach_ = reach;
        shift_ = static_cast<int>(std::bit_width(static_cast<std::uint32_t>(2 * reach)));
        heads_.assign(std::bit_ceil(static_cast<std::uint32_t>(4 * expected_count + 16)), -1);
        entries_.clear();
    }

    void add(Point point) {
        const std::size_t slot = slot_of(point.x >> shift_, point.y >> shift_);
        entries_.push_back({slot, heads_[slot]});
        heads_[slot] = size() - 1;
    }

    /// Forgets all but the first `count` points.
    void truncate(std::int32_t count) {
        for (; size() > count; entries_.pop_back()) heads_[entries_.back().slot] = entries_.back().next;
    }

    std::int32_t size() const { return count_of(entries_); }

    /// The first id that `test` is true for, or -1. It is offered every point within reach, some others, and some
    /// twice.
    template <class Test>
    std::int32_t any_near(Point point, Test test) const {
        for (std::int32_t y = (point.y - reach_) >> shift_; y <= (point.y + reach_) >> shift_; ++y) {
            for (std::int32_t x = (point.x - reach_) >> shift_; x <= (point.x + reach_) >> shift_; ++x) {
                for (std::int32_t id = heads_[slot_of(x, y)]; id >= 0; id = entries_[id].next) {
                    if (test(id)) return id;
                }
            }
        }
        return -1;
    }

private:
    struct Entry {
        std::size_t slot = 0;
        std::int32_t next = -1;
    };

    std::size_t slot_of(std::int32_t x, std::int32_t y) const {
        const std::uint64_t mixed =
            static_cast<std::uint64_t>(x) * 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(y) * 0xc2b2ae3d27d4eb4f;
        return static_cast<std::size_t>(mixed >> 32) & (heads_.size() - 1);
    }

    std::int32_t reach_ = 0;
    int shift_ = 0;
    std::vector<std::int32_t> heads_;
    std::vector<Entry> entries_;
};

}  // namespace stagesmith
