// The nodes of a level on a grid: its floors, and their rooms, doorways and entities.
#include "grid/output/output.hpp"
#include "view/mesh/floor_surfaces.hpp"

namespace stagesmith::view {
namespace {

using Collision = Blockout::Node::Collision;

/// Walls and corridors are cut into squares of this many cells, so that an engine can cull them.
constexpr std::int32_t chunk_side = 64;

/// A tileset's average is dark and grey, so it is made lighter and stronger.
Colour wall_colour(Colour tint) {
    const auto brightest = static_cast<float>(std::max({tint.red, tint.green, tint.blue, std::uint8_t{1}}));
    const auto channel = [&](std::uint8_t value) {
        return static_cast<std::uint8_t>(90 + 125 * std::pow(static_cast<float>(value) / brightest, 1.5F));
    };
    return {channel(tint.red), channel(tint.green), channel(tint.blue), 255};
}

class FloorNodes {
public:
    FloorNodes(BlockoutBuilder& builder, const grid::View& view, const grid::Floor& floor, FloorSurfaces& surfaces,
               float y)
        : builder_(builder),
          floor_(floor),
          surfaces_(surfaces),
          objects_(grid::object_layers(floor, view)),
          page_(builder.blockout.pages.back()),
          height_(builder.blockout.wall_height),
          y_(y) {}

    void add_rooms(std::span<const std::string> room_types) {
        for (std::int32_t id = 0; id < count_of(floor_.rooms); ++id) {
            const Rect bounds = floor_.rooms[id].bounds;
            MeshBuilder mesh(objects_[0].shapes[id].name, middle_of(bounds));
            surfaces_.add_room(mesh, id, room_types);
            room_nodes_.push_back(builder_.add_node(
                {.name = objects_[0].shapes[id].name,
                 .parent = page_,
                 .mesh = builder_.add_mesh(std::move(mesh)),
                 .position = middle_of(bounds),
                 .collision = Collision::Exact,
                 .properties = {shapes::whole("x", bounds.x), shapes::whole("y", bounds.y),
                                shapes::whole("width", bounds.width), shapes::whole("height", bounds.height)}},
                objects_[0].shapes[id]));
        }
    }

    void add_chunks(const char* noun, void (FloorSurfaces::*add_faces)(MeshBuilder&, Rect)) {
        const Rect all = floor_.cells.bounds();
        for (std::int32_t y = 0; y < all.height; y += chunk_side) {
            for (std::int32_t x = 0; x < all.width; x += chunk_side) {
                const std::string name = text("{} {} {}", noun, x / chunk_side, y / chunk_side);
                const Vec3 origin = middle_of({x, y, 0, 0});
                MeshBuilder mesh(name, origin);
                (surfaces_.*add_faces)(mesh, Rect{x, y, chunk_side, chunk_side}.clipped(all));
                if (mesh.empty()) continue;
                builder_.add_node({.name = name,
                                   .parent = page_,
                                   .mesh = builder_.add_mesh(std::move(mesh)),
                                   .position = origin,
                                   .collision = Collision::Exact});
            }
        }
    }

    void add_doorways() {
        for (std::int32_t id = 0; id < count_of(floor_.doorways); ++id) {
            const grid::NamedDoorway& doorway = floor_.doorways[id];
            Blockout::Node node{.name = text("Doorway {}", id),
                                .parent = page_,
                                .mesh = doorway.secret ? -1 : frame_mesh(doorway),
                                .position = middle_of(doorway.area),
                                .rotation = rotation_of(doorway.facing),
                                .collision = doorway.secret ? Collision::None : Collision::Exact,
                                .properties = {shapes::words("class", doorway.class_name)}};
            const std::int32_t frame = builder_.add_node(node, objects_[1].shapes[id]);
            if (!doorway.door && !doorway.secret) continue;
            builder_.add_node({.name = text("Door {}", id),
                               .parent = frame,
                               .mesh = leaf_mesh(doorway),
                               .position = node.position,
                               .rotation = node.rotation,
                               .kind = Blockout::Node::Kind::Door,
                               .subject = objects_[1].shapes[id].subject});
        }
    }

    /// `rise` is the height of the floor above.
    void add_entities(float rise) {
        for (std::int32_t id = 0; id < count_of(floor_.entities); ++id) {
            const grid::Entity& entity = floor_.entities[id];
            Collision collision = is_blocking(entity.type) ? Collision::Convex : Collision::None;
            if (entity.type == grid::EntityType::StairsUp) collision = Collision::Exact;
            builder_.add_node({.name = text("{} {}", title_of(type_name(entity.type)), id),
                               .parent = entity.room >= 0 ? room_nodes_[entity.room] : page_,
                               .mesh = mesh_of(grid::role_of_entity(entity.type), rise),
                               .position = middle_of({entity.cell.x, entity.cell.y, 1, 1}),
                               .rotation = rotation_of(entity.facing),
                               .collision = collision,
                               .properties = {shapes::whole("x", entity.cell.x), shapes::whole("y", entity.cell.y)}},
                              objects_[2].shapes[id]);
        }
    }

private:
    Vec3 middle_of(Rect cells) const {
        const Point middle = cells.scaled(one).centre();
        return {in_units(middle.x), y_, in_units(middle.y)};
    }

    static Role role_of(const grid::NamedDoorway& doorway) {
        if (doorway.lock > 0) return Role::Lock;
        if (doorway.one_way) return Role::OneWayDoor;
        return doorway.door ? Role::Door : Role::Arch;
    }

    float lintel_height() const { return 0.82F * height_; }

    /// It faces north, which is out of its room.
    std::int32_t frame_mesh(const grid::NamedDoorway& doorway) {
        const Role role = role_of(doorway);
        const auto half = static_cast<float>(doorway.area.area()) / 2;
        return builder_.shared_mesh(
            text("{} frame, {} wide", style_of(role).name, doorway.area.area()), [&](MeshBuilder& mesh) {
                const std::int32_t material =
                    role == Role::Arch ? builder_.material("Arch", rgb(0xb8a892)) : builder_.material(role);
                for (const float x : {-half, half - 0.1F})
                    mesh.box(material, {x, 0, -0.2F}, {x + 0.1F, lintel_height(), 0.2F});
                mesh.box(material, {-half, lintel_height(), -0.2F}, {half, height_, 0.2F});
                if (!doorway.one_way) return;
                const std::array<Vec3, 3> arrow{{{-0.3F, 0, -0.25F}, {0.3F, 0, -0.25F}, {0, 0, -0.8F}}};
                mesh.prism(material, arrow, {0, 0.03F, 0});
            });
    }

    std::int32_t leaf_mesh(const grid::NamedDoorway& doorway) {
        const Role role = doorway.secret ? Role::SecretDoor : role_of(doorway);
        const auto half = static_cast<float>(doorway.area.area()) / 2;
        return builder_.shared_mesh(
            text("{} leaf, {} wide", style_of(role).name, doorway.area.area()), [&](MeshBuilder& mesh) {
                if (doorway.secret) {
                    mesh.box(builder_.material(role), {-half, 0, -0.5F}, {half, height_, 0.5F});
                    return;
                }
                mesh.box(builder_.material("Door leaf", rgb(0x96643a)), {0.1F - half, 0, -0.05F},
                         {half - 0.1F, lintel_height(), 0.05F});
                if (doorway.lock == 0) return;
                mesh.box(builder_.material(role), {-0.14F, 0.38F * height_, -0.1F}, {0.14F, 0.52F * height_, 0.1F});
            });
    }

    /// Pillars and stairs are as high as the level asks.
    std::int32_t mesh_of(Role role, float rise) {
        if (role != Role::Pillar && role != Role::StairsUp) return builder_.entity_mesh(role);
        return builder_.shared_mesh(style_of(role).name, [&](MeshBuilder& mesh) {
            const std::int32_t material = builder_.material(role);
            if (role == Role::Pillar) {
                mesh.lathe(material, 8,
                           {{0.46F, 0}, {0.32F, 0.1F * height_}, {0.32F, 0.9F * height_}, {0.46F, height_}});
                return;
            }
            constexpr int steps = 12;
            mesh.lathe(builder_.material(Role::Pillar), 6, {{0.13F, 0}, {0.13F, rise}});
            for (int step = 0; step < steps; ++step) {
                const float from = static_cast<float>(step) / steps;
                const std::array<Vec3, 3> tread{
                    {{0, 0, 0}, on_circle(from, 0.48F, 0), on_circle(from + 1.F / steps, 0.48F, 0)}};
                mesh.prism(material, tread, {0, (from + 1.F / steps) * rise, 0});
            }
        });
    }

    BlockoutBuilder& builder_;
    const grid::Floor& floor_;
    FloorSurfaces& surfaces_;
    std::vector<shapes::Layer> objects_;
    std::vector<std::int32_t> room_nodes_;
    std::int32_t page_;
    float height_;
    float y_;
};

}  // namespace

Status add_grid_level(BlockoutBuilder& builder, const grid::View& view, const BlockoutOptions& options,
                      const Tilesets& tilesets, const std::function<bool()>& cancelled) {
    builder.blockout.wall_height = in_units(options.wall_height);
    std::vector<FloorSurfaces::ThemeLook> themes;
    for (const std::string& name : view.themes) {
        const std::size_t theme = themes.size();
        themes.push_back({name, wall_colour(theme < tilesets.size() ? tilesets[theme]->tint() : zone_colour(theme))});
    }
    float y = 0;
    float rise = 0;
    for (std::int32_t index = 0; index < view.floor_count; ++index) {
        const grid::Floor floor = view.floor(index);
        if (const std::int64_t cells = floor.cells.bounds().area() * view.floor_count; cells > most_blockout_cells) {
            return Error{
                text("the level has {} cells, and the limit for a 3D scene is {}, which is two floors of 1024 by 1024",
                     grouped(cells), grouped(most_blockout_cells))};
        }
        builder.add_page(text("Floor {}", index), {0, y, 0},
                         {shapes::words("type", "floor"), shapes::whole("floor", index)});
        FloorSurfaces surfaces(builder, floor, themes, y);
        FloorNodes nodes(builder, view, floor, surfaces, y);
        nodes.add_rooms(view.room_types);
        nodes.add_chunks("Corridors", &FloorSurfaces::add_corridors);
        nodes.add_chunks("Walls", &FloorSurfaces::add_walls);
        if (options.ceilings) nodes.add_chunks("Ceiling", &FloorSurfaces::add_ceiling);
        if (index + 1 < view.floor_count) nodes.add_chunks("Underside", &FloorSurfaces::add_underside);
        nodes.add_doorways();
        nodes.add_entities(rise);
        if (Status going = builder.check(cancelled); !going) return going;
        rise = std::max(in_units(options.floor_height), builder.blockout.wall_height + surfaces.thickness());
        y -= rise;
    }
    return Done{};
}

}  // namespace stagesmith::view
