#include "generators/edit_rows.hpp"
#include "generators/flow/stages.hpp"
#include "grid/cell_rules.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/contents/hand_edits.hpp"

namespace stagesmith::flow {
namespace {

/// Whether the level has the template's floor and pits there, and its walls but for doorways.
bool is_painted(const PlacedRoom& room, const Grid<Cell>& cells) {
    const Rect box = room.box();
    int differences = 0;
    for (std::int32_t y = 0; y < box.height; ++y) {
        const Cell* own = room.shape->cells.row(y);
        const Cell* level = cells.row(box.y + y) + box.x;
        for (std::int32_t x = 0; x < box.width; ++x) {
            const Cell found = level[x] == Cell::Doorway ? Cell::Wall : level[x];
            differences |= static_cast<int>(own[x] != Cell::Rock) & static_cast<int>(own[x] != found);
        }
    }
    return differences == 0;
}

void check_templates(const Layout& layout, const Flow& flow, RuleViolations& violations) {
    std::vector<DoorSet> used(layout.rooms.size());
    const auto take_door = [&](std::int32_t id, Rect opening, Facing facing) {
        const PlacedRoom& room = layout.rooms[id];
        const DoorSet before = used[id];
        for (const DoorRun& run : room.shape->doors[static_cast<std::size_t>(facing)]) {
            if (run.stretch().moved(room.origin).contains(opening) && run.opening.area() == opening.area())
                used[id] |= DoorSet{1} << run.door;
        }
        // Stretches may overlap, and then an opening can be in one that counts as taken already.
        const auto holds_it = [&](const DoorRun& run) {
            return (before >> run.door & 1) != 0 && run.stretch().moved(room.origin).contains(opening);
        };
        if (used[id] == before && std::ranges::none_of(room.shape->doors[static_cast<std::size_t>(facing)], holds_it))
            violations.add("template",
                           text("The doorway at {}, {} is in no door of its room's template.", opening.x, opening.y),
                           subject(SubjectKind::Room, id));
    };
    for (const grid::Doorway& doorway : flow.doorways) {
        take_door(doorway.room, doorway.area, doorway.facing);
        if (doorway.beyond != grid::no_room) take_door(doorway.beyond, doorway.area, grid::opposite(doorway.facing));
    }
    for (std::int32_t id = 0; id < count_of(layout.rooms); ++id) {
        if (!is_painted(layout.rooms[id], flow.cells) || (layout.rooms[id].shape->model->required & ~used[id]) != 0)
            violations.add("template", text("Room {} is not as its template draws it.", id),
                           subject(SubjectKind::Room, id));
    }
}

void check_uses(const ResolvedParams& resolved, const Flow& flow, RuleViolations& violations) {
    std::vector<std::int32_t> uses(resolved.templates.size());
    for (const Room& room : flow.rooms) {
        const std::int32_t most = resolved.templates[room.template_index].most_uses;
        if (++uses[room.template_index] > most && most > 0) violations.add("repeats", "A template is used too often.");
    }
    for (const Edge& edge : flow.edges) {
        const std::int32_t index = flow.rooms[edge.a].template_index;
        if (index == flow.rooms[edge.b].template_index && !resolved.templates[index].may_follow_itself)
            violations.add("repeats", "Two neighbours have the same template.");
    }
}

/// The ways on the cells must be the graph's passages, each once, with the same kinds and locks.
void check_graph(const grid::PlayGraph& read, const LevelGraph& graph, const Flow& flow, RuleViolations& violations) {
    std::vector<bool> is_found(graph.passages.size());
    for (const grid::Way& way : read.ways) {
        for (const std::int32_t id : graph.passages_of(way.a)) {
            const LevelGraph::Passage& drawn = graph.passages[id];
            if (drawn.other_end(way.a) == way.b && way.one_way == (drawn.kind == LinkKind::OneWay) &&
                (!way.one_way || drawn.a == way.a) && way.secret == (drawn.kind == LinkKind::Secret) &&
                way.lock + 1 == flow.edges[id].lock && drawn.length.contains(flow.edges[id].length))
                is_found[id] = true;
        }
    }
    if (read.ways.size() != is_found.size() || std::find(is_found.begin(), is_found.end(), false) != is_found.end() ||
        read.start != graph.start || read.boss != graph.boss)
        violations.add("graph", "The passages on the cells are not the graph that was drawn.");
}

void check_safe_distance(const Params& params, const Flow& flow, RuleViolations& violations) {
    for (std::int32_t id = 0; params.safe_distance > 0 && id < count_of(flow.entities); ++id) {
        const grid::Entity& entity = flow.entities[id];
        if (grid::is_a_danger(entity.type) && entity.room != grid::no_room &&
            grid::is_safe(flow.rooms[entity.room].distance, params.safe_distance))
            violations.add("safe-distance",
                           text("The {} at {}, {} is within the safe distance.", grid::type_name(entity.type),
                                entity.cell.x, entity.cell.y),
                           subject(SubjectKind::Entity, id));
    }
}

/// A floor cell of each room that no obstacle can take.
std::vector<Point> cells_by_doors(const Flow& flow) {
    std::vector<Point> cells(flow.rooms.size());
    for (const grid::Entity& entity : flow.entities) {
        if (entity.type == EntityType::PlayerStart) cells[entity.room] = entity.cell;
    }
    for (const grid::Doorway& doorway : flow.doorways) {
        cells[doorway.room] = doorway.area.origin() - step_towards(doorway.facing);
        if (doorway.beyond != grid::no_room)
            cells[doorway.beyond] = doorway.area.origin() + step_towards(doorway.facing);
    }
    return cells;
}

}  // namespace

std::vector<Problem> check_level(const ResolvedParams& resolved, const LevelGraph& graph, const Layout& layout,
                                 const grid::CellBits& bits, const Flow& flow) {
    grid::CellReading reading = grid::read_cells(bits, cells_by_doors(flow), flow.doorways, flow.entities);
    if (!reading.problems.empty()) return std::move(reading.problems);
    RuleViolations violations;
    check_templates(layout, flow, violations);
    check_uses(resolved, flow, violations);
    check_graph(reading.graph, graph, flow, violations);
    check_safe_distance(resolved.params, flow, violations);
    if (grid::find_play_fault(reading.graph, resolved.params.secret_keys))
        violations.add("play", "The keys, locks and doors on the cells do not let a player finish.");
    return violations.take();
}

std::vector<Problem> check_edited_level(const ResolvedParams& resolved, const LevelGraph& graph,
                                        const grid::CellBits& bits, Flow& flow) {
    auto [problems, play] = grid::read_cells(bits, cells_by_doors(flow), flow.doorways, flow.entities);
    const auto bosses = std::ranges::count(flow.entities, EntityType::Boss, &grid::Entity::type);
    if (problems.empty() && (bosses > 1 || (bosses == 0 && graph.boss >= 0)))
        problems.push_back({.rule = "start-and-boss", .message = text("The level has {} boss spawns.", bosses)});
    if (problems.empty()) problems = grid::check_edited_play(play, resolved.params.secret_keys, flow.keys);
    if (!first_error(problems)) {
        take_play_order(resolved.params, play, grid::find_play_order(play), flow);
        RuleViolations unsafe;
        check_safe_distance(resolved.params, flow, unsafe);
        for (Problem& problem : unsafe.take()) {
            problem.severity = Severity::Warning;
            problems.push_back(std::move(problem));
        }
    }
    for (Problem& problem : problems) blame_edits(problem);
    return problems;
}

}  // namespace stagesmith::flow
