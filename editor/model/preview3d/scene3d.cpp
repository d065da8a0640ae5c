#include "model/preview3d/scene3d.hpp"

#include "model/preview3d/glm_vectors.hpp"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace stagesmith::editor {
namespace {

/// An entity whose box looks smaller than this is left out.
constexpr float least_entity_pixels = 2.5F;

/// The light comes from above, and from the south-west. Each of a box's six faces gets a brightness of its own.
float brightness(view::Vec3 normal) {
    return 0.68F + 0.26F * std::max(0.F, dot(normal, {-0.36F, 0.8F, 0.48F})) + 0.11F * normal.y + 0.06F * normal.z;
}

float radius_of(const view::Box3& box) {
    return glm::length(to_glm(box.max - box.min)) / 2;
}

}  // namespace

Scene3d::Scene3d(view::Blockout blockout) : blockout_(std::move(blockout)) {
    placed_.reserve(blockout_.nodes.size());
    for (const Node& node : blockout_.nodes) place(node);
}

void Scene3d::place(const Node& node) {
    Placed& placed = placed_.emplace_back(Placed{{static_cast<std::uint32_t>(indices_.size())}, {}});
    if (node.mesh < 0) return;
    const bool is_on_grid = blockout_.wall_height > 0;
    const bool is_structure = node.kind == Node::Kind::Structure && node.rotation == 0;
    const bool has_lines = is_structure && (is_on_grid || blockout_.is_seen_from_side);
    const view::Vec3 east = view::turned({1, 0, 0}, node.rotation);
    const auto turned = [&](view::Vec3 way) {
        return view::Vec3{way.x * east.x - way.z * east.z, way.y, way.x * east.z + way.z * east.x};
    };
    for (const view::Mesh::Part& part : blockout_.meshes[node.mesh].parts) {
        const auto first = static_cast<std::uint32_t>(vertices_.size());
        for (const view::Vertex& vertex : part.vertices) {
            // A wall darkens towards its foot, which parts it from the ground.
            const bool is_foot = is_on_grid && vertex.normal.y == 0 && vertex.position.y <= 0;
            const float light = std::min(1.F, brightness(turned(vertex.normal)) * (is_foot ? 0.62F : 1));
            view::Colour colour = mix(view::rgb(0x06080e), blockout_.materials[part.material].colour, light);
            colour.alpha = has_lines ? 255 : 0;
            vertices_.push_back({node.position + turned(vertex.position) * node.scale, vertex.uv, colour});
            placed.bounds.add(vertices_.back().position);
        }
        for (const std::uint32_t index : part.indices) indices_.push_back(first + index);
    }
    placed.range.count = static_cast<std::uint32_t>(indices_.size()) - placed.range.first;
}

std::vector<view::Vec3> Scene3d::outline_of(const NodeFilter& filter) const {
    constexpr std::size_t most_exact_indices = 300'000;
    std::vector<view::Vec3> points;
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const auto [range, bounds] = placed_[i];
        if (range.count == 0 || !filter(blockout_.nodes[i])) continue;
        if (indices_.size() > most_exact_indices) {
            for (int corner = 0; corner < 8; ++corner) points.push_back(bounds.corner(corner));
        } else {
            for (const std::uint32_t index : indices().subspan(range.first, range.count))
                points.push_back(vertices_[index].position);
        }
    }
    return points;
}

float Scene3d::ground_of(std::int32_t page) const {
    return blockout_.nodes[blockout_.pages[std::clamp(page, 0, count_of(blockout_.pages) - 1)]].position.y;
}

std::vector<DrawRange> Scene3d::ranges(const Viewpoint& from, const NodeFilter& is_shown,
                                       const std::function<DrawRange::Tint(const Node&)>& tint_of) const {
    const view::Vec3 forward = from.forward();
    const view::Vec3 right = from.right();
    const view::Vec3 up = from.up();
    const view::Vec spread = from.spread();
    const view::Vec slant{std::hypot(1.F, spread.x), std::hypot(1.F, spread.y)};
    std::vector<DrawRange> ranges;
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const Node& node = blockout_.nodes[i];
        DrawRange range = placed_[i].range;
        if (range.count == 0) continue;
        const view::Vec3 way = placed_[i].bounds.centre() - from.eye;
        const float radius = radius_of(placed_[i].bounds);
        const float depth = dot(way, forward);
        const bool is_in_sight = std::abs(dot(way, right)) <= depth * spread.x + radius * slant.x &&
                                 std::abs(dot(way, up)) <= depth * spread.y + radius * slant.y &&
                                 depth - radius < from.farthest;
        const bool is_tiny = node.kind != Node::Kind::Structure &&
                             radius * from.viewport.height() < least_entity_pixels * spread.y * depth;
        if (!is_in_sight || is_tiny || !is_shown(node)) continue;
        range.tint = tint_of(node);
        DrawRange* last = ranges.empty() ? nullptr : &ranges.back();
        if (last && last->first + last->count == range.first && last->tint == range.tint) {
            last->count += range.count;
        } else {
            ranges.push_back(range);
        }
    }
    return ranges;
}

std::optional<Scene3d::Hit> Scene3d::pick(Ray ray, const NodeFilter& is_shown) const {
    const glm::vec3 origin = to_glm(ray.origin);
    const glm::vec3 direction = glm::normalize(to_glm(ray.direction));
    std::optional<Hit> nearest;
    float least = view::Box3::endless;
    for (std::size_t i = 0; i < placed_.size(); ++i) {
        const DrawRange range = placed_[i].range;
        if (range.count == 0 ||
            glm::length(glm::cross(to_glm(placed_[i].bounds.centre()) - origin, direction)) >
                radius_of(placed_[i].bounds) ||
            !is_shown(blockout_.nodes[i]))
            continue;
        for (std::uint32_t first = range.first; first < range.first + range.count; first += 3) {
            const auto corner = [&](int which) { return to_glm(vertices_[indices_[first + which]].position); };
            glm::vec2 within{};
            float distance = 0;
            if (glm::dot(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), direction) >= 0 ||
                !glm::intersectRayTriangle(origin, direction, corner(0), corner(1), corner(2), within, distance) ||
                distance < 0 || distance >= least)
                continue;
            least = distance;
            nearest = {&blockout_.nodes[i], ray.origin + view::Vec3{direction.x, direction.y, direction.z} * distance};
        }
    }
    return nearest;
}

}  // namespace stagesmith::editor
