#pragma once

#include "algo/bit_grid.hpp"

#include <array>
#include <cstring>

namespace stagesmith::dungeon {

/// Finds the room that a floor cell belongs to. It holds an id for each 2 by 2 cells, which no two rooms can share.
class RoomIndex {
public:
    /// Rows that are `span` or more apart may share their place. So a sweep down a large grid, which adds rooms just
    /// ahead of its questions, can use a small index that stays in the cache.
    void reset(std::int32_t width, std::int32_t span) {
        stride_ = width / 2 + 1;
        row_mask_ = static_cast<std::int32_t>(std::bit_ceil(static_cast<std::uint32_t>(span / 2 + 1))) - 1;
        ids_.resize(static_cast<std::size_t>(stride_) * (row_mask_ + 1));
    }

    void add(Rect room, std::int32_t id) {
        const Point first{room.x >> 1, room.y >> 1};
        const Point size = Point{(room.end_x() + 1) >> 1, (room.end_y() + 1) >> 1} - first;
        const auto row = [column = ids_.data() + first.x, top = first.y, stride = stride_,
                          mask = row_mask_](std::ptrdiff_t y) { return column + ((top + y) & mask) * stride; };
        if (std::max(size.x, size.y) > 6) {
            for (std::int32_t y = 0; y < size.y; ++y) std::fill_n(row(y), size.x, id);
            return;
        }
        cover<2>(size.y, [&, pair = std::array{id, id}](std::ptrdiff_t y) {
            for (const std::int32_t x : {0, size.x / 2 - 1, size.x - 2})
                std::memcpy(row(y) + x, pair.data(), sizeof pair);
        });
    }

    /// `cell` must be the floor of a room that has been added.
    std::int32_t at(Point cell) const { return ids_[(cell.y >> 1 & row_mask_) * stride_ + (cell.x >> 1)]; }

private:
    std::int32_t stride_ = 0;
    std::int32_t row_mask_ = 0;
    std::vector<std::int32_t> ids_;
};

}  // namespace stagesmith::dungeon
