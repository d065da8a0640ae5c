#include "model/edits/grid_edits.hpp"

#include "model/edits/flow_corridors.hpp"

namespace stagesmith::editor {
namespace {

using grid::Edit;
using grid::EditAction;
using grid::EntityType;

/// A dungeon numbers these kinds of subject as a flow does.
template <class Item>
const Item* item_of(Subject subject, flow::SubjectKind kind, const std::vector<Item>& list) {
    return subject.kind == static_cast<int>(kind) && subject.index >= 0 && subject.index < count_of(list)
               ? &list[subject.index]
               : nullptr;
}

std::string entity_noun(EntityType type) {
    return lower_case(title_of(grid::type_name(type)));
}

}  // namespace

GridEdits::GridEdits(Workspace& workspace) : workspace_(workspace) {
    if (!can_be_edited(workspace)) return;
    flow_ = workspace.shown()->level->content<flow::Flow>();
    dungeon_ = workspace.shown()->level->content<dungeon::Dungeon>();
    if (dungeon_) floor_ = &dungeon_->floors[workspace.page()];
}

const grid::Entity* GridEdits::entity_of(Subject subject) const {
    if (floor_) return item_of(subject, flow::SubjectKind::Entity, floor_->entities);
    return flow_ ? item_of(subject, flow::SubjectKind::Entity, flow_->entities) : nullptr;
}

const grid::Doorway* GridEdits::doorway_of(Subject subject) const {
    if (floor_) return item_of(subject, flow::SubjectKind::Doorway, floor_->doorways);
    return flow_ ? item_of(subject, flow::SubjectKind::Doorway, flow_->doorways) : nullptr;
}

bool GridEdits::is_a_corridor(Subject subject) const {
    if (floor_) return item_of(subject, flow::SubjectKind::Edge, floor_->edges) != nullptr;
    return flow_ && item_of(subject, flow::SubjectKind::Edge, flow_->edges);
}

Subject GridEdits::corridor_at(Point cell) const {
    if (const std::int32_t edge = flow_ ? edge_at(*flow_, cell) : -1; edge >= 0)
        return subject(flow::SubjectKind::Edge, edge);
    if (!floor_ || !cells().bounds().contains(cell) || cells()[cell] != grid::Cell::Corridor) return {};
    for (std::int32_t id = 0; id < count_of(floor_->edges); ++id) {
        const dungeon::Edge& edge = floor_->edges[id];
        const std::span<const Point> route = floor_->route_of(edge);
        for (std::size_t leg = 1; leg < route.size(); ++leg) {
            const Rect line = Rect::between(route[leg - 1], route[leg]);
            if (Rect{line.x, line.y, line.width + edge.width, line.height + edge.width}.contains(cell))
                return subject(flow::SubjectKind::Edge, id);
        }
    }
    return {};
}

std::int32_t GridEdits::room_at(Point cell) const {
    if (flow_) return editor::room_at(*flow_, cell);
    for (std::int32_t id = 0; floor_ && id < count_of(floor_->rooms); ++id) {
        if (floor_->rooms[id].area.contains(cell)) return id;
    }
    return -1;
}

GridEdits::LockNumbers GridEdits::lock_numbers() const {
    LockNumbers numbers;
    const auto add = [&](const auto& floor) {
        for (const grid::Doorway& doorway : floor.doorways) numbers.locks.insert(doorway.lock);
        for (const grid::Entity& each : floor.entities) numbers.keys.insert(each.lock);
    };
    if (flow_) add(*flow_);
    if (dungeon_) std::ranges::for_each(dungeon_->floors, add);
    numbers.locks.erase(0);
    numbers.keys.erase(0);
    return numbers;
}

std::vector<std::int32_t> GridEdits::locks_without_keys() const {
    const LockNumbers numbers = lock_numbers();
    std::vector<std::int32_t> locks;
    std::ranges::set_difference(numbers.locks, numbers.keys, std::back_inserter(locks));
    return locks;
}

Edit GridEdits::edit_at(EditAction action, Point cell, Point to) const {
    return {.action = action, .floor = workspace_.page(), .x = cell.x, .y = cell.y, .to_x = to.x, .to_y = to.y};
}

bool GridEdits::was_placed_last(const grid::Entity& entity) const {
    const int last = table().last_row();
    if (last < 0) return false;
    const Edit edit = table().row(last);
    return entity.edit == last + 1 || (edit.action == EditAction::MoveEntity && edit.floor == workspace_.page() &&
                                       edit.type == entity.type && edit.to_cell() == entity.cell);
}

bool GridEdits::has_ground_for(EntityType type, Point cell) const {
    const grid::Cell kind = cells().bounds().contains(cell) ? cells()[cell] : grid::Cell::Rock;
    return kind == grid::Cell::Floor || (kind == grid::Cell::Corridor && grid::can_stand_in_a_corridor(type));
}

Status GridEdits::can_stand(EntityType type, Point cell) const {
    if (!has_ground_for(type, cell))
        return Error{text("The {} must stand on a room's floor{}.", entity_noun(type),
                          grid::can_stand_in_a_corridor(type) ? ", or in a corridor" : "")};
    for (std::int32_t id = 0; id < entity_count(); ++id) {
        if (entity(id).cell == cell) return Error{text("That cell is taken by the {}.", entity_noun(entity(id).type))};
    }
    return Done{};
}

Status GridEdits::move_entity(const grid::Entity& entity, Point to) {
    if (to == entity.cell) return Done{};
    if (Status free = can_stand(entity.type, to); !free) return free;
    const std::string label = "Move the " + entity_noun(entity.type);
    if (!was_placed_last(entity)) {
        Edit edit = edit_at(EditAction::MoveEntity, entity.cell, to);
        edit.type = entity.type;
        return table().add(label, edit);
    }
    const int last = table().last_row();
    Edit edit = table().row(last);
    if (edit.action == EditAction::AddEntity) {
        std::tie(edit.x, edit.y) = std::tie(to.x, to.y);
    } else if (edit.cell() == to) {
        return table().remove(label, last);
    } else {
        std::tie(edit.to_x, edit.to_y) = std::tie(to.x, to.y);
    }
    return table().replace(label, last, edit);
}

Status GridEdits::add_entity(EntityType type, Point cell, std::int32_t lock, std::string class_name) {
    Edit edit = edit_at(EditAction::AddEntity, cell);
    edit.class_name = std::move(class_name);
    edit.type = type;
    edit.lock = lock;
    Status added = can_stand(type, cell);
    if (added) added = table().add("Add the " + entity_noun(type), edit);
    if (added) workspace_.select(subject(flow::SubjectKind::Entity, entity_count()));
    return added;
}

Status GridEdits::delete_entity(const grid::Entity& entity) {
    const std::string label = "Delete the " + entity_noun(entity.type);
    workspace_.select({});
    if (entity.edit > 0 && entity.edit == table().last_row() + 1) return table().remove(label, entity.edit - 1);
    Edit edit = edit_at(EditAction::DeleteEntity, entity.cell);
    edit.type = entity.type;
    return table().add(label, edit);
}

Status GridEdits::set_class(const grid::Entity& entity, std::string name) {
    Edit edit = table().row(entity.edit - 1);
    edit.class_name = std::move(name);
    return table().replace("Change the class", entity.edit - 1, edit);
}

Status GridEdits::lock(const grid::Doorway& doorway) {
    const LockNumbers numbers = lock_numbers();
    const auto spare =
        std::ranges::find_if(numbers.keys, [&](std::int32_t key) { return !numbers.locks.contains(key); });
    Edit edit = edit_at(EditAction::LockDoor, doorway.area.origin());
    while (numbers.locks.contains(edit.lock)) ++edit.lock;
    if (spare != numbers.keys.end()) edit.lock = *spare;
    Status added = table().add("Lock the door", edit);
    if (added && spare == numbers.keys.end()) workspace_.placing = Placing{EntityType::Key, edit.lock};
    return added;
}

Status GridEdits::change_door(const grid::Doorway& doorway, EditAction action) {
    const std::string label = action == EditAction::UnlockDoor
                                  ? "Unlock the door"
                                  : text("{} the door", action == EditAction::AddDoor ? "Add" : "Remove");
    return table().add(label, edit_at(action, doorway.area.origin()));
}

Status GridEdits::edit_corridor(EditAction action, std::int32_t a, std::int32_t b) {
    const Preset& preset = workspace_.document.preset();
    if (preset.params[find_key(preset.generator->params, "separate_corridors")].number == 0)
        return Error{"Corridors can be edited only while Corridors apart is on, under Connections."};
    workspace_.select({});
    return table().add(action == EditAction::AddCorridor ? "Add a corridor" : "Remove the corridor",
                       edit_at(action, centre_of_room(a), centre_of_room(b)));
}

Status GridEdits::add_corridor(std::int32_t from_room, std::int32_t to_room) {
    if (flow_) return link_rooms(workspace_.document, *flow_, from_room, to_room);
    const auto joins_them = [&](const dungeon::Edge& edge) {
        return std::minmax(edge.a, edge.b) == std::minmax(from_room, to_room);
    };
    if (std::ranges::any_of(floor_->edges, joins_them)) return Error{"A corridor joins these two rooms already."};
    return edit_corridor(EditAction::AddCorridor, from_room, to_room);
}

Status GridEdits::remove_corridor(std::int32_t edge) {
    if (floor_) return edit_corridor(EditAction::RemoveCorridor, floor_->edges[edge].a, floor_->edges[edge].b);
    Status removed = remove_link(workspace_.document, *flow_, edge);
    if (removed) workspace_.select({});
    return removed;
}

Status GridEdits::remove_corridors(std::vector<std::int32_t> edges) {
    // To remove a link renumbers those after it.
    if (flow_) std::ranges::sort(edges, std::greater(), [this](std::int32_t edge) { return flow_->edges[edge].link; });
    for (const std::int32_t edge : edges) {
        if (Status removed = remove_corridor(edge); !removed) return removed;
    }
    return Done{};
}

}  // namespace stagesmith::editor
