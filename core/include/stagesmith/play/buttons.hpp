#pragma once

#include <stagesmith/grid/elements.hpp>

/// Playing a level by hand. Nothing here knows a window, a device or a clock.
namespace stagesmith::play {

/// What the player holds down, on any device.
struct Buttons {
    bool left = false;
    bool right = false;
    bool up = false;
    bool down = false;
    bool jump = false;
    bool dash = false;

    /// From -1 to 1 each way, with y running down.
    Point direction() const { return {int{right} - int{left}, int{down} - int{up}}; }

    friend bool operator==(Buttons, Buttons) = default;
};

/// Turns held directions into steps on a grid: one for a press, and then more at a steady pace.
class StepRepeater {
public:
    static constexpr std::int32_t first_repeat_ms = 170;
    static constexpr std::int32_t repeat_ms = 80;

    /// How many steps are due, `milliseconds` after the last call.
    std::int32_t advance(Buttons held, std::int32_t milliseconds);

    /// Those that are held, the last pressed first. A step takes the first that is open, which rounds a corner.
    std::span<const grid::Facing> directions() const { return directions_; }

private:
    std::vector<grid::Facing> directions_;
    std::int32_t wait_ms_ = 0;
};

}  // namespace stagesmith::play
