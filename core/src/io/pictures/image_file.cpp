#include "io/pictures/image_file.hpp"

#include <stagesmith/io/png.hpp>
#include <stagesmith/io/tileset_file.hpp>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace stagesmith::io {

Result<view::Image> read_image(std::string_view bytes) {
    if (bytes.empty()) return Error{"the file is empty"};
    if (!is_png(bytes)) return Error{"this is not a PNG; save the picture as one"};
    if (const Status fits = check_limits(bytes, art_limits); !fits) return fits.error();
    const Error broken{"this PNG is cut off or damaged"};
    const std::optional<Point> claimed = png_size(bytes);
    if (!claimed) return broken;
    Point size = *claimed;
    if (std::max(size.x, size.y) > largest_art_side) {
        return Error{
            text("the picture is {} by {} pixels, which is above the limit of {} a side; crop it or scale it down",
                 size.x, size.y, largest_art_side)};
    }
    if (!is_whole_png(bytes, std::size_t{8} * (size.x + 2) * (size.y + 8))) return broken;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), count_of(bytes), &size.x, &size.y,
                              nullptr, 4),
        stbi_image_free);
    if (!pixels) return broken;
    view::Image image(size.x, size.y);
    std::copy_n(pixels.get(), image.cells().size_bytes(), reinterpret_cast<stbi_uc*>(image.row(0)));
    return image;
}

}  // namespace stagesmith::io
