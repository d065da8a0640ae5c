#include "params/spec_builder.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/params/template_library.hpp>

namespace stagesmith {
namespace {

constexpr Scale template_cell{{0, largest_template_side - 1}, {0, 30}};
constexpr Scale stretch{{1, largest_template_side}, {1, 30}, "cells"};

std::vector<ParamSpec> make_template_specs() {
    SpecBuilder specs;
    specs.text(member<&RoomTemplate::id>, {"id", "Id", "The template's name in files. It counts as one of its tags."});
    specs.decimal(member<&RoomTemplate::weight>,
                  {"weight", "Weight", "How often it is picked, beside others that fit. At 0, never."},
                  {{0, 1000 * one}, {0, 5 * one}});
    specs.flag(member<&RoomTemplate::rotate>, {"rotate", "May rotate", "It may be turned by quarter turns."});
    specs.flag(member<&RoomTemplate::mirror>, {"mirror", "May mirror", "It may be mirrored."});
    specs.flag(
        member<&RoomTemplate::furnish>,
        {"furnish", "Add contents", "Off, it holds only its own entities, and the start, boss or key of its node."});
    specs.count(member<&RoomTemplate::max_uses>, {"max_uses", "Maximum uses", "How often one level may have it."},
                {{0, 10'000}, {0, 10}, "", "Any"});
    specs.choice(member<&RoomTemplate::shape>,
                 {"shape", "Shape", "Drawn by hand, or a shape that each seed draws anew."},
                 choices_of({"drawn", "rectangle", "l", "t", "cross", "round", "cave"}));
    const Scale side{{3, largest_template_side - 2}, {3, 30}, "cells"};
    const Limits generated{static_cast<int>(TemplateShape::Rectangle), static_cast<int>(TemplateShape::Cave)};
    specs.range(ParamKind::Count, member<&RoomTemplate::width_min>, member<&RoomTemplate::width_max>,
                {"width", "Width", "Floor cells across."}, side);
    specs.only_with("shape", generated);
    specs.range(ParamKind::Count, member<&RoomTemplate::height_min>, member<&RoomTemplate::height_max>,
                {"height", "Height", "Floor cells down."}, side);
    specs.only_with("shape", generated);
    return specs.finish(RoomTemplate{});
}

std::vector<ParamSpec> make_door_specs() {
    SpecBuilder specs;
    specs.count(member<&TemplateDoor::x>, {"x", "X", "Its leftmost wall cell."}, template_cell);
    specs.count(member<&TemplateDoor::y>, {"y", "Y", "Its topmost wall cell."}, template_cell);
    specs.count(member<&TemplateDoor::width>, {"width", "Width", "Wall cells across."}, stretch);
    specs.count(member<&TemplateDoor::height>, {"height", "Height", "Wall cells down."}, stretch);
    specs.count(
        member<&TemplateDoor::opening>,
        {"opening", "Opening width", "How wide the doorway is. It may stand anywhere in the door's stretch of wall."},
        {{1, 16}, {1, 4}, "cells"});
    specs.text(member<&TemplateDoor::socket>,
               {"socket", "Socket", "A door meets only doors with the same socket and opening."}, {0, 200});
    specs.flag(member<&TemplateDoor::required>,
               {"required", "Required", "The template is used only where a passage takes this door."});
    return specs.finish(TemplateDoor{});
}

std::vector<ParamSpec> make_entity_specs() {
    std::vector<Choice> types;
    for (int type = 0; type <= static_cast<int>(grid::EntityType::Trapdoor); ++type) {
        const std::string_view name = grid::type_name(static_cast<grid::EntityType>(type));
        types.push_back({std::string(name), title_of(name)});
    }
    SpecBuilder specs;
    specs.choice(member<&TemplateEntity::type>,
                 {"type", "Type", "A player start, a boss or a key marks where one goes, if the room has one."},
                 std::move(types));
    specs.text(member<&TemplateEntity::class_name>,
               {"class", "Class", "The name that the game spawns it by. Empty takes the preset's."}, {0, 200});
    specs.count(member<&TemplateEntity::x>, {"x", "X", "Its column."}, template_cell);
    specs.count(member<&TemplateEntity::y>, {"y", "Y", "Its row."}, template_cell);
    specs.choice(member<&TemplateEntity::facing>, {"facing", "Facing", "It turns with the room."},
                 choices_of({"north", "east", "south", "west"}));
    specs.chance(member<&TemplateEntity::chance>, {"chance", "Chance", "The chance that it is there."});
    return specs.finish(TemplateEntity{});
}

std::vector<ParamSpec> make_tileset_specs() {
    SpecBuilder specs;
    const Scale positive{{1, 0x0FFFFFFF}, {}};
    const Scale any{{0, 1'000'000}, {}};
    specs.text(member<&ArtTileset::name>, {"name", "Name", "Its name in a Tiled map."}, {0, 200});
    specs.text(member<&ArtTileset::image>, {"image", "Image", "Its picture, from this file's folder."}, {0, 4000});
    specs.text(member<&ArtTileset::source>,
               {"source", "Source", "Its Tiled file, if it has one, from this file's folder."}, {0, 4000});
    specs.count(member<&ArtTileset::first_id>, {"first_id", "First id", "Its first tile in the layers."}, positive);
    specs.count(member<&ArtTileset::tile_count>, {"tile_count", "Tiles", "How many it has."}, {{1, 1'000'000}, {}});
    specs.count(member<&ArtTileset::columns>, {"columns", "Columns", "Tiles in a row."}, positive);
    specs.count(member<&ArtTileset::tile_width>, {"tile_width", "Tile width", "In pixels."},
                {{1, largest_art_tile}, {}});
    specs.count(member<&ArtTileset::tile_height>, {"tile_height", "Tile height", "In pixels."},
                {{1, largest_art_tile}, {}});
    specs.count(member<&ArtTileset::image_width>, {"image_width", "Image width", "In pixels."}, any);
    specs.count(member<&ArtTileset::image_height>, {"image_height", "Image height", "In pixels."}, any);
    specs.count(member<&ArtTileset::margin>, {"margin", "Margin", "Pixels around all the tiles."}, any);
    specs.count(member<&ArtTileset::spacing>, {"spacing", "Spacing", "Pixels between tiles."}, any);
    return specs.finish(ArtTileset{});
}

template <class Part>
void write_parts(std::string_view key, Specs specs, const std::vector<Part>& parts, DataWriter& out) {
    out.objects(key, parts, [&](const Part& part) { write_values(specs, to_values(specs, part), out); });
}

}  // namespace

Point RoomTemplate::size() const {
    Point found{0, count_of(cells)};
    for (const std::string& row : cells) found.x = std::max(found.x, count_of(row));
    return found;
}

char RoomTemplate::at(Point cell) const {
    return cell.y >= 0 && cell.y < count_of(cells) && cell.x >= 0 && cell.x < count_of(cells[cell.y])
               ? cells[cell.y][cell.x]
               : ' ';
}

std::int32_t RoomTemplate::tileset_of(std::uint32_t tile) const {
    const auto found =
        std::ranges::find_if(tilesets, [id = static_cast<std::int32_t>(tile & tile_id_bits)](const ArtTileset& each) {
            return id >= each.first_id && id - each.first_id < each.tile_count;
        });
    return found == tilesets.end() ? -1 : static_cast<std::int32_t>(found - tilesets.begin());
}

Specs template_specs() {
    static const std::vector<ParamSpec> specs = make_template_specs();
    return specs;
}

Specs template_door_specs() {
    static const std::vector<ParamSpec> specs = make_door_specs();
    return specs;
}

Specs template_entity_specs() {
    static const std::vector<ParamSpec> specs = make_entity_specs();
    return specs;
}

Specs art_tileset_specs() {
    static const std::vector<ParamSpec> specs = make_tileset_specs();
    return specs;
}

void write_template(const RoomTemplate& room, DataWriter& out) {
    const Specs specs = template_specs();
    const Values values = to_values(specs, room);
    // A drawn template has no size range, and those specs come last.
    const std::size_t count = room.is_generated() ? specs.size() : find_key(specs, "width_min");
    for (std::size_t i = 0; i < count; ++i) {
        write_value(specs[i], values[i], specs[i].key, out);
        if (i == 0) out.texts("tags", room.tags);
    }
    out.texts("cells", room.cells, DataWriter::Layout::Lines);
    write_parts("doors", template_door_specs(), room.doors, out);
    write_parts("entities", template_entity_specs(), room.entities, out);
    if (room.layers.empty()) return;
    write_parts("tilesets", art_tileset_specs(), room.tilesets, out);
    out.objects("layers", room.layers, [&](const ArtLayer& layer) {
        out.text("name", layer.name);
        out.wholes("tiles", layer.tiles);
    });
}

}  // namespace stagesmith
