#include "generators/dungeon/corridors/separate_router.hpp"
#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"
#include "generators/edit_rows.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/contents/hand_edits.hpp"

namespace stagesmith::dungeon {
namespace {

using grid::Edit;
using grid::EditAction;
using grid::EditFailure;

class FloorEditor {
public:
    FloorEditor(FloorContext& context, CarveGrid& carved, Floor& floor)
        : context_(context), carved_(carved), floor_(floor), router_(context, carved, floor) {}

    EditFailure apply(const Edit& edit, std::int32_t row) {
        if (edit.floor != context_.index) return text("the dungeon has no floor {}", edit.floor);
        if (edit.is_for_a_corridor()) return edit_corridor(edit);
        if (!edit.is_for_an_entity()) {
            const auto doorway = std::ranges::find_if(
                floor_.doorways, [&](const Doorway& each) { return each.area.contains(edit.cell()); });
            return doorway == floor_.doorways.end() ? "no doorway is there" : grid::change_door(edit, *doorway);
        }
        EditFailure failure =
            grid::apply_entity_edit(edit, row, [this](Point cell) { return room_at(cell); }, floor_.entities);
        if (failure || edit.action != EditAction::AddEntity) return failure;
        if (edit.type == EntityType::Chest) fill_chest(context_, floor_, floor_.entities.back());
        if (edit.type == EntityType::Enemy)
            floor_.entities.back().encounter = grid::find_encounter(context_.params.encounters, edit.class_name);
        return std::nullopt;
    }

private:
    std::optional<std::int32_t> room_at(Point cell) const {
        if (!carved_.bounds().contains(cell)) return std::nullopt;
        if (carved_.is_corridor(cell)) return grid::no_room;
        const auto room =
            std::ranges::find_if(floor_.rooms, [&](const Room& each) { return each.area.contains(cell); });
        if (room == floor_.rooms.end()) return std::nullopt;
        return static_cast<std::int32_t>(room - floor_.rooms.begin());
    }

    EditFailure edit_corridor(const Edit& edit) {
        if (!context_.params.separate_corridors) return "corridors can be edited only while Separate corridors is on";
        const std::int32_t a = room_at(edit.cell()).value_or(grid::no_room);
        const std::int32_t b = room_at(edit.to_cell()).value_or(grid::no_room);
        if (a == grid::no_room || b == grid::no_room || a == b) return "those cells are not in two rooms";
        const auto edge = std::ranges::find_if(
            floor_.edges, [&](const Edge& each) { return std::minmax(each.a, each.b) == std::minmax(a, b); });
        if (edit.action == EditAction::RemoveCorridor) {
            if (edge == floor_.edges.end()) return "no corridor joins them";
            router_.fill_in(*edge);
            floor_.edges.erase(edge);
            std::erase_if(floor_.entities, [&](const Entity& entity) {
                return entity.room == grid::no_room && !carved_.passages.at(entity.cell);
            });
        } else {
            if (edge != floor_.edges.end()) return "a corridor joins them already";
            Edge added{std::min(a, b), std::max(a, b), EdgeKind::Loop, floor_.rooms[a].theme};
            if (!router_.carve(added, SeparateRouter::Effort::Any, Lots(0)) &&
                !router_.carve(added, SeparateRouter::Effort::Far, Lots(0)))
                return "every route between them meets another room or corridor";
            floor_.edges.push_back(added);
        }
        list_doorways_again();
        return std::nullopt;
    }

    /// A doorway that stays keeps its door and lock. A new one gets a door, unless there is one right behind it.
    void list_doorways_again() {
        const std::vector<Doorway> before = std::exchange(floor_.doorways, {});
        list_openings(context_, carved_, floor_);
        auto old = before.begin();
        for (Doorway& doorway : floor_.doorways) {
            const auto rank = [&](const Doorway& of) { return rank_of(of.area.origin(), context_.params.width); };
            while (old != before.end() && rank(*old) < rank(doorway)) ++old;
            if (old != before.end() && old->area == doorway.area) {
                doorway = *old;
                continue;
            }
            const Rect behind = doorway.area.moved(step_towards(doorway.facing));
            doorway.door = std::ranges::none_of(
                floor_.doorways, [&](const Doorway& other) { return other.door && other.area == behind; });
        }
    }

    FloorContext& context_;
    CarveGrid& carved_;
    Floor& floor_;
    SeparateRouter router_;
};

/// Edits renumber edges, doorways and entities, so all of them are drawn again.
void redraw_edited_floor(Trace& trace, const Params& params, const Floor& floor) {
    trace.step("The floor is now as it was edited.");
    clear_layers(trace, layer_set(Layer::Corridors, Layer::Tree, Layer::Loops, Layer::Doorways, Layer::Entities));
    for (std::int32_t id = 0; id < count_of(floor.edges); ++id) {
        trace_edge(trace, floor, id);
        trace_route_line(trace, params, floor, id);
    }
    for (std::int32_t id = 0; id < count_of(floor.doorways); ++id)
        grid::trace_doorway(trace, static_cast<int>(Layer::Doorways), floor.doorways[id],
                            subject(SubjectKind::Doorway, id));
    for (std::int32_t id = 0; id < count_of(floor.entities); ++id)
        grid::trace_entity(trace, static_cast<int>(Layer::Entities), floor.entities[id],
                           class_name(floor.entities[id], params), subject(SubjectKind::Entity, id));
}

}  // namespace

bool apply_edits(FloorContext& context, std::span<const std::int32_t> rows, CarveGrid& carved, Floor& floor) {
    FloorEditor editor(context, carved, floor);
    bool is_changed = false;
    for (const std::int32_t row : rows) {
        const Edit& edit = context.params.edits[row];
        // An edit for a floor that the dungeon lacks is reported on the last.
        if (std::min(edit.floor, context.params.floor_count - 1) != context.index || context.job.cancelled()) continue;
        const EditFailure failure = editor.apply(edit, row);
        grid::report_edit(context.job, static_cast<int>(Layer::Edits), edit, row, failure);
        is_changed = is_changed || !failure;
    }
    if (is_changed && context.job.trace) redraw_edited_floor(*context.job.trace, context.params, floor);
    return is_changed;
}

}  // namespace stagesmith::dungeon
