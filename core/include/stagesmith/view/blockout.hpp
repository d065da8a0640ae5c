#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/view/mesh.hpp>
#include <stagesmith/view/tileset.hpp>

namespace stagesmith::view {

/// In all of a level's floors: two of 1024 by 1024.
inline constexpr std::int64_t most_blockout_cells = std::int64_t{2} * 1024 * 1024;
inline constexpr std::int32_t most_blockout_nodes = 200'000;

/// These shape a level on a grid. Heights are in cells.
struct BlockoutOptions {
    Milli wall_height = 2 * one;
    Milli floor_height = 3 * one;  ///< It is raised as far as the walls need.
    bool ceilings = false;

    friend bool operator==(const BlockoutOptions&, const BlockoutOptions&) = default;
};

/// A level as plain 3D shapes, for the editor's 3D view and for glTF.
struct Blockout {
    struct Node {
        enum class Kind : std::uint8_t {
            Structure,
            Door,  ///< The leaf, which opens.
            Entity,
        };
        enum class Collision : std::uint8_t { None, Exact, Convex };

        std::string name;          ///< It holds none of a designer's words, which importers might take for commands.
        std::int32_t parent = -1;  ///< An earlier node. One that is turned has its children in its own place.
        std::int32_t mesh = -1;
        Vec3 position{};            ///< In the level, and not from its parent.
        std::int32_t rotation = 0;  ///< Degrees clockwise, seen from above.
        float scale = 1;            ///< Only a node with no children has another.
        Kind kind = Kind::Structure;
        Collision collision = Collision::None;
        std::int32_t page = 0;
        Subject subject{};
        std::vector<shapes::Property> properties{};
    };

    std::vector<Material> materials;
    std::vector<Mesh> meshes;
    std::vector<Node> nodes;
    std::vector<std::int32_t> pages;  ///< The root node of each floor, or of each level of a run.
    float wall_height = 0;            ///< 0 for a level that is not on a grid.
    bool is_seen_from_side = false;
};

/// `level` must be finished. Each theme has the colour of its tileset, where `tilesets` has one. `cancelled` may be
/// empty.
Result<Blockout> build_blockout(const Level& level, const BlockoutOptions& options, const Tilesets& tilesets = {},
                                const std::function<bool()>& cancelled = {});

/// Turns a direction about the y axis, by degrees clockwise seen from above.
Vec3 turned(Vec3 direction, std::int32_t degrees);

}  // namespace stagesmith::view
