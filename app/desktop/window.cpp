#include "desktop/window.hpp"

#include <stagesmith/base/text.hpp>

#include <glad/gl.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cmath>

namespace stagesmith::desktop {
namespace {

/// Where the display does not pace frames, this does.
constexpr std::uint32_t least_frame_milliseconds = 12;

class GlTexture final : public editor::Texture {
public:
    GlTexture() { glGenTextures(1, &name_); }
    ~GlTexture() override { glDeleteTextures(1, &name_); }
    GlTexture(const GlTexture&) = delete;
    GlTexture& operator=(const GlTexture&) = delete;

    void upload(const view::Image& image) override {
        glBindTexture(GL_TEXTURE_2D, name_);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.row(0));
    }

    std::uintptr_t handle() const override { return name_; }

private:
    GLuint name_ = 0;
};

SDL_Rect usable_bounds(int display) {
    SDL_Rect bounds{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(display, &bounds);
    return bounds;
}

/// In quarters, from 1 up. It never grows so far that the editor's layout would not fit the display.
float display_scale(int index) {
    const SDL_Rect display = usable_bounds(index);
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    float dots_per_inch = 0;
    // These two measure windows in points, and scale them by themselves.
    if (driver == "cocoa" || driver == "wayland" || SDL_GetDisplayDPI(index, nullptr, &dots_per_inch, nullptr) != 0)
        return 1;
    const float fitting = std::min(static_cast<float>(display.w) / 1280, static_cast<float>(display.h) / 680);
    return std::clamp(std::floor(4 * std::min(dots_per_inch / 96 + 0.05F, fitting)) / 4, 1.F, 4.F);
}

Error no_window(std::string_view what) {
    return {text("{} ({}). The command line, `stagesmith`, works without a window.", what, SDL_GetError())};
}

}  // namespace

bool start_video() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver != "offscreen" && driver != "dummy") return true;
    SDL_SetError("neither X11 nor Wayland answered");
    return false;
}

Result<std::unique_ptr<Window>> Window::open(std::optional<Point> size, std::optional<float> scale) {
    std::unique_ptr<Window> window(new Window);
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    if (!start_video()) return no_window("There is no display");
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const SDL_Rect display = usable_bounds(0);
    window->scale_is_given_ = scale.has_value();
    window->scale_ = scale.value_or(display_scale(0));
    const auto scaled = [&](float pixels, int most) {
        return std::min(static_cast<int>(pixels * window->scale_), most);
    };
    const Point extent = size.value_or(Point{scaled(1600, display.w), scaled(900, display.h)});
    window->window_ = SDL_CreateWindow("Stagesmith", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, extent.x, extent.y,
                                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window_) window->context_ = SDL_GL_CreateContext(window->window_);
    if (!window->context_ ||
        gladLoadGL(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) < GLAD_MAKE_VERSION(3, 3)) {
        return no_window("The editor needs OpenGL 3.3, which this display does not offer");
    }
    window->first_size_ = extent;
    window->set_least_size();
    window->follow_display();
    SDL_GL_SetSwapInterval(1);

    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window->window_, window->context_);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    window->has_imgui_ = true;
    window->text_input_.emplace();
    return window;
}

void Window::set_least_size() {
    const auto scaled = [&](float pixels, int most) { return std::min(static_cast<int>(pixels * scale_), most); };
    SDL_SetWindowMinimumSize(window_, scaled(960, first_size_.x), scaled(540, first_size_.y));
}

void Window::follow_display() {
    const int display = SDL_GetWindowDisplayIndex(window_);
    if (scale_is_given_ || display < 0) return;
    const float scale = display_scale(display);
    if (std::exchange(scale_, scale) != scale) set_least_size();
}

float Window::pixel_density() const {
    int units = 0;
    int pixels = 0;
    SDL_GetWindowSize(window_, &units, nullptr);
    SDL_GL_GetDrawableSize(window_, &pixels, nullptr);
    // In quarters, so that rounding does not change it with every size.
    return units > 0 ? std::max(1.F, std::round(4.F * static_cast<float>(pixels) / static_cast<float>(units)) / 4) : 1;
}

Window::~Window() {
    text_input_.reset();
    if (has_imgui_) {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplSDL2_Shutdown();
        ImGui::DestroyContext();
    }
    if (context_) SDL_GL_DeleteContext(context_);
    if (window_) SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::begin_frame(const editor::compat::InputState& input) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    editor::compat::correct_input(input);
    ImGui::NewFrame();
}

void Window::end_frame() {
    ImGui::Render();
    text_input_->update(ImGui::GetIO().WantTextInput);
    int width = 0;
    int height = 0;
    SDL_GL_GetDrawableSize(window_, &width, &height);
    glViewport(0, 0, width, height);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window_);
    if (const std::uint32_t spent = SDL_GetTicks() - last_frame_; spent < least_frame_milliseconds)
        SDL_Delay(least_frame_milliseconds - spent);
    last_frame_ = SDL_GetTicks();
}

void Window::set_title(const std::string& title) {
    if (title == title_) return;
    title_ = title;
    SDL_SetWindowTitle(window_, title_.c_str());
}

io::Path Window::settings_folder() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "stagesmith"), SDL_free);
    return folder ? io::path_of(folder.get()) : io::Path();
}

std::unique_ptr<editor::Texture> Window::make_texture() {
    return std::make_unique<GlTexture>();
}

}  // namespace stagesmith::desktop
