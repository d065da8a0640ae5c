#include "generators/dungeon/ground.hpp"

namespace stagesmith::dungeon {

void Ground::reset(std::int32_t width, std::int32_t height) {
    floor.reset(width, height);
    for (BitGrid* grid : {&room_walls, &dug}) grid->resize(width, height);
    for (BitGrid& grid : bars_) grid.resize(width, height);
}

void Ground::index_rooms(std::span<const Room> rooms) {
    rooms_.reset(floor.width(), floor.height());
    for (std::int32_t id = 0; id < count_of(rooms); ++id) rooms_.add(rooms[id].area, id);
}

void Ground::lay_rooms(std::span<const Room> rooms) {
    for (const Room& room : rooms) floor.set(room.area);
    // A wall above or below a floor bars the x axis, and one beside a floor the y axis. A corner bars both.
    BitGrid& above_or_below = dug;
    BitGrid& beside = room_walls;
    floor.for_each_word(
        [&](BitGrid::Word word) { above_or_below[word] = (floor.north(word) | floor.south(word)) & ~floor[word]; });
    floor.for_each_word([&](BitGrid::Word word) { beside[word] = floor.across(word) & ~floor[word]; });
    floor.for_each_word([&](BitGrid::Word word) { bars_[0][word] = above_or_below.across(word); });
    floor.for_each_word(
        [&](BitGrid::Word word) { bars_[1][word] = beside.north(word) | beside[word] | beside.south(word); });
    floor.for_each_word([&](BitGrid::Word word) { room_walls[word] = bars_[0][word] | bars_[1][word]; });
    dug.reset(floor.width(), floor.height());
}

void Ground::seal(Rect room, bool sealed) {
    for (BitGrid& grid : bars_) sealed ? grid.set(room) : grid.clear(room);
}

}  // namespace stagesmith::dungeon
