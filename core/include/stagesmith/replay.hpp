#pragma once

#include <stagesmith/simulator.hpp>

namespace stagesmith::run {

/// A room's route as the simulator played it, from the entry to the exit.
struct Replay {
    struct HeldInput {
        Input input;
        std::int32_t steps = 0;
    };

    struct Frame {
        std::int64_t clock = 0;
        Point feet;
        bool supported = false;
    };

    /// A new Simulator, with the hero at the first frame's place, reaches the exit from these alone.
    std::vector<HeldInput> inputs;

    /// Where they take the hero. Frames are at most a quarter of a unit apart, unless one step goes further. There is
    /// one at each end of a wait, so that the feet between two frames lie near the line between them.
    std::vector<Frame> frames;
};

/// Plays the route of a room that check_room() found crossable in the arc model. An error means that the simulator
/// could not finish it, which is a fault in the checker.
Result<Replay> replay_route(const Prototype& room, const Movement& movement, const RoomCheck& check);

}  // namespace stagesmith::run
