#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

/// A level's bosses share one position after all its other rooms, whatever its length.
constexpr std::int32_t boss_position = most_rooms_in_a_level - 1;

std::vector<std::string> prototype_ids(const Preset& preset) {
    std::vector<std::string> ids;
    if (!preset.rooms.library) return ids;
    for (const Prototype& room : *preset.rooms.library) ids.push_back(room.id);
    return ids;
}

std::string position_name(std::int32_t position) {
    const std::int32_t in_level = position % most_rooms_in_a_level;
    return text("level {}, {}", position / most_rooms_in_a_level + 1,
                in_level == boss_position ? "boss" : text("room {}", in_level + 1));
}

}  // namespace

void tally_content(const Run& run, Tally& into) {
    const std::size_t about = run.levels.size() * run.levels.front().rooms.size() * 2;
    into.parts.reserve(about);
    into.curve.reserve(about);
    for (std::int32_t order = 0; order < count_of(run.levels); ++order) {
        const std::vector<Room>& rooms = run.levels[order].rooms;
        for (std::int32_t position = 0; position < count_of(rooms); ++position) {
            const Room& room = rooms[position];
            into.parts.push_back(room.prototype);
            // Rooms without a fight would pull every band down to 0.
            if (room.difficulty.pressure == 0) continue;
            into.curve.emplace_back(
                order * most_rooms_in_a_level + (room.type == RoomType::Boss ? boss_position : position),
                room.difficulty.pressure);
        }
    }
}

const Survey& survey() {
    static const Survey described{"prototypes", "pressure", prototype_ids, position_name, "Library rooms"};
    return described;
}

}  // namespace stagesmith::run
