#include "export/engines.hpp"
#include "export/world_space.hpp"
#include "io/formats/glb.hpp"

#include <tiny_gltf.h>
#include <utf8.h>

#include <cstring>
#include <numbers>
#include <sstream>

namespace stagesmith::io {
namespace {

using view::Blockout;
using view::Vec3;

/// glTF's colours are linear, and ours are sRGB.
double linear(std::uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

tinygltf::Value extras_of(std::span<const shapes::Property> properties) {
    using Type = shapes::Property::Type;
    tinygltf::Value::Object extras;
    for (const shapes::Property& property : properties) {
        tinygltf::Value& value = extras[property.name];
        switch (property.type) {
            case Type::Text: value = tinygltf::Value(utf8::replace_invalid(property.text)); break;
            case Type::Whole: value = tinygltf::Value(static_cast<int>(property.thousandths / one)); break;
            case Type::Decimal: value = tinygltf::Value(static_cast<double>(property.thousandths) / one); break;
            case Type::Flag: value = tinygltf::Value(property.thousandths != 0); break;
        }
    }
    return tinygltf::Value(std::move(extras));
}

const char* collision_suffix(Blockout::Node::Collision collision) {
    if (collision == Blockout::Node::Collision::None) return "";
    return collision == Blockout::Node::Collision::Exact ? "-col" : "-convcol";
}

/// Every length is multiplied by the tile size, so that no node above a mesh is scaled.
class GltfWriter {
public:
    GltfWriter(const Blockout& blockout, double tile_size, bool names_collision)
        : blockout_(blockout), tile_size_(tile_size), names_collision_(names_collision) {}

    std::string write(const std::string& scene_name, const std::string& note) {
        model_.asset.generator = "Stagesmith";
        model_.asset.extras = tinygltf::Value(tinygltf::Value::Object{{glb_note_key, tinygltf::Value(note)}});
        for (const view::Material& material : blockout_.materials) add_material(material);
        for (const view::Mesh& mesh : blockout_.meshes) add_mesh(mesh);
        add_buffer();
        model_.nodes.reserve(blockout_.nodes.size());
        for (const Blockout::Node& node : blockout_.nodes) add_node(node);
        model_.scenes.emplace_back().name = utf8::replace_invalid(scene_name);
        model_.scenes.back().nodes.assign(blockout_.pages.begin(), blockout_.pages.end());
        model_.defaultScene = 0;
        std::ostringstream out;
        tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, out, false, true);
        return std::move(out).str();
    }

private:
    /// The buffer's two views.
    enum View : std::uint8_t { Vertices, Indices };

    void add_material(const view::Material& material) {
        tinygltf::Material& added = model_.materials.emplace_back();
        added.name = utf8::replace_invalid(material.name);
        added.pbrMetallicRoughness.baseColorFactor = {linear(material.colour.red), linear(material.colour.green),
                                                      linear(material.colour.blue), 1};
        added.pbrMetallicRoughness.metallicFactor = 0;
        added.pbrMetallicRoughness.roughnessFactor = 0.9;
    }

    int add_accessor(View view, std::size_t offset, int type, std::size_t count) {
        tinygltf::Accessor& added = model_.accessors.emplace_back();
        added.bufferView = view;
        added.byteOffset = offset;
        added.componentType = view == Indices ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
        added.type = type;
        added.count = count;
        return count_of(model_.accessors) - 1;
    }

    void add_mesh(const view::Mesh& mesh) {
        tinygltf::Mesh& added = model_.meshes.emplace_back();
        added.name = mesh.name;
        for (const view::Mesh::Part& part : mesh.parts) {
            const auto attribute = [&, start = vertices_.size() * sizeof(view::Vertex)](std::size_t offset, int type) {
                return add_accessor(Vertices, start + offset, type, part.vertices.size());
            };
            view::Box3 bounds;
            for (view::Vertex vertex : part.vertices) {
                vertex.position = vertex.position * static_cast<float>(tile_size_);
                bounds.add(vertex.position);
                vertices_.push_back(vertex);
            }
            tinygltf::Primitive& primitive = added.primitives.emplace_back();
            primitive.mode = TINYGLTF_MODE_TRIANGLES;
            primitive.material = part.material;
            primitive.attributes["POSITION"] = attribute(offsetof(view::Vertex, position), TINYGLTF_TYPE_VEC3);
            model_.accessors.back().minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
            model_.accessors.back().maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
            primitive.attributes["NORMAL"] = attribute(offsetof(view::Vertex, normal), TINYGLTF_TYPE_VEC3);
            primitive.attributes["TEXCOORD_0"] = attribute(offsetof(view::Vertex, uv), TINYGLTF_TYPE_VEC2);
            primitive.indices = add_accessor(Indices, indices_.size() * sizeof(std::uint32_t), TINYGLTF_TYPE_SCALAR,
                                             part.indices.size());
            indices_.insert(indices_.end(), part.indices.begin(), part.indices.end());
        }
    }

    void add_buffer() {
        static_assert(std::endian::native == std::endian::little, "glTF's numbers are little-endian");
        std::vector<unsigned char>& data = model_.buffers.emplace_back().data;
        for (const View view : {Vertices, Indices}) {
            const auto bytes =
                view == Vertices ? std::as_bytes(std::span(vertices_)) : std::as_bytes(std::span(indices_));
            tinygltf::BufferView& added = model_.bufferViews.emplace_back();
            added.buffer = 0;
            added.byteOffset = data.size();
            added.byteLength = bytes.size();
            added.byteStride = view == Vertices ? sizeof(view::Vertex) : 0;
            added.target = view == Vertices ? TINYGLTF_TARGET_ARRAY_BUFFER : TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
            data.resize(data.size() + bytes.size());
            std::memcpy(data.data() + added.byteOffset, bytes.data(), bytes.size());
        }
    }

    void add_node(const Blockout::Node& node) {
        const Blockout::Node none;
        const Blockout::Node& parent = node.parent >= 0 ? blockout_.nodes[node.parent] : none;
        if (node.parent >= 0) model_.nodes[node.parent].children.push_back(count_of(model_.nodes));
        tinygltf::Node& added = model_.nodes.emplace_back();
        added.name = node.name + (names_collision_ && node.mesh >= 0 ? collision_suffix(node.collision) : "");
        added.mesh = node.mesh;
        // Places are whole thousandths, and this takes away the noise that floats have added.
        const auto length = [this](float units) {
            return std::round(static_cast<double>(units) * one) * tile_size_ / one;
        };
        if (const Vec3 way = node.position - parent.position; way != Vec3{})
            added.translation = {length(way.x), length(way.y), length(way.z)};
        if (const double half_turn = (parent.rotation - node.rotation) * std::numbers::pi / 360; half_turn != 0)
            added.rotation = {0, std::sin(half_turn), 0, std::cos(half_turn)};
        if (node.scale != 1) added.scale.assign(3, node.scale);
        if (!node.properties.empty()) added.extras = extras_of(node.properties);
    }

    const Blockout& blockout_;
    double tile_size_;
    bool names_collision_;
    tinygltf::Model model_;
    std::vector<view::Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace

Result<ExportFiles> gltf_files(const ExportInput& input) {
    if (const Status ready = check_can_go_on(input); !ready) return ready.error();
    const FoundTilesets art = find_art(input.preset);
    if (art.problem) return Error{art.problem->sentences()};
    const Result<Blockout> blockout =
        view::build_blockout(*input.level, input.engine.blockout(), art.tilesets, input.cancelled);
    if (!blockout) return blockout.error();
    const auto tile_size = static_cast<double>(WorldSpace(input, EngineOptions::Up::Y, 1).tile_size()) / one;
    return one_file(
        GltfWriter(*blockout, tile_size, input.engine.collision)
            .write(text("{}, seed {}", input.preset.name, input.preset.seed), level_note(input.preset, *input.level)));
}

}  // namespace stagesmith::io
