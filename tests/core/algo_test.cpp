#include "algo/delaunay.hpp"
#include "algo/poisson_disk.hpp"
#include "algo/regions.hpp"
#include "properties.hpp"

#include <set>

namespace stagesmith {
namespace {

using test::any_between;

/// Small fields give many points in a line or on a circle; the largest tries the limits of the arithmetic.
std::vector<Point> any_points() {
    const int field = *rc::gen::element(2, 4, 7, 30, 4096);
    std::vector<Point> points;
    for (int left = any_between(1, 22); left > 0; --left) {
        const Point point{any_between(0, field), any_between(0, field)};
        if (std::find(points.begin(), points.end(), point) == points.end()) points.push_back(point);
    }
    return points;
}

std::int64_t cross(Point origin, Point a, Point b) {
    return std::int64_t{a.x - origin.x} * (b.y - origin.y) - std::int64_t{a.y - origin.y} * (b.x - origin.x);
}

std::int64_t dot(Point origin, Point a, Point b) {
    return std::int64_t{a.x - origin.x} * (b.x - origin.x) + std::int64_t{a.y - origin.y} * (b.y - origin.y);
}

/// Some circle through a and b is empty unless a point lies between them, or the angles that two points on opposite
/// sides see them at add up to more than a half turn.
bool has_empty_circle(const std::vector<Point>& points, Point a, Point b) {
    for (const Point p : points) {
        if (cross(p, a, b) == 0 && dot(p, a, b) < 0) return false;
        for (const Point q : points) {
            if (cross(p, a, b) > 0 && cross(q, b, a) > 0 &&
                cross(p, a, b) * dot(q, a, b) + dot(p, a, b) * cross(q, b, a) < 0)
                return false;
        }
    }
    return true;
}

bool crosses_any(const std::vector<Point>& points, const std::vector<Link>& links, Point a, Point b) {
    return std::any_of(links.begin(), links.end(), [&](Link link) {
        const Point c = points[link.a];
        const Point d = points[link.b];
        return cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0;
    });
}

RC_GTEST_PROP(Delaunay, HasEveryEmptyCircleEdgeThatFitsAndNoOther, ()) {
    const std::vector<Point> points = any_points();
    const std::vector<Link> links = delaunay_links(points);
    for (int a = 0; a < count_of(points); ++a) {
        for (int b = a + 1; b < count_of(points); ++b) {
            const bool expected =
                has_empty_circle(points, points[a], points[b]) && !crosses_any(points, links, points[a], points[b]);
            RC_ASSERT(std::count(links.begin(), links.end(), Link{a, b}) == (expected ? 1 : 0));
        }
    }
}

TEST(Delaunay, HandlesTheDegenerateCases) {
    EXPECT_TRUE(delaunay_links(std::vector<Point>{{3, 3}}).empty());
    EXPECT_EQ(delaunay_links(std::vector<Point>{{3, 3}, {9, 1}}), (std::vector<Link>{{0, 1}}));
    EXPECT_EQ(delaunay_links(std::vector<Point>{{9, 9}, {1, 1}, {4, 4}}), (std::vector<Link>{{1, 2}, {0, 2}}));
    const std::vector<Point> circle{{10, 5}, {9, 8}, {8, 9}, {5, 10}, {2, 9}, {1, 8},
                                    {0, 5},  {1, 2}, {2, 1}, {5, 0},  {8, 1}, {9, 2}};
    EXPECT_EQ(delaunay_links(circle).size(), 2 * circle.size() - 3);
}

RC_GTEST_PROP(SpanningTree, HasTheLengthsOfPrimsOverEveryPair, ()) {
    const std::vector<Point> points = any_points();
    std::multiset<std::int64_t> expected;
    std::vector<Point> joined{points.back()};
    for (std::vector<Point> left(points.begin(), points.end() - 1); !left.empty();) {
        std::pair<std::int64_t, int> best{std::numeric_limits<std::int64_t>::max(), 0};
        for (int i = 0; i < count_of(left); ++i) {
            for (const Point in : joined) best = std::min(best, {distance_squared(in, left[i]), i});
        }
        expected.insert(best.first);
        joined.push_back(left[best.second]);
        left.erase(left.begin() + best.second);
    }
    const std::vector<Link> links = delaunay_links(points);
    std::multiset<std::int64_t> found;
    for (const std::int32_t index : spanning_tree(count_of(points), links))
        found.insert(distance_squared(points[links[index].a], points[links[index].b]));
    RC_ASSERT(found == expected);
}

RC_GTEST_PROP(NearestLinks, MatchSortingEveryPair, ()) {
    const std::vector<Point> points = any_points();
    const int count = any_between(1, 6);
    std::vector<Link> expected;
    for (int a = 0; a < count_of(points); ++a) {
        std::vector<std::pair<std::int64_t, int>> others;
        others.reserve(points.size());
        for (int b = 0; b < count_of(points); ++b) others.emplace_back(distance_squared(points[a], points[b]), b);
        std::sort(others.begin(), others.end());
        for (int rank = 1; rank <= count && rank < count_of(others); ++rank)
            expected.push_back({a, others[rank].second});
    }
    sort_by_length(points, expected);
    RC_ASSERT(nearest_links(points, delaunay_links(points), count) == expected);
}

RC_GTEST_PROP(Regions, AgreeWithAFloodFill, ()) {
    Grid<std::uint8_t> inside(*rc::gen::element(5, 63, 64, 65, 130), any_between(3, 12));
    Rng rng(any_between(0, 1 << 30));
    for (int cell = 0; cell < inside.bounds().area(); ++cell)
        inside[cell] = inside.bounds().grown(-1).contains(inside.point(cell)) && rng.chance(620);
    inside[Point{1, 1}] = 1;
    Regions regions;
    regions.find(inside);
    const Grid<std::int32_t> steps = walking_distances(inside, {1, 1});
    for (int cell = 0; cell < inside.bounds().area(); ++cell) {
        RC_ASSERT((regions.at(inside.point(cell)) == regions.at({1, 1})) == (steps[cell] >= 0));
    }
}

RC_GTEST_PROP(PoissonDisk, KeepsItsSpacingAndLeavesNoGap, ()) {
    const Rect area{3, 5, any_between(1, 12), any_between(1, 12)};
    const int spacing = any_between(2, 5);
    PoissonDisk disk;
    disk.reset(area, spacing, Rng(any_between(0, 1000)));
    std::vector<Point> points;
    const auto has_neighbour = [&](Point cell) {
        return std::any_of(points.begin(), points.end(),
                           [&](Point point) { return distance_squared(point, cell) < squared(spacing); });
    };
    while (const std::optional<Point> point = disk.next()) {
        RC_ASSERT(area.contains(*point) && !has_neighbour(*point));
        points.push_back(*point);
    }
    for (int i = 0; i < area.area(); ++i)
        RC_ASSERT(has_neighbour(area.origin() + Point{i % area.width, i / area.width}));
}

}  // namespace
}  // namespace stagesmith
