#include "algo/disjoint_sets.hpp"
#include "generators/flow/stages.hpp"
#include "grid/play/solution.hpp"

namespace stagesmith::flow {
namespace {

template <class Test>
std::vector<Subject> rooms_where(const Flow& flow, Test passes) {
    return subjects_where(SubjectKind::Room, count_of(flow.rooms), passes);
}

/// A finished level draws a passage only as cells, so its doorways stand for it.
template <class Test>
std::vector<Subject> doorways_of_edges(const Flow& flow, Test passes) {
    return subjects_where(SubjectKind::Doorway, count_of(flow.doorways),
                          [&](std::int32_t id) { return passes(flow.doorway_edges[id]); });
}

std::vector<Subject> doorways_that_close_loops(const Flow& flow) {
    DisjointSets joined_rooms(count_of(flow.rooms));
    std::vector<bool> closes_a_loop;
    closes_a_loop.reserve(flow.edges.size());
    for (const Edge& edge : flow.edges) closes_a_loop.push_back(!joined_rooms.join(edge.a, edge.b));
    return doorways_of_edges(flow, [&](std::int32_t edge) -> bool { return closes_a_loop[edge]; });
}

std::vector<Subject> dead_end_rooms(const Flow& flow) {
    std::vector<std::int32_t> passages(flow.rooms.size());
    for (const Edge& edge : flow.edges) {
        ++passages[edge.a];
        ++passages[edge.b];
    }
    return rooms_where(flow, [&](std::int32_t id) { return passages[id] == 1; });
}

/// The rooms that reach furthest each way along one axis.
std::vector<Subject> outermost_rooms(const Flow& flow, std::int32_t Point::* axis) {
    Rect all = flow.rooms.front().area;
    for (const Room& room : flow.rooms) all = all.joined(room.area);
    return rooms_where(flow, [&](std::int32_t id) {
        const Rect area = flow.rooms[id].area;
        return area.origin().*axis == all.origin().*axis || area.end().*axis == all.end().*axis;
    });
}

std::vector<Subject> first_room_of_each_template(const Flow& flow) {
    std::vector<std::int32_t> uses(flow.templates->size());
    return rooms_where(flow, [&](std::int32_t id) { return ++uses[flow.rooms[id].template_index] == 1; });
}

std::vector<Subject> hardest_rooms(const Flow& flow, const Params& params) {
    const std::vector<std::int64_t> difficulties = room_difficulties(flow, params);
    const std::int64_t peak = std::ranges::max(difficulties);
    return rooms_where(flow, [&](std::int32_t id) { return peak > 0 && difficulties[id] == peak; });
}

}  // namespace

std::vector<Subject> measured_subjects(const Flow& flow, const Params& params, int metric, int page) {
    if (page != 0) return {};
    const auto entities = [&](EntityType type) {
        return subjects_where(SubjectKind::Entity, count_of(flow.entities),
                              [&](std::int32_t id) { return flow.entities[id].type == type; });
    };
    const auto on_the_solution = [&](bool again) {
        const std::vector<bool> entered = grid::rooms_entered(flow.pacing, 0, count_of(flow.rooms), again);
        return rooms_where(flow, [&](std::int32_t id) { return entered[id]; });
    };
    switch (static_cast<Metric>(metric)) {
        case Metric::Rooms:
        case Metric::StepsBack: return rooms_where(flow, [](std::int32_t) { return true; });
        case Metric::Loops: return doorways_that_close_loops(flow);
        case Metric::DeadEnds: return dead_end_rooms(flow);
        case Metric::BossDistance:
            if (flow.solution.empty()) return {};
            return {subject(SubjectKind::Room, flow.solution.back()),
                    subject(SubjectKind::Room, flow.solution.front())};
        case Metric::SolutionLength: return on_the_solution(false);
        case Metric::Width: return outermost_rooms(flow, &Point::x);
        case Metric::Height: return outermost_rooms(flow, &Point::y);
        case Metric::CorridorLength:
            return doorways_of_edges(flow, [&](std::int32_t edge) { return flow.edges[edge].length > 0; });
        case Metric::Templates: return first_room_of_each_template(flow);
        case Metric::Chests: return entities(EntityType::Chest);
        case Metric::Enemies: return entities(EntityType::Enemy);
        case Metric::Traps: return entities(EntityType::Trap);
        case Metric::Backtracking: return on_the_solution(true);
        case Metric::KeyDetour: return entities(EntityType::Key);
        case Metric::PeakDifficulty: return hardest_rooms(flow, params);
    }
    return {};
}

}  // namespace stagesmith::flow
