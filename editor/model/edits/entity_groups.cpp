// GridEdits' work on several entities at once.
#include "model/edits/grid_edits.hpp"
#include "model/edits/nearest_cell.hpp"

namespace stagesmith::editor {
namespace {

/// How many cells a copy may stand from where it was wanted.
constexpr std::int32_t paste_reach = 12;

std::string entities_label(const char* verb, std::size_t count) {
    return count == 1 ? text("{} an entity", verb) : text("{} {} entities", verb, count);
}

}  // namespace

std::set<std::int32_t> GridEdits::taken_cells() const {
    std::set<std::int32_t> taken;
    for (std::int32_t id = 0; id < entity_count(); ++id) taken.insert(cells().index(entity(id).cell));
    return taken;
}

Status GridEdits::can_move(const Entities& group, Point by) const {
    std::set<std::int32_t> taken = taken_cells();
    for (const grid::Entity* each : group) taken.erase(cells().index(each->cell));
    for (const grid::Entity* each : group) {
        const Point to = each->cell + by;
        if (!has_ground_for(each->type, to) || taken.contains(cells().index(to))) return can_stand(each->type, to);
    }
    return Done{};
}

Status GridEdits::move_entities(Entities group, Point by) {
    if (group.size() == 1) return move_entity(*group.front(), group.front()->cell + by);
    if (by == Point{}) return Done{};
    if (Status free = can_move(group, by); !free) return free;
    // Rows are applied in order, so those in front move first, and leave their cells to those behind.
    std::ranges::sort(group, std::greater(), [&](const grid::Entity* each) {
        return std::pair(each->cell.x * by.x + each->cell.y * by.y, cells().index(each->cell));
    });
    std::vector<grid::Edit> rows;
    for (const grid::Entity* each : group) {
        rows.push_back(edit_at(grid::EditAction::MoveEntity, each->cell, each->cell + by));
        rows.back().type = each->type;
    }
    return table().add_all(entities_label("Move", group.size()), std::move(rows));
}

Status GridEdits::delete_entities(const Entities& group) {
    if (group.size() == 1) return delete_entity(*group.front());
    std::vector<grid::Edit> rows;
    for (const grid::Entity* each : group) {
        rows.push_back(edit_at(grid::EditAction::DeleteEntity, each->cell));
        rows.back().type = each->type;
    }
    return table().add_all(entities_label("Delete", group.size()), std::move(rows));
}

std::vector<CopiedEntity> GridEdits::copies_of(const Entities& group) const {
    std::vector<CopiedEntity> copies;
    if (group.empty()) return copies;
    std::map<std::int32_t, std::string> classes;
    const grid::Floor named = workspace_.shown()->level->grid_view()->floor(workspace_.page());
    for (const grid::NamedEntity& each : named.entities) classes[cells().index(each.cell)] = each.class_name;
    for (const grid::Entity* each : group) {
        if (std::ranges::count(addable_entity_types, each->type) == 0) continue;
        CopiedEntity& copy = copies.emplace_back(CopiedEntity{each->type, each->cell});
        // A flow's entity may have its class from its template.
        if (flow_ || each->item > 0 || each->encounter > 0) copy.class_name = classes[cells().index(each->cell)];
        if (each->edit > 0) copy.class_name = class_of(*each);
    }
    return copies;
}

Status GridEdits::add_copies(const char* verb, const std::vector<CopiedEntity>& copies, Point by) {
    std::set<std::int32_t> taken = taken_cells();
    const auto is_at_a_doorway = [&](Point cell) {
        return nearest_free_cell(cell, 1, [&](Point beside) {
            return cells().bounds().contains(beside) && cells()[beside] == grid::Cell::Doorway;
        });
    };
    std::vector<grid::Edit> rows;
    std::vector<Subject> added;
    for (const CopiedEntity& copy : copies) {
        const std::optional<Point> cell = nearest_free_cell(copy.cell + by, paste_reach, [&](Point each) {
            return has_ground_for(copy.type, each) && !taken.contains(cells().index(each)) &&
                   !(grid::is_blocking(copy.type) && is_at_a_doorway(each));
        });
        if (!cell) return Error{"There is not enough free floor near that place."};
        taken.insert(cells().index(*cell));
        added.push_back(subject(flow::SubjectKind::Entity, entity_count() + count_of(rows)));
        rows.push_back(edit_at(grid::EditAction::AddEntity, *cell));
        rows.back().type = copy.type;
        rows.back().class_name = copy.class_name;
    }
    Status done = table().add_all(entities_label(verb, copies.size()), std::move(rows));
    if (done) workspace_.select_many(std::move(added));
    return done;
}

}  // namespace stagesmith::editor
