// A shape for each kind of entity. As in 2D, no two differ in colour alone.
#include "view/mesh/blockout_builder.hpp"

namespace stagesmith::view {
namespace {

void add_diamond(MeshBuilder& mesh, std::int32_t material, float radius, float middle) {
    mesh.lathe(material, 4, {{0, middle - 1.3F * radius}, {radius, middle}, {0, middle + 1.3F * radius}});
}

void add_spikes(MeshBuilder& mesh, std::int32_t material, int count, float circle, Vec base, float height) {
    for (int spike = 0; spike < count; ++spike) {
        const float turn = (static_cast<float>(spike) + 0.5F) / static_cast<float>(count);
        mesh.lathe(material, 4, {{base.x, 0}, {0, height}}, on_circle(turn, circle, base.y));
    }
}

}  // namespace

std::int32_t BlockoutBuilder::entity_mesh(Role role) {
    return shared_mesh(style_of(role).name, [&](MeshBuilder& mesh) {
        const std::int32_t own = material(role);
        const auto dark = [this] { return material("Dark metal", rgb(0x4a4f5c)); };
        switch (role) {
            case Role::Player:
                mesh.lathe(own, 8, {{0.34F, 0}, {0.12F, 0.8F}, {0.24F, 0.94F}, {0.24F, 1.1F}, {0.1F, 1.25F}});
                break;
            case Role::Boss:
                mesh.lathe(own, 6, {{0.5F, 0}, {0.3F, 0.8F}, {0.46F, 1.3F}});
                add_spikes(mesh, material(Role::Chest), 5, 0.28F, {0.14F, 1.3F}, 0.35F);
                break;
            case Role::Enemy: mesh.lathe(own, 3, {{0.44F, 0}, {0, 1}}); break;
            case Role::Elite: add_diamond(mesh, own, 0.5F, 0.65F); break;
            case Role::Pickup: add_diamond(mesh, own, 0.32F, 0); break;  // It floats around its place.
            case Role::Chest:
                mesh.box(own, {-0.38F, 0, -0.26F}, {0.38F, 0.5F, 0.26F});
                mesh.box(dark(), {-0.4F, 0.3F, -0.28F}, {0.4F, 0.35F, 0.28F});
                break;
            case Role::Trap:
                mesh.box(dark(), {-0.38F, 0, -0.38F}, {0.38F, 0.04F, 0.38F});
                add_spikes(mesh, own, 4, 0.26F, {0.15F, 0.04F}, 0.3F);
                break;
            case Role::Light:
                mesh.lathe(dark(), 3, {{0.06F, 0}, {0.03F, 0.9F}});
                add_diamond(mesh, own, 0.14F, 1);
                break;
            case Role::Centrepiece:
                mesh.lathe(own, 8, {{0.48F, 0}, {0.48F, 0.2F}, {0.18F, 0.25F}, {0.18F, 0.7F}, {0.36F, 0.85F}});
                break;
            case Role::Rubble: add_spikes(mesh, own, 3, 0.2F, {0.2F, 0}, 0.16F); break;
            case Role::Key:
                mesh.box(own, {-0.05F, 0.3F, -0.05F}, {0.05F, 0.85F, 0.05F});
                mesh.box(own, {0.05F, 0.32F, -0.05F}, {0.24F, 0.46F, 0.05F});
                mesh.lathe(own, 6, {{0.1F, 0.8F}, {0.24F, 0.95F}, {0.1F, 1.1F}});
                break;
            case Role::Trapdoor:
                mesh.box(own, {-0.45F, 0, -0.45F}, {0.45F, 0.03F, 0.45F});
                mesh.box(dark(), {-0.45F, 0.03F, -0.03F}, {0.45F, 0.05F, 0.03F});
                break;
            case Role::StairsDown:  // A rim around the hole that the stairs come up through.
                for (const float edge : {-0.5F, 0.42F}) {
                    mesh.box(own, {-0.5F, 0, edge}, {0.5F, 0.08F, edge + 0.08F});
                    mesh.box(own, {edge, 0, -0.42F}, {edge + 0.08F, 0.08F, 0.42F});
                }
                break;
            case Role::Prop: mesh.lathe(own, 8, {{0.5F, 0}, {0.5F, 0.7F}}); break;
            default: mesh.box(own, {-0.28F, 0, -0.28F}, {0.28F, 0.56F, 0.28F});
        }
    });
}

}  // namespace stagesmith::view
