#pragma once

#include <stagesmith/reach.hpp>

/// Moves a platformer's hero from inputs, in fixed steps and whole numbers. It shares no code with check_room(), so it
/// can confirm that function's verdicts.
///
/// One step is the time in which the hero runs a thousandth of a unit, so a second has `run_speed` steps.
namespace stagesmith::run {

/// What the hero moves through: one room, or several side by side. y runs up.
struct Course {
    std::vector<Rect> rooms;  ///< From left to right. The outer sides are walls, and a fall below a room's base kills.
    std::vector<Platform> platforms;

    /// Adds a room, with its bottom-left corner at `origin`.
    void add(const Prototype& room, Point origin = {});

    friend bool operator==(const Course&, const Course&) = default;
};

/// When a moving platform is where. It travels at half the hero's speed, and rests at each end.
struct Timetable {
    std::int32_t length = 0;  ///< The longer of its travel's two parts.
    std::int32_t period =
        1;                   ///< Steps there and back. Two platforms' periods differ, so their rests meet in every way.
    std::int32_t start = 0;  ///< How far into its period it is when the clock is at 0.

    /// How far along its way it is, from 0 to `length`.
    std::int32_t progress(std::int64_t clock) const;
};

/// One for each of the course's platforms.
std::vector<Timetable> timetables_of(const Course& course);

/// How far from its drawn place a platform is.
Point offset_at(const Platform& platform, const Timetable& timetable, std::int64_t clock);

/// What the player does during one step.
struct Input {
    std::int8_t steer = 0;  ///< -1 for left, and 1 for right.
    std::int8_t climb = 0;  ///< On a ladder: -1 for down, and 1 for up.

    /// Leaves the ground, a ladder or a wall, or jumps in the air: whichever is first possible.
    bool jump = false;
    bool cut_jump = false;  ///< Ends a jump's rise early, as letting go of the button does.
    bool drop = false;      ///< Drops through the one-way platform underfoot.
    bool dash = false;      ///< In the direction of `steer`, or else the one that the hero faces.
    bool grab = false;      ///< Takes hold of a ladder that the body touches.

    /// A platform to land on even if the body only touches its top. Only an exact move needs this.
    std::int32_t land_on = -1;
    bool stay = false;  ///< Stays on still ground, where a moving platform would pick the hero up.

    Milli jump_height = jump_limits.max;  ///< No jump is higher than `max_rise`.

    /// In the air, `jump`, `dash` and `grab` wait for this much of the step's rise or fall, and are ignored if it has
    /// less. That lets them act at an exact height.
    Milli press_after = 0;

    friend bool operator==(const Input&, const Input&) = default;
};

struct Hero {
    enum class State : std::uint8_t { Standing, Climbing, InAir, Dashing, Dead };
    enum class Death : std::uint8_t { None, Hazard, LongFall, OutOfRoom };

    Rect body;
    State state = State::InAir;
    Death death = Death::None;
    std::int32_t riding = -1;  ///< The moving platform underfoot.
    std::int32_t facing = 1;
    std::int32_t air_jumps_left = 0;
    bool has_dash = false;
    std::int32_t take_offs = 0;  ///< Counts its jumps, drops, dashes and throws by a spring.

    Point feet() const { return {body.x + body.width / 2, body.y}; }
    bool is_supported() const { return state == State::Standing || state == State::Climbing; }
};

class Simulator {
public:
    Simulator(Course course, const Movement& movement, Point feet);

    /// Starts again with the feet here, or on the ground within `support_tolerance` of here. The clock runs on.
    void place(Point feet);

    /// Goes on in a changed course, or with another hero, from where the hero is.
    void change(Course course, const Movement& movement);

    void step(const Input& input);

    const Hero& hero() const { return hero_; }
    const Course& course() const { return course_; }
    const Movement& movement() const { return movement_; }
    std::int64_t clock() const { return clock_; }  ///< Steps since it was made.
    const Timetable& timetable_of(std::int32_t platform) const { return timetables_[platform]; }

    /// Where the platform is now.
    Rect area_of(std::int32_t platform) const;

private:
    /// A rise and fall under gravity.
    struct Arc {
        Milli peak = 0;
        std::int64_t time = 0;  ///< Steps since the peak.
        bool can_be_cut = false;
        bool is_between = false;  ///< The feet are less than a thousandth below `body.y`.
    };

    Course course_;
    Movement movement_;
    std::vector<Timetable> timetables_;
    std::int64_t clock_ = 0;
    Hero hero_;
    Arc arc_;
    Milli take_off_height_ = 0;
    Milli dash_left_ = 0;
    std::int32_t last_wall_ = 0;              ///< The side of the body that the last wall jump was on.
    std::vector<std::int32_t> dropped_from_;  ///< Platforms that do not stop this fall.

    Rect nearby_area_;  ///< `nearby_` holds every platform that can reach into this.
    std::vector<std::int32_t> nearby_;

    class Surroundings;
    class Step;
};

}  // namespace stagesmith::run
