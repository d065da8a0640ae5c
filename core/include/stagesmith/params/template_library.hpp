#pragma once

#include <stagesmith/grid/elements.hpp>
#include <stagesmith/params/param_spec.hpp>

namespace stagesmith {

inline constexpr std::int32_t most_templates_in_a_library = 2000;
inline constexpr std::int32_t most_cells_in_a_library = 4'000'000;  ///< Of its templates and their tile layers.
inline constexpr std::int32_t largest_template_side = 256;
inline constexpr std::int32_t most_doors_in_a_template = 64;
inline constexpr std::int32_t most_entities_in_a_template = 1000;
inline constexpr std::int32_t most_tags_in_a_template = 64;
inline constexpr std::int32_t most_art_layers = 32;
inline constexpr std::int32_t most_art_tilesets = 64;
inline constexpr std::int32_t largest_art_tile = 512;  ///< In pixels.

/// A template is drawn by hand, or is one of the shapes that each seed draws anew.
enum class TemplateShape : std::uint8_t { Drawn, Rectangle, L, T, Cross, Round, Cave };

/// A stretch of wall in which one opening may stand, anywhere. A fixed door is a stretch of just that length.
/// On a generated shape only `opening` and `socket` count, and they hold for doors all round it.
struct TemplateDoor {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 1;
    std::int32_t height = 1;
    std::int32_t opening = 1;  ///< In cells.
    std::string socket{};      ///< Two doors meet when their openings and sockets are equal.
    bool required = false;     ///< The template is used only where this door is.

    Rect area() const { return {x, y, width, height}; }

    friend bool operator==(const TemplateDoor&, const TemplateDoor&) = default;
};

/// A player start, a boss or a key only marks a place, which is used when the room has one.
struct TemplateEntity {
    grid::EntityType type = grid::EntityType::Enemy;
    std::string class_name{};  ///< Empty for the preset's own.
    std::int32_t x = 0;
    std::int32_t y = 0;
    grid::Facing facing = grid::Facing::North;
    Milli chance = one;

    Point cell() const { return {x, y}; }

    friend bool operator==(const TemplateEntity&, const TemplateEntity&) = default;
};

/// One picture of tiles, as Tiled describes it. Lengths are pixels.
struct ArtTileset {
    std::string name{};
    // In memory these are whole paths. A file holds them from its own folder.
    std::string image{};
    std::string source{};       ///< Tiled's own file for it, which an export names in place of the image. May be empty.
    std::int32_t first_id = 1;  ///< What its first tile is called in the template's layers.
    std::int32_t tile_count = 1;
    std::int32_t columns = 1;
    std::int32_t tile_width = 16;
    std::int32_t tile_height = 16;
    std::int32_t image_width = 16;
    std::int32_t image_height = 16;
    std::int32_t margin = 0;
    std::int32_t spacing = 0;

    friend bool operator==(const ArtTileset&, const ArtTileset&) = default;
};

/// A tile's other bits are Tiled's flags for flips.
inline constexpr std::uint32_t tile_id_bits = 0x0FFF'FFFF;

/// A designer's own tiles, which only exports use.
struct ArtLayer {
    std::string name{};
    std::vector<std::uint32_t> tiles{};  ///< Row by row, with Tiled's flags for flips. 0 is empty.

    friend bool operator==(const ArtLayer&, const ArtLayer&) = default;
};

/// A room for a flow. x runs right and y down, in cells.
struct RoomTemplate {
    std::string id{};
    std::vector<std::string> tags{};
    Milli weight = one;
    bool rotate = false;
    bool mirror = false;
    bool furnish = true;        ///< Whether it gets contents beyond its own entities.
    std::int32_t max_uses = 0;  ///< In one level; 0 for any number.

    TemplateShape shape = TemplateShape::Drawn;
    std::int32_t width_min = 7;  ///< Floor cells, for a generated shape.
    std::int32_t width_max = 11;
    std::int32_t height_min = 7;
    std::int32_t height_max = 11;

    /// For a drawn one: a space is outside, `#` wall, `.` floor and `~` a pit. A short row ends in spaces.
    std::vector<std::string> cells{};
    std::vector<TemplateDoor> doors{};
    std::vector<TemplateEntity> entities{};
    std::vector<ArtTileset> tilesets{};
    std::vector<ArtLayer> layers{};

    bool is_generated() const { return shape != TemplateShape::Drawn; }
    /// Of `cells`.
    Point size() const;
    /// A space for any cell that `cells` lacks.
    char at(Point cell) const;
    /// What it counts towards `most_cells_in_a_library`.
    std::int64_t cell_count() const { return std::int64_t{size().x} * size().y * (1 + count_of(layers)); }
    /// The position in `tilesets` of the one that has a layer's tile, or -1.
    std::int32_t tileset_of(std::uint32_t tile) const;

    friend bool operator==(const RoomTemplate&, const RoomTemplate&) = default;
};

using TemplateLibrary = std::vector<RoomTemplate>;

/// The plain fields of each part.
Specs template_specs();
Specs template_door_specs();
Specs template_entity_specs();
Specs art_tileset_specs();

/// Writes the template's fields into the object that is open.
void write_template(const RoomTemplate& room, DataWriter& out);

}  // namespace stagesmith
