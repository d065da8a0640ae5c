#include "io/import/level_drawing.hpp"
#include "io/import/map_names.hpp"
#include "params/spec_builder.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

namespace stagesmith::io {
namespace {

constexpr std::size_t longest_template_name = 200;

std::vector<ParamSpec> make_import_specs() {
    using Options = TemplateImportOptions;
    SpecBuilder specs;
    specs.text(
        member<&Options::tags>,
        {"tags", "Tags",
         "The tags of new templates, with commas between. A node without tags asks for its type, such as normal."},
        {0, 1000});
    specs.flag(member<&Options::rotate>,
               {"rotate", "Rotate", "New templates may be turned by quarter turns, and their art with them."});
    specs.flag(member<&Options::mirror>, {"mirror", "Mirror", "New templates may be mirrored."});
    specs.count(member<&Options::opening>,
                {"opening", "Door opening",
                 "How wide a doorway is. At 0, a door of up to 3 cells is fixed, and a longer one has an opening of 1 "
                 "that slides."},
                {{0, 16}, {0, 4}, "cells", "As drawn"});
    specs.text(member<&Options::id_prefix>,
               {"prefix", "Id prefix",
                "Goes before each id. A template whose id is there already gets the new drawing, and keeps its tags."},
               {0, 100});
    return specs.finish(Options{});
}

maps::TemplateUses uses_of_sorts(const MapFile& map, const TemplateImportOptions& options) {
    maps::TemplateUses uses;
    for (const MapSort& sort : map.sorts) {
        if (const TemplateUse ignored{TemplateUse::Kind::Ignored};
            maps::is_in_layer_with_use(map, sort, options.uses, ignored)) {
            uses.emplace_back(ignored);
            continue;
        }
        const auto named = std::ranges::find_if(
            sort.names, [&](std::int32_t name) { return options.uses.contains(map.names[name].key); });
        uses.push_back(named == sort.names.end() ? std::nullopt
                                                 : std::optional(options.uses.at(map.names[*named].key)));
    }
    return uses;
}

/// `room` has the settings that the template starts with.
Result<RoomTemplate> with_drawing(RoomTemplate room, Result<RoomTemplate> drawn, const MapProperties& properties) {
    if (!drawn) return drawn;
    room.shape = TemplateShape::Drawn;
    room.cells = std::move(drawn->cells);
    room.doors = std::move(drawn->doors);
    room.entities = std::move(drawn->entities);
    room.tilesets = std::move(drawn->tilesets);
    room.layers = std::move(drawn->layers);
    if (const Status applied = maps::apply_properties(properties, template_specs(), room); !applied)
        return applied.error();
    if (const auto tags = properties.find("tags"); tags != properties.end()) room.tags = split(tags->second, ',');
    const auto is_too_long = [](const std::string& name) { return name.size() > longest_template_name; };
    if (is_too_long(room.id) || count_of(room.tags) > most_tags_in_a_template ||
        std::ranges::any_of(room.tags, is_too_long))
        return Error{text("it may have {} tags, and they and its id {} bytes each", most_tags_in_a_template,
                          longest_template_name)};
    return room;
}

Status put_in_library(Result<RoomTemplate> room, const ImportedTemplate& record, TemplateLibrary& library,
                      std::int64_t& cells) {
    if (!room) return room.error();
    const std::int64_t added = room->cell_count() - (record.is_new ? 0 : library[record.position].cell_count());
    if (record.position >= most_templates_in_a_library || cells + added > most_cells_in_a_library)
        return Error{text("a library holds {} templates at most, and {} cells with their layers",
                          grouped(most_templates_in_a_library), grouped(most_cells_in_a_library))};
    cells += added;
    if (record.is_new) library.emplace_back();
    library[record.position] = std::move(*room);
    return Done{};
}

}  // namespace

Specs template_import_specs() {
    static const std::vector<ParamSpec> specs = make_import_specs();
    return specs;
}

std::optional<TemplateUse> suggested_template_use(std::string_view name) {
    using Kind = TemplateUse::Kind;
    using Type = grid::EntityType;
    static const std::vector<std::pair<TemplateUse, std::string_view>> words{
        {{Kind::Floor}, " floor ground "},
        {{Kind::Pit}, " pit hole chasm water lava "},
        {{Kind::Wall}, " wall solid collision collider "},
        {{Kind::Door}, " door doorway exit entrance "},
        {{Kind::Entity, Type::PlayerStart}, " player playerstart playerspawn start "},
        {{Kind::Entity, Type::Boss}, " bos bosse "},
        {{Kind::Entity, Type::Chest}, " chest treasure loot "},
        {{Kind::Entity, Type::Enemy}, " enemy enemie monster mob "},
        {{Kind::Entity, Type::Trap}, " trap spike "},
        {{Kind::Entity, Type::Light}, " light torch torche "},
        {{Kind::Entity, Type::Pillar}, " pillar column "},
        {{Kind::Entity, Type::Key}, " key "}};
    const std::string word = text(" {} ", plain_word(name));
    for (const auto& [use, known] : words) {
        if (known.find(word) != std::string_view::npos) return use;
    }
    return std::nullopt;
}

Result<TemplateImport> import_templates(const MapFile& map, const TemplateImportOptions& options,
                                        TemplateLibrary library) {
    if (map.levels.empty()) return Error{"the project has no levels"};
    TemplateImport import{std::move(library), {}, map.notes};
    const maps::TemplateUses uses = uses_of_sorts(map, options);
    std::int64_t cells = 0;
    std::map<std::string, std::int32_t> positions;
    for (const RoomTemplate& room : import.library) {
        cells += room.cell_count();
        positions.try_emplace(folded(room.id), static_cast<std::int32_t>(&room - import.library.data()));
    }
    std::set<std::string> ids;
    for (std::int32_t index = 0; index < count_of(map.levels); ++index) {
        const MapLevel& level = map.levels[index];
        const std::string id = maps::id_of_level(level, options.id_prefix, ids);
        const auto old = positions.find(folded(id));
        ImportedTemplate record{index, old == positions.end() ? count_of(import.library) : old->second,
                                old == positions.end()};
        RoomTemplate settings{
            .id = id, .tags = split(options.tags, ','), .rotate = options.rotate, .mirror = options.mirror};
        if (!record.is_new) settings = import.library[record.position];
        Result<RoomTemplate> room =
            with_drawing(std::move(settings), maps::draw_level(map, uses, options.opening, record), level.properties);
        if (const Status added = put_in_library(std::move(room), record, import.library, cells); added) {
            import.templates.push_back(std::move(record));
        } else {
            import.notes.push_back({Severity::Error, "import-level",
                                    text("{} is not imported: {}.", level.name.substr(0, 80), added.error().message)});
        }
    }
    if (import.templates.empty()) return Error{first_error(import.notes)->message};
    return import;
}

}  // namespace stagesmith::io
