#pragma once

#include "platformer/simulator/surroundings.hpp"

namespace stagesmith::run {

/// One step of the simulator: the input's presses, then the rise or fall, and then the move sideways.
class Simulator::Step {
public:
    Step(Simulator& simulator, const Input& input)
        : simulator_(simulator),
          world_(simulator),
          movement_(simulator.movement_),
          input_(input),
          hero_(simulator.hero_),
          body_(simulator.hero_.body),
          arc_(simulator.arc_) {}

    void run();

    /// Stands the hero on ground that is at most `depth` below. Returns whether there is any.
    bool settle(Milli depth);
    void hold_on(Hero::State state);
    void start_falling();

private:
    /// A height that need not be a whole number of thousandths: twice `body.y`, less one when it is just below that.
    using FineHeight = std::int64_t;

    struct Ground {
        std::int32_t platform = -1;
        Milli y = 0;
        Milli way = 0;  ///< How far sideways the body must move to be on it.
    };

    // step.cpp
    void press_while_supported();
    bool start_drop();
    void start_dash();
    bool grab_ladder();
    void launch(Milli height, bool can_be_cut);
    void ride();
    void walk();
    void climb();
    void dash();
    /// Moves one thousandth sideways, unless something is in the way.
    bool shift(std::int32_t side);
    bool is_fatal_height(Milli y) const;
    bool has_fallen_too_far() const { return is_fatal_height(body_.y); }
    void check_for_death();
    void die(Hero::Death death);

    // air_step.cpp
    void fly();
    bool press_in_air();
    bool jump_off_wall();
    FineHeight height_at(std::int64_t time) const;
    /// Returns whether the hero got there, and did not land or hit something.
    bool move_to(FineHeight height);
    bool rise_to(FineHeight height);
    bool fall_to(FineHeight height);
    std::optional<Ground> ground_on(std::int32_t index, FineHeight from, FineHeight to) const;
    std::optional<Ground> ground_on_moving(std::int32_t index, FineHeight from, FineHeight to) const;
    // For the platform in Input::land_on.
    /// How far above or below its floor the feet may be. On a slope, the height follows from the rounding of x.
    Milli slack_on(const Platform& chosen) const;
    std::optional<Milli> way_to_chosen(Rect top) const;
    std::optional<Milli> way_to_chosen_slope() const;
    bool slide_clear_of_slopes(FineHeight height);
    void land(Ground ground);

    FineHeight fine_height() const { return 2 * FineHeight{body_.y} - (arc_.is_between ? 1 : 0); }
    void set_height(FineHeight height);
    /// The body, with a height that is between two thousandths covering both.
    Rect space_at(FineHeight height) const;
    Rect area_before(std::int32_t platform) const;

    Simulator& simulator_;
    Surroundings world_;
    const Movement& movement_;
    const Input& input_;
    Hero& hero_;
    Rect& body_;
    Arc& arc_;
};

}  // namespace stagesmith::run
