#include "generators/flow/templates/generated_shapes.hpp"
#include "generators/flow/templates/template_model.hpp"

#include <stagesmith/base/text.hpp>

#include <set>

namespace stagesmith::flow {
namespace {

template <class Part>
void check_part(const RoomTemplate& room, Specs specs, const Part& part, std::vector<Problem>& faults) {
    for (Problem& problem : check_values(specs, to_values(specs, part))) {
        problem.message.pop_back();
        faults.push_back(template_fault(room, text("has a wrong value: {}", problem.message), problem.remedy));
    }
}

}  // namespace

Problem template_fault(const RoomTemplate& room, std::string_view what, std::string remedy) {
    return {.rule = "template",
            .message = text("The template '{}' {}.", room.id, what),
            .remedy = std::move(remedy),
            .params = {"templates"}};
}

std::vector<Problem> check_settings(const RoomTemplate& room) {
    std::vector<Problem> faults;
    check_part(room, template_specs(), room, faults);
    for (const TemplateDoor& door : room.doors) check_part(room, template_door_specs(), door, faults);
    for (const TemplateEntity& entity : room.entities) check_part(room, template_entity_specs(), entity, faults);
    const auto require = [&](bool holds, std::string_view what, std::string remedy) {
        if (!holds) faults.push_back(template_fault(room, what, std::move(remedy)));
    };
    const std::int32_t most_doors = room.is_generated() ? most_kinds_of_door : most_doors_in_a_template;
    require(count_of(room.doors) <= most_doors, "has too many doors", text("It may have {}.", most_doors));
    require(std::max(room.size().x, room.size().y) <= largest_template_side, "is too large",
            text("It may have {} cells a side.", largest_template_side));
    if (!room.is_generated()) return faults;
    const std::int32_t least = least_side_of(room.shape);
    require(std::min(room.width_min, room.height_min) >= least, "is too small for its shape",
            text("Make its least width and height {} or more.", least));
    require(room.cells.empty() && room.entities.empty() && room.layers.empty(),
            "is a generated shape, and has cells, entities or tile layers too",
            "Remove those, or make it a drawn one.");
    require(std::none_of(room.doors.begin(), room.doors.end(), [](const TemplateDoor& door) { return door.required; }),
            "is a generated shape, and has a required door", "Only a drawn template can require one.");
    return faults;
}

std::vector<Problem> check_template(const RoomTemplate& room, std::int32_t index) {
    std::vector<Problem> faults = check_settings(room);
    if (faults.empty() && !room.is_generated()) faults = model_of(room).faults;
    for (Problem& fault : faults) fault.subject = subject(SubjectKind::Template, index);
    return faults;
}

std::vector<Problem> template_notes(const RoomTemplate& room, std::int32_t index) {
    std::vector<Problem> notes = room.is_generated() ? std::vector<Problem>() : model_of(room).notes;
    for (Problem& note : notes) note.subject = subject(SubjectKind::Template, index);
    return notes;
}

std::vector<Problem> check_ids(const TemplateLibrary& library) {
    std::vector<Problem> faults;
    std::set<std::string> ids;
    for (std::int32_t index = 0; index < count_of(library); ++index) {
        if (!ids.insert(lower_case(library[index].id)).second)
            faults.emplace_back(template_fault(library[index], "has the id of an earlier one", "Rename one of them."))
                .subject = subject(SubjectKind::Template, index);
    }
    return faults;
}

std::vector<std::vector<Problem>> check_library(const TemplateLibrary& library) {
    std::vector<std::vector<Problem>> faults;
    faults.reserve(library.size());
    for (const RoomTemplate& room : library) faults.push_back(check_template(room, count_of(faults)));
    for (const Problem& fault : check_ids(library)) faults[fault.subject.index].push_back(fault);
    return faults;
}

std::string template_summary(const RoomTemplate& room) {
    if (room.is_generated()) {
        const Specs specs = template_specs();
        return text("{}, {} to {} by {} to {}",
                    specs[find_key(specs, "shape")].choices[static_cast<std::size_t>(room.shape)].label, room.width_min,
                    room.width_max, room.height_min, room.height_max);
    }
    std::string summary = text("{} by {}, {} door{s}", room.size().x, room.size().y, room.doors.size());
    if (!room.entities.empty())
        summary += text(", {} {}", room.entities.size(), room.entities.size() == 1 ? "entity" : "entities");
    if (!room.layers.empty()) summary += text(", {} tile layer{s}", room.layers.size());
    return summary;
}

bool fits(const RoomTemplate& room, const Node& node) {
    std::vector<std::string> wanted = split(node.tags, ',');
    if (wanted.empty()) wanted.push_back(node.type);
    return std::any_of(wanted.begin(), wanted.end(), [&](const std::string& tag) {
        const auto is_it = [&](const std::string& own) { return same_name(own, tag); };
        return is_it(room.id) || std::any_of(room.tags.begin(), room.tags.end(), is_it);
    });
}

}  // namespace stagesmith::flow
