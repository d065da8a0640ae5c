#include "generators/edit_rows.hpp"
#include "generators/flow/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/contents/hand_edits.hpp"

namespace stagesmith::flow {
namespace {

using grid::Edit;
using grid::EditAction;
using grid::EditFailure;

std::optional<std::int32_t> room_at_cell(const Layout& layout, const Flow& flow, Point cell) {
    if (!flow.cells.bounds().contains(cell)) return std::nullopt;
    if (flow.cells[cell] == Cell::Corridor) return grid::no_room;
    for (std::int32_t id = 0; id < count_of(layout.rooms); ++id) {
        const Rect box = layout.rooms[id].box();
        if (box.contains(cell) && layout.rooms[id].shape->cells[cell - box.origin()] == Cell::Floor) return id;
    }
    return std::nullopt;
}

EditFailure edit_door(const Edit& edit, const Params& params, Flow& flow) {
    const auto doorway =
        std::ranges::find_if(flow.doorways, [&](const grid::Doorway& each) { return each.area.contains(edit.cell()); });
    if (doorway == flow.doorways.end()) return "no doorway is there";
    Edge& edge = flow.edges[flow.doorway_edges[doorway - flow.doorways.begin()]];
    if (edit.action == EditAction::RemoveDoor && (doorway->secret || doorway->one_way))
        return "its link makes it a secret or one-way door, so change the link in the graph";
    const bool is_locked_at_the_other_end = edge.lock > 0 && doorway->lock == 0;
    if (edit.action == EditAction::LockDoor && is_locked_at_the_other_end)
        return "the other end of its passage is locked already";
    if (EditFailure failure = grid::change_door(edit, *doorway)) return failure;
    doorway->class_name = door_class(*doorway, params);
    if (!is_locked_at_the_other_end) edge.lock = doorway->lock;
    return std::nullopt;
}

}  // namespace

bool apply_edits(Job& job, const ResolvedParams& resolved, const Layout& layout, Flow& flow) {
    const Params& params = resolved.params;
    const grid::RoomFinder room_at = [&](Point cell) { return room_at_cell(layout, flow, cell); };
    bool is_changed = false;
    for (const std::int32_t row : edit_rows_of(params.edits, job.seed())) {
        const Edit& edit = params.edits[row];
        const EditFailure failure = edit.is_for_an_entity() ? grid::apply_entity_edit(edit, row, room_at, flow.entities)
                                                            : edit_door(edit, params, flow);
        grid::report_edit(job, static_cast<int>(Layer::Edits), edit, row, failure);
        if (failure) continue;
        is_changed = true;
        const bool adds = edit.action == EditAction::AddEntity;
        if (adds) flow.entities.back().class_name = edit.class_name;
        if (adds && edit.type == EntityType::Enemy)
            flow.entities.back().encounter = grid::find_encounter(params.encounters, edit.class_name);
        const bool has_a_lock = edit.action == EditAction::LockDoor || (adds && edit.type == EntityType::Key);
        while (has_a_lock && count_of(flow.keys) < edit.lock) flow.keys.push_back(text("key {}", flow.keys.size() + 1));
    }
    for (std::size_t id = 0; is_changed && id < flow.entities.size(); ++id) {
        grid::NamedEntity& entity = flow.entities[id];
        // A chest that was only moved keeps what it holds.
        if (entity.type != EntityType::Chest || entity.edit > 0) complete_entity(resolved, flow, job.stream(), entity);
    }
    return is_changed;
}

}  // namespace stagesmith::flow
