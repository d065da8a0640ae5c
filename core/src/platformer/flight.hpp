#pragma once

#include "platformer/terrain.hpp"

namespace stagesmith::run {

/// Distances and times in flight are sixteenths of a thousandth, so that rounded square roots stay well below what
/// a file can express. Time is the distance that top air speed covers.
inline constexpr std::int32_t ticks = 16;

/// The time from a jump's apex until it has fallen by `depth`.
std::int32_t fall_time(const Movement& movement, Milli depth);

/// The widest gap that a jump to `apex` crosses in open air when it lands `rise` higher. The body may overhang both
/// ends.
Milli carry(const Movement& movement, Milli apex, Milli rise);

/// Follows one jump from every point of a surface at once, with every way of steering it.
///
/// Once its apex is chosen, a jump's height at each moment is fixed. What is left is the set of x that the body can be
/// at. Between two levels that set spreads at top speed within the free stretches, and at each level it is cut by
/// whatever begins there. So no time step is needed, and nothing can slip between two.
class Flight {
public:
    struct Landing {
        std::int32_t surface = 0;
        std::int32_t moment = 0;
        std::int32_t time = 0;
        Stretch places;
    };

    /// `movement` may have another jump than the terrain's, but not another body.
    Flight(const Terrain& terrain, const Movement& movement) : terrain_(terrain), movement_(movement) {}

    /// An `apex` of 0 walks off the surface. The result lasts until the next call.
    std::span<const Landing> fly(const Surface& from, Milli apex);

    /// One way to make a landing of the last flight, as near to a steady speed as the obstacles allow.
    std::vector<Waypoint> retrace(const Landing& landing) const;

    /// A measure of the work done so far.
    std::int64_t effort() const { return effort_; }

private:
    /// The places from which the body goes on at one level, into the band above level `band`.
    struct FlightState {
        std::int32_t time = 0;
        std::int32_t band = 0;
        std::int32_t first = 0;
        std::int32_t end = 0;
    };

    void advance(std::int32_t band, std::int32_t until);
    void touch(std::int32_t level, bool falling);

    const Terrain& terrain_;
    const Movement& movement_;
    Surface from_;
    std::int32_t time_ = 0;  ///< 0 at the apex.
    std::vector<Stretch> places_;
    std::vector<Stretch> spread_;
    std::vector<Stretch> departures_;
    std::vector<FlightState> moments_;
    std::vector<Landing> landings_;
    std::int64_t effort_ = 0;
};

}  // namespace stagesmith::run
