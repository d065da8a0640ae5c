#include "platformer/simulator/surroundings.hpp"

#include <set>

namespace stagesmith::run {
namespace {

constexpr std::int32_t steps_per_thousandth = 2;
constexpr std::int32_t least_rest = 4000;

/// A period is a prime number of these. A rest is longer than one, so whatever one platform is doing, it does so at
/// some time while another rests at either end.
constexpr std::int32_t period_unit = 1000;

bool is_prime(std::int32_t number) {
    for (std::int32_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) return false;
    }
    return true;
}

}  // namespace

void Course::add(const Prototype& room, Point origin) {
    rooms.push_back({origin.x, origin.y, room.width, room.height});
    for (Platform platform : room.platforms) {
        platform.x += origin.x;
        platform.y += origin.y;
        platforms.push_back(platform);
    }
}

Rect room_at(const Course& course, Milli x) {
    if (course.rooms.empty()) return {};
    return *std::partition_point(course.rooms.begin(), course.rooms.end() - 1,
                                 [x](Rect room) { return room.end_x() <= x; });
}

std::int32_t Timetable::progress(std::int64_t clock) const {
    const std::int32_t half = period / 2;
    if (half == 0) return 0;
    const auto time = static_cast<std::int32_t>(((clock + start) % period + period) % period);
    const std::int32_t rest = half - steps_per_thousandth * length;
    const std::int32_t gone = std::max(0, time % half - rest) / steps_per_thousandth;
    return time < half ? gone : length - gone;
}

std::vector<Timetable> timetables_of(const Course& course) {
    std::vector<Timetable> timetables(course.platforms.size());
    // Each room starts afresh, so that it moves the same in a level as on its own.
    std::set<std::int32_t> taken;
    Rect room;
    for (std::size_t i = 0; i < timetables.size(); ++i) {
        const Platform& platform = course.platforms[i];
        if (!platform.moves()) continue;
        if (const Rect own = room_at(course, platform.x); own != room) {
            room = own;
            taken.clear();
        }
        const std::int32_t length = std::max(std::abs(platform.travel_x), std::abs(platform.travel_y));
        std::int32_t units = 2 * (steps_per_thousandth * length + least_rest) / period_unit + 1;
        while (!is_prime(units) || taken.contains(units)) ++units;
        // Every second one starts at its far end, so that two in a row soon meet.
        const std::int32_t start = taken.size() % 2 == 1 ? units * period_unit / 2 : 0;
        taken.insert(units);
        timetables[i] = {length, units * period_unit, start};
    }
    return timetables;
}

Point offset_at(const Platform& platform, const Timetable& timetable, std::int64_t clock) {
    if (timetable.length == 0) return {};
    const std::int64_t progress = timetable.progress(clock);
    return {static_cast<Milli>(platform.travel_x * progress / timetable.length),
            static_cast<Milli>(platform.travel_y * progress / timetable.length)};
}

}  // namespace stagesmith::run
