#include "view/mesh/blockout_builder.hpp"

#include <stagesmith/base/text.hpp>

#include <numbers>

namespace stagesmith::view {

std::int32_t BlockoutBuilder::material(const std::string& name, Colour colour) {
    const auto [entry, is_new] = materials_.try_emplace(name, count_of(blockout.materials));
    if (is_new) blockout.materials.push_back({name, {colour.red, colour.green, colour.blue, 255}});
    return entry->second;
}

std::int32_t BlockoutBuilder::material(Role role) {
    return material(style_of(role).name, style_of(role).colour);
}

std::int32_t BlockoutBuilder::add_mesh(MeshBuilder mesh) {
    if (mesh.empty()) return -1;
    blockout.meshes.push_back(mesh.finish());
    return count_of(blockout.meshes) - 1;
}

std::int32_t BlockoutBuilder::shared_mesh(const std::string& name, const std::function<void(MeshBuilder&)>& build) {
    const auto [entry, is_new] = meshes_.try_emplace(name);
    if (is_new) {
        MeshBuilder mesh(name);
        build(mesh);
        entry->second = add_mesh(std::move(mesh));
    }
    return entry->second;
}

std::int32_t BlockoutBuilder::add_page(std::string name, Vec3 position, std::vector<shapes::Property> properties) {
    blockout.pages.push_back(count_of(blockout.nodes));
    return add_node({.name = std::move(name), .position = position, .properties = std::move(properties)});
}

std::int32_t BlockoutBuilder::add_node(Node node) {
    node.page = count_of(blockout.pages) - 1;
    blockout.nodes.push_back(std::move(node));
    return count_of(blockout.nodes) - 1;
}

std::int32_t BlockoutBuilder::add_node(Node node, const shapes::Shape& shape) {
    node.subject = shape.subject;
    node.properties.push_back(shapes::words("type", shape.type));
    node.properties.insert(node.properties.end(), shape.properties.begin(), shape.properties.end());
    if (shape.is_entity) {
        node.kind = Node::Kind::Entity;
        node.properties.push_back(shapes::words("class", shape.name));
    }
    return add_node(std::move(node));
}

Status BlockoutBuilder::check(const std::function<bool()>& cancelled) const {
    if (cancelled && cancelled()) return Error{"building the 3D scene was cancelled"};
    if (count_of(blockout.nodes) <= most_blockout_nodes) return Done{};
    return Error{text("the level has more rooms, doors and entities than the limit of {} for a 3D scene",
                      grouped(most_blockout_nodes))};
}

Result<Blockout> build_blockout(const Level& level, const BlockoutOptions& options, const Tilesets& tilesets,
                                const std::function<bool()>& cancelled) {
    BlockoutBuilder builder;
    Status built = Error{"this kind of level cannot be shown in 3D"};
    if (const std::optional<grid::View> cells = level.grid_view()) {
        built = add_grid_level(builder, *cells, options, tilesets, cancelled);
    } else if (const std::optional<shapes::View> shapes = level.shape_view()) {
        built = add_shape_level(builder, *shapes, cancelled);
    }
    if (built) built = builder.check(cancelled);
    if (!built) return built.error();
    return std::move(builder.blockout);
}

Vec3 turned(Vec3 direction, std::int32_t degrees) {
    if (degrees == 0) return direction;
    const float angle = static_cast<float>(degrees) * std::numbers::pi_v<float> / 180;
    const float sine = std::sin(angle);
    const float cosine = std::cos(angle);
    return {direction.x * cosine - direction.z * sine, direction.y, direction.x * sine + direction.z * cosine};
}

}  // namespace stagesmith::view
