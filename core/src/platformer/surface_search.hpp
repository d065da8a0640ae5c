#pragma once

#include <stagesmith/reach.hpp>

namespace stagesmith::run {

using Ids = std::vector<std::int32_t>;

/// Breadth-first searches along the moves that there are when it is made, or against them.
class SurfaceSearch {
public:
    struct Found {
        Ids depths;
        Ids arrivals;  ///< The move that first reached each surface, or -1.

        /// The nearest of `goals` that was reached, or -1.
        std::int32_t nearest(std::span<const std::int32_t> goals) const {
            std::int32_t best = -1;
            for (const std::int32_t goal : goals) {
                if (depths[goal] >= 0 && (best < 0 || depths[goal] < depths[best])) best = goal;
            }
            return best;
        }
    };

    SurfaceSearch(std::size_t surface_count, const std::vector<Move>& moves, bool backwards = false)
        : moves_(moves), backwards_(backwards), leaving_(surface_count) {
        for (std::int32_t id = 0; id < count_of(moves_); ++id)
            leaving_[backwards ? moves_[id].to : moves_[id].from].push_back(id);
    }

    std::span<const std::int32_t> leaving(std::int32_t surface) const { return leaving_[surface]; }

    /// `allowed` is asked only about moves to surfaces that are not reached yet. Moves that are `free` add no depth.
    template <class Allowed, class Free>
    Found search(std::span<const std::int32_t> starts, Allowed allowed, Free free) const {
        Found found{Ids(leaving_.size(), -1), Ids(leaving_.size(), -1)};
        Ids queue(starts.begin(), starts.end());
        for (const std::int32_t start : starts) found.depths[start] = 0;
        const auto follow = [&](std::size_t position, bool only_free) {
            const std::int32_t from = queue[position];
            for (const std::int32_t id : leaving_[from]) {
                const std::int32_t next = backwards_ ? moves_[id].from : moves_[id].to;
                if (found.depths[next] >= 0 || (only_free && !free(moves_[id])) || !allowed(moves_[id])) continue;
                found.depths[next] = found.depths[from] + (only_free ? 0 : 1);
                found.arrivals[next] = id;
                queue.push_back(next);
            }
        };
        for (std::size_t head = 0, freed = 0; head < queue.size(); ++head) {
            for (; freed < queue.size(); ++freed) follow(freed, true);
            follow(head, false);
        }
        return found;
    }

    template <class Allowed>
    Found search(std::span<const std::int32_t> starts, Allowed allowed) const {
        return search(starts, allowed, [](const Move& /*move*/) { return false; });
    }

    Found search(std::span<const std::int32_t> starts) const {
        return search(starts, [](const Move& /*move*/) { return true; });
    }

    /// The moves that lead to a surface which a search along them reached.
    Ids route_to(const Found& found, std::int32_t goal) const {
        Ids route;
        for (std::int32_t at = goal; found.arrivals[at] >= 0; at = moves_[found.arrivals[at]].from)
            route.push_back(found.arrivals[at]);
        std::reverse(route.begin(), route.end());
        return route;
    }

private:
    const std::vector<Move>& moves_;
    bool backwards_;
    std::vector<Ids> leaving_;
};

}  // namespace stagesmith::run
