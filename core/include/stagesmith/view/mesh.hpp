#pragma once

#include <stagesmith/view/camera.hpp>
#include <stagesmith/view/theme.hpp>

#include <cmath>
#include <limits>
#include <string>
#include <vector>

namespace stagesmith::view {

/// x is east, y up and z south, which is right-handed, as in glTF. Lengths are cells, or the level's own units.
struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, float factor) { return {a.x * factor, a.y * factor, a.z * factor}; }
};

constexpr float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/// An axis-aligned box, which starts empty.
struct Box3 {
    static constexpr float endless = std::numeric_limits<float>::infinity();

    Vec3 min{endless, endless, endless};
    Vec3 max{-endless, -endless, -endless};

    bool empty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) * 0.5F; }
    /// `index` is 0 to 7.
    Vec3 corner(int index) const {
        return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
    }
    void add(Vec3 point) {
        min = {(std::min)(min.x, point.x), (std::min)(min.y, point.y), (std::min)(min.z, point.z)};
        max = {(std::max)(max.x, point.x), (std::max)(max.y, point.y), (std::max)(max.z, point.z)};
    }
    void add(const Box3& other) {
        if (other.empty()) return;
        add(other.min);
        add(other.max);
    }
};

struct Vertex {
    Vec3 position;
    Vec3 normal;
    Vec uv;  ///< A texture repeats once in each unit of length.
};

struct Material {
    std::string name;
    Colour colour;
};

/// Flat faces, whose corners run anticlockwise seen from outside.
struct Mesh {
    /// The triangles that have one material.
    struct Part {
        std::int32_t material = 0;
        std::vector<Vertex> vertices{};
        std::vector<std::uint32_t> indices{};
    };

    std::string name;
    std::vector<Part> parts{};
};

}  // namespace stagesmith::view
