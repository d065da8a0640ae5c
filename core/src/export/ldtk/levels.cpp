#include "export/engines.hpp"
#include "export/ldtk/ldtk_project.hpp"
#include "grid/output/output.hpp"

#include <stagesmith/io/png.hpp>

namespace stagesmith::io {
namespace ldtk {
namespace {

using Type = shapes::Property::Type;

/// In all of a level's floors. Each tile takes a line of the file.
constexpr std::int64_t most_cells = std::int64_t{2} * 1024 * 1024;

struct FloorContent {
    grid::Floor floor;
    std::vector<shapes::Layer> objects;  ///< Rooms, doorways and entities, with their classes as properties.
};

/// Gives the object's type a definition, with every field that the object has.
void define(Project& project, const shapes::Shape& object, view::Colour colour) {
    auto [entry, is_new] = project.entities.try_emplace(object.type);
    EntityDefinition& entity = entry->second;
    if (is_new) entity = {object.type, project.next_uid++, colour, !object.is_entity};
    for (const shapes::Property& property : object.properties) {
        if (std::ranges::count(entity.fields, property.name, &FieldDefinition::identifier) == 0)
            entity.fields.push_back({property.name, property.type, project.next_uid++});
    }
}

FloorContent take_floor(Project& project, const grid::View& view, std::int32_t index) {
    FloorContent content{view.floor(index), {}};
    content.objects = grid::object_layers(content.floor, view);
    for (const shapes::Shape& room : content.objects[0].shapes)
        define(project, room, view::style_of(Role::Room).colour);
    for (shapes::Layer& layer : std::span(content.objects).subspan(1)) {
        for (shapes::Shape& object : layer.shapes) {
            const Role role =
                object.is_entity ? grid::role_of_entity(content.floor.entities[object.subject.index].type) : Role::Door;
            // "class" is a keyword in the languages that LDtk writes code for.
            object.properties.insert(object.properties.begin(), shapes::words("class_name", object.name));
            define(project, object, view::style_of(role).colour);
        }
    }
    return content;
}

class LevelWriter {
public:
    LevelWriter(const Project& project, const grid::View& view, std::uint64_t hash, JsonWriter& out)
        : project_(project), view_(view), hash_(hash), side_(project.atlas.tile_size), out_(out) {}

    /// A UUID that is the same in every export of the level.
    std::string new_iid() {
        const std::string low = hash_text(Hash().add(static_cast<std::int64_t>(hash_)).add(++iids_).value());
        const std::string high = hash_text(hash_);
        return text("{}-{}-4{}-8{}-{}", high.substr(0, 8), high.substr(8, 4), high.substr(13), low.substr(1, 3),
                    low.substr(4));
    }

    void write(const FloorContent& content, std::int32_t index, std::int32_t uid) {
        const Point size = content.floor.cells.bounds().end();
        out_.text("identifier", text("Floor_{}", index));
        out_.text("iid", new_iid());
        out_.whole("uid", uid);
        write_zeros({"worldX", "worldY"}, out_);
        out_.whole("worldDepth", -index);
        out_.whole("pxWid", size.x * side_);
        out_.whole("pxHei", size.y * side_);
        for (const char* key : {"__bgColor", "__smartColor"}) out_.text(key, colour_text(view::palette::canvas));
        for (const char* key : {"bgPivotX", "bgPivotY"}) out_.decimal(key, one / 2);
        out_.flag("useAutoIdentifier", false);
        write_empty_lists({"fieldInstances", "__neighbours"}, out_);
        out_.objects(
            "layerInstances", layers, [&](const LayerDefinition& layer) { write_layer(layer, content, uid); },
            DataWriter::Layout::Lines);
    }

private:
    void write_layer(const LayerDefinition& layer, const FloorContent& content, std::int32_t level_uid) {
        const Grid<grid::Cell>& cells = content.floor.cells;
        out_.text("__identifier", layer.identifier);
        out_.text("__type", layer.type);
        out_.whole("__cWid", cells.width());
        out_.whole("__cHei", cells.height());
        out_.whole("__gridSize", side_);
        out_.whole("__opacity", 1);
        out_.text("iid", new_iid());
        out_.whole("levelId", level_uid);
        out_.whole("layerDefUid", layer.uid);
        out_.flag("visible", true);
        write_zeros({"__pxTotalOffsetX", "__pxTotalOffsetY", "pxOffsetX", "pxOffsetY", "seed"}, out_);
        write_empty_lists({"optionalRules", "autoLayerTiles"}, out_);

        out_.begin_list("intGridCsv", DataWriter::Layout::Compact);
        for (const grid::Cell cell : cells.cells().first(layer.uid == CellLayerUid ? cells.cells().size() : 0))
            out_.whole({}, static_cast<int>(cell));
        out_.end();
        if (layer.uid == TileLayerUid) {
            out_.whole("__tilesetDefUid", TilesetUid);
            out_.text("__tilesetRelPath", project_.image_name);
        }
        out_.begin_list("gridTiles", DataWriter::Layout::Lines);
        if (layer.uid == TileLayerUid) write_tiles(content.floor);
        out_.end();
        out_.begin_list("entityInstances", DataWriter::Layout::Lines);
        for (const shapes::Layer& objects : content.objects) {
            if (layer.uid != (objects.name == "rooms" ? RoomLayerUid : EntityLayerUid)) continue;
            for (const shapes::Shape& object : objects.shapes) write_entity(object);
        }
        out_.end();
    }

    void write_pair(const char* key, Point pair) { out_.wholes(key, std::array{pair.x, pair.y}); }

    /// No cell is in two of the layers.
    void write_tiles(const grid::Floor& floor) {
        const std::int32_t columns = project_.atlas.columns();
        for (const tiled::TileLayer& layer : tiled::tile_layers(floor, view_)) {
            for (std::int32_t cell = 0; cell < count_of(layer.tiles.cells()); ++cell) {
                const auto tile = static_cast<std::int32_t>(layer.tiles[cell]) - 1;
                if (tile < 0) continue;
                out_.begin_object({}, DataWriter::Layout::Compact);
                write_pair("px", layer.tiles.point(cell) * side_);
                write_pair("src", Point{tile % columns, tile / columns} * side_);
                out_.whole("f", 0);
                out_.whole("t", tile);
                out_.wholes("d", std::array{cell});
                out_.whole("a", 1);
                out_.end();
            }
        }
    }

    void write_entity(const shapes::Shape& object) {
        const EntityDefinition& definition = project_.entities.at(object.type);
        const Rect cells{object.area.x / one, object.area.y / one, object.area.width / one, object.area.height / one};
        out_.begin_object({}, DataWriter::Layout::Compact);
        out_.text("__identifier", definition.identifier);
        write_pair("__grid", cells.origin());
        write_pair("__pivot", {});
        out_.text("__smartColor", colour_text(definition.colour));
        write_empty_lists({"__tags"}, out_);
        out_.text("iid", new_iid());
        out_.whole("defUid", definition.uid);
        write_pair("px", cells.origin() * side_);
        out_.whole("width", cells.width * side_);
        out_.whole("height", cells.height * side_);
        out_.objects("fieldInstances", definition.fields, [&](const FieldDefinition& field) {
            const auto found = std::ranges::find(object.properties, field.identifier, &shapes::Property::name);
            write_field(field, found == object.properties.end() ? nullptr : &*found);
        });
        out_.end();
    }

    void write_value(std::string_view key, const shapes::Property& property) {
        switch (property.type) {
            case Type::Text: out_.text(key, property.text); break;
            case Type::Flag: out_.flag(key, property.thousandths != 0); break;
            default: out_.decimal(key, property.thousandths);
        }
    }

    /// Games read `__value`, and LDtk itself reads `realEditorValues`.
    void write_field(const FieldDefinition& field, const shapes::Property* property) {
        out_.text("__identifier", field.identifier);
        out_.text("__type", type_name(field.type));
        property ? write_value("__value", *property) : out_.null("__value");
        out_.whole("defUid", field.uid);
        out_.objects("realEditorValues", std::span(property, property ? 1 : 0), [&](const shapes::Property& value) {
            out_.text("id", text("V_{}", type_name(field.type)));
            out_.begin_list("params", DataWriter::Layout::Compact);
            write_value({}, value);
            out_.end();
        });
    }

    const Project& project_;
    const grid::View& view_;
    std::uint64_t hash_;
    std::int32_t side_;
    JsonWriter& out_;
    std::int64_t iids_ = 0;
};

}  // namespace
}  // namespace ldtk

Result<ExportFiles> ldtk_files(const ExportInput& input) {
    const Result<grid::View> view = grid_of(input, "an LDtk project");
    if (!view) return view.error();
    const Result<tiled::MapSet> atlas = tiled::theme_atlas(*view, find_art(input.preset), 0, true);
    if (!atlas) return atlas.error();
    Result<std::string> image = encode_png(atlas->atlas);
    if (!image) return image.error();
    // A Tiled export of the same name has other tiles in its image.
    ldtk::Project project{*atlas, input.stem + "-ldtk-tiles.png"};
    std::vector<ldtk::FloorContent> floors;
    for (std::int32_t index = 0; index < view->floor_count; ++index) {
        floors.push_back(ldtk::take_floor(project, *view, index));
        if (const std::int64_t cells = floors.back().floor.cells.bounds().area() * view->floor_count;
            cells > ldtk::most_cells)
            return Error{text("the level has {} cells, and the limit for an LDtk project is {}", grouped(cells),
                              grouped(ldtk::most_cells))};
    }
    const std::int32_t first_level_uid = std::exchange(project.next_uid, project.next_uid + view->floor_count);

    JsonWriter out;
    ldtk::LevelWriter writer(project, *view, input.level->report().hash, out);
    out.begin_object({}, DataWriter::Layout::Lines);
    out.text("iid", writer.new_iid());
    out.text("dummyWorldIid", writer.new_iid());
    ldtk::write_definitions(project, out);
    out.begin_list("levels", DataWriter::Layout::Lines);
    for (std::int32_t index = 0; index < view->floor_count && !input.is_cancelled(); ++index) {
        out.begin_object({}, DataWriter::Layout::Lines);
        writer.write(floors[index], index, first_level_uid + index);
        out.end();
    }
    if (const Status whole = check_can_go_on(input); !whole) return whole.error();
    return ExportFiles{{"", out.finish()}, {project.image_name, std::move(*image)}};
}

}  // namespace stagesmith::io
