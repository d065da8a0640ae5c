#include <stagesmith/trace/element_roles.hpp>
#include <stagesmith/view/scene.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <unordered_map>

namespace stagesmith::view {
namespace {

/// A scene with more marks than this is split into tiles, and may be thinned out.
constexpr std::size_t crowded = 8'000;
constexpr std::int32_t tiles_across = 32;
/// A thinned view draws a layer of more marks than this only when most of them are large.
constexpr std::size_t mark_budget = 1'800;

std::int32_t longest_side(const Mark& mark) {
    const Rect bounds = mark.bounds();
    return std::max(bounds.width, bounds.height);
}

/// A point is inside when an odd number of sides lie to its right.
bool is_in_region(Point point, std::span<const Point> corners) {
    bool inside = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point next = corners[(i + 1) % corners.size()];
        if ((corners[i].y > point.y) != (next.y > point.y) && next.x > point.x) inside = !inside;
    }
    return inside;
}

/// How far a pixel is from a mark's line, or nothing but 0 and infinity for an area.
float distance_to(const Mark& mark, const Trace& trace, const Camera& camera, Vec pixel) {
    const Box box = camera.to_screen(mark.bounds());
    if (mark.shape == Shape::Symbol) return std::max(0.F, length(pixel - box.centre()) - box.width() / 2);
    if (mark.shape == Shape::Circle) return std::abs(length(pixel - box.centre()) - box.width() / 2);
    if (mark.shape == Shape::Line)
        return distance_to_segment(pixel, camera.to_screen(mark.a), camera.to_screen(mark.b));
    float least = std::numeric_limits<float>::infinity();
    if (mark.shape == Shape::Region) return is_in_region(camera.to_world(pixel), trace.points_of(mark)) ? 0 : least;
    if (mark.shape != Shape::Path) return box.contains(pixel) ? 0 : least;
    const std::span<const Point> points = trace.points_of(mark);
    for (std::size_t i = 1; i < points.size(); ++i) {
        least =
            std::min(least, distance_to_segment(pixel, camera.to_screen(points[i - 1]), camera.to_screen(points[i])));
    }
    return least;
}

std::vector<Role> roles_in_snapshots(const Plane& plane) {
    std::array<bool, 256> present{};
    for (const Grid<std::uint8_t>& snapshot : plane.snapshots) {
        for (const std::uint8_t cell : snapshot.cells()) present[cell] = true;
    }
    std::vector<Role> roles;
    for (std::size_t role = 0; role < static_cast<std::size_t>(Role::Count); ++role) {
        if (present[role]) roles.push_back(static_cast<Role>(role));
    }
    return roles;
}

std::vector<Mark> find_samples(const Trace& trace) {
    std::vector<Mark> samples;
    std::array<LayerSet, static_cast<std::size_t>(Role::Count)> seen{};
    const auto note = [&](Shape shape, std::uint8_t layer, Role role) {
        // Each such room is labelled with its type, so they share a row of the legend.
        if (std::ranges::count(grid::own_room_type_roles, role) > 0) role = Role::SpecialRoom;
        LayerSet& layers = seen[static_cast<std::size_t>(role)];
        if (shape == Shape::Text || (layers & layer_set(layer)) != 0) return;
        layers |= layer_set(layer);
        if (*style_of(role).name != '\0')
            samples.push_back({shape == Shape::Region ? Shape::Box : shape, layer, role, {}, {}, {}});
    };
    for (const Plane& plane : trace.planes()) {
        if (plane.kind == Plane::Kind::Heat) note(Shape::Box, plane.layer, Role::Heat);
        if (plane.kind == Plane::Kind::Joints) note(Shape::Line, plane.layer, Role::WallPiece);
        if (plane.kind == Plane::Kind::Zones) note(Shape::Box, plane.layer, Role::Zone);
        if (plane.kind != Plane::Kind::Roles) continue;
        for (const Plane::Write& write : plane.writes) note(Shape::Box, plane.layer, static_cast<Role>(write.value));
        for (const Role role : roles_in_snapshots(plane)) note(Shape::Box, plane.layer, role);
    }
    for (const Mark& mark : trace.marks()) note(mark.shape, mark.layer, mark.role);
    std::sort(samples.begin(), samples.end(),
              [](const Mark& a, const Mark& b) { return std::pair(a.role, a.layer) < std::pair(b.role, b.layer); });
    return samples;
}

}  // namespace

Scene::Scene(const std::shared_ptr<const Trace>& trace, int page)
    : trace_(trace, &trace->page(page)), samples_(find_samples(*trace_)) {
    for (const Plane& plane : trace_->planes()) {
        planes_.emplace_back(plane, trace_->bounds());
        used_layers_ |= layer_set(plane.layer);
    }
    const std::span<const Mark> marks = trace_->marks();
    const Rect world = trace_->bounds();
    const std::int32_t tile = std::max(world.width, world.height) / tiles_across + 1;
    std::unordered_map<std::int32_t, std::size_t> positions;
    for (MarkId id = 0; id < count_of(marks); ++id) {
        const Mark& mark = marks[id];
        used_layers_ |= layer_set(mark.layer);
        std::int32_t key = mark.layer;
        if (marks.size() > crowded) {
            const auto tile_of = [&](std::int32_t offset) { return std::clamp(offset / tile, 0, tiles_across - 1); };
            const auto size_class =
                static_cast<std::int32_t>(std::bit_width(static_cast<std::uint32_t>(longest_side(mark))));
            key = ((key * 33 + size_class) * tiles_across + tile_of(mark.a.y - world.y)) * tiles_across +
                  tile_of(mark.a.x - world.x);
        }
        const auto [found, is_new] = positions.try_emplace(key, buckets_.size());
        if (is_new) buckets_.push_back({mark.layer, mark.bounds(), 0, {}});
        Bucket& bucket = buckets_[found->second];
        bucket.bounds = bucket.bounds.joined(mark.bounds());
        bucket.largest = std::max(bucket.largest, longest_side(mark));
        bucket.marks.push_back(id);
    }
    seek(trace_->last_step());
}

void Scene::seek(std::int32_t step) {
    for (PlaneCursor& plane : planes_) plane.seek(step);
    step_ = step;
}

std::vector<const Mark*> Scene::marks_in(Rect area, const View& view) const {
    std::vector<const Bucket*> near;
    std::array<std::size_t, 32> totals{};
    std::array<std::size_t, 32> large{};
    const double large_side = 24 * view.scale * one / view.camera.pixels_per_unit();
    for (const Bucket& bucket : buckets_) {
        if ((view.layers & layer_set(bucket.layer)) == 0 || !bucket.bounds.grown(1).overlaps(area)) continue;
        near.push_back(&bucket);
        totals[bucket.layer] += bucket.marks.size();
        if (bucket.largest >= large_side) large[bucket.layer] += bucket.marks.size();
    }
    const bool thin = view.thin_out && trace_->marks().size() > crowded;
    std::vector<const Mark*> found;
    for (const Bucket* bucket : near) {
        // A layer is drawn whole or not at all, so that thinning does not look like holes in the level.
        if (thin && totals[bucket->layer] > mark_budget && 2 * large[bucket->layer] < totals[bucket->layer]) continue;
        for (const MarkId id : bucket->marks) {
            const Mark& mark = trace_->marks()[id];
            if (mark.live_at(step_) && mark.bounds().grown(1).overlaps(area)) found.push_back(&mark);
        }
    }
    // Within a layer, symbols and words lie above lines and areas.
    const auto order = [](const Mark* mark) {
        return std::tuple(mark->layer, mark->shape == Shape::Symbol || mark->shape == Shape::Text, mark);
    };
    std::sort(found.begin(), found.end(), [&](const Mark* a, const Mark* b) { return order(a) < order(b); });
    return found;
}

Subject Scene::pick(Vec pixel, const View& view) const {
    const float reach = 3 * view.scale;
    Subject best;
    std::tuple<int, float, std::int64_t> best_rank{3, 0.F, 0};
    for (const Mark* mark : marks_in(view.camera.to_world(Box::around(pixel, reach)).grown(1), view)) {
        const float distance = distance_to(*mark, *trace_, view.camera, pixel);
        if (!mark->subject || distance > reach) continue;
        const bool is_line = mark->shape == Shape::Line || mark->shape == Shape::Path || mark->shape == Shape::Circle;
        const bool is_small = view.camera.to_screen(mark->bounds()).height() < 4 * reach && !is_line;
        const int kind = is_line ? 1 : 2;
        const std::tuple rank{mark->shape == Shape::Symbol || is_small ? 0 : kind, distance,
                              mark->shape == Shape::Symbol ? -std::int64_t{mark->layer} : mark->bounds().area()};
        if (rank <= best_rank) {
            best_rank = rank;
            best = mark->subject;
        }
    }
    return best;
}

Rect Scene::bounds_of(Subject subject) const {
    Rect bounds;
    for (const Mark& mark : trace_->marks()) {
        if (mark.subject == subject && mark.live_at(step_))
            bounds = bounds == Rect{} ? mark.bounds() : bounds.joined(mark.bounds());
    }
    return bounds;
}

std::vector<Mark> Scene::samples(LayerSet layers) const {
    std::vector<Mark> shown;
    for (const Mark& sample : samples_) {
        if ((layers & layer_set(sample.layer)) != 0 && (shown.empty() || shown.back().role != sample.role))
            shown.push_back(sample);
    }
    return shown;
}

}  // namespace stagesmith::view
