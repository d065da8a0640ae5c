#pragma once

#include "view/mesh/mesh_builder.hpp"

#include <stagesmith/view/blockout.hpp>

#include <map>

namespace stagesmith::view {

/// Collects a blockout's nodes, with each material and each shared mesh once.
class BlockoutBuilder {
public:
    using Node = Blockout::Node;

    std::int32_t material(const std::string& name, Colour colour);
    /// In the colour that the role has in 2D.
    std::int32_t material(Role role);

    /// -1 for a mesh with no faces.
    std::int32_t add_mesh(MeshBuilder mesh);
    /// The mesh of this name, which `build` makes the first time.
    std::int32_t shared_mesh(const std::string& name, const std::function<void(MeshBuilder&)>& build);
    /// A shape for the role, which stands on the origin and fits a square of side 1.
    std::int32_t entity_mesh(Role role);

    /// Starts a floor or a level. Returns its node.
    std::int32_t add_page(std::string name, Vec3 position, std::vector<shapes::Property> properties);
    /// Adds it to the latest page. Returns its position in the list.
    std::int32_t add_node(Node node);
    /// The same for a node that stands for a shape, with the shape's subject, type and properties.
    std::int32_t add_node(Node node, const shapes::Shape& shape);

    /// An error once there are too many nodes, or the work is cancelled.
    Status check(const std::function<bool()>& cancelled) const;

    Blockout blockout;

private:
    std::map<std::string, std::int32_t> materials_;
    std::map<std::string, std::int32_t> meshes_;
};

Status add_grid_level(BlockoutBuilder& builder, const grid::View& view, const BlockoutOptions& options,
                      const Tilesets& tilesets, const std::function<bool()>& cancelled);
Status add_shape_level(BlockoutBuilder& builder, const shapes::View& view, const std::function<bool()>& cancelled);

}  // namespace stagesmith::view
