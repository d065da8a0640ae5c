#pragma once

#include <stagesmith/view/painter.hpp>

namespace stagesmith::view {

/// A part of an image at another size. Pixels are averaged to shrink it, and repeated to enlarge it.
Image resampled(const Image& image, Rect area, Point size);

void copy_pixels(const Image& from, Rect area, Image& to, Point corner);

}  // namespace stagesmith::view
