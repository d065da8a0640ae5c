#pragma once

#include "widgets/host.hpp"
#include "widgets/imgui_compat.hpp"

#include <stagesmith/io/files.hpp>

struct SDL_Window;

namespace stagesmith::desktop {

/// An SDL window with an OpenGL 3.3 context and Dear ImGui.
class Window final : public editor::Host {
public:
    /// `size` is in real pixels; by default, what suits the display. `scale` overrides the display's.
    static Result<std::unique_ptr<Window>> open(std::optional<Point> size, std::optional<float> scale);
    ~Window() override;

    static void begin_frame(const editor::compat::InputState& input);
    void end_frame();

    void set_title(const std::string& title);
    float scale() const { return scale_; }

    /// The folder for the user's settings; empty when there is none.
    static io::Path settings_folder();

    std::unique_ptr<editor::Texture> make_texture() override;

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool has_imgui_ = false;
    float scale_ = 1;
    std::string title_;
    std::uint32_t last_frame_ = 0;  ///< SDL's milliseconds.
};

}  // namespace stagesmith::desktop
