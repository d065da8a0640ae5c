#pragma once

#include <stagesmith/io/map_file.hpp>

namespace stagesmith::io {

/// What the things of one name become in a template.
struct TemplateUse {
    /// Where several of the first three cover a cell, the last wins.
    enum class Kind : std::uint8_t { Floor, Pit, Wall, Door, Entity, Ignored };

    Kind kind = Kind::Floor;
    grid::EntityType entity = grid::EntityType::Enemy;

    friend bool operator==(TemplateUse, TemplateUse) = default;
};

/// What a name such as "Walls" or "player_spawn" most likely stands for.
std::optional<TemplateUse> suggested_template_use(std::string_view name);

/// The settings are for new templates. A map's own properties of those names win over them.
struct TemplateImportOptions {
    /// By the map's exact names. When several of a thing's names are here, its own wins over its layer's.
    std::map<std::string, TemplateUse> uses{};
    std::string id_prefix{};
    std::string tags = "normal";  ///< With commas between.
    bool rotate = false;
    bool mirror = false;
    std::int32_t opening =
        0;  ///< For doors without one. At 0, a door of up to 3 cells is fixed, and a longer one has 1.
};

/// All of the options but `uses`, for controls and for the command line.
Specs template_import_specs();

struct ImportedTemplate {
    std::int32_t level = 0;     ///< Its position in the map.
    std::int32_t position = 0;  ///< Its position in the library.
    bool is_new = true;
    Point origin{};                ///< The map's cell that is the template's 0, 0.
    std::vector<Problem> notes{};  ///< What was guessed, changed or left out.
};

struct TemplateImport {
    TemplateLibrary library;
    std::vector<ImportedTemplate> templates;
    std::vector<Problem> notes;  ///< About the whole map. An error stands for a level that gave no template.
};

/// Adds a template for each level of a map from read_map_with_art(). One whose id is there already gets the new
/// drawing, and keeps its tags and settings. It is an error when no level gives a template.
Result<TemplateImport> import_templates(const MapFile& map, const TemplateImportOptions& options,
                                        TemplateLibrary library);

}  // namespace stagesmith::io
