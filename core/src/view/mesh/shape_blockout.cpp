// The nodes of a level that is not on a grid: a platformer's rooms, or an arena.
#include "view/mesh/blockout_builder.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/trace/platform_role.hpp>

namespace stagesmith::view {
namespace {

using Collision = Blockout::Node::Collision;
using Form = shapes::Shape::Form;

/// Half the depth of a platformer's ground.
constexpr float half_depth = 1;
constexpr float gap_between_levels = 6;
constexpr int arena_sides = 64;

std::optional<PlatformKind> platform_kind(std::string_view type) {
    for (int kind = 0; kind <= static_cast<int>(PlatformKind::Spring); ++kind) {
        if (key_of(static_cast<PlatformKind>(kind)) == type) return static_cast<PlatformKind>(kind);
    }
    return std::nullopt;
}

std::string property_text(std::span<const shapes::Property> properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &shapes::Property::name);
    return found == properties.end() ? "" : found->text;
}

/// One level of a platformer, whose x and y are the world's.
class SidePage {
public:
    SidePage(BlockoutBuilder& builder, const shapes::Page& page, Vec3 origin) : builder_(builder), origin_(origin) {
        const std::size_t index = builder.blockout.pages.size();
        const std::string world = property_text(page.properties, "world");
        const Colour colour = mix(rgb(0xaab2c4), zone_colour(index), 0.25F);
        ground_ = builder.material(text("{} ground", world), colour);
        backdrop_ = builder.material(text("{} backdrop", world), mix(colour, palette::canvas, 0.75F));
        std::vector<shapes::Property> properties = page.properties;
        properties.push_back(shapes::words("type", "level"));
        parents_[0] = builder.add_page(text("Level {}", index), origin, std::move(properties));
    }

    void add(const shapes::Shape& shape, std::int32_t number) {
        const auto room = parents_.find(shape.subject.index + 1);
        Blockout::Node node{.name = text("{} {}", title_of(shape.type), number),
                            .parent = room == parents_.end() ? parents_[0] : room->second,
                            .position = place_of(shape.area.origin())};
        MeshBuilder mesh(node.name, node.position);
        if (const std::optional<PlatformKind> kind = platform_kind(shape.type)) {
            add_platform(mesh, shape, *kind);
            const bool is_solid =
                *kind != PlatformKind::Ladder && *kind != PlatformKind::Hazard && *kind != PlatformKind::OneWay;
            node.collision = is_solid ? Collision::Convex : Collision::None;
        } else if (shape.type == "room") {
            mesh.face(backdrop_, node.position - Vec3{0, 0, half_depth},
                      place_of(shape.area.end()) - Vec3{0, 0, half_depth}, {0, 0, 1});
            node.properties.push_back(shapes::words("prototype", shape.name));
        } else if (shape.is_entity) {
            node.mesh = builder_.entity_mesh(shape.type == "enemy" ? Role::Enemy : Role::Pickup);
        } else {
            node.mesh = door_mesh(shape.type == "entry" ? Role::Entry : Role::Exit);
        }
        if (node.mesh < 0) node.mesh = builder_.add_mesh(std::move(mesh));
        const std::int32_t added = builder_.add_node(std::move(node), shape);
        if (shape.type == "room") parents_[shape.subject.index + 1] = added;
    }

private:
    Vec3 place_of(Point point) const { return origin_ + Vec3{in_units(point.x), in_units(point.y), 0}; }

    std::int32_t door_mesh(Role role) {
        return builder_.shared_mesh(style_of(role).name, [&](MeshBuilder& mesh) {
            mesh.lathe(builder_.material(role), 4, {{0.08F, 0}, {0.08F, 1.5F}}, {0, 0, -0.8F * half_depth});
        });
    }

    void add_platform(MeshBuilder& mesh, const shapes::Shape& shape, PlatformKind kind) {
        const bool moves = std::ranges::count(shape.properties, "travel_x", &shapes::Property::name) > 0;
        const Role role = moves ? Role::MovingPlatform : role_of(kind);
        const bool is_ground = role == Role::Solid || role == Role::Slope;
        const std::int32_t material = is_ground ? ground_ : builder_.material(role);
        // What is not ground is thinner, so that it never shares a face with the ground that it overlaps.
        const Vec3 depth{0, 0, is_ground ? half_depth : 0.8F * half_depth};
        const Vec3 min = place_of(shape.area.origin()) - depth;
        const Vec3 max = place_of(shape.area.end()) + depth;
        if (shape.form == Form::Polygon) {
            std::vector<Vec3> outline;
            outline.reserve(shape.points.size());
            for (const Point point : shape.points) outline.push_back(place_of(shape.area.origin() + point) - depth);
            mesh.prism(material, outline, depth * 2);
        } else if (kind == PlatformKind::Ladder) {
            add_ladder(mesh, material, {min.x, min.y, -0.4F}, {max.x, max.y, -0.3F});
        } else if (kind == PlatformKind::Hazard) {
            add_spikes(mesh, material, min, max);
        } else {
            mesh.box(material, min, max);
        }
    }

    static int count_along(float length, float pitch) { return std::clamp(static_cast<int>(length / pitch), 1, 40); }

    static void add_ladder(MeshBuilder& mesh, std::int32_t material, Vec3 min, Vec3 max) {
        const float rail = std::min(0.1F, (max.x - min.x) / 4);
        mesh.box(material, min, {min.x + rail, max.y, max.z});
        mesh.box(material, {max.x - rail, min.y, min.z}, max);
        const int rungs = count_along(max.y - min.y, 0.5F);
        for (int rung = 0; rung < rungs; ++rung) {
            const float y = std::lerp(min.y, max.y, (static_cast<float>(rung) + 0.5F) / static_cast<float>(rungs));
            mesh.box(material, {min.x + rail, y - rail / 2, min.z}, {max.x - rail, y + rail / 2, max.z});
        }
    }

    static void add_spikes(MeshBuilder& mesh, std::int32_t material, Vec3 min, Vec3 max) {
        const float base = std::max(min.y, max.y - 0.5F);
        if (base > min.y) mesh.box(material, min, {max.x, base, max.z});
        const int spikes = count_along(max.x - min.x, 0.5F);
        const float width = (max.x - min.x) / static_cast<float>(spikes);
        for (int spike = 0; spike < spikes; ++spike) {
            const float x = min.x + width * static_cast<float>(spike);
            const std::array<Vec3, 3> tooth{
                {{x, base, min.z}, {x + width, base, min.z}, {x + width / 2, max.y, min.z}}};
            mesh.prism(material, tooth, {0, 0, max.z - min.z});
        }
    }

    BlockoutBuilder& builder_;
    Vec3 origin_;
    std::int32_t ground_ = 0;
    std::int32_t backdrop_ = 0;
    std::map<std::int32_t, std::int32_t>
        parents_;  ///< The level's node at 0, and each room's at its subject's index plus 1.
};

/// A flat strip along a line, which lies on the ground at the height of its points.
void add_ribbon(MeshBuilder& mesh, std::int32_t material, std::span<const Vec3> points, float width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 along = points[i] - points[i - 1];
        const Vec3 side = Vec3{-along.z, 0, along.x} * (width / 2 / std::max(1e-6F, std::hypot(along.x, along.z)));
        mesh.polygon(material, {points[i - 1] + side, points[i] + side, points[i] - side, points[i - 1] - side});
    }
}

Vec3 on_ground(Point point, float y) {
    return {in_units(point.x), y, in_units(point.y)};
}

/// `unit` is a hundredth of the arena's radius, since its own units may be pixels or metres.
std::int32_t line_mesh(BlockoutBuilder& builder, const shapes::Shape& shape, const std::string& name, float unit) {
    Role role = shape.type == "path" ? Role::Trail : Role::Link;
    std::vector<Vec3> points;
    if (shape.form == Form::Ellipse) {
        role = Role::Wedge;
        for (int side = 0; side <= arena_sides; ++side)
            points.push_back(on_ground(shape.area.centre(), 0) + on_circle(static_cast<float>(side) / arena_sides,
                                                                           in_units(shape.area.width) / 2,
                                                                           0.1F * unit));
    }
    for (const Point point : shape.points) points.push_back(on_ground(shape.area.origin() + point, 0.2F * unit));
    MeshBuilder mesh(name);
    add_ribbon(mesh, role == Role::Wedge ? builder.material("Ring", rgb(0x8f9ab3)) : builder.material(role), points,
               (role == Role::Trail ? 1.5F : 0.6F) * unit);
    return builder.add_mesh(std::move(mesh));
}

void add_arena(BlockoutBuilder& builder, const shapes::Page& page, std::span<const Role> symbols) {
    const std::int32_t root = builder.add_page("Arena", {}, {shapes::words("type", "arena")});
    const Rect bounds = page.bounds;
    const float radius = 1.08F * in_units(std::max({-bounds.x, -bounds.y, bounds.end_x(), bounds.end_y(), 1}));
    MeshBuilder ground("Ground");
    ground.lathe(builder.material("Ground", rgb(0x5d6679)), arena_sides, {{radius, -radius / 30}, {radius, 0}});
    builder.add_node({.name = "Ground",
                      .parent = root,
                      .mesh = builder.add_mesh(std::move(ground)),
                      .collision = Collision::Convex});
    for (const shapes::Layer& layer : page.layers) {
        for (std::int32_t number = 0; number < count_of(layer.shapes); ++number) {
            const shapes::Shape& shape = layer.shapes[number];
            Blockout::Node node{.name = text("{} {}", shape.is_entity ? "Element" : title_of(shape.type), number),
                                .parent = root};
            if (shape.form == Form::Symbol) {
                const Role role = symbols[shape.symbol];
                node.mesh = builder.entity_mesh(role);
                node.position = on_ground(shape.area.centre(), 0);
                node.scale = in_units(std::max(1, shape.area.width));
                node.collision = role == Role::Trap || role == Role::Player ? Collision::None : Collision::Convex;
            } else {
                node.mesh = line_mesh(builder, shape, node.name, radius / 100);
            }
            builder.add_node(std::move(node), shape);
        }
    }
}

}  // namespace

Status add_shape_level(BlockoutBuilder& builder, const shapes::View& view, const std::function<bool()>& cancelled) {
    builder.blockout.is_seen_from_side = view.seen_from == shapes::View::SeenFrom::Side;
    // Levels lie under each other, as in 2D. The first keeps its own coordinates.
    std::optional<float> lowest;
    for (const shapes::Page& page : view.pages) {
        if (builder.blockout.is_seen_from_side) {
            const float y = lowest ? std::floor(*lowest - gap_between_levels - in_units(page.bounds.end_y())) : 0;
            lowest = y + in_units(page.bounds.y);
            SidePage side(builder, page, {0, y, 0});
            for (const shapes::Layer& layer : page.layers) {
                for (std::int32_t number = 0; number < count_of(layer.shapes); ++number)
                    side.add(layer.shapes[number], number + 1);
            }
        } else {
            add_arena(builder, page, view.symbols);
        }
        if (Status going = builder.check(cancelled); !going) return going;
    }
    return Done{};
}

}  // namespace stagesmith::view
