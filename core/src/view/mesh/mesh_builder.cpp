#include "view/mesh/mesh_builder.hpp"

#include <array>
#include <numbers>

namespace stagesmith::view {
namespace {

/// As seen from outside, along the axis that the face is most square to. A texture's v runs down.
Vec projected(Vec3 point, Vec3 normal) {
    const Vec3 size{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
    if (size.y >= size.x && size.y >= size.z) return {point.x, normal.y > 0 ? point.z : -point.z};
    if (size.x >= size.z) return {normal.x > 0 ? -point.z : point.z, -point.y};
    return {normal.z > 0 ? point.x : -point.x, -point.y};
}

}  // namespace

Vec3 on_circle(float turn, float radius, float y) {
    const float angle = 2 * std::numbers::pi_v<float> * turn;
    return {radius * std::cos(angle), y, -radius * std::sin(angle)};
}

void MeshBuilder::polygon(std::int32_t material, std::span<const Vec3> corners) {
    Vec3 normal;
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal = normal + cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    const float length = std::hypot(normal.x, normal.y, normal.z);
    if (length < 1e-9F) return;
    normal = {normal.x / length, normal.y / length, normal.z / length};

    auto part = std::ranges::find(mesh_.parts, material, &Mesh::Part::material);
    if (part == mesh_.parts.end()) part = mesh_.parts.insert(part, {material});
    const auto first = static_cast<std::uint32_t>(part->vertices.size());
    // The tip of a cone comes twice.
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (corners[i] != corners[(i + 1) % corners.size()])
            part->vertices.push_back({corners[i] - origin_, normal, projected(corners[i], normal)});
    }
    for (auto last = first + 2; last < part->vertices.size(); ++last)
        part->indices.insert(part->indices.end(), {first, last - 1, last});
}

void MeshBuilder::face(std::int32_t material, Vec3 min, Vec3 max, Vec3 normal) {
    // Two axes whose cross product is the positive one along the normal.
    const Vec3 size = max - min;
    std::array<Vec3, 2> sides{{{size.x, 0, 0}, {0, size.y, 0}}};
    if (normal.x != 0) sides = {{{0, size.y, 0}, {0, 0, size.z}}};
    if (normal.y != 0) sides = {{{0, 0, size.z}, {size.x, 0, 0}}};
    const bool is_positive = normal.x + normal.y + normal.z > 0;
    const Vec3 start = is_positive ? min + normal * dot(size, normal) : min;
    if (!is_positive) std::swap(sides[0], sides[1]);
    polygon(material, {start, start + sides[0], start + sides[0] + sides[1], start + sides[1]});
}

void MeshBuilder::box(std::int32_t material, Vec3 min, Vec3 max) {
    for (const Vec3 axis : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
        face(material, min, max, axis);
        face(material, min, max, axis * -1);
    }
}

void MeshBuilder::prism(std::int32_t material, std::span<const Vec3> outline, Vec3 depth) {
    std::vector<Vec3> end(outline.rbegin(), outline.rend());
    polygon(material, end);
    std::ranges::transform(outline, end.begin(), [depth](Vec3 corner) { return corner + depth; });
    polygon(material, end);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const std::size_t next = (i + 1) % outline.size();
        polygon(material, {outline[i], outline[next], end[next], end[i]});
    }
}

void MeshBuilder::lathe(std::int32_t material, int sides, std::initializer_list<Vec> profile, Vec3 at) {
    // Half a side's turn makes four sides face along the axes.
    const auto corner = [&](int side, Vec ring) {
        return at + on_circle((static_cast<float>(side % sides) + 0.5F) / static_cast<float>(sides), ring.x, ring.y);
    };
    std::vector<Vec3> bottom;
    std::vector<Vec3> top;
    for (int side = 0; side < sides; ++side) {
        bottom.push_back(corner(sides - side, *profile.begin()));
        top.push_back(corner(side, *std::prev(profile.end())));
        for (const Vec* upper = std::next(profile.begin()); upper != profile.end(); ++upper) {
            const Vec lower = *std::prev(upper);
            polygon(material,
                    {corner(side, lower), corner(side + 1, lower), corner(side + 1, *upper), corner(side, *upper)});
        }
    }
    polygon(material, bottom);
    polygon(material, top);
}

}  // namespace stagesmith::view
