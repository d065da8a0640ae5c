// SDL's own message box needs X11's old bitmap fonts or zenity, and many desktops have neither.
#include "desktop/error_box.hpp"

#include "desktop/window.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/view/raster.hpp>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace stagesmith::desktop {
namespace {

constexpr Point box_size{560, 190};
constexpr Rect close_button{box_size.x - 116, box_size.y - 52, 96, 32};

view::Image draw_box(std::string_view message) {
    constexpr float margin = 20;
    view::Image image(box_size.x, box_size.y, view::palette::panel);
    view::Raster raster(image, 1.3F);
    view::Vec pen{margin, margin};
    for (const std::string& word : split(message, ' ')) {
        const view::Vec size = raster.text_size(word + ' ');
        if (pen.x + size.x > box_size.x - margin) pen = {margin, pen.y + size.y + 4};
        raster.text(pen, word, view::palette::text);
        pen.x += size.x;
    }
    image.fill(close_button, view::palette::line);
    const view::Vec middle{static_cast<float>(close_button.centre().x), static_cast<float>(close_button.centre().y)};
    raster.text(middle - raster.text_size("Close") * 0.5F, "Close", view::palette::text);
    return image;
}

bool closes_the_box(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONUP) return close_button.contains(Point{event.button.x, event.button.y});
    if (event.type == SDL_KEYDOWN)
        return event.key.repeat == 0 && (event.key.keysym.sym == SDLK_RETURN || event.key.keysym.sym == SDLK_ESCAPE);
    return event.type == SDL_QUIT;
}

}  // namespace

void show_error_box(const Error& error) {
    SDL_Window* window = start_video() ? SDL_CreateWindow("Stagesmith cannot start", SDL_WINDOWPOS_CENTERED,
                                                          SDL_WINDOWPOS_CENTERED, box_size.x, box_size.y, 0)
                                       : nullptr;
    view::Image image = draw_box(error.message);
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormatFrom(image.row(0), box_size.x, box_size.y, 32, 4 * box_size.x,
                                                              SDL_PIXELFORMAT_RGBA32);
    for (SDL_Event event{}; window && !closes_the_box(event);) {
        const bool shown = SDL_BlitSurface(picture, nullptr, SDL_GetWindowSurface(window), nullptr) == 0 &&
                           SDL_UpdateWindowSurface(window) == 0;
        if (!shown || !SDL_WaitEvent(&event)) break;
    }
    SDL_FreeSurface(picture);
    SDL_Quit();
}

}  // namespace stagesmith::desktop
