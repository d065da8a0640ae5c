#pragma once

#include <stagesmith/replay.hpp>

#include <functional>

namespace stagesmith::run {

/// Turns the checker's moves into inputs. It watches a simulator as a player watches the screen, and can only press
/// buttons. A move among moving platforms is tried on copies, until one timing works.
class Pilot {
public:
    /// The hero starts on `surface`, as near as it can to having its feet at `x`.
    Pilot(const Prototype& room, const Movement& movement, const Surface& surface, Milli x);

    /// From the surface that the hero is on. `arc` is the move's from find_arcs(). Returns whether it got to `to`.
    bool make(const Move& move, const Surface& to, std::span<const Waypoint> arc);
    bool walk_to_feet_at(Milli x);

    Point start() const { return start_; }
    const std::vector<Replay::HeldInput>& inputs() const { return inputs_; }

private:
    /// The hero may fall this far behind a steady speed before the pilot steers again, which keeps the inputs few.
    static constexpr Milli steering_slack = 30;

    Pilot(Simulator simulator, const Surface& surface) : simulator_(std::move(simulator)), surface_(surface) {}
    /// A pilot that goes on from here with no inputs yet, and taking its outcome as this one's.
    Pilot branch() const;
    void adopt(Pilot trial);

    /// How far right of the surface's own place its platform is now.
    Milli carried() const;
    const Hero& hero() const { return simulator_.hero(); }
    Milli left_of(Waypoint waypoint) const { return waypoint.x - (hero().body.width + 1) / 2; }

    /// What keeps the hero on its surface.
    Input resting() const;
    void press(const Input& input);
    bool wait(std::int64_t steps);
    /// `left` is for the body's left side, with a moving platform at the surface's own place.
    bool walk_to(Milli left);
    bool walk_along_slope(const Surface& to);
    bool climb_to(const Surface& to);
    bool is_on(const Surface& surface) const;

    /// How long to wait before a flight, in the order in which to try them.
    std::vector<std::int64_t> waits_before(std::span<const Leg> legs, const Surface& to) const;
    bool fly_with_best_timing(std::span<const Leg> legs, const Surface& to);
    bool fly(std::span<const Leg> legs, const Surface& to);
    /// Follows a leg that began `elapsed` steps ago, and presses `last` at height `y` at its end. Returns whether the
    /// hero then landed or took off again.
    bool follow(const Leg& leg, std::int32_t elapsed, const Input& last, Milli y);
    bool would_dash(const Input& input) const;
    Input input_for(const Leg& leg) const;
    std::int8_t steer_for(const Leg& leg, std::int32_t time) const;
    std::int32_t platform_under(const Leg& before, Milli y, const std::function<bool(const Platform&)>& fits) const;

    Simulator simulator_;
    Surface surface_;
    Point start_;
    std::vector<Replay::HeldInput> inputs_;
};

}  // namespace stagesmith::run
