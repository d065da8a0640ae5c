#include "io/import/rectangles.hpp"

#include <stagesmith/base/grid.hpp>

#include <tuple>

namespace stagesmith::io::maps {
namespace {

constexpr std::int64_t most_patches = 16'000'000;

/// The distinct edges along one axis. Between neighbours, nothing changes.
class Edges {
public:
    Edges(const std::vector<Rect>& areas, std::int32_t Point::* axis) {
        for (const Rect& area : areas) places_.insert(places_.end(), {area.origin().*axis, area.end().*axis});
        std::sort(places_.begin(), places_.end());
        places_.erase(std::unique(places_.begin(), places_.end()), places_.end());
    }

    std::int32_t count() const { return count_of(places_); }
    std::int32_t operator[](std::int32_t index) const { return places_[index]; }
    std::int32_t index(std::int32_t place) const {
        return static_cast<std::int32_t>(std::lower_bound(places_.begin(), places_.end(), place) - places_.begin());
    }

private:
    std::vector<std::int32_t> places_;
};

/// How many areas cover each patch between edges. Summing marked corners costs the same however large the areas are.
Grid<std::int32_t> coverage(const std::vector<Rect>& areas, const Edges& xs, const Edges& ys) {
    Grid<std::int32_t> depth(xs.count(), ys.count());
    for (const Rect& area : areas) {
        const Point low{xs.index(area.x), ys.index(area.y)};
        const Point high{xs.index(area.end_x()), ys.index(area.end_y())};
        ++depth[low];
        ++depth[high];
        --depth[Point{low.x, high.y}];
        --depth[Point{high.x, low.y}];
    }
    for (std::int32_t y = 0; y < depth.height(); ++y) {
        std::int32_t along_row = 0;
        for (std::int32_t x = 0; x < depth.width(); ++x) {
            along_row += depth.row(y)[x];
            depth.row(y)[x] = along_row + (y > 0 ? depth.row(y - 1)[x] : 0);
        }
    }
    return depth;
}

/// Makes each rectangle as wide as it can be, and then as high.
std::optional<std::vector<Rect>> widest_first(const std::vector<Rect>& areas, const std::vector<Rect>& holes) {
    std::vector<Rect> both = areas;
    both.insert(both.end(), holes.begin(), holes.end());
    const Edges xs(both, &Point::x);
    const Edges ys(both, &Point::y);
    if (std::int64_t{xs.count()} * ys.count() > most_patches) return std::nullopt;
    // The last row and column are never covered, which ends every search.
    Grid<std::int32_t> left = coverage(areas, xs, ys);
    if (!holes.empty()) {
        const Grid<std::int32_t> cut = coverage(holes, xs, ys);
        for (std::int32_t patch = 0; patch < count_of(cut.cells()); ++patch) {
            if (cut[patch] > 0) left[patch] = 0;
        }
    }
    const auto covered = [](std::int32_t depth) { return depth > 0; };
    std::vector<Rect> found;
    for (std::int32_t y = 0; y < left.height(); ++y) {
        for (std::int32_t x = 0; x < left.width(); ++x) {
            if (!covered(left.row(y)[x])) continue;
            Point end{x + 1, y + 1};
            while (covered(left.row(y)[end.x])) ++end.x;
            while (std::all_of(left.row(end.y) + x, left.row(end.y) + end.x, covered)) ++end.y;
            left.fill(Rect::between({x, y}, end), 0);
            found.push_back(Rect::between({xs[x], ys[y]}, {xs[end.x], ys[end.y]}));
        }
    }
    return found;
}

std::vector<Rect> transposed(std::vector<Rect> areas) {
    for (Rect& area : areas) area = {area.y, area.x, area.height, area.width};
    return areas;
}

}  // namespace

std::optional<std::vector<Rect>> merged(const std::vector<Rect>& areas, const std::vector<Rect>& holes) {
    std::optional<std::vector<Rect>> by_rows = widest_first(areas, holes);
    if (!by_rows) return by_rows;
    const std::vector<Rect> by_columns = *widest_first(transposed(areas), transposed(holes));
    if (by_columns.size() < by_rows->size()) return transposed(by_columns);
    return by_rows;
}

std::vector<Rect> merged_in_rows(std::vector<Rect> areas) {
    std::sort(areas.begin(), areas.end(),
              [](Rect a, Rect b) { return std::tie(a.y, a.height, a.x) < std::tie(b.y, b.height, b.x); });
    std::vector<Rect> rows;
    for (const Rect& area : areas) {
        const Rect last = rows.empty() ? Rect{} : rows.back();
        if (last.y == area.y && last.height == area.height && area.x <= last.end_x()) {
            rows.back() = last.joined(area);
        } else {
            rows.push_back(area);
        }
    }
    return rows;
}

}  // namespace stagesmith::io::maps
