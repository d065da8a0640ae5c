#include "support.hpp"

#include <stagesmith/view/blockout.hpp>

#include <gmock/gmock.h>

#include <map>

namespace stagesmith::view {
namespace {

using Node = Blockout::Node;

struct Triangle {
    std::array<Vec3, 3> corners;
    Vec3 normal;

    Vec3 area() const { return cross(corners[1] - corners[0], corners[2] - corners[0]) * 0.5F; }
    Vec3 middle() const { return (corners[0] + corners[1] + corners[2]) * (1.F / 3); }
};

std::vector<Triangle> triangles_of(const Mesh& mesh, Vec3 origin = {}) {
    std::vector<Triangle> all;
    for (const Mesh::Part& part : mesh.parts) {
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const auto corner = [&](std::size_t which) { return part.vertices.at(part.indices[i + which]); };
            all.push_back({{origin + corner(0).position, origin + corner(1).position, origin + corner(2).position},
                           corner(0).normal});
        }
    }
    return all;
}

/// Those of the nodes on one page whose names start so.
std::vector<Triangle> triangles_named(const Blockout& blockout, int page, std::initializer_list<const char*> starts) {
    std::vector<Triangle> all;
    for (const Node& node : blockout.nodes) {
        if (node.page == page && node.mesh >= 0 &&
            std::ranges::any_of(starts, [&](const char* start) { return node.name.starts_with(start); }))
            std::ranges::copy(triangles_of(blockout.meshes[node.mesh], node.position), std::back_inserter(all));
    }
    return all;
}

float level_area(std::span<const Triangle> triangles, float y, float up) {
    float area = 0;
    for (const Triangle& each : triangles)
        area += each.normal.y == up && each.corners[0].y == y ? std::abs(each.area().y) : 0;
    return area;
}

TEST(Blockout, EveryFaceOfEveryPresetIsWoundAsItsNormalSays) {
    for (const io::BuiltInPreset& built_in : io::built_in_presets()) {
        const Result<Blockout> blockout = build_blockout(*generate(built_in.preset), {.ceilings = true});
        ASSERT_TRUE(blockout) << built_in.key;
        for (const Mesh& mesh : blockout->meshes) {
            for (const Triangle& each : triangles_of(mesh)) {
                const float size = std::sqrt(dot(each.area(), each.area()));
                ASSERT_NEAR(dot(each.area(), each.normal) / size, 1, 1e-3) << built_in.key << ": " << mesh.name;
            }
        }
    }
}

TEST(Blockout, ThingsAreClosedAndFaceOutwards) {
    for (const char* name : {"dungeon/depths@2", "flow/temple", "run/acrobat@2", "rings/boss@2"}) {
        const Blockout blockout = *build_blockout(*generate(test::preset(name)), {});
        for (const Node& node : blockout.nodes) {
            if (node.kind == Node::Kind::Structure && node.collision != Node::Collision::Convex) continue;
            Vec3 opening;
            float volume = 0;
            float surface = 0;
            for (const Triangle& each : triangles_of(blockout.meshes.at(node.mesh))) {
                opening = opening + each.area();
                volume += dot(each.middle(), each.area()) / 3;
                surface += dot(each.area(), each.normal);
            }
            EXPECT_LT(std::sqrt(dot(opening, opening)), 1e-4 * surface) << name << ": " << node.name;
            EXPECT_GT(volume, 0) << name << ": " << node.name;
        }
    }
}

TEST(Blockout, MergedFacesCoverExactlyTheCells) {
    for (const char* name : {"dungeon/depths@2", "dungeon/castle@2", "flow/temple"}) {
        const std::unique_ptr<Level> level = generate(test::preset(name));
        const Blockout blockout = *build_blockout(*level, {2500, 4 * one, true});
        const grid::View view = *level->grid_view();
        for (int page = 0; page < view.floor_count; ++page) {
            const grid::Floor floor = view.floor(page);
            const auto cells = [&](grid::Cell kind) {
                return static_cast<float>(std::ranges::count(floor.cells.cells(), kind));
            };
            const auto stairs = [&](grid::EntityType type) {
                return static_cast<float>(std::ranges::count(floor.entities, type, &grid::Entity::type));
            };
            const float open = cells(grid::Cell::Floor) + cells(grid::Cell::Corridor) + cells(grid::Cell::Doorway);
            const auto y = static_cast<float>(-4 * page);
            const std::vector<Triangle> ground = triangles_named(blockout, page, {"Room", "Corridors"});
            const std::vector<Triangle> walls = triangles_named(blockout, page, {"Walls"});
            EXPECT_EQ(level_area(ground, y, 1), open - stairs(grid::EntityType::StairsDown)) << name;
            EXPECT_EQ(level_area(ground, y - 1, 1), cells(grid::Cell::Pit)) << name;
            EXPECT_EQ(level_area(walls, y + 2.5F, 1), cells(grid::Cell::Wall)) << name;
            EXPECT_EQ(level_area(triangles_named(blockout, page, {"Ceiling"}), y + 2.5F, -1),
                      open + cells(grid::Cell::Pit) - stairs(grid::EntityType::StairsUp));
            EXPECT_LT(static_cast<float>(ground.size()), open) << "unmerged, each cell would have two";

            const auto is_wall = [&](Vec3 at) {
                const Point cell{static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.z))};
                return floor.cells.bounds().contains(cell) && floor.cells[cell] == grid::Cell::Wall;
            };
            float side_length = 0;
            for (const Triangle& each : walls) {
                if (each.normal.y != 0) continue;
                ASSERT_TRUE(is_wall(each.middle() - each.normal * 0.5F) && !is_wall(each.middle() + each.normal * 0.5F))
                    << name;
                const auto [low, high] = std::minmax({each.corners[0].y, each.corners[1].y, each.corners[2].y});
                side_length += dot(each.area(), each.normal) / (high - low);
            }
            int exposed = 0;
            for (const grid::Wall& wall : floor.walls) exposed += 4 - std::popcount(wall.mask & 0x55U);
            EXPECT_NEAR(side_length, exposed, 0.01) << name;
        }
    }
}

TEST(Blockout, EachRoomDoorwayAndEntityHasANodeThatTheLevelDescribes) {
    const std::unique_ptr<Level> level = generate(test::preset("dungeon/depths@2"));
    const Blockout blockout = *build_blockout(*level, {.wall_height = 5 * one});
    const grid::View view = *level->grid_view();
    std::map<std::pair<int, int>, std::size_t> counts;
    for (const Node& node : blockout.nodes) {
        if (!node.subject || node.kind == Node::Kind::Door) continue;
        ++counts[{node.page, node.subject.kind}];
        EXPECT_NE(level->describe(node.subject, node.page).title, "");
        EXPECT_EQ(node.position.y, -5.25F * static_cast<float>(node.page)) << "floors make way for high walls";
    }
    for (int page = 0; page < view.floor_count; ++page) {
        const grid::Floor floor = view.floor(page);
        EXPECT_EQ((counts[{page, view.room_kind}]), floor.rooms.size());
        EXPECT_EQ((counts[{page, view.doorway_kind}]), floor.doorways.size());
        EXPECT_EQ((counts[{page, view.entity_kind}]), floor.entities.size());
    }
}

TEST(Blockout, AHugeLevelIsRefusedAndWorkCanBeCancelled) {
    EXPECT_THAT(test::error_of(build_blockout(*generate(test::preset("dungeon", "width=1500 height=1500")), {})),
                testing::HasSubstr("2,250,000 cells, and the limit for a 3D scene is 2,097,152"));
    EXPECT_THAT(test::error_of(build_blockout(*generate(test::preset("run")), {}, {}, [] { return true; })),
                testing::HasSubstr("cancelled"));
}

}  // namespace
}  // namespace stagesmith::view
