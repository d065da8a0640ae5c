#pragma once

#include "desktop/keyboard.hpp"
#include "widgets/host.hpp"
#include "widgets/imgui_compat.hpp"

#include <stagesmith/io/files.hpp>

struct SDL_Window;

namespace stagesmith::desktop {

/// Starts SDL's video. False, with SDL's error set, when there is no real display.
bool start_video();

/// An SDL window with an OpenGL 3.3 context and Dear ImGui.
class Window final : public editor::Host {
public:
    /// `size` is in real pixels; by default, what suits the display. `scale` overrides the display's.
    static Result<std::unique_ptr<Window>> open(std::optional<Point> size, std::optional<float> scale);
    ~Window() override;

    /// Takes the scale of the display that the window is on now.
    void follow_display();

    static void begin_frame(const editor::compat::InputState& input);
    void end_frame();

    void set_title(const std::string& title);
    float scale() const { return scale_; }

    /// The folder for the user's settings; empty when there is none.
    static io::Path settings_folder();

    std::unique_ptr<editor::Texture> make_texture() override;
    std::unique_ptr<editor::MeshRenderer> make_mesh_renderer() override;
    float pixel_density() const override;

private:
    Window() = default;

    void set_least_size();

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    bool has_imgui_ = false;
    std::optional<TextInput> text_input_;
    float scale_ = 1;
    bool scale_is_given_ = false;
    Point first_size_;
    std::string title_;
    std::uint32_t last_frame_ = 0;  ///< SDL's milliseconds.
};

}  // namespace stagesmith::desktop
