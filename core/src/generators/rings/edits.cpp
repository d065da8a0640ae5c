#include "generators/edit_rows.hpp"
#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

using EditFailure = std::optional<std::string>;

std::string edit_text(const Edit& edit) {
    const std::string element =
        text("the {} in slot {} of ring {}", edit.type.empty() ? "element" : edit.type, edit.slot, edit.ring);
    switch (edit.action) {
        case EditAction::Move: return text("move {} to {}, {}", element, Decimal{edit.x}, Decimal{edit.y});
        case EditAction::Add:
            return text("add one {} to ring {}, at {}, {}", edit.new_type, edit.ring, Decimal{edit.x}, Decimal{edit.y});
        case EditAction::Retype: return text("change {} to {}", element, edit.new_type);
        case EditAction::Name: return text("name {} '{}'", element, edit.name);
        default: return text("delete {}", element);
    }
}

/// The centre of a cluster takes its cluster along.
void move_element(Layout& layout, std::int32_t id, Point to) {
    Element& moved = layout.elements[id];
    for (Element& other : layout.elements) {
        if (other.parent == id) other.position = other.position + (to - moved.position);
    }
    const Point centre = moved.parent < 0 ? Point{} : layout.elements[moved.parent].position;
    moved.position = to;
    moved.angle = angle_of(to - centre);
    moved.radius = static_cast<Milli>(square_root(distance_squared(to, centre)));
}

EditFailure retype_element(const Params& params, Element& element, const std::string& name) {
    const std::int32_t type = find_type(params, name);
    if (type < 0) return text("no type is called '{}'", name);
    const Element model = make_element(params, element.ring, type);
    element.type = type;
    element.size = model.size;
    element.health = model.health;
    element.reward = model.reward;
    return std::nullopt;
}

/// It goes after the other elements of its ring, since the layout lists them ring by ring.
EditFailure add_element(const Params& params, const Edit& edit, Layout& layout, std::optional<Rect>& place) {
    const std::int32_t type = find_type(params, edit.new_type);
    if (type < 0) return text("no type is called '{}'", edit.new_type);
    const Point position{edit.x, edit.y};
    place = Rect::between(position, position).grown(params.types[type].size * 3 / 4);
    if (edit.ring >= count_of(layout.radii)) return "there is no such ring";
    if (edit.slot < first_added_slot) return text("its slot must be {} or more", grouped(first_added_slot));

    std::vector<Element>& elements = layout.elements;
    const auto next =
        std::ranges::find_if(elements, [&](const Element& each) { return each.ring > edit.ring || each.parent >= 0; });
    const auto id = static_cast<std::int32_t>(next - elements.begin());
    for (Element& each : elements) each.parent += each.parent >= id ? 1 : 0;
    Element& added = *elements.insert(next, make_element(params, edit.ring, type));
    added.slot = edit.slot;
    added.generated_type = type;
    if (!layout.names.empty()) layout.names.emplace(layout.names.begin() + id);
    move_element(layout, id, position);
    return std::nullopt;
}

/// The centre of a cluster takes its cluster along.
EditFailure delete_element(Layout& layout, std::int32_t id) {
    std::vector<Element>& elements = layout.elements;
    const auto stands_on_its_ring = [&](const Element& other) {
        return other.ring == elements[id].ring && other.parent < 0;
    };
    if (elements[id].parent < 0 && std::ranges::count_if(elements, stands_on_its_ring) == 1)
        return "it is the last element of its ring";
    std::int32_t kept = 0;
    for (std::int32_t old = 0; old < count_of(elements); ++old) {
        Element element = elements[old];
        if (old == id || element.parent == id) continue;
        // Clusters come after every ring, so only this one deletion can lie before a parent.
        if (element.parent > id) --element.parent;
        if (!layout.names.empty()) std::swap(layout.names[kept], layout.names[old]);
        elements[kept++] = element;
    }
    elements.resize(kept);
    if (!layout.names.empty()) layout.names.resize(kept);
    return std::nullopt;
}

/// Sets `place` to where the element stands, if it is there.
EditFailure apply_edit(const Params& params, const Edit& edit, Layout& layout, std::optional<Rect>& place) {
    const auto found = std::ranges::find_if(
        layout.elements, [&](const Element& each) { return each.ring == edit.ring && each.slot == edit.slot; });
    if (edit.action == EditAction::Add)
        return found == layout.elements.end() ? add_element(params, edit, layout, place)
                                              : "another element has its slot";
    if (found == layout.elements.end()) return "no element is there";
    const Point position = edit.action == EditAction::Move ? Point{edit.x, edit.y} : found->position;
    place = Rect::between(position, position).grown(found->size * 3 / 4);
    const std::string& type = params.types[found->generated_type].name;
    if (!edit.type.empty() && !same_name(edit.type, type)) return text("the element there is now of the type {}", type);
    const auto id = static_cast<std::int32_t>(found - layout.elements.begin());
    if (edit.action == EditAction::Retype) return retype_element(params, *found, edit.new_type);
    if (edit.action == EditAction::Delete) return delete_element(layout, id);
    if (edit.action == EditAction::Move) {
        move_element(layout, id, position);
    } else {
        layout.names.resize(layout.elements.size());
        layout.names[id] = edit.name;
    }
    return std::nullopt;
}

void redraw_edited_layout(Job& job, const Params& params, const Layout& layout) {
    job.trace->step("The layout is now as it was edited.");
    clear_layers(*job.trace, layer_set(Layer::Rings, Layer::Elements, Layer::Clearance));
    for (std::int32_t ring = 0; ring < count_of(layout.radii); ++ring) trace_ring(job, params, layout, ring);
    for (std::int32_t id = 0; id < count_of(layout.elements); ++id) {
        const Element& element = layout.elements[id];
        if (element.parent >= 0 && layout.elements[id - 1].parent != element.parent)
            job.trace->circle({Layer::Rings, Role::Ring}, layout.elements[element.parent].position, element.radius);
        trace_element(job, params, layout, id);
        job.trace->set_bounds(
            job.trace->bounds().joined(Rect::between(element.position, element.position).grown(element.size / 2)));
    }
}

}  // namespace

bool apply_edits(Job& job, const Params& params, Layout& layout) {
    std::vector<std::int32_t> next_slots(layout.radii.size());
    for (Element& element : std::span(layout.elements).subspan(1)) {
        element.slot = next_slots[element.ring]++;
        element.generated_type = element.type;
    }
    bool is_changed = false;
    for (const std::int32_t row : edit_rows_of(params.edits, job.seed())) {
        std::optional<Rect> place;
        const EditFailure failure = apply_edit(params, params.edits[row], layout, place);
        report_edit_row(job, row, edit_text(params.edits[row]), failure);
        if (job.trace && place) job.trace->box({Layer::Edits, failure ? Role::Refused : Role::Edited}, *place);
        is_changed = is_changed || !failure;
    }
    if (is_changed && job.trace) redraw_edited_layout(job, params, layout);
    return is_changed;
}

}  // namespace stagesmith::rings
