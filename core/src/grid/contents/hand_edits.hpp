#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/grid/edits.hpp>

#include <algorithm>
#include <optional>

#include "generators/job.hpp"
#include "grid/contents/entity_kinds.hpp"
#include "grid/play/play_graph.hpp"

// Applies hand edits to a floor's entities and doorways. Each function that applies one returns why it cannot, as the
// end of a sentence, or nothing when it has.
namespace stagesmith::grid {

using EditFailure = std::optional<std::string>;

/// The room whose floor has the cell, `no_room` for a corridor's cell, and nothing for any other.
using RoomFinder = std::function<std::optional<std::int32_t>(Point)>;

/// Why an entity of this type cannot stand on a cell of `room`, as a RoomFinder gave it.
EditFailure refuse_place(EntityType type, Point cell, std::optional<std::int32_t> room);

template <class AnyEntity>
EditFailure apply_entity_edit(const Edit& edit, std::int32_t row, const RoomFinder& room_at,
                              std::vector<AnyEntity>& entities) {
    const auto entity_at = [&](Point cell) { return std::ranges::find(entities, cell, &Entity::cell); };
    const auto entity = entity_at(edit.cell());
    const bool adds = edit.action == EditAction::AddEntity;
    if (!adds && (entity == entities.end() || entity->type != edit.type)) return "it is no longer there";
    if (edit.action == EditAction::DeleteEntity) {
        entities.erase(entity);
        return std::nullopt;
    }
    const Point cell = adds ? edit.cell() : edit.to_cell();
    const std::optional<std::int32_t> room = room_at(cell);
    if (EditFailure failure = refuse_place(edit.type, cell, room)) return failure;
    if (const auto other = entity_at(cell); other != entities.end() && (adds || other != entity))
        return text("{} stands at {}, {}", entity_kinds[other->type].noun, cell.x, cell.y);
    Entity& changed = adds ? entities.emplace_back() : *entity;
    changed.cell = cell;
    changed.room = room.value_or(no_room);
    if (adds) {
        changed.type = edit.type;
        changed.lock = static_cast<std::uint8_t>(edit.type == EntityType::Key ? edit.lock : 0);
        changed.edit = static_cast<std::uint16_t>(row + 1);
    }
    return std::nullopt;
}

EditFailure change_door(const Edit& edit, Doorway& doorway);

/// Gives the edit a step and a mark on the layer. One that failed gets a warning too.
void report_edit(Job& job, int layer, const Edit& edit, std::int32_t row, const EditFailure& failure);

/// The rules of play for a level whose locks and keys may be anywhere. Key n is that of lock n + 1,
/// and has the name `key_names[n]` if there is one.
std::vector<Problem> check_edited_play(const PlayGraph& graph, bool allow_secret_keys,
                                       std::span<const std::string> key_names = {});

/// The columns of `edits`. Only a dungeon's has floors and corridors.
std::vector<ParamSpec> edit_columns(bool is_for_a_dungeon);

}  // namespace stagesmith::grid
