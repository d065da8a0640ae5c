#include "generators/flow/layout/search.hpp"

namespace stagesmith::flow {
namespace {

std::string rooms_text(const ResolvedParams& resolved, const LevelGraph& graph, std::span<const std::int32_t> rooms) {
    std::vector<std::string> names;
    names.reserve(rooms.size());
    for (const std::int32_t room : rooms) names.push_back(room_text(resolved, graph, room));
    return joined(names, " and ");
}

/// A limit that the designer set is named as soon as it accounts for a fair share, since it is the easiest to change.
Rejection main_rejection(const RejectionCounts& counts) {
    RejectionCounts weighted = counts;
    for (const Rejection limit : {Rejection::LevelSize, Rejection::Side})
        weighted[static_cast<std::size_t>(limit)] *= 4;
    weighted[static_cast<std::size_t>(Rejection::NoTemplate)] *= 20;
    return static_cast<Rejection>(std::ranges::max_element(weighted) - weighted.begin());
}

void add_cycle_remedy(const ResolvedParams& resolved, Problem& problem) {
    const Params& params = resolved.params;
    problem.remedy = text(
        "Allow a wider range of corridor lengths{}, add a room to the cycle, or give its templates more or longer "
        "doors.",
        params.corridor_bends ? "" : " and bends");
    problem.params = {"corridor_max", "corridor_bends", "templates"};
}

}  // namespace

std::string room_text(const ResolvedParams& resolved, const LevelGraph& graph, std::int32_t room) {
    const LevelGraph::Room& own = graph.rooms[room];
    const std::string name = quoted_node(resolved, own.node);
    return resolved.params.nodes[own.node].count_max > 1 ? text("room {} of {}", own.number, name) : name;
}

Problem stuck_problem(const ResolvedParams& resolved, const LevelGraph& graph, const SearchResult& result) {
    const StuckRoom& stuck = *result.stuck;
    const std::string name = room_text(resolved, graph, stuck.room);
    const std::string neighbours = rooms_text(resolved, graph, stuck.neighbours);
    const auto placed =
        std::ranges::count_if(result.layout.rooms, [](const PlacedRoom& room) { return room.shape != nullptr; });
    Problem problem{.rule = "no-layout", .subject = subject(SubjectKind::Node, graph.rooms[stuck.room].node)};
    std::string cause;
    const Rejection rejection = main_rejection(stuck.rejections);
    if (rejection == Rejection::LevelSize) {
        cause = text("{} did not fit within the level's greatest size", name);
        problem.remedy =
            "Raise the maximum level width or height, shorten the corridors, or use fewer or smaller rooms.";
        problem.params = {"max_width", "max_height", "corridor_max"};
    } else if (rejection == Rejection::Side) {
        cause = graph.rooms[stuck.room].side == Side::Any
                    ? text("{} would have gone past a room that is held to a side", name)
                    : text("{} could not get to its side of the level", name);
        problem.remedy = "Hold fewer nodes to a side, put more rooms between them, or allow longer corridors.";
        problem.params = {"nodes", "corridor_max"};
    } else if (rejection == Rejection::NoTemplate) {
        cause = text("no template with enough doors was left for {} by the rule on repeats", name);
        problem.remedy = "Add templates that fit it, or allow repeats.";
        problem.params = {"repeats", "templates"};
    } else if (stuck.neighbours.size() > 1) {
        cause = text("{} could not close its cycle, between {}", name, neighbours);
        add_cycle_remedy(resolved, problem);
    } else if (stuck.cycle_target >= 0) {
        cause = text("{} found no place beside {} from which its cycle could come back to {}", name, neighbours,
                     room_text(resolved, graph, stuck.cycle_target));
        add_cycle_remedy(resolved, problem);
    } else {
        cause = neighbours.empty() ? text("{} overlaps another room", name)
                                   : text("{} found no free place beside {}", name, neighbours);
        problem.remedy =
            "Allow longer corridors, give the room before it a larger template or more doors, or spread its links over "
            "more rooms.";
        problem.params = {"corridor_max", "templates"};
    }
    problem.message =
        text("No layout was found: {}. At best, {} of {} rooms had a place.", cause, placed, graph.rooms.size());
    if (result.used_pins) {
        problem.remedy = text("Move or remove a pin. {}", problem.remedy);
        problem.params.insert(problem.params.begin(), "pins");
    }
    return problem;
}

}  // namespace stagesmith::flow
