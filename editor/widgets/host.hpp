#pragma once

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

/// What the editor needs from the program that gives it a window.
class Host {
public:
    virtual ~Host() = default;
    virtual std::unique_ptr<Texture> make_texture() = 0;

    /// The framebuffer's pixels to one of the window's units: 2 on a Retina display, and 1 on X11 and Windows.
    virtual float pixel_density() const = 0;
};

}  // namespace stagesmith::editor
