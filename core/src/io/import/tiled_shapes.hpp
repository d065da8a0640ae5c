#pragma once

#include "io/import/map_builder.hpp"

// The outlines of Tiled's objects, and of the collision shapes that are drawn on its tiles.
namespace stagesmith::io::maps {

/// The shape of a polygon or a polyline, about the object's own place. Other objects have no corners.
DrawnShape drawn_line_of(const Node& object);

/// From the top left of a box at `low`, clockwise.
std::vector<Spot> box_corners(Spot low, Spot size);

/// Turns the corners clockwise about the origin, and then moves them to `place`.
void turn_and_move(std::vector<Spot>& corners, double degrees, Spot place);

/// A tile's collision shapes, from its top left. Unless they are `exact`, corners near its edges go on to them.
std::vector<DrawnShape> collision_shapes_of(const Node& tile, Spot size, bool exact);

/// The shapes of a tile of `size`, once it is flipped and drawn over the box at `low`.
std::vector<DrawnShape> placed_shapes(std::vector<DrawnShape> shapes, Spot size, TileFlips flips, Spot low,
                                      Spot drawn_size);

/// Whether the shapes are one plain box that fills a tile of this size.
bool fills_tile(std::span<const DrawnShape> shapes, Spot size);

/// What the whole tile, in the place of these shapes, would get wrong.
Losses losses_in_shapes(std::span<const DrawnShape> shapes, Spot size);

/// Whether the corners make an upright rectangle.
bool is_upright_box(std::span<const Spot> corners);

}  // namespace stagesmith::io::maps
