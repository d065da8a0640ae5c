#pragma once

#include <stagesmith/base/geometry.hpp>

#include <optional>
#include <vector>

namespace stagesmith::io::maps {

/// Few rectangles that cover exactly what `areas` do outside `holes`, and do not overlap. Nothing when they have too
/// many distinct edges.
std::optional<std::vector<Rect>> merged(const std::vector<Rect>& areas, const std::vector<Rect>& holes = {});

/// Joins only neighbours in one row, so that every top stays a surface.
std::vector<Rect> merged_in_rows(std::vector<Rect> areas);

}  // namespace stagesmith::io::maps
