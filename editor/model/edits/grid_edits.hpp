#pragma once

#include <stagesmith/dungeon.hpp>
#include <stagesmith/flow.hpp>

#include "model/edits/edit_table.hpp"

namespace stagesmith::editor {

/// What a level may have any number of.
inline constexpr std::array addable_entity_types{
    grid::EntityType::Enemy,      grid::EntityType::Chest,       grid::EntityType::Trap,   grid::EntityType::Light,
    grid::EntityType::Decoration, grid::EntityType::Centrepiece, grid::EntityType::Pillar, grid::EntityType::Rubble};

/// Turns what a designer does to a dungeon or a flow into rows of its hand edits. It works on the floor in view, and
/// must not outlive the frame. An edit that is refused gives an error, and changes nothing.
class GridEdits {
public:
    using Entities = std::vector<const grid::Entity*>;

    explicit GridEdits(Workspace& workspace);

    /// False for another generator's level, and unless can_be_edited(). The lookups below then find nothing.
    bool offered() const { return floor_ || flow_; }
    /// Whether adding or removing a corridor changes a graph, for every seed.
    bool corridors_are_links() const { return flow_ != nullptr; }

    // Each is null or false for a subject of another kind.
    const grid::Entity* entity_of(Subject subject) const;
    const grid::Doorway* doorway_of(Subject subject) const;
    bool is_a_corridor(Subject subject) const;
    /// The corridor that has this cell, or nothing.
    Subject corridor_at(Point cell) const;
    /// The room that has this cell, or -1.
    std::int32_t room_at(Point cell) const;
    Point centre_of_room(std::int32_t room) const {
        return (floor_ ? floor_->rooms[room].area : flow_->rooms[room].area).centre();
    }
    /// The numbers of the locks that have no key, on any floor.
    std::vector<std::int32_t> locks_without_keys() const;

    Status can_stand(grid::EntityType type, Point cell) const;
    Status move_entity(const grid::Entity& entity, Point to);
    Status add_entity(grid::EntityType type, Point cell, std::int32_t lock = 1, std::string class_name = {});
    Status delete_entity(const grid::Entity& entity);
    /// These two are for an entity that an edit added.
    std::string class_of(const grid::Entity& entity) const { return table().row(entity.edit - 1).class_name; }
    Status set_class(const grid::Entity& entity, std::string name);

    Status can_move(const Entities& group, Point by) const;
    Status move_entities(Entities group, Point by);
    Status delete_entities(const Entities& group);
    /// Of those that are of an addable type.
    std::vector<CopiedEntity> copies_of(const Entities& group) const;
    /// Each goes to the free cell nearest to its own moved `by`. They are then selected. `verb` names the undo entry.
    Status add_copies(const char* verb, const std::vector<CopiedEntity>& copies, Point by);

    /// Uses a key that opens nothing, if there is one. Otherwise the next click places the new lock's key.
    Status lock(const grid::Doorway& doorway);
    /// `action` unlocks, removes or adds its door.
    Status change_door(const grid::Doorway& doorway, grid::EditAction action);

    Status add_corridor(std::int32_t from_room, std::int32_t to_room);
    Status remove_corridor(std::int32_t edge);
    /// An undo entry each.
    Status remove_corridors(std::vector<std::int32_t> edges);

private:
    struct LockNumbers {
        std::set<std::int32_t> locks;
        std::set<std::int32_t> keys;
    };

    EditTable<grid::Edit> table() const { return EditTable<grid::Edit>(workspace_.document); }
    const Grid<grid::Cell>& cells() const { return floor_ ? floor_->cells : flow_->cells; }
    std::int32_t entity_count() const { return floor_ ? count_of(floor_->entities) : count_of(flow_->entities); }
    const grid::Entity& entity(std::int32_t id) const { return floor_ ? floor_->entities[id] : flow_->entities[id]; }
    grid::Edit edit_at(grid::EditAction action, Point cell, Point to = {}) const;
    bool has_ground_for(grid::EntityType type, Point cell) const;
    /// The indices of the cells that entities stand on.
    std::set<std::int32_t> taken_cells() const;
    /// Whether the seed's last row put the entity where it is.
    bool was_placed_last(const grid::Entity& entity) const;
    LockNumbers lock_numbers() const;
    Status edit_corridor(grid::EditAction action, std::int32_t a, std::int32_t b);

    Workspace& workspace_;
    const dungeon::Dungeon* dungeon_ = nullptr;
    const dungeon::Floor* floor_ = nullptr;
    const flow::Flow* flow_ = nullptr;
};

}  // namespace stagesmith::editor
