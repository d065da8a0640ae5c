#pragma once

#include "generators/flow/templates/template_model.hpp"

namespace stagesmith::flow {

struct Orientation {
    std::uint8_t turns = 0;  ///< Quarter turns clockwise, after any mirroring.
    bool mirrored = false;

    friend bool operator==(Orientation, Orientation) = default;
};

/// Leaves cell 0, 0 where it is.
grid::CellTransform transform_of(Orientation orientation);

/// A template, turned and mirrored, in the form that the search tests quickly. Its cell 0, 0 is the template's own, so
/// its other cells may have negative coordinates.
struct OrientedShape {
    OrientedShape(std::shared_ptr<const TemplateModel> its_model, std::int32_t its_index, std::int32_t its_variant,
                  Orientation its_orientation);

    /// Whether its core has a cell in the area.
    bool core_overlaps(Rect area) const;

    std::shared_ptr<const TemplateModel> model;
    std::int32_t template_index;
    std::int32_t variant;
    Orientation orientation;

    Rect box;                                   ///< Around all its cells.
    Rect floor_box;                             ///< Around its floor and pits.
    Grid<Cell> cells;                           ///< Those of `box`.
    std::array<std::vector<DoorRun>, 4> doors;  ///< By the way they face.

    // A word for each row of `halo_box`, for its first 64 columns, and then for its next 64.
    Rect halo_box;
    std::vector<Bits> core;
    std::vector<Bits> halo;  ///< The core, and the cells that touch it.
};

/// A library's shapes outlive every search, so only a generated one is owned through this.
using ShapeRef = std::shared_ptr<const OrientedShape>;

ShapeRef generate_shape(const TemplateLibrary& library, std::int32_t index, std::int32_t variant);

/// The corners of the outline around its floor and pits, clockwise.
std::vector<Point> outline_of(const OrientedShape& shape);

}  // namespace stagesmith::flow
