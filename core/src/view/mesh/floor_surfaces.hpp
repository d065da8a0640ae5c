#pragma once

#include "view/mesh/blockout_builder.hpp"

namespace stagesmith::view {

/// The ground, the walls and the ceiling of one floor of a grid level, as merged faces.
class FloorSurfaces {
public:
    struct ThemeLook {
        std::string name;
        Colour colour;
    };

    /// `y` is the height of its ground. All the arguments must outlive this.
    FloorSurfaces(BlockoutBuilder& builder, const grid::Floor& floor, std::span<const ThemeLook> themes, float y);

    /// How far the floor reaches below its ground.
    float thickness() const { return thickness_; }

    /// Its ground and its pits. `room_types` are those of the level's view.
    void add_room(MeshBuilder& mesh, std::int32_t room, std::span<const std::string> room_types);
    /// The ground of corridors and doorways.
    void add_corridors(MeshBuilder& mesh, Rect area);
    void add_walls(MeshBuilder& mesh, Rect area);
    /// It faces down, so it hides nothing from above.
    void add_ceiling(MeshBuilder& mesh, Rect area);
    /// Seen from the floor below.
    void add_underside(MeshBuilder& mesh, Rect area);

    enum class Surface : std::uint8_t { Wall, Corridor, Ceiling };
    /// `theme` is an index into the themes.
    std::int32_t material(std::int32_t theme, Surface surface);
    std::int32_t theme_at(Point cell) const { return std::max(0, floor_.themes[cell] - 1); }

private:
    using CellMaterial = std::function<std::int32_t(Point)>;

    grid::Cell cell_at(Point cell) const;
    bool is_hole(Point cell) const;
    /// Level faces at `y` above the ground, for the cells whose material is not -1.
    void add_level(MeshBuilder& mesh, Rect area, float y, float up, const CellMaterial& material_of) const;
    /// Upright faces on each side of a cell for which `material_of(cell, neighbour)` is not -1. They face the
    /// neighbour.
    void add_sides(MeshBuilder& mesh, Rect area, float low, float high,
                   const std::function<std::int32_t(Point, Point)>& material_of) const;

    BlockoutBuilder& builder_;
    const grid::Floor& floor_;
    std::span<const ThemeLook> themes_;
    std::vector<std::array<std::int32_t, 3>> materials_;  ///< By theme and surface; -1 until it is used.
    Grid<std::uint8_t> stairs_;                           ///< 1 where stairs lead down, and 2 where they lead up.
    float y_;
    float thickness_;
};

}  // namespace stagesmith::view
