#include "core/run/test_rooms.hpp"
#include "support.hpp"

#include <cmath>

namespace stagesmith::run {
namespace {

/// Whether feet that go from `y` to `next_y` pass down through a one-way platform that they should have landed on.
bool falls_through(const Platform& platform, double y, double next_y, Milli peak, Milli landing) {
    return platform.kind == PlatformKind::OneWay && y >= platform.top() && next_y < platform.top() &&
           landing < platform.top() && peak >= platform.top();
}

double overlap(const Platform& platform, const Movement& how, double x) {
    return std::min(x + how.body_width / 2.0 - platform.x, platform.x + platform.width - x + how.body_width / 2.0);
}

struct Feet {
    double x;
    double y;
    double next_y;
};

/// What is wrong with one moment of a flight, or null.
const char* body_fault(const Prototype& room, const Movement& how, Feet feet, double slack, Milli peak, Milli landing) {
    const auto [x, y, next_y] = feet;
    if (x < how.body_width / 2.0 - 1 || x > room.width - how.body_width / 2.0 + 1) return "it leaves the room";
    for (const Platform& platform : room.platforms) {
        if (overlap(platform, how, x) < 2 + 5) continue;
        if (platform.blocks() && y < platform.top() - slack && y + how.body_height > platform.y + slack)
            return "it hits a platform";
        if (falls_through(platform, y, next_y, peak, landing)) return "it falls through a floor";
    }
    return nullptr;
}

/// Flies the body along an arc in small steps, with floating-point physics of its own. Returns what went wrong.
std::string replay(const Prototype& room, const Movement& how, const RoomCheck& check, const Move& move,
                   std::span<const Waypoint> arc) {
    // Waypoints are rounded to a thousandth of time, in which a fast fall moves several of height.
    const double gravity = 8.0 * how.max_rise / std::pow(how.max_gap, 2);
    const double slack = 2 + std::sqrt(2 * gravity * (how.max_rise + how.max_drop));
    const double launch = std::sqrt(2 * gravity * move.apex);
    const auto height = [&](double time) {
        return check.surfaces[move.from].y + launch * time - gravity * time * time / 2;
    };
    if (arc.size() < 2 || move.apex > how.max_rise) return "no arc";
    const auto is_held = [&](const Surface& surface, double x) {
        return std::any_of(room.platforms.begin(), room.platforms.end(), [&](const Platform& platform) {
            const bool holds = surface.on_ladder ? platform.kind == PlatformKind::Ladder && platform.y <= surface.y &&
                                                       surface.y <= platform.top()
                                                 : platform.bears_weight() && platform.top() == surface.y;
            return holds && overlap(platform, how, x) >= -1;
        });
    };
    if (!is_held(check.surfaces[move.from], arc.front().x) || !is_held(check.surfaces[move.to], arc.back().x))
        return "it misses a platform";
    if (std::abs(height(arc.back().time) - check.surfaces[move.to].y) > slack) return "it ends at the wrong height";
    const auto fault_at = [&](double x, double y, double next_y) {
        return body_fault(room, how, {x, y, next_y}, slack, check.surfaces[move.from].y + move.apex,
                          check.surfaces[move.to].y);
    };
    for (std::size_t leg = 1; leg < arc.size(); ++leg) {
        const Waypoint a = arc[leg - 1];
        const Waypoint b = arc[leg];
        if (std::abs(b.x - a.x) > b.time - a.time + 2) return "it is too fast";
        for (int time = a.time; time < b.time; time += 5) {
            const double x = a.x + 1.0 * (b.x - a.x) * (time - a.time) / (b.time - a.time);
            if (const char* fault = fault_at(x, height(time), height(std::min(time + 5, b.time)))) return fault;
        }
    }
    return "";
}

/// Returns how many arcs there were.
int replay_all(const Prototype& room, const Movement& movement, std::string& faults) {
    const RoomCheck check = check_room(room, movement);
    const std::vector<std::vector<Waypoint>> arcs = find_arcs(room, movement, check.moves);
    int count = 0;
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        if (check.moves[i].kind < Move::Kind::Fall) continue;
        ++count;
        if (const std::string fault = replay(room, movement, check, check.moves[i], arcs[i]); !fault.empty())
            faults += text("{}, move {}: {}\n", room.id, i, fault);
    }
    return count;
}

TEST(Arcs, EveryOneInTheBuiltInRoomsReplaysWithoutACollision) {
    const Preset preset = test::preset("run");
    std::string faults;
    int count = 0;
    for (const Prototype& room : *preset.rooms.library) count += replay_all(room, Params{}.movement(), faults);
    EXPECT_EQ(faults, "");
    EXPECT_GT(count, 1000);
}

RC_GTEST_PROP(Arcs, EveryOneInARandomRoomReplaysWithoutACollision, ()) {
    std::string faults;
    const Prototype room = any_room();
    replay_all(room, any_movement(), faults);
    RC_ASSERT(faults.empty());
}

}  // namespace

}  // namespace stagesmith::run
