#pragma once

#include <stagesmith/play/buttons.hpp>
#include <stagesmith/simulator.hpp>

namespace stagesmith::play {

/// Turns held buttons into the simulator's input. It gives the hero nothing that the checker's hero lacks, such as a
/// jump just after leaving a ledge.
class HeroControls {
public:
    /// A jump that is pressed this long before it is possible still happens.
    static constexpr std::int32_t jump_buffer_ms = 100;

    /// Call once before each of the simulator's steps.
    run::Input input_for(Buttons held, const run::Hero& hero, const run::Movement& movement);

private:
    Buttons before_;
    run::Hero hero_before_;
    std::int32_t buffered_steps_ = 0;
    bool left_a_ladder_ = false;  ///< By a jump that is still rising, so a held Up must not take hold again.
};

}  // namespace stagesmith::play
