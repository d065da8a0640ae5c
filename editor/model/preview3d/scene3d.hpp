#pragma once

#include "model/preview3d/camera3d.hpp"
#include "model/preview3d/render_data.hpp"

#include <stagesmith/view/blockout.hpp>

namespace stagesmith::editor {

/// A blockout as one lit list of triangles, ready to draw and to pick from.
class Scene3d {
public:
    using Node = view::Blockout::Node;
    using NodeFilter = std::function<bool(const Node&)>;

    struct Hit {
        const Node* node = nullptr;
        view::Vec3 point;
    };

    /// It places every node's mesh, so do this off the UI thread.
    explicit Scene3d(view::Blockout blockout);

    const view::Blockout& blockout() const { return blockout_; }
    std::span<const LitVertex> vertices() const { return vertices_; }
    std::span<const std::uint32_t> indices() const { return indices_; }

    /// Points whose hull holds those nodes: their vertices, or in a large scene the corners of their boxes.
    std::vector<view::Vec3> outline_of(const NodeFilter& filter) const;
    /// For the position of a node that has a mesh.
    view::Vec3 middle_of(int node) const { return placed_[node].bounds.centre(); }
    /// The height of a page's ground. A page that the scene lacks gives the nearest.
    float ground_of(std::int32_t page) const;

    /// What `is_shown` allows, less what is out of sight or too small to see.
    std::vector<DrawRange> ranges(const Viewpoint& from, const NodeFilter& is_shown,
                                  const std::function<DrawRange::Tint(const Node&)>& tint_of) const;
    /// The nearest face that looks towards the ray's origin.
    std::optional<Hit> pick(Ray ray, const NodeFilter& is_shown) const;

private:
    struct Placed {
        DrawRange range;
        view::Box3 bounds;
    };

    void place(const Node& node);

    view::Blockout blockout_;
    std::vector<Placed> placed_;  ///< One for each node.
    std::vector<LitVertex> vertices_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace stagesmith::editor
