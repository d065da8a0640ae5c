#include "algo/delaunay.hpp"
#include "algo/end_distances.hpp"
#include "algo/poisson_disk.hpp"
#include "algo/radix_sort.hpp"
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
    radix_sort(points, [](Point point) { return static_cast<std::uint32_t>(point.y * 5000 + point.x); });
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

/// Too many points for the test above. The hull is the field's border, which fixes the number of edges.
TEST(Delaunay, TriangulatesCrowdsWhole) {
    Rng rng(7);
    for (int round = 0; round < 300; ++round) {
        const Point field{rng.between(2, 200), 2 + round % 40};
        std::vector<Point> points;
        int on_the_hull = 0;
        for (int cell = 0; cell < field.x * field.y; ++cell) {
            const Point point{cell % field.x, cell / field.x};
            const int borders = (point.x % (field.x - 1) == 0 ? 1 : 0) + (point.y % (field.y - 1) == 0 ? 1 : 0);
            if (borders < 2 && !rng.chance(40)) continue;
            points.push_back(point);
            on_the_hull += borders > 0 ? 1 : 0;
        }
        const std::vector<Link> links = delaunay_links(points);
        ASSERT_EQ(count_of(links), 3 * count_of(points) - 3 - on_the_hull) << round;
        for (const Link link : std::span(links).first(std::min<std::size_t>(8, links.size())))
            ASSERT_TRUE(has_empty_circle(points, points[link.a], points[link.b])) << round;
    }
}

TEST(Delaunay, HandlesTheDegenerateCases) {
    EXPECT_TRUE(delaunay_links(std::vector<Point>{{3, 3}}).empty());
    EXPECT_EQ(delaunay_links(std::vector<Point>{{9, 1}, {3, 3}}), (std::vector<Link>{{0, 1}}));
    EXPECT_EQ(delaunay_links(std::vector<Point>{{1, 1}, {4, 4}, {9, 9}}), (std::vector<Link>{{0, 1}, {1, 2}}));
    const std::vector<Point> circle{{5, 0},  {2, 1}, {8, 1}, {1, 2}, {9, 2}, {0, 5},
                                    {10, 5}, {1, 8}, {9, 8}, {2, 9}, {8, 9}, {5, 10}};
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
    for (const std::int32_t index : spanning_tree(points, links))
        found.insert(distance_squared(points[links[index].a], points[links[index].b]));
    RC_ASSERT(found == expected);
}

RC_GTEST_PROP(NearestLinks, MatchSortingEveryPair, ()) {
    const std::vector<Point> points = any_points();
    const int count = any_between(1, 6);
    std::set<std::pair<int, int>> expected;
    for (int a = 0; a < count_of(points); ++a) {
        std::vector<std::pair<std::int64_t, int>> others;
        others.reserve(points.size());
        for (int b = 0; b < count_of(points); ++b) others.emplace_back(distance_squared(points[a], points[b]), b);
        std::sort(others.begin(), others.end());
        for (int rank = 1; rank <= count && rank < count_of(others); ++rank)
            expected.insert(std::minmax(a, others[rank].second));
    }
    std::vector<std::pair<int, int>> found;
    for (const Link link : nearest_links(points, delaunay_links(points), count)) found.emplace_back(link.a, link.b);
    RC_ASSERT((found == std::vector(expected.begin(), expected.end())));
}

RC_GTEST_PROP(Graphs, ATreeWalkAndGrowingDistancesAgreeWithABreadthFirstWalk, ()) {
    const int count = any_between(1, 30);
    const int origin = any_between(0, count - 1);
    std::vector<Link> links;
    for (int node = 1; node < count; ++node) links.push_back({any_between(0, node - 1), node});
    const Walk walk = walk_tree(links, origin);
    RC_ASSERT(walk.hops == Adjacency(count, links).walk_from(origin).hops);
    RC_ASSERT(walk.parents == Adjacency(count, links).walk_from(origin).parents);

    constexpr int limit = 5;
    EndDistances distances;
    distances.reset(count, origin, 0, limit);
    for (int extra = any_between(0, 5); extra > 0; --extra)
        links.push_back({any_between(0, count - 1), any_between(0, count - 1)});
    for (const Link link : links) distances.add(link.a, link.b, 1);
    for (int node = 0; node < count; ++node) {
        const Walk from_node = Adjacency(count, links).walk_from(node);
        RC_ASSERT(distances.from_start(node) == std::min(limit, from_node.hops[origin]));
        RC_ASSERT(distances.to_goal(node) == std::min(limit, from_node.hops[0]));
    }
}

RC_GTEST_PROP(BitGrid, AgreesWithAGridOfBytes, ()) {
    Grid<std::uint8_t> bytes(*rc::gen::element(5, 63, 64, 65, 200), any_between(1, 20));
    BitGrid bits;
    bits.reset(bytes.width(), bytes.height());
    for (int round = 0; round < 6; ++round) {
        const Rect area = Rect{any_between(0, bytes.width() - 1), any_between(0, bytes.height() - 1),
                               *rc::gen::element(1, 9, 64, 140), any_between(1, 15)}
                              .clipped(bytes.bounds());
        bool any = false;
        for (int i = 0; i < area.area(); ++i)
            any = any || bytes[area.origin() + Point{i % area.width, i / area.width}] != 0;
        RC_ASSERT(bits.any(area) == any);
        bytes.fill(area, round % 3 == 2 ? 0 : 1);
        round % 3 == 2 ? bits.clear(area) : bits.set(area);
    }
    std::vector<Point> expected;
    for (int cell = 0; cell < bytes.bounds().area(); ++cell) {
        if (bytes[cell] != 0) expected.push_back(bytes.point(cell));
    }
    std::vector<Point> listed;
    bits.list_cells(listed);
    RC_ASSERT((listed == expected));
}

RC_GTEST_PROP(Regions, AgreeWithAFloodFill, ()) {
    BitGrid inside;
    inside.reset(*rc::gen::element(5, 63, 64, 65, 130), any_between(3, 12));
    Rng rng(any_between(0, 1 << 30));
    std::vector<Point> corners;
    for (int index = 0; index < inside.width() * inside.height(); ++index) {
        const Point cell{index % inside.width(), index / inside.width()};
        if (index > 0 && !rng.chance(620)) continue;
        inside.set(cell);
        if (!inside.at(cell - Point{1, 0}) && !inside.at(cell - Point{0, 1})) corners.push_back(cell);
    }
    const Regions regions = find_regions(inside, corners);
    const Grid<std::int32_t> steps = walking_distances(inside, {0, 0});
    for (std::size_t i = 0; i < corners.size(); ++i)
        RC_ASSERT((regions.of_probes[i] == regions.of_probes[0]) == (steps[corners[i]] >= 0));
    RC_ASSERT(regions.count == count_of(std::set(regions.of_probes.begin(), regions.of_probes.end())));
}

RC_GTEST_PROP(PoissonDisk, KeepsItsSpacingAndLeavesNoGap, ()) {
    const Rect area{3, 5, *rc::gen::element(1, 2, 5, 7, 8, 70), any_between(1, 9)};
    const int spacing = *rc::gen::element(2, 2, 3, 5);
    PoissonDisk disk(area, spacing);
    Rng rng(any_between(0, 1000));
    std::vector<Point> points;
    const auto has_neighbour = [&](Point cell) {
        return std::any_of(points.begin(), points.end(),
                           [&](Point point) { return distance_squared(point, cell) < squared(spacing); });
    };
    for (Lots lots = rng.lots(); const std::optional<Point> point = disk.next(lots); lots = rng.lots()) {
        RC_ASSERT(area.contains(*point) && !has_neighbour(*point));
        points.push_back(*point);
    }
    for (int i = 0; i < area.area(); ++i)
        RC_ASSERT(has_neighbour(area.origin() + Point{i % area.width, i / area.width}));
}

}  // namespace
}  // namespace stagesmith
