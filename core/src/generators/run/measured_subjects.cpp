#include "generators/run/stages.hpp"

namespace stagesmith::run {
namespace {

/// In the order of play.
template <class Test>
std::vector<Subject> rooms_where(const Run& run, Test passes) {
    std::vector<Subject> found;
    for (std::int32_t level = 0; level < count_of(run.levels); ++level) {
        const std::vector<Room>& rooms = run.levels[level].rooms;
        for (std::int32_t position = 0; position < count_of(rooms); ++position) {
            if (passes(rooms[position])) found.push_back(room_subject(level, position));
        }
    }
    return found;
}

std::vector<Subject> rooms_at_peak_pressure(const Run& run) {
    Milli peak = 0;
    for (const RunLevel& level : run.levels) {
        for (const Room& room : level.rooms) peak = std::max(peak, room.difficulty.pressure);
    }
    return rooms_where(run, [&](const Room& room) { return room.difficulty.pressure == peak; });
}

}  // namespace

std::vector<Subject> measured_subjects(const Run& run, const Params& /*params*/, int metric, int page) {
    if (page != 0) return {};
    switch (static_cast<Metric>(metric)) {
        case Metric::Rooms: return rooms_where(run, [](const Room&) { return true; });
        case Metric::Elites: return rooms_where(run, [](const Room& room) { return room.type == RoomType::Elite; });
        case Metric::Rewards: return rooms_where(run, [](const Room& room) { return room.type == RoomType::Reward; });
        case Metric::Repeats: {
            std::vector<std::int32_t> uses(run.library->rooms->size());
            return rooms_where(run, [&](const Room& room) { return ++uses[room.prototype] > 1; });
        }
        case Metric::PeakPressure: return rooms_at_peak_pressure(run);
    }
    return {};
}

}  // namespace stagesmith::run
