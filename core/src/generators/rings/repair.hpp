#pragma once

#include "generators/rings/stages.hpp"

namespace stagesmith::rings {

/// How one ring ended up.
struct RingPlacement {
    struct ElementPlacement {
        std::int32_t slot = 0;
        Angle wanted = 0;           ///< Before any nudge.
        std::int32_t blocker = -1;  ///< The element that it was first too near, if it was nudged.
    };

    std::int32_t first_element = 0;
    Milli jitter_kept = one;                ///< The share of its jitter that it still has.
    std::vector<ElementPlacement> entries;  ///< One for each of its elements.

    /// How far it has had to make way for a ring outside it, from 0 to `most_yield`.
    std::int32_t yield = 0;
};

/// Shows the pairs of planned elements that are too near. It uses the checker's hash, so call it before that is filled.
void trace_clashes(Job& job, const Params& params, const Layout& layout, const RingPlan& plan, const BandUsage& usage,
                   SpacingChecker& spacing);

/// Tells what repair did to the rings that it placed.
void trace_repairs(Job& job, const Params& params, const Layout& layout, const RingPlan& plan,
                   const std::vector<MarkId>& ring_marks, std::span<const RingPlacement> placements,
                   std::span<const Milli> radii_before);

}  // namespace stagesmith::rings
