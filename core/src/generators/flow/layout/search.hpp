#pragma once

#include "generators/flow/layout/placer.hpp"
#include "generators/job.hpp"

namespace stagesmith::flow {

/// Where a search failed most often.
struct StuckRoom {
    std::int32_t room = 0;
    std::vector<std::int32_t> neighbours{};  ///< The placed rooms that it had to join.
    std::int32_t cycle_target = -1;          ///< The room that its cycle had to come back to, if it is on one.
    RejectionCounts rejections{};
};

struct SearchResult {
    /// In the level's own cells. When the search is stuck, this is the furthest that it got.
    Layout layout;
    Point size;
    std::optional<StuckRoom> stuck;
    std::int64_t steps_back = 0;
    std::int32_t restarts = 0;
    bool used_pins = false;  ///< Otherwise there are none, or the seed's own layout has them all.
    SearchLog log;           ///< Empty without a trace.
};

/// Places the rooms in the order of a plan. When a room finds no place, the search takes back a room before it, and
/// all that grew from that one. It starts again, with a new plan, each time that a growing budget runs out.
SearchResult find_layout(Job& job, const ResolvedParams& resolved, const LevelGraph& graph);

Problem stuck_problem(const ResolvedParams& resolved, const LevelGraph& graph, const SearchResult& result);

/// Such as "'Hub'", or "room 2 of 'East wing'".
std::string room_text(const ResolvedParams& resolved, const LevelGraph& graph, std::int32_t room);

}  // namespace stagesmith::flow
