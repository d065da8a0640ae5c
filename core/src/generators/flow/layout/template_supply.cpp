#include "generators/flow/layout/template_supply.hpp"

#include <stagesmith/base/text.hpp>

#include <limits>

namespace stagesmith::flow {
namespace {

void check_size(ResolvedParams& resolved, const LevelGraph& graph) {
    const Params& params = resolved.params;
    const Point most{params.max_width > 0 ? params.max_width : largest_level_side,
                     params.max_height > 0 ? params.max_height : largest_level_side};
    std::vector<std::int64_t> least_areas;
    for (std::int32_t node = 0; node < count_of(resolved.nodes); ++node) {
        std::vector<std::int32_t>& templates = resolved.nodes[node].templates;
        std::erase_if(templates, [&](std::int32_t index) {
            const Point size = resolved.templates[index].least_size;
            const RoomTemplate& room = (*resolved.library)[index];
            return (size.x > most.x || size.y > most.y) && (!room.rotate || size.y > most.x || size.x > most.y);
        });
        if (templates.empty() && params.nodes[node].count_max > 0) {
            resolved.problems.push_back(
                {Severity::Error,
                 "level-size",
                 text("Every template that fits {} is larger than the level's limit of {} by {} cells.",
                      quoted_node(resolved, node), most.x, most.y),
                 "Raise the maximum level width or height.",
                 {"max_width", "max_height"},
                 subject(SubjectKind::Node, node)});
            return;
        }
        std::int64_t& least = least_areas.emplace_back(std::numeric_limits<std::int32_t>::max());
        for (const std::int32_t index : templates) {
            const ResolvedTemplate& each = resolved.templates[index];
            // No generated shape fills less than a fifth of its box.
            least = std::min<std::int64_t>(least, each.shapes.empty()
                                                      ? (each.least_size.x - 2) * (each.least_size.y - 2) / 5
                                                      : count_of(each.shapes.front().model->floor_cells));
        }
    }
    std::int64_t area = 0;
    for (const LevelGraph::Room& room : graph.rooms) area += least_areas[room.node];
    if (area > std::int64_t{most.x} * most.y)
        resolved.problems.push_back({Severity::Error,
                                     "level-size",
                                     text("The rooms' floors alone can need {} cells, and a level of {} by {} has {}.",
                                          grouped(area), most.x, most.y, grouped(std::int64_t{most.x} * most.y)),
                                     "Raise the maximum level width or height, or use fewer or smaller rooms.",
                                     {"max_width", "max_height"}});
}

}  // namespace

bool has_doors_for(const ResolvedTemplate& room, std::int32_t degree) {
    return count_of(room.required_fits) <= degree && degree <= count_of(room.door_fits);
}

TemplateSupply::TemplateSupply(const ResolvedParams& resolved, const LevelGraph& graph)
    : resolved_(resolved), graph_(graph) {
    const std::vector<ResolvedTemplate>& templates = resolved.templates;
    if (std::all_of(templates.begin(), templates.end(),
                    [](const ResolvedTemplate& each) { return each.most_uses == 0; }))
        return;
    held_.assign(graph.rooms.size(), -1);
    fixed_.resize(graph.rooms.size());
    holders_.resize(templates.size());
    for (std::int32_t room = 0; room < count_of(graph.rooms) && room_without_template_ < 0; ++room) {
        visited_.assign(templates.size(), false);
        if (!find_template(room)) room_without_template_ = room;
    }
}

void TemplateSupply::hold(std::int32_t room, std::int32_t index) {
    if (held_[room] >= 0) std::erase(holders_[held_[room]], room);
    held_[room] = index;
    if (index >= 0 && resolved_.templates[index].most_uses > 0) holders_[index].push_back(room);
}

bool TemplateSupply::make_room_in(std::int32_t index) {
    const std::int32_t most = resolved_.templates[index].most_uses;
    if (most == 0 || count_of(holders_[index]) < most) return true;
    visited_[index] = true;
    const std::vector<std::int32_t> holders = holders_[index];
    return std::any_of(holders.begin(), holders.end(),
                       [&](std::int32_t room) { return !fixed_[room] && find_template(room); });
}

bool TemplateSupply::find_template(std::int32_t room) {
    // One that is free comes before one that another room must give up.
    for (const bool may_move_others : {false, true}) {
        for (const std::int32_t index : resolved_.nodes[graph_.rooms[room].node].templates) {
            const ResolvedTemplate& each = resolved_.templates[index];
            const bool is_full = each.most_uses > 0 && count_of(holders_[index]) == each.most_uses;
            if (visited_[index] || is_full != may_move_others || !has_doors_for(each, graph_.degree(room)) ||
                !make_room_in(index))
                continue;
            hold(room, index);
            return true;
        }
    }
    return false;
}

bool TemplateSupply::reserve(std::int32_t room, std::int32_t index) {
    if (held_.empty() || held_[room] == index) return true;
    const std::int32_t before = held_[room];
    hold(room, -1);
    visited_.assign(holders_.size(), false);
    const bool is_free = make_room_in(index);
    hold(room, is_free ? index : before);
    return is_free;
}

void TemplateSupply::set_fixed(std::int32_t room, bool fixed) {
    if (!fixed_.empty()) fixed_[room] = fixed;
}

void check_supply(ResolvedParams& resolved) {
    const LevelGraph graph = build_graph(resolved, fullest_choice(resolved));
    check_size(resolved, graph);
    const std::int32_t room =
        first_error(resolved.problems) ? -1 : TemplateSupply(resolved, graph).room_without_template();
    if (room < 0) return;
    const std::int32_t node = graph.rooms[room].node;
    resolved.problems.push_back({Severity::Error,
                                 "repeats",
                                 text("No template is left for {}: other rooms can use up all {} of those that fit it.",
                                      quoted_node(resolved, node), resolved.nodes[node].templates.size()),
                                 "Add templates that fit, lower some counts, or allow more uses of each.",
                                 {"repeats", "templates"},
                                 subject(SubjectKind::Node, node)});
}

}  // namespace stagesmith::flow
