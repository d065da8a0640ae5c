#include "generators/dungeon/corridors/carve_grid.hpp"

namespace stagesmith::dungeon {

void CarveGrid::reset(std::int32_t width, std::int32_t height) {
    floor.reset(width, height);
    for (BitGrid* grid : {&room_walls, &passages}) grid->resize(width, height);
    for (BitGrid& grid : blocked_) grid.resize(width, height);
}

void CarveGrid::index_rooms(std::span<const Room> rooms) {
    rooms_.reset(floor.width(), floor.height());
    for (std::int32_t id = 0; id < count_of(rooms); ++id) rooms_.add(rooms[id].area, id);
}

void CarveGrid::lay_rooms(std::span<const Room> rooms) {
    for (const Room& room : rooms) floor.set(room.area);
    // A wall above or below a floor bars the x axis, and one beside a floor the y axis. A corner bars both.
    BitGrid& above_or_below = passages;
    BitGrid& beside = room_walls;
    floor.for_each_word(
        [&](BitGrid::Word word) { above_or_below[word] = (floor.north(word) | floor.south(word)) & ~floor[word]; });
    floor.for_each_word([&](BitGrid::Word word) { beside[word] = floor.across(word) & ~floor[word]; });
    floor.for_each_word([&](BitGrid::Word word) { blocked_[0][word] = above_or_below.across(word); });
    floor.for_each_word(
        [&](BitGrid::Word word) { blocked_[1][word] = beside.north(word) | beside[word] | beside.south(word); });
    floor.for_each_word([&](BitGrid::Word word) { room_walls[word] = blocked_[0][word] | blocked_[1][word]; });
    passages.reset(floor.width(), floor.height());
}

void CarveGrid::seal(Rect room, bool sealed) {
    for (BitGrid& grid : blocked_) sealed ? grid.set(room) : grid.clear(room);
}

}  // namespace stagesmith::dungeon
