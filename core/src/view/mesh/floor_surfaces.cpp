#include "view/mesh/floor_surfaces.hpp"

#include "view/mesh/merged_faces.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/trace/element_roles.hpp>

namespace stagesmith::view {
namespace {

using grid::Cell;

constexpr float slab_thickness = 0.25F;
constexpr float pit_depth = 1;

Vec3 corner_at(Point cell, float y) {
    return {static_cast<float>(cell.x), y, static_cast<float>(cell.y)};
}

Colour darkened(Colour colour, float amount) {
    return mix(colour, rgb(0x14161c), amount);
}

}  // namespace

FloorSurfaces::FloorSurfaces(BlockoutBuilder& builder, const grid::Floor& floor, std::span<const ThemeLook> themes,
                             float y)
    : builder_(builder),
      floor_(floor),
      themes_(themes),
      materials_(themes.size(), {-1, -1, -1}),
      stairs_(floor.cells.width(), floor.cells.height()),
      y_(y),
      thickness_(slab_thickness + (std::ranges::count(floor.cells.cells(), Cell::Pit) > 0 ? pit_depth : 0)) {
    for (const grid::Entity& entity : floor.entities) {
        if (entity.type == grid::EntityType::StairsDown) stairs_[entity.cell] = 1;
        if (entity.type == grid::EntityType::StairsUp) stairs_[entity.cell] = 2;
    }
}

Cell FloorSurfaces::cell_at(Point cell) const {
    return floor_.cells.bounds().contains(cell) ? floor_.cells[cell] : Cell::Rock;
}

bool FloorSurfaces::is_hole(Point cell) const {
    return cell_at(cell) == Cell::Pit || (cell_at(cell) != Cell::Rock && stairs_[cell] == 1);
}

std::int32_t FloorSurfaces::material(std::int32_t theme, Surface surface) {
    static constexpr std::array<std::pair<const char*, float>, 3> looks{
        {{"wall", 0}, {"corridor", 0.6F}, {"ceiling", 0.3F}}};
    std::int32_t& known = materials_[theme][static_cast<int>(surface)];
    const auto [noun, darkness] = looks[static_cast<int>(surface)];
    if (known < 0)
        known = builder_.material(text("{} {}", themes_[theme].name, noun), darkened(themes_[theme].colour, darkness));
    return known;
}

void FloorSurfaces::add_level(MeshBuilder& mesh, Rect area, float y, float up, const CellMaterial& material_of) const {
    for_each_merged(area, true, true, material_of, [&](Rect cells, std::int32_t material) {
        mesh.face(material, corner_at(cells.origin(), y_ + y), corner_at(cells.end(), y_ + y), {0, up, 0});
    });
}

void FloorSurfaces::add_sides(MeshBuilder& mesh, Rect area, float low, float high,
                              const std::function<std::int32_t(Point, Point)>& material_of) const {
    for (const Point out : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
        for_each_merged(
            area, out.x == 0, out.y == 0, [&](Point cell) { return material_of(cell, cell + out); },
            [&](Rect cells, std::int32_t material) {
                mesh.face(material, corner_at(cells.origin(), y_ + low), corner_at(cells.end(), y_ + high),
                          corner_at(out, 0));
            });
    }
}

void FloorSurfaces::add_room(MeshBuilder& mesh, std::int32_t room, std::span<const std::string> room_types) {
    const grid::Room& its = floor_.rooms[room];
    const ThemeLook& theme = themes_[its.theme];
    const Role role = grid::role_of_room_type(its.type, room_types);
    const bool has_own_type = std::ranges::count(grid::own_room_type_roles, role) > 0;
    const std::string kind = lower_case(has_own_type ? its.type + " room" : style_of(role).name);
    // A special room has a tint of the colour that it has in 2D.
    const Colour plain = darkened(theme.colour, 0.5F);
    const std::int32_t ground = builder_.material(text("{} floor, {}", theme.name, kind),
                                                  role == Role::Room ? plain : mix(plain, style_of(role).colour, 0.3F));
    const auto is_own = [&](Point cell) { return its.bounds.contains(cell) && floor_.room_ids[cell] == room; };
    bool has_holes = false;
    add_level(mesh, its.bounds, 0, 1, [&](Point cell) {
        has_holes = has_holes || (is_own(cell) && is_hole(cell));
        return is_own(cell) && !is_hole(cell) ? ground : -1;
    });
    if (!has_holes) return;
    add_level(mesh, its.bounds, -pit_depth, 1, [&](Point cell) {
        return is_own(cell) && cell_at(cell) == Cell::Pit ? builder_.material(Role::Pit) : -1;
    });
    add_sides(mesh, its.bounds.grown(1), -thickness_, 0, [&](Point cell, Point beside) {
        return is_own(beside) && is_hole(beside) && !is_hole(cell) ? material(its.theme, Surface::Corridor) : -1;
    });
}

void FloorSurfaces::add_corridors(MeshBuilder& mesh, Rect area) {
    add_level(mesh, area, 0, 1, [&](Point cell) {
        const bool is_one = floor_.cells[cell] > Cell::Wall && floor_.room_ids[cell] == grid::no_room;
        return is_one ? material(theme_at(cell), Surface::Corridor) : -1;
    });
}

void FloorSurfaces::add_walls(MeshBuilder& mesh, Rect area) {
    const float height = builder_.blockout.wall_height;
    const auto wall_at = [&](Point cell) {
        return floor_.cells[cell] == Cell::Wall ? material(theme_at(cell), Surface::Wall) : -1;
    };
    add_level(mesh, area, height, 1, wall_at);
    add_sides(mesh, area, 0, height,
              [&](Point cell, Point beside) { return cell_at(beside) > Cell::Wall ? wall_at(cell) : -1; });
    add_sides(mesh, area, -thickness_, height,
              [&](Point cell, Point beside) { return cell_at(beside) == Cell::Rock ? wall_at(cell) : -1; });
}

void FloorSurfaces::add_ceiling(MeshBuilder& mesh, Rect area) {
    add_level(mesh, area, builder_.blockout.wall_height, -1, [&](Point cell) {
        return floor_.cells[cell] > Cell::Wall && stairs_[cell] != 2 ? material(theme_at(cell), Surface::Ceiling) : -1;
    });
}

void FloorSurfaces::add_underside(MeshBuilder& mesh, Rect area) {
    add_level(mesh, area, -thickness_, -1, [&](Point cell) {
        return floor_.cells[cell] != Cell::Rock && stairs_[cell] != 1 ? material(theme_at(cell), Surface::Ceiling) : -1;
    });
}

}  // namespace stagesmith::view
