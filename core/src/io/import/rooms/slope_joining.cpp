#include "io/import/rooms/slope_joining.hpp"

#include "io/import/rooms/outlines.hpp"

#include <cstdlib>
#include <map>

namespace stagesmith::io::maps {
namespace {

Point foot_of(const Platform& slope) {
    return {slope.kind == PlatformKind::SlopeUp ? slope.x : slope.area().end_x(), slope.y};
}

Point peak_of(const Platform& slope) {
    return {slope.kind == PlatformKind::SlopeUp ? slope.area().end_x() : slope.x, slope.top()};
}

bool is_filled(Rect area, std::span<const Rect> solids) {
    std::int64_t filled = 0;
    for (const Rect& solid : solids) filled += solid.overlaps(area) ? solid.clipped(area).area() : 0;
    return filled == area.area();
}

struct SlopeChain {
    Platform slope;
    std::vector<Point> joints{};
};

/// Adds a slope that starts at the chain's peak, if it can. Returns the ground under it that the chain takes over.
std::optional<Rect> extend(SlopeChain& chain, const Platform& next, std::span<const Rect> solids, Milli tolerance) {
    const Rect both = chain.slope.area().joined(next.area());
    const Platform longer{both.x, both.y, both.width, both.height, next.kind};
    const auto is_in_line = [&](Point joint) {
        return std::abs(slope_height_at(longer, joint.x) - joint.y) <= tolerance;
    };
    const Rect under{next.x, both.y, next.width, next.y - both.y};
    if (!is_in_line(foot_of(next)) || !std::ranges::all_of(chain.joints, is_in_line) || !is_filled(under, solids))
        return std::nullopt;
    chain.slope = longer;
    chain.joints.push_back(foot_of(next));
    return under;
}

}  // namespace

Milli slope_height_at(const Platform& slope, Milli x) {
    const Point foot = foot_of(slope);
    const Point peak = peak_of(slope);
    return (foot.x < peak.x ? Segment{foot, peak} : Segment{peak, foot}).height_at(x);
}

JoinedSlopes joined_slopes(std::vector<Platform> slopes, std::span<const Rect> solids, Milli tolerance) {
    std::ranges::sort(slopes, {}, [](const Platform& slope) {
        return std::tuple(slope.y, slope.x, slope.kind, slope.width, slope.height);
    });
    slopes.erase(std::unique(slopes.begin(), slopes.end()), slopes.end());

    JoinedSlopes joined;
    std::vector<SlopeChain> chains;
    std::map<std::tuple<PlatformKind, Milli, Milli>, std::size_t> chain_ending_at;
    for (const Platform& slope : slopes) {
        const auto below = chain_ending_at.find({slope.kind, foot_of(slope).x, slope.y});
        const std::optional<Rect> under =
            below == chain_ending_at.end() ? std::nullopt : extend(chains[below->second], slope, solids, tolerance);
        const std::size_t chain = under ? below->second : chains.size();
        if (under) {
            joined.taken_over.push_back(*under);
            chain_ending_at.erase(below);
        } else {
            chains.push_back({slope});
        }
        chain_ending_at[{slope.kind, peak_of(slope).x, slope.top()}] = chain;
    }
    joined.slopes.reserve(chains.size());
    for (const SlopeChain& chain : chains) joined.slopes.push_back(chain.slope);
    return joined;
}

}  // namespace stagesmith::io::maps
