#pragma once

#include "generators/flow/layout/route.hpp"
#include "generators/flow/templates/oriented_shape.hpp"

namespace stagesmith::flow {

/// The cores of the rooms that are placed, and the cells of their passages. No two of these may touch, so each cell has
/// one owner, and anything can be taken off again by itself.
class Board {
public:
    /// Where rooms and passages may lie. The cells around it can be read, and are empty.
    static constexpr Rect area{64, 64, largest_level_side, largest_level_side};

    /// Empties the board, and keeps its memory.
    void clear();

    bool is_free(Rect cells) const { return !taken_.any(cells); }
    bool fits(const OrientedShape& shape, Point origin) const;

    /// Whether, at some place of the door, a corridor of `length` steps and a square floor of `side` cells past it are
    /// free. It looks no further along the door than one word reaches, and answers true for a longer one.
    bool has_space_beyond(const DoorRun& door, std::int32_t length, std::int32_t side) const;

    void add(const OrientedShape& shape, Point origin);
    void remove(const OrientedShape& shape, Point origin) { flip(shape, origin); }
    void add(const Route& route);
    void remove(const Route& route);

private:
    /// A bit for each of the area's columns, or for each of its rows, that is empty. There may be up to 64.
    Bits empty_lines(Rect cells, bool columns) const;
    void flip(const OrientedShape& shape, Point origin);

    BitGrid taken_;
    Rect written_;  ///< Around all that has been added since the last clear().
};

}  // namespace stagesmith::flow
