#pragma once

#include "platformer/terrain/terrain.hpp"

#include <functional>

namespace stagesmith::run {

/// Distances and times in flight are sixteenths of a thousandth, so that rounded square roots stay well below what
/// a file can express. Time is the distance that top air speed covers.
inline constexpr std::int32_t ticks = 16;

inline Stretch in_ticks(Stretch stretch) {
    return {stretch.left * ticks, stretch.right * ticks};
}

/// The time from a jump's apex until it has fallen by `depth`.
std::int32_t fall_time(const Movement& movement, Milli depth);

/// The widest gap that a jump to `apex` crosses in open air when it lands `rise` higher. The body may overhang both
/// ends.
Milli carry(const Movement& movement, Milli apex, Milli rise);

/// How a flight begins.
struct Launch {
    Milli y = 0;
    Milli apex = 0;    ///< Above `y`.
    Milli lowest = 0;  ///< A fall below this is a death.
    bool is_past_apex = false;
    std::optional<Milli> stopped_at{};  ///< Only what meets a solid ceiling at this level goes on, falling from rest.
    bool drops_through = false;         ///< One-way platforms at `y` do not stop it.
    Milli delay = 0;                    ///< For this long it cannot be steered, as if it had left that much too early.
    std::int32_t ridden = -1;           ///< The moving platform that the move began on, which may be anywhere by now.
    const Surface* from = nullptr;      ///< The surface that it leaves, if it leaves one.
    std::int32_t resting_end = -1;      ///< Where an earlier leg has counted on moving platforms being, if one has.
};

/// A jump off a surface, or with an `apex` of 0, a walk off it.
Launch launch_from(const Surface& from, Milli apex, const Movement& movement, Milli delay = 0);

/// Follows one jump from many points at once, with every way of steering it.
///
/// Once its apex is chosen, a jump's height at each moment is fixed. What is left is the set of x that the body can be
/// at. Between two levels that set spreads at top speed within the free stretches, and at each level it is cut by
/// whatever begins there. So no time step is needed, and nothing can slip between two.
///
/// The hero can wait until a moving platform rests. So a flight that one gets in the way of is made again, with them
/// all at their other ends.
class Flight {
public:
    /// A moment of the last flight.
    struct Instant {
        std::int32_t moment = 0;  ///< How many lie between the launch and it.
        std::int32_t time = 0;
        std::size_t resting_end = 0;  ///< Where moving platforms are taken to be: 0 as drawn, and 1 at their far ends.
        bool counts_on_resting_end = false;
    };

    struct Landing {
        std::int32_t surface = 0;
        Instant when;
        Stretch places;
    };

    /// Where the body can be as it passes one of the heights that were asked for, or its apex.
    struct Pass {
        Milli y = 0;
        Milli apex_y = 0;
        bool is_rising = false;
        Instant when;
        std::int32_t first = 0;  ///< Its places, and then those of them that were not pruned.
        std::int32_t first_kept = 0;
        std::int32_t end = 0;
    };

    /// Takes places that are not worth following further out of a fall that passes `y`.
    using Pruner = std::function<void(Milli y, Milli apex_y, std::vector<Stretch>& places)>;

    struct Path {
        std::vector<Waypoint> waypoints;
        std::int32_t start = 0;  ///< The body's left side at the launch, in ticks.
    };

    /// `movement` may have another jump than the terrain's, but not another body.
    Flight(const Terrain& terrain, const Movement& movement) : terrain_(terrain), movement_(movement) {}

    /// Later flights note their passes at these sorted heights, which must outlive them.
    void watch(std::span<const Milli> heights, bool while_rising_too, Pruner pruner = {});

    /// `places` are sorted, and in ticks. The result lasts until the next call.
    std::span<const Landing> fly(const Launch& launch, std::span<const Stretch> places);
    std::span<const Landing> fly(const Surface& from, Milli apex, Milli delay = 0);

    std::span<const Pass> passes() const { return passes_; }
    std::span<const Stretch> places_at(const Pass& pass) const {
        return std::span(passed_places_).subspan(pass.first, pass.first_kept - pass.first);
    }
    std::span<const Stretch> kept_at(const Pass& pass) const {
        return std::span(passed_places_).subspan(pass.first_kept, pass.end - pass.first_kept);
    }

    /// One way for the last flight to be at `x`, as near to a steady speed from `start` as the obstacles allow.
    Path retrace(Instant when, std::int32_t x, std::int32_t start) const;
    /// The same for a landing, from well inside one surface to well inside the other.
    Path retrace(const Surface& from, const Landing& landing) const;

    /// A measure of the work done so far.
    std::int64_t effort() const { return effort_; }

private:
    /// The places from which the body goes on at one moment, in the band above level `band`.
    struct FlightState {
        std::int32_t time = 0;
        std::int32_t band = 0;
        std::int32_t first = 0;
        std::int32_t end = 0;
        bool rises_to_top = false;
    };

    /// A way down a steep slope, from places at one band's top to its foot.
    struct Slide {
        Instant from;
        Stretch places;
        std::int32_t end_moment = 0;
        std::int32_t foot = 0;
    };

    Instant now() const {
        return {count_of(moments_) - first_moments_[resting_end_], time_, resting_end_, has_met_moving_};
    }
    std::int32_t time_at(Milli y, bool is_rising) const;

    void fly_once(std::span<const Stretch> places);
    /// Returns the highest level that the feet reach.
    std::int32_t rise(std::int32_t level);
    void rise_within(std::int32_t band, Milli to);
    void keep_under_ceilings();
    void fall_within(std::int32_t band);
    void cut_by_floors(const Terrain::Level& level);
    /// Spreads the places for the time that it takes to get to `y_`.
    void advance(std::int32_t band, bool is_rising);
    void touch(std::int32_t level, bool falling);
    void count_work(std::int32_t stretches);
    void note_pass(bool is_rising);

    const Terrain& terrain_;
    const Movement& movement_;
    std::span<const Milli> watched_;
    bool watches_rise_ = false;
    Pruner pruner_;

    Launch launch_;
    std::size_t resting_end_ = 0;
    bool has_met_moving_ = false;
    std::array<std::int32_t, 2> first_moments_{};
    Milli y_ = 0;
    Milli apex_y_ = 0;
    std::int32_t time_ = 0;
    std::int32_t apex_time_ = 0;
    std::int32_t launch_time_ = 0;
    std::vector<Stretch> places_;
    std::vector<Stretch> spread_;
    std::vector<Stretch> departures_;
    std::vector<FlightState> moments_;
    std::vector<Landing> landings_;
    std::vector<Slide> slides_;
    std::vector<Pass> passes_;
    std::vector<Stretch> passed_places_;
    std::int64_t effort_ = 0;
};

/// The nearest x to `wanted` that is `inset` within the surface, or its middle when it is too short for that. In ticks.
std::int32_t well_inside(const Surface& surface, Milli inset, std::int32_t wanted);

}  // namespace stagesmith::run
