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

Status RingEdits::add(const char* label, const rings::Element& element, rings::Edit edit) {
    edit.ring = element.ring;
    edit.slot = element.slot;
    edit.type = type_names()[element.generated_type];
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

}  // namespace stagesmith::editor
