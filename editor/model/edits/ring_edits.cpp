#include "model/edits/ring_edits.hpp"

namespace stagesmith::editor {

const rings::Element* RingEdits::element_of(Subject subject) const {
    const bool is_an_element = layout_ && subject.kind == static_cast<int>(rings::SubjectKind::Element) &&
                               subject.index > 0 && subject.index < count_of(layout_->elements);
    return is_an_element ? &layout_->elements[subject.index] : nullptr;
}

std::vector<std::string> RingEdits::type_names() const {
    std::vector<std::string> names;
    for (const Values& row : workspace_.document.preset().params[find_key(workspace_.generator().params, "types")].rows)
        names.push_back(row.front().text);
    return names;
}

rings::Edit RingEdits::addressed_to(const rings::Element& element, rings::Edit edit) const {
    edit.ring = element.ring;
    edit.slot = element.slot;
    edit.type = type_names()[element.generated_type];
    return edit;
}

Status RingEdits::add(const char* label, const rings::Element& element, rings::Edit edit) {
    edit = addressed_to(element, std::move(edit));
    EditTable<rings::Edit> table(workspace_.document);
    if (const int last = table.last_row(); last >= 0) {
        const rings::Edit before = table.row(last);
        if (before.action == edit.action && before.ring == edit.ring && before.slot == edit.slot &&
            before.type == edit.type)
            return table.replace(label, last, std::move(edit));
    }
    return table.add(label, std::move(edit));
}

Status RingEdits::move(const rings::Element& element, Point to) {
    return add("Move the element", element, {.action = rings::EditAction::Move, .x = to.x, .y = to.y});
}

Status RingEdits::retype(const rings::Element& element, std::string type) {
    return add("Change the element's type", element,
               {.action = rings::EditAction::Retype, .new_type = std::move(type)});
}

Status RingEdits::rename(const rings::Element& element, std::string name) {
    return add("Name the element", element, {.action = rings::EditAction::Name, .name = std::move(name)});
}

Status RingEdits::remove(const rings::Element& element) {
    workspace_.select({});
    return add("Delete the element", element, {.action = rings::EditAction::Delete});
}

RingEdits::Elements RingEdits::without_followers(Elements group) const {
    const std::set<const rings::Element*> members(group.begin(), group.end());
    std::erase_if(group, [&](const rings::Element* each) {
        return each->parent >= 0 && members.contains(&layout_->elements[each->parent]);
    });
    return group;
}

Status RingEdits::move_all(const Elements& group, Point by) {
    if (by == Point{}) return Done{};
    if (group.size() == 1) return move(*group.front(), group.front()->position + by);
    std::vector<rings::Edit> rows;
    for (const rings::Element* each : without_followers(group)) {
        const Point to = each->position + by;
        rows.push_back(addressed_to(*each, {.action = rings::EditAction::Move, .x = to.x, .y = to.y}));
    }
    return EditTable<rings::Edit>(workspace_.document).add_all(text("Move {} elements", group.size()), std::move(rows));
}

RingEdits::Elements RingEdits::deletable(const Elements& group) const {
    if (group.empty()) return {};
    std::map<std::int32_t, int> left_on_ring;
    for (const rings::Element& each : layout_->elements) left_on_ring[each.ring] += each.parent < 0 ? 1 : 0;
    Elements found;
    for (const rings::Element* each : group) {
        if (each->parent >= 0 || --left_on_ring[each->ring] > 0) found.push_back(each);
    }
    return found;
}

Status RingEdits::remove_all(const Elements& group) {
    if (group.size() == 1) return remove(*group.front());
    std::vector<rings::Edit> rows;
    for (const rings::Element* each : without_followers(group))
        rows.push_back(addressed_to(*each, {.action = rings::EditAction::Delete}));
    return EditTable<rings::Edit>(workspace_.document)
        .add_all(text("Delete {} elements", group.size()), std::move(rows));
}

}  // namespace stagesmith::editor
