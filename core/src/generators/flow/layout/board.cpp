#include "generators/flow/layout/board.hpp"

namespace stagesmith::flow {

void Board::clear() {
    if (taken_.width() == 0) taken_.reset(area.end_x() + area.x, area.end_y() + area.y);
    if (!written_.empty()) taken_.clear(written_);
    written_ = {};
}

bool Board::fits(const OrientedShape& shape, Point origin) const {
    const Rect box = shape.halo_box.moved(origin);
    const Bits* rows = shape.halo.data();
    for (std::int32_t x = box.x; x < box.end_x(); x += 64, rows += box.height) {
        const Bits* left = taken_.words() + taken_.word_at({x, box.y});
        const Bits* right = taken_.words() + taken_.word_at({x + 64, box.y});
        const int shift = x & 63;
        Bits overlap = 0;
        for (std::int32_t y = 0; y < box.height; ++y)
            overlap |= (left[y] >> shift | right[y] << 1 << (63 - shift)) & rows[y];
        if (overlap != 0) return false;
    }
    return true;
}

Bits Board::empty_lines(Rect cells, bool columns) const {
    const Bits* left = taken_.words() + taken_.word_at(cells.origin());
    const Bits* right = taken_.words() + taken_.word_at(cells.origin() + Point{64, 0});
    const int shift = cells.x & 63;
    const auto row = [&](std::int32_t y) {
        return (left[y] >> shift | right[y] << 1 << (63 - shift)) & low_bits(cells.width);
    };
    Bits found = 0;
    for (std::int32_t y = 0; y < cells.height; ++y) found |= columns ? row(y) : static_cast<Bits>(row(y) != 0) << y;
    return ~found & low_bits(columns ? cells.width : cells.height);
}

bool Board::has_space_beyond(const DoorRun& door, std::int32_t length, std::int32_t side) const {
    const Point out = step_towards(door.facing);
    const Point along = grid::step_along(door.facing);
    const auto opening = static_cast<std::int32_t>(door.opening.area());
    side = std::max(side, opening);
    // Lines run outwards from the wall, and are counted from the furthest that the square's own wall can lie.
    const std::int32_t margin = side - opening + 1;
    if (door.slack + opening + 2 * margin > 64 || length + side > 60) return true;
    const Rect wall = door.stretch().moved(along * -margin).joined(door.stretch().moved(along * margin));
    const auto starts_of_gaps = [&](std::int32_t first, std::int32_t last, std::int32_t width) {
        const Bits empty =
            empty_lines(wall.moved(out * first).joined(wall.moved(out * last)), grid::is_upright(door.facing));
        Bits starts = empty;
        for (std::int32_t line = 1; line < width; ++line) starts &= empty >> line;
        return starts;
    };
    const Bits squares = starts_of_gaps(length, length + side + 1, side + 2);
    if (squares == 0) return false;
    Bits slides = 0;
    for (std::int32_t offset = 0; offset < margin; ++offset) slides |= squares >> offset;
    if (length > 0) slides &= starts_of_gaps(0, length, opening + 2) >> (margin - 1);
    return (slides & low_bits(door.slack + 1)) != 0;
}

void Board::flip(const OrientedShape& shape, Point origin) {
    const Rect box = shape.halo_box.moved(origin);
    const Bits* rows = shape.core.data();
    for (std::int32_t x = box.x; x < box.end_x(); x += 64, rows += box.height) {
        Bits* left = &taken_[taken_.word_at({x, box.y})];
        Bits* right = &taken_[taken_.word_at({x + 64, box.y})];
        const int shift = x & 63;
        for (std::int32_t y = 0; y < box.height; ++y) left[y] ^= rows[y] << shift;
        for (std::int32_t y = 0; y < box.height; ++y) right[y] ^= rows[y] >> 1 >> (63 - shift);
    }
}

void Board::add(const OrientedShape& shape, Point origin) {
    flip(shape, origin);
    written_ = written_.empty() ? shape.box.moved(origin) : written_.joined(shape.box.moved(origin));
}

void Board::add(const Route& route) {
    for (const RouteEnd& end : route.ends) taken_.set(end.opening);
    for (const Rect leg : route.legs()) taken_.set(leg);
    written_ = written_.joined(route.box());
}

void Board::remove(const Route& route) {
    for (const RouteEnd& end : route.ends) taken_.clear(end.opening);
    for (const Rect leg : route.legs()) taken_.clear(leg);
}

}  // namespace stagesmith::flow
