#pragma once

#include <stagesmith/params/param_spec.hpp>

namespace stagesmith {

/// The picture that stands for the entities of one class. No level depends on it.
struct SpriteChoice {
    std::string class_name{};
    std::string image{};  ///< The path of a PNG from the preset's folder.
    // The part of the image to use, in pixels from its top left. A width or a height of 0 runs to the image's edge.
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
    Milli scale = one;  ///< At 1, it is as wide as a cell, a ring's element or a unit of a room.

    friend bool operator==(const SpriteChoice&, const SpriteChoice&) = default;
};

inline constexpr std::int32_t most_sprites = 500;

Specs sprite_specs();

}  // namespace stagesmith
