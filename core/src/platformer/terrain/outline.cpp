#include "platformer/terrain/outline.hpp"

#include <map>

namespace stagesmith::run {
namespace {

enum class Side : std::uint8_t { Top, Bottom };

using IsOfKind = bool (*)(const Platform&);

bool is_one_way(const Platform& platform) {
    return platform.kind == PlatformKind::OneWay && !platform.moves();
}

bool is_ladder(const Platform& platform) {
    return platform.kind == PlatformKind::Ladder;
}

bool is_ground(const Platform& platform) {
    return platform.bears_weight();
}

bool is_obstacle(const Platform& platform) {
    return platform.blocks();
}

/// One side of the platforms of a kind, without the parts for which `covers(platform, y)` holds.
template <class Covers>
std::vector<HorizontalEdge> exposed_edges(const Prototype& room, IsOfKind is_of_kind, Side side, Covers covers) {
    std::map<Milli, std::vector<Stretch>> by_height;
    for (const Platform& platform : room.platforms) {
        if (is_of_kind(platform))
            by_height[side == Side::Top ? platform.top() : platform.y].push_back(
                {platform.x, platform.x + platform.width});
    }
    std::vector<HorizontalEdge> edges;
    for (auto& [y, stretches] : by_height) {
        stretches = united(std::move(stretches));
        for (const Platform& platform : room.platforms) {
            if (covers(platform, y)) cut_out(stretches, platform.x, platform.x + platform.width);
        }
        for (const Stretch stretch : stretches) {
            if (stretch.left < stretch.right) edges.push_back({y, stretch.left, stretch.right});
        }
    }
    return edges;
}

std::vector<HorizontalEdge> exposed_tops(const Prototype& room, IsOfKind is_of_kind, IsOfKind can_cover) {
    return exposed_edges(room, is_of_kind, Side::Top, [can_cover](const Platform& other, Milli y) {
        return other.y <= y && y < other.top() && can_cover(other);
    });
}

std::vector<HorizontalEdge> exposed_bottoms(const Prototype& room, IsOfKind is_of_kind) {
    return exposed_edges(room, is_of_kind, Side::Bottom, [is_of_kind](const Platform& other, Milli y) {
        return other.y < y && y <= other.top() && is_of_kind(other);
    });
}

auto first_above(const std::vector<HorizontalEdge>& edges, Milli y) {
    return std::partition_point(edges.begin(), edges.end(), [y](HorizontalEdge edge) { return edge.y <= y; });
}

}  // namespace

void cut_out(std::vector<Stretch>& stretches, std::int32_t left, std::int32_t right) {
    const auto first =
        std::partition_point(stretches.begin(), stretches.end(), [&](Stretch s) { return s.right <= left; });
    const auto end = std::partition_point(first, stretches.end(), [&](Stretch s) { return s.left < right; });
    if (first == end) return;
    const Stretch before{first->left, left};
    const Stretch after{right, std::prev(end)->right};
    auto at = stretches.erase(first, end);
    if (after.left <= after.right) at = stretches.insert(at, after);
    if (before.left <= before.right) stretches.insert(at, before);
}

std::vector<Stretch> united(std::vector<Stretch> stretches) {
    std::sort(stretches.begin(), stretches.end(), [](Stretch a, Stretch b) { return a.left < b.left; });
    std::size_t kept = 0;
    for (const Stretch stretch : stretches) {
        if (kept > 0 && stretch.left <= stretches[kept - 1].right) {
            stretches[kept - 1].right = std::max(stretches[kept - 1].right, stretch.right);
        } else {
            stretches[kept++] = stretch;
        }
    }
    stretches.resize(kept);
    return stretches;
}

std::span<const HorizontalEdge> edges_at(std::span<const HorizontalEdge> edges, Milli y) {
    const auto first = std::partition_point(edges.begin(), edges.end(), [y](HorizontalEdge e) { return e.y < y; });
    return {first, std::partition_point(first, edges.end(), [y](HorizontalEdge e) { return e.y == y; })};
}

Outline::Outline(const Prototype& room)
    : ledges(exposed_tops(room, is_ground, is_solid_box)),
      one_way_tops(exposed_edges(
          room, is_one_way, Side::Top,
          [](const Platform& other, Milli y) { return other.y <= y && y <= other.top() && is_solid_box(other); })),
      obstacle_tops(exposed_tops(room, is_obstacle, is_obstacle)),
      obstacle_bottoms(exposed_bottoms(room, is_obstacle)),
      ladder_tops(exposed_tops(room, is_ladder, is_ladder)),
      ladder_bottoms(exposed_bottoms(room, is_ladder)) {
    for (const Platform& platform : room.platforms) {
        if (platform.is_slope())
            obstacle_bottoms.insert(first_above(obstacle_bottoms, platform.y),
                                    {platform.y, platform.x, platform.x + platform.width});
        if (!platform.moves()) continue;
        const Rect swept = platform.area().joined(platform.area().moved(platform.travel()));
        const Milli lowest = swept.y + platform.height;
        moving_tops.insert(first_above(moving_tops, lowest), {lowest, swept.x, swept.end_x()});
    }
}

}  // namespace stagesmith::run
