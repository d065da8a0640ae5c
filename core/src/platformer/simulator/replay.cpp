#include "platformer/room_shape.hpp"
#include "platformer/simulator/pilot.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::run {
namespace {

constexpr Milli frame_spacing = 240;
/// A stop for fewer steps than this is not worth frames of its own.
constexpr std::int64_t shortest_wait = 100;

/// Plays the inputs on a new simulator.
std::vector<Replay::Frame> frames_of(const Prototype& room, const Movement& movement, Point start,
                                     std::span<const Replay::HeldInput> inputs) {
    Course course;
    course.add(room);
    Simulator simulator(std::move(course), movement, start);
    const auto now = [&] {
        return Replay::Frame{simulator.clock(), simulator.hero().feet(), simulator.hero().is_supported()};
    };
    std::vector<Replay::Frame> frames{now()};
    const auto keep = [&](const Replay::Frame& frame) {
        if (frame.clock > frames.back().clock) frames.push_back(frame);
    };
    Replay::Frame arrived = now();  // When the feet last moved.
    for (const Replay::HeldInput& held : inputs) {
        for (std::int32_t step = 0; step < held.steps; ++step) {
            const Replay::Frame before = now();
            const std::int32_t take_offs = simulator.hero().take_offs;
            simulator.step(held.input);
            const Replay::Frame after = now();
            if (after.feet != before.feet && before.clock - arrived.clock > shortest_wait) {
                keep(arrived);
                keep(before);
            }
            if (after.feet != before.feet) arrived = after;
            const bool turns = after.supported != before.supported || simulator.hero().take_offs != take_offs;
            if (turns || distance_squared(after.feet, frames.back().feet) > squared(frame_spacing)) keep(before);
            if (turns) keep(after);
        }
    }
    keep(now());
    return frames;
}

/// The surface of a route with no moves: one that bears both doors.
Surface surface_of_both_doors(const Prototype& room, const Movement& movement) {
    const Terrain terrain(room, movement);
    std::vector<Problem> ignored;
    const std::vector<std::int32_t> entries = find_supports(terrain, Part::Entry, ignored);
    return terrain.surfaces[*std::ranges::find_first_of(entries, find_supports(terrain, Part::Exit, ignored))];
}

}  // namespace

Result<Replay> replay_route(const Prototype& room, const Movement& movement, const RoomCheck& check) {
    if (movement.model != ReachModel::Arc) return Error{"only the arc model has paths to replay"};
    if (!check.reachable) return Error{"the room has no route to replay"};
    std::vector<Move> moves;
    moves.reserve(check.route.size());
    for (const std::int32_t id : check.route) moves.push_back(check.moves[id]);
    const std::vector<std::vector<Waypoint>> arcs = find_arcs(room, movement, moves);

    Pilot pilot(room, movement,
                moves.empty() ? surface_of_both_doors(room, movement) : check.surfaces[moves.front().from],
                room.entry.x);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        if (pilot.make(moves[i], check.surfaces[moves[i].to], arcs[i])) continue;
        return Error{text("the simulated hero could not make the move from platform {} to {}",
                          check.surfaces[moves[i].from].platform, check.surfaces[moves[i].to].platform)};
    }
    if (!pilot.walk_to_feet_at(room.exit.x)) return Error{"the simulated hero could not walk to the exit"};
    return Replay{pilot.inputs(), frames_of(room, movement, pilot.start(), pilot.inputs())};
}

}  // namespace stagesmith::run
