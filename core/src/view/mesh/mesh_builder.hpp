#pragma once

#include <stagesmith/view/mesh.hpp>

#include <span>

namespace stagesmith::view {

constexpr float in_units(std::int64_t thousandths) {
    return static_cast<float>(thousandths) / one;
}

/// Adds faces to a mesh, with their normals and texture coordinates.
class MeshBuilder {
public:
    /// Positions are given in the level, and kept from `origin`, so textures line up between meshes.
    explicit MeshBuilder(std::string name, Vec3 origin = {}) : mesh_{std::move(name)}, origin_(origin) {}

    /// The corners are those of a flat, convex shape, anticlockwise from outside. One with no area is left out.
    void polygon(std::int32_t material, std::span<const Vec3> corners);
    void polygon(std::int32_t material, std::initializer_list<Vec3> corners) {
        polygon(material, std::span(corners.begin(), corners.size()));
    }

    /// The face of the box from `min` to `max` that looks along `normal`, which is one of the six axes.
    void face(std::int32_t material, Vec3 min, Vec3 max, Vec3 normal);
    void box(std::int32_t material, Vec3 min, Vec3 max);
    /// `outline` is convex, and anticlockwise seen from the end of `depth`.
    void prism(std::int32_t material, std::span<const Vec3> outline, Vec3 depth);

    /// Turns a profile of radii and heights, from the bottom up, about the y axis.
    void lathe(std::int32_t material, int sides, std::initializer_list<Vec> profile, Vec3 at = {});

    bool empty() const { return mesh_.parts.empty(); }
    Mesh finish() { return std::move(mesh_); }

private:
    Mesh mesh_;
    Vec3 origin_;
};

/// A place on a level circle. `turn` runs from 0 to 1, anticlockwise seen from above.
Vec3 on_circle(float turn, float radius, float y);

}  // namespace stagesmith::view
