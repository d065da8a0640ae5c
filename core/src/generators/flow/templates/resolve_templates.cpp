#include "generators/flow/resolved_params.hpp"
#include "generators/flow/templates/generated_shapes.hpp"

#include <stagesmith/base/text.hpp>

#include <map>
#include <set>

namespace stagesmith::flow {
namespace {

void prepare_generated(const RoomTemplate& room, ResolvedTemplate& made) {
    RoomTemplate largest = room;
    largest.width_min = room.width_max;
    largest.height_min = room.height_max;
    for (const TemplateDoor& door : drawn_template(largest, 0).doors) made.door_fits.push_back(fit_of(door));
    made.least_size = {room.width_min + 2, room.height_min + 2};
    made.span = (room.width_min + room.width_max + room.height_min + room.height_max) / 4 + 1;
}

/// Returns its faults, or else its notes.
std::vector<Problem> prepare_drawn(const RoomTemplate& room, std::int32_t index, ResolvedTemplate& made) {
    const auto model = std::make_shared<const TemplateModel>(model_of(room));
    if (!model->faults.empty()) return model->faults;
    for (std::uint8_t way = 0; way < 8; ++way) {
        const Orientation orientation{static_cast<std::uint8_t>(way % 4), way >= 4};
        if ((room.rotate || orientation.turns == 0) && (room.mirror || !orientation.mirrored))
            made.shapes.emplace_back(model, index, 0, orientation);
    }
    for (const TemplateDoor& door : room.doors) {
        made.door_fits.push_back(fit_of(door));
        if (door.required) made.required_fits.push_back(fit_of(door));
    }
    const Rect box = made.shapes.front().box;
    made.least_size = {box.width, box.height};
    made.span = (box.width + box.height) / 2 - 1;
    return model->notes;
}

void prepare_template(ResolvedParams& resolved, std::int32_t index) {
    const RoomTemplate& room = (*resolved.library)[index];
    ResolvedTemplate& made = resolved.templates[index];
    std::vector<Problem> faults = check_settings(room);
    if (faults.empty() && room.is_generated()) prepare_generated(room, made);
    if (faults.empty() && !room.is_generated()) faults = prepare_drawn(room, index, made);
    std::erase_if(faults, [](const Problem& fault) { return fault.severity == Severity::Advice; });
    if (!faults.empty()) resolved.problems.emplace_back(faults.front()).subject = subject(SubjectKind::Template, index);
    // Each use of a generated shape is a new drawing, so it never repeats.
    const Repeats repeats = room.is_generated() ? Repeats::Allow : resolved.params.repeats;
    made.most_uses = repeats == Repeats::Never ? 1 : room.max_uses;
    made.may_follow_itself = repeats == Repeats::Allow;
}

Problem no_template(const ResolvedParams& resolved, std::int32_t id) {
    const Node& node = resolved.params.nodes[id];
    const TemplateLibrary& library = *resolved.library;
    if (std::any_of(library.begin(), library.end(), [&](const RoomTemplate& room) { return fits(room, node); }))
        return node_problem("no-template", id, text("Every template that fits '{}' has a weight of 0.", node.name),
                            "Raise the weight of one.");
    std::set<std::string> known;
    for (const RoomTemplate& room : library) known.insert(room.tags.begin(), room.tags.end());
    std::vector<std::string> examples(known.begin(), known.end());
    examples.resize(std::min<std::size_t>(examples.size(), 20));
    const bool has_tags = !split(node.tags, ',').empty();
    Problem problem = node_problem(
        "no-template", id,
        has_tags ? text("'{}' asks for a template with the tag '{}', and none has it.", node.name,
                        joined(split(node.tags, ','), "' or '"))
                 : text("'{}' has no tags, so it asks for a template tagged with its type, '{}', and none is.",
                        node.name, node.type),
        examples.empty() ? "Tag a template so."
                         : text("Tag a template so, or give the node one of these tags: {}.", joined(examples)));
    problem.params.emplace_back("templates");
    return problem;
}

/// A node that has other tags still gets rooms, but never the ones that the designer meant.
void warn_of_unknown_tags(ResolvedParams& resolved, std::int32_t id) {
    const TemplateLibrary& library = *resolved.library;
    for (const std::string& tag : split(resolved.params.nodes[id].tags, ',')) {
        const Node asking{.tags = tag};
        if (std::any_of(library.begin(), library.end(), [&](const RoomTemplate& room) { return fits(room, asking); }))
            continue;
        resolved.problems
            .emplace_back(node_problem(
                "unknown-tag", id, text("{} has the tag '{}', which no template has.", quoted_node(resolved, id), tag),
                "Correct the tag, or tag a template so."))
            .severity = Severity::Warning;
    }
}

}  // namespace

void resolve_templates(ResolvedParams& resolved) {
    if (std::vector<Problem> faults = check_ids(*resolved.library); !faults.empty())
        resolved.problems.push_back(std::move(faults.front()));
    const TemplateLibrary& library = *resolved.library;
    resolved.templates.resize(library.size());
    std::vector<bool> is_prepared(library.size());
    std::map<std::pair<std::string, std::string>, std::int32_t> first_to_ask;
    for (std::int32_t id = 0; id < count_of(resolved.nodes); ++id) {
        const Node& node = resolved.params.nodes[id];
        if (node.count_max == 0) continue;
        ResolvedNode& made = resolved.nodes[id];
        if (const auto [first, is_new] = first_to_ask.try_emplace({node.tags, node.type}, id); !is_new) {
            made.templates = resolved.nodes[first->second].templates;
            made.span = resolved.nodes[first->second].span;
            continue;
        }
        for (std::int32_t index = 0; index < count_of(library); ++index) {
            if (library[index].weight == 0 || !fits(library[index], node)) continue;
            if (!is_prepared[index]) prepare_template(resolved, index);
            is_prepared[index] = true;
            made.templates.push_back(index);
            made.span += resolved.templates[index].span;
        }
        if (made.templates.empty()) {
            resolved.problems.push_back(no_template(resolved, id));
        } else {
            made.span /= count_of(made.templates);
            warn_of_unknown_tags(resolved, id);
        }
    }
}

}  // namespace stagesmith::flow
