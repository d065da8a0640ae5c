#pragma once

#include <stagesmith/view/mesh.hpp>

#include <array>

// What the graphics card is given to draw the 3D view.
namespace stagesmith::editor {

struct LitVertex {
    view::Vec3 position;
    view::Vec uv;
    view::Colour colour;  ///< With the light on it. Its alpha is the strength of a line at each whole u and v.
};

/// A stretch of the indices.
struct DrawRange {
    enum class Tint : std::uint8_t { None, Selected, Dimmed };

    std::uint32_t first = 0;
    std::uint32_t count = 0;
    Tint tint = Tint::None;

    friend bool operator==(DrawRange, DrawRange) = default;
};

struct Frame3d {
    Point pixels;
    std::array<float, 16> view_projection{};  ///< Column by column, as OpenGL takes it.
    float fog_distance = 0;                   ///< Where things are half lost in the background; 0 for no fog.
    bool is_smooth = true;                    ///< Smooth edges take longer.
    std::vector<DrawRange> ranges{};

    friend bool operator==(const Frame3d&, const Frame3d&) = default;
};

}  // namespace stagesmith::editor
