#include "halls/stages.hpp"

#include "grid/cell_rules.hpp"
#include "grid/contents/furnisher.hpp"
#include "grid/layout.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::halls {
namespace {

using grid::Cell;
using grid::EntityType;

enum class Outline : std::uint8_t { Round, Cross, Corner };

/// `offset` is from the room's middle. Every outline holds the whole middle row.
bool is_inside(Outline outline, Point offset, std::int32_t radius) {
    if (outline == Outline::Round) return distance_squared(offset, {}) <= squared(radius);
    if (outline == Outline::Cross) return std::min(std::abs(offset.x), std::abs(offset.y)) <= 2;
    return offset.x <= 0 || offset.y >= -1;
}

void place_rooms(Job& job, const Params& params, grid::Floor& floor) {
    const std::int32_t pitch = 2 * params.radius + 5;
    floor = grid::Floor(params.room_count * pitch, pitch);
    Rng rng = job.stream();
    for (std::int32_t id = 0; id < params.room_count; ++id) {
        const auto outline = static_cast<Outline>(rng.below(3));
        const Point middle{id * pitch + pitch / 2, pitch / 2};
        std::vector<Point> cells;
        grid::for_each_cell(grid::cell_at(middle).grown(params.radius), [&](Point cell) {
            if (is_inside(outline, cell - middle, params.radius)) cells.push_back(cell);
        });
        grid::add_room(
            floor, cells,
            {.bounds = {}, .type = id == 0 ? "start" : "normal", .theme = static_cast<std::uint8_t>(id % 2)});
    }
    if (!job.trace) return;
    job.trace->set_bounds(floor.cells.bounds().scaled(one));
    job.trace->step("Placed {} room{s} in a row.", params.room_count);
    grid::trace_cells(*job.trace, static_cast<int>(Layer::Tiles), floor.cells);
}

void join_rooms(Job& job, const Params& params, grid::Floor& floor) {
    const std::int32_t y = floor.cells.height() / 2;
    for (std::size_t id = 1; id < floor.rooms.size(); ++id) {
        const Point from{floor.rooms[id - 1].bounds.end_x(), y};
        const Point to{floor.rooms[id].bounds.x - 1, y};
        floor.cells.fill(grid::swept(from, to, 1), Cell::Corridor);
        floor.cells[from] = floor.cells[to] = Cell::Doorway;
    }
    for (const grid::Doorway& doorway : grid::find_doorways(floor)) floor.doorways.push_back({doorway, "Arch"});
    if (params.locks_last_room) {
        grid::NamedDoorway& last = floor.doorways.back();
        last.door = true;
        last.lock = floor.rooms.back().zone = 1;
        last.class_name = "LockedDoor";
    }
    grid::build_walls(floor);
    grid::spread_themes(floor);
    grid::measure_distances(floor, 0);
    if (!job.trace) return;
    job.trace->step("Joined each room to the next.");
    grid::trace_cells(*job.trace, static_cast<int>(Layer::Tiles), floor.cells);
    for (std::int32_t id = 0; id < count_of(floor.doorways); ++id)
        grid::trace_doorway(*job.trace, static_cast<int>(Layer::Doorways), floor.doorways[id],
                            subject(SubjectKind::Doorway, id));
}

void furnish(Job& job, const Params& params, grid::Floor& floor) {
    grid::Furnisher furnisher(floor.cells, floor.doorways, floor.entities);
    Rng rng = job.stream();
    const auto place = [&](const grid::NamedEntity& entity) {
        furnisher.place_surely(entity, {grid::cells_of_room(floor, entity.room)}, grid::Spot::Anywhere, rng);
    };
    place({{{}, 0, EntityType::PlayerStart}, "PlayerStart"});
    if (params.locks_last_room) place({{{}, rng.below(params.room_count - 1), EntityType::Key, {}, 1}, "Key"});
    for (std::int32_t room = 1; room < params.room_count; ++room) {
        if (rng.chance(700)) place({{{}, room, EntityType::Chest}, params.chest_class});
    }
    for (const Light& light : params.lights) {
        for (std::int32_t left = rng.chance(light.chance) ? light.count : 0; left > 0; --left)
            place({{{}, 0, EntityType::Light}, light.class_name});
    }
    if (!job.trace) return;
    job.trace->step("Placed the entities.");
    for (std::int32_t id = 0; id < count_of(floor.entities); ++id)
        grid::trace_entity(*job.trace, static_cast<int>(Layer::Entities), floor.entities[id],
                           floor.entities[id].class_name, subject(SubjectKind::Entity, id));
}

void finish(Job& job, const Generator& version, const grid::Floor& floor) {
    // No obstacle stands before a doorway.
    std::vector<Point> room_cells(floor.rooms.size(), floor.entities.front().cell);
    for (const grid::Doorway& doorway : floor.doorways)
        room_cells[doorway.room] = doorway.area.origin() - step_towards(doorway.facing);
    grid::CellBits bits;
    bits.read(floor.cells);
    job.report(grid::read_cells(bits, room_cells, floor.doorways, floor.entities).problems);
    Hash hash;
    for (const Cell cell : floor.cells.cells()) hash.add(static_cast<int>(cell));
    for (const grid::Entity& entity : floor.entities) hash.add(entity.cell).add(static_cast<int>(entity.type));
    std::vector<std::int64_t> metrics;
    for (const MetricSpec& metric : version.metrics) {
        const EntityType counted = metric.key == "key_count" ? EntityType::Key : EntityType::Chest;
        metrics.push_back(
            whole_metric(std::count_if(floor.entities.begin(), floor.entities.end(),
                                       [&](const grid::Entity& entity) { return entity.type == counted; })));
    }
    job.finish(std::move(metrics), hash.value());
}

}  // namespace

Generated<Halls> make(const Generator& version, const Params& params, Seed seed, Context& context) {
    Generated<Halls> made;
    grid::Floor& floor = made.content.floor;
    Job job(version, seed, params.rerolls, context, made.report);
    job.report(check_values(version.params, to_values(version.params, params)));
    if (job.begin(Stage::Rooms)) place_rooms(job, params, floor);
    if (job.begin(Stage::Passages)) join_rooms(job, params, floor);
    if (job.begin(Stage::Contents)) furnish(job, params, floor);
    if (job.begin_rules()) finish(job, version, floor);
    return made;
}

}  // namespace stagesmith::halls
