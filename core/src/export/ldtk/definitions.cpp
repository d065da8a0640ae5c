#include "export/ldtk/ldtk_project.hpp"

namespace stagesmith::io::ldtk {
namespace {

using Layout = DataWriter::Layout;

void write_cell_values(DataWriter& out) {
    // In the order of grid::Cell, whose numbers they have. Rock is 0, which is empty.
    constexpr std::array<std::pair<const char*, Role>, 5> values{{{"wall", Role::Wall},
                                                                  {"floor", Role::Floor},
                                                                  {"corridor", Role::Corridor},
                                                                  {"doorway", Role::Doorway},
                                                                  {"pit", Role::Pit}}};
    static_assert(static_cast<int>(grid::Cell::Wall) == 1 && static_cast<int>(grid::Cell::Pit) == values.size());
    out.objects("intGridValues", values, [&](const auto& value) {
        out.whole("value", &value - values.data() + 1);
        out.text("identifier", value.first);
        out.text("color", colour_text(view::style_of(value.second).colour));
        out.whole("groupUid", 0);
    });
}

void write_layer(const Project& project, const LayerDefinition& layer, JsonWriter& out) {
    out.text("__type", layer.type);
    out.text("identifier", layer.identifier);
    out.text("type", layer.type);
    out.whole("uid", layer.uid);
    out.whole("gridSize", project.atlas.tile_size);
    out.whole("displayOpacity", 1);
    out.whole("inactiveOpacity", 1);
    write_zeros({"guideGridWid", "guideGridHei", "pxOffsetX", "pxOffsetY", "parallaxFactorX", "parallaxFactorY",
                 "tilePivotX", "tilePivotY"},
                out);
    write_flags({"hideInList", "useAsyncRender"}, false, out);
    write_flags({"hideFieldsWhenInactive", "canSelectWhenInactive", "renderInWorldView", "parallaxScaling"}, true, out);
    write_empty_lists({"requiredTags", "excludedTags", "uiFilterTags", "intGridValuesGroups", "autoRuleGroups"}, out);
    layer.uid == CellLayerUid ? write_cell_values(out) : write_empty_lists({"intGridValues"}, out);
    layer.uid == TileLayerUid ? out.whole("tilesetDefUid", TilesetUid) : out.null("tilesetDefUid");
}

void write_field(const FieldDefinition& field, DataWriter& out) {
    out.text("identifier", field.identifier);
    out.text("__type", type_name(field.type));
    out.text("type", text("F_{}", type_name(field.type)));
    out.whole("uid", field.uid);
    out.flag("canBeNull", true);
    out.text("editorDisplayMode", "Hidden");
    out.text("editorDisplayPos", "Above");
    out.text("editorLinkStyle", "StraightArrow");
    out.whole("editorDisplayScale", 1);
    out.text("allowedRefs", "OnlySame");
    write_flags({"isArray", "editorAlwaysShow", "useForSmartColor", "exportToToc", "searchable", "symmetricalRef"},
                false, out);
    write_flags({"editorShowInWorld", "editorCutLongValues", "autoChainRef", "allowOutOfLevelRef"}, true, out);
    write_empty_lists({"allowedRefTags"}, out);
}

void write_entity(const Project& project, const EntityDefinition& entity, DataWriter& out) {
    out.text("identifier", entity.identifier);
    out.whole("uid", entity.uid);
    out.whole("width", project.atlas.tile_size);
    out.whole("height", project.atlas.tile_size);
    out.text("color", colour_text(entity.colour));
    out.text("renderMode", entity.is_resizable ? "Rectangle" : "Ellipse");
    out.text("tileRenderMode", "FitInside");
    out.text("limitScope", "PerLevel");
    out.text("limitBehavior", "MoveLastOne");
    write_flags({"resizableX", "resizableY", "hollow"}, entity.is_resizable, out);
    write_flags({"keepAspectRatio", "allowOutOfBounds", "exportToToc", "showName"}, false, out);
    for (const char* key : {"tileOpacity", "fillOpacity", "lineOpacity"}) out.whole(key, 1);
    write_zeros({"pivotX", "pivotY", "maxCount"}, out);
    write_empty_lists({"tags", "nineSliceBorders"}, out);
    out.objects("fieldDefs", entity.fields, [&](const FieldDefinition& field) { write_field(field, out); });
}

void write_tileset(const Project& project, DataWriter& out) {
    const tiled::MapSet& atlas = project.atlas;
    out.begin_list("tilesets", Layout::Lines);
    out.begin_object({}, Layout::Compact);
    out.text("identifier", "Themes");
    out.whole("uid", TilesetUid);
    out.text("relPath", project.image_name);
    out.whole("pxWid", atlas.atlas.width());
    out.whole("pxHei", atlas.atlas.height());
    out.whole("__cWid", atlas.columns());
    out.whole("__cHei", atlas.tile_count() / atlas.columns());
    out.whole("tileGridSize", atlas.tile_size);
    write_zeros({"spacing", "padding"}, out);
    write_empty_lists({"tags", "enumTags", "customData", "savedSelections"}, out);
    out.end();
    out.end();
}

}  // namespace

const char* type_name(shapes::Property::Type type) {
    switch (type) {
        case shapes::Property::Type::Text: break;
        case shapes::Property::Type::Whole: return "Int";
        case shapes::Property::Type::Decimal: return "Float";
        case shapes::Property::Type::Flag: return "Bool";
    }
    return "String";
}

std::string colour_text(view::Colour colour) {
    return "#" + hash_text(colour.red << 16 | colour.green << 8 | colour.blue).substr(10);
}

void write_empty_lists(std::initializer_list<const char*> keys, DataWriter& out) {
    for (const char* key : keys) out.wholes(key, std::array<int, 0>{});
}

void write_zeros(std::initializer_list<const char*> keys, DataWriter& out) {
    for (const char* key : keys) out.whole(key, 0);
}

void write_flags(std::initializer_list<const char*> keys, bool value, DataWriter& out) {
    for (const char* key : keys) out.flag(key, value);
}

void write_definitions(const Project& project, JsonWriter& out) {
    out.text("jsonVersion", "1.5.3");
    out.whole("appBuildId", 0);
    out.whole("nextUid", project.next_uid);
    out.text("identifierStyle", "Free");
    out.text("worldLayout", "Free");
    out.text("imageExportMode", "None");
    out.text("levelNamePattern", "Floor_%idx");
    for (const char* key : {"bgColor", "defaultLevelBgColor"}) out.text(key, colour_text(view::palette::canvas));
    for (const char* key : {"defaultGridSize", "defaultEntityWidth", "defaultEntityHeight"})
        out.whole(key, project.atlas.tile_size);
    for (const char* key : {"worldGridWidth", "worldGridHeight", "defaultLevelWidth", "defaultLevelHeight"})
        out.whole(key, 16 * project.atlas.tile_size);
    write_zeros({"defaultPivotX", "defaultPivotY"}, out);
    out.whole("backupLimit", 10);
    write_flags({"minifyJson", "externalLevels", "exportTiled", "simplifiedExport", "backupOnSave"}, false, out);
    out.flag("exportLevelBg", true);
    write_empty_lists({"toc", "worlds", "customCommands", "flags"}, out);

    out.begin_object("defs", Layout::Lines);
    out.objects("layers", layers, [&](const LayerDefinition& layer) { write_layer(project, layer, out); });
    out.objects("entities", project.entities, [&](const auto& entry) { write_entity(project, entry.second, out); });
    write_tileset(project, out);
    write_empty_lists({"enums", "externalEnums", "levelFields"}, out);
    out.end();
}

}  // namespace stagesmith::io::ldtk
