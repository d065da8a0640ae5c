#pragma once

#include "model/preview3d/render_data.hpp"

#include <stagesmith/view/painter.hpp>

#include <memory>

namespace stagesmith::editor {

/// An image on the graphics card.
class Texture {
public:
    virtual ~Texture() = default;
    virtual void upload(const view::Image& image) = 0;
    virtual std::uintptr_t handle() const = 0;
};

/// Draws triangles into an image on the graphics card.
class MeshRenderer {
public:
    virtual ~MeshRenderer() = default;
    virtual void upload(std::span<const LitVertex> vertices, std::span<const std::uint32_t> indices) = 0;
    virtual void draw(const Frame3d& frame) = 0;

    // The last frame.
    virtual std::uintptr_t handle() const = 0;
    virtual view::Image read_pixels() const = 0;
};

/// What the editor needs from the program that gives it a window.
class Host {
public:
    virtual ~Host() = default;
    virtual std::unique_ptr<Texture> make_texture() = 0;
    virtual std::unique_ptr<MeshRenderer> make_mesh_renderer() = 0;

    /// The framebuffer's pixels to one of the window's units: 2 on a Retina display, and 1 on X11 and Windows.
    virtual float pixel_density() const = 0;
};

}  // namespace stagesmith::editor
