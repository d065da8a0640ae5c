#pragma once

#include "generators/rings/stages.hpp"

namespace stagesmith::rings {

/// How one ring ended up.
struct Seating {
    struct Seat {
        std::int32_t draft = 0;
        Angle wanted = 0;           ///< Before any nudge.
        std::int32_t blocker = -1;  ///< The element that it was first too near, if it was nudged.
    };

    std::int32_t first_element = 0;
    Milli jitter_kept = one;  ///< The share of its jitter that it still has.
    std::vector<Seat> seats;  ///< One for each of its elements.

    /// How far it has had to make way for a ring outside it, from 0 to `most_yield`.
    std::int32_t yield = 0;
};

/// Shows the pairs of drafts that are too near. It uses the site's hash, so call it before that is filled.
void trace_clashes(const Site& site);

/// Tells what repair did to the rings that it seated.
void trace_repairs(Site& site, std::span<const Seating> seatings, std::span<const Milli> radii_before);

}  // namespace stagesmith::rings
