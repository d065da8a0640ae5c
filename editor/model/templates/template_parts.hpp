#pragma once

#include <stagesmith/template_drawing.hpp>

#include <optional>

// What is done to several doors and entities of a drawn template at once. Areas are in its cells.
namespace stagesmith::editor {

/// A door or an entity of a template.
struct TemplatePart {
    enum class Kind : std::uint8_t { None, Door, Entity };
    Kind kind = Kind::None;
    int index = 0;

    explicit operator bool() const { return kind != Kind::None; }
    friend bool operator==(TemplatePart, TemplatePart) = default;
};

struct CopiedTemplateParts {
    std::vector<TemplateDoor> doors{};
    std::vector<TemplateEntity> entities{};

    int count() const { return count_of(doors) + count_of(entities); }
};

Rect area_of(const RoomTemplate& room, TemplatePart part);
/// Those that lie wholly in `area`.
std::vector<TemplatePart> parts_within(const RoomTemplate& room, Rect area);
/// An entity before a door. Nothing when the cell has neither.
TemplatePart part_at(const RoomTemplate& room, Point cell);

/// Nothing moves unless every entity finds free floor. Each door goes to the wall there, if it has space.
void move_parts(RoomTemplate& room, std::span<const TemplatePart> parts, Point by);
CopiedTemplateParts copy_parts(const RoomTemplate& room, std::span<const TemplatePart> parts);
void delete_parts(RoomTemplate& room, std::span<const TemplatePart> parts);

/// Adds the copies around `cell`, or else where they were, each on the nearest free floor or wall. Returns the new
/// parts, which are fewer when there is no space for all.
std::vector<TemplatePart> add_parts(RoomTemplate& room, const CopiedTemplateParts& copies, std::optional<Point> cell);

}  // namespace stagesmith::editor
