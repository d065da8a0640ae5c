#include "io/files/input_file.hpp"
#include "io/formats/template_spellings.hpp"
#include "io/json/json_fields.hpp"

#include <stagesmith/base/parse.hpp>
#include <stagesmith/io/library_kind.hpp>
#include <stagesmith/io/paths.hpp>
#include <stagesmith/io/tileset_file.hpp>

#include <charconv>

namespace stagesmith::io {
namespace {

constexpr std::int32_t longest_name = 200;

Result<std::string> read_row(const Json& item) {
    if (!item.is_scalar()) return Error{"this should be text, in quotes"};
    const std::string row = item.text();
    if (count_of(row) > largest_template_side)
        return Error{text("a row may have up to {} cells", largest_template_side)};
    const std::size_t stray = row.find_first_not_of(" #.~");
    if (stray == std::string::npos) return row;
    return Error{text("cell {} should be a space for outside, # for wall, . for floor or ~ for a pit", stray)};
}

Result<std::string> read_tag(const Json& item) {
    const std::string tag(trimmed(item.text()));
    if (!item.is_scalar() || tag.empty() || count_of(tag) > longest_name)
        return Error{text("this should be text of up to {} bytes", longest_name)};
    return tag;
}

Result<std::uint32_t> read_tile(const Json& item) {
    const std::string digits(item.text());
    std::uint32_t id = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), id);
    if (error != std::errc() || end != digits.data() + digits.size())
        return Error{"this should be a tile's id: a whole number from 0 to 4294967295"};
    return id;
}

Result<ArtLayer> read_art_layer(const Json& object, Point size) {
    if (const Status keys = check_keys(object, std::vector<std::string>{"name", "tiles"}); !keys) return keys.error();
    Result<std::string> name = read_text(object, "name");
    if (!name) return name.error();
    ArtLayer layer{std::move(*name)};
    if (const Status tiles = read_list(object, "tiles", size.x * size.y, layer.tiles, read_tile); !tiles)
        return tiles.error();
    if (count_of(layer.tiles) != size.x * size.y)
        return Error{text("tiles: there should be one for each of the template's {} by {} cells", size.x, size.y)};
    return layer;
}

Result<ArtTileset> read_art_tileset(const Json& object) {
    Result<ArtTileset> tileset = read_typed<ArtTileset>(art_tileset_specs(), object, {"first_id", "tile_count"});
    if (tileset && tileset->image.empty() && tileset->source.empty()) return Error{"it needs an 'image' or a 'source'"};
    return tileset;
}

template <class Change>
void change_paths(RoomTemplate& room, Change change) {
    for (ArtTileset& tileset : room.tilesets) {
        for (std::string* path : {&tileset.image, &tileset.source}) {
            if (!path->empty()) *path = change(*path);
        }
    }
}

Status check_tiles(const RoomTemplate& room) {
    for (const ArtLayer& layer : room.layers) {
        for (const std::uint32_t tile : layer.tiles) {
            if (tile != 0 && room.tileset_of(tile) < 0)
                return Error{text("layers: '{}' has the tile {}, which is in none of its tilesets", layer.name,
                                  tile & tile_id_bits)};
        }
    }
    return Done{};
}

Status read_template_lists(const Json& object, RoomTemplate& room) {
    const auto read_door = [&](const Json& item) {
        return room.is_generated() ? read_typed<TemplateDoor>(template_door_specs(), item, {})
                                   : read_typed<TemplateDoor>(template_door_specs(), item, {"x", "y"});
    };
    const auto read_entity = [](const Json& item) {
        return read_typed<TemplateEntity>(template_entity_specs(), item, {"type", "x", "y"});
    };
    Status read = read_list(object, "tags", most_tags_in_a_template, room.tags, read_tag);
    if (read) read = read_list(object, "cells", largest_template_side, room.cells, read_row);
    if (read) read = read_list(object, "doors", most_doors_in_a_template, room.doors, read_door);
    if (read) read = read_list(object, "entities", most_entities_in_a_template, room.entities, read_entity);
    if (read) read = read_list(object, "tilesets", most_art_tilesets, room.tilesets, read_art_tileset);
    if (read)
        read = read_list(object, "layers", most_art_layers, room.layers,
                         [&](const Json& item) { return read_art_layer(item, room.size()); });
    return read ? check_tiles(room) : read;
}

/// A drawing that makes no sense is left for the template's check to explain.
Result<RoomTemplate> read_template(const Json& object) {
    Result<RoomTemplate> room = read_typed<RoomTemplate>(template_specs(), object, {"id"},
                                                         {"tags", "cells", "doors", "entities", "tilesets", "layers"});
    if (!room) return room;
    if (const Status lists = read_template_lists(object, *room); !lists) return lists.error();
    return room;
}

Result<LibrarySource> read_templates(const Json& list, const Path& folder) {
    if (!list.is_list() || count_of(list) > most_templates_in_a_library)
        return Error{text("this should be a list of up to {} templates", grouped(most_templates_in_a_library))};
    TemplateLibrary library;
    std::int64_t cells = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        Result<RoomTemplate> room = read_template(list[i]);
        if (!room) {
            const std::optional<Json> id = list[i].find("id");
            return room.error().at(id && !id->text().empty() ? id->text().substr(0, 80) : text("template {}", i + 1));
        }
        cells += room->cell_count();
        if (cells > most_cells_in_a_library)
            return Error{text("the templates and their layers have more than the limit of {} cells",
                              grouped(most_cells_in_a_library))};
        change_paths(*room, [&](const std::string& path) {
            return path_text(whole_path(path_in(folder, portable_path(path))));
        });
        library.push_back(std::move(*room));
    }
    unify_spellings(library);
    return LibrarySource{{}, {}, std::make_shared<const TemplateLibrary>(std::move(library))};
}

void write_templates(std::string_view key, const LibrarySource& parts, const Path& folder, DataWriter& out) {
    const auto write_one = [&](RoomTemplate room) {
        change_paths(room, [&](const std::string& path) { return path_from(folder, path_of(path)); });
        write_template(room, out);
    };
    out.objects(key, *parts.templates, write_one, DataWriter::Layout::Lines);
}

}  // namespace

const LibraryKind& template_library_kind() {
    static const LibraryKind kind{"templates",
                                  "template",
                                  read_templates,
                                  write_templates,
                                  [](const LibrarySource& parts) { return parts.templates->size(); },
                                  respell_flow_names};
    return kind;
}

}  // namespace stagesmith::io
