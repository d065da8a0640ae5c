// RingEdits' copying and adding of elements.
#include "model/edits/nearest_cell.hpp"
#include "model/edits/ring_edits.hpp"

#include <cmath>

namespace stagesmith::editor {
namespace {

/// A copy may stand this many steps from where it was wanted. A step is a quarter of the spacing that it needs.
constexpr std::int32_t paste_steps = 12;

/// The nearest place to `wanted` where the rules allow an element of the type.
std::optional<Point> nearest_free_place(const rings::Params& params, std::span<const rings::Element> elements,
                                        const rings::Type& type, Point wanted) {
    const Milli step = std::max(params.min_distance, type.size) / 4 + 1;
    const std::optional<Point> steps = nearest_free_cell({}, paste_steps, [&](Point each) {
        const Point place = wanted + each * step;
        const auto is_within = [&](Point other, std::int64_t reach) {
            return distance_squared(place, other) < reach * reach;
        };
        return !(type.hostile && is_within({}, params.spawn_safe_radius)) &&
               std::ranges::none_of(elements, [&](const rings::Element& other) {
                   return is_within(other.position, std::max(params.min_distance, (type.size + other.size + 1) / 2));
               });
    });
    return steps ? std::optional(wanted + *steps * step) : std::nullopt;
}

std::int32_t nearest_ring(const rings::Layout& layout, Point place) {
    const double radius = std::hypot(place.x, place.y);
    const auto nearest =
        std::ranges::min_element(layout.radii, {}, [&](Milli each) { return std::abs(each - radius); });
    return static_cast<std::int32_t>(nearest - layout.radii.begin());
}

/// The subjects that the rows' elements will have. Each is listed after the others of its ring.
std::vector<Subject> subjects_once_added(const rings::Layout& layout, std::span<const rings::Edit> rows) {
    std::vector<std::int32_t> joined_rings;
    for (const rings::Edit& row : rows) joined_rings.push_back(row.ring);
    std::ranges::sort(joined_rings);
    std::vector<Subject> subjects;
    for (const std::int32_t ring : joined_rings) {
        const auto before = std::ranges::count_if(
            layout.elements, [&](const rings::Element& each) { return each.parent < 0 && each.ring <= ring; });
        subjects.push_back(
            subject(rings::SubjectKind::Element, static_cast<std::int32_t>(before) + count_of(subjects)));
    }
    return subjects;
}

}  // namespace

std::vector<CopiedElement> RingEdits::copies_of(const Elements& group) const {
    std::vector<CopiedElement> copies;
    if (group.empty()) return copies;
    const std::vector<std::string> names = type_names();
    for (const rings::Element* each : group) copies.push_back({names[each->type], each->position});
    return copies;
}

Status RingEdits::add_copies(const char* verb, const std::vector<CopiedElement>& copies, Point by) {
    EditTable<rings::Edit> table(workspace_.document);
    if (Status fits = table.check_space_for(count_of(copies)); !fits) return fits;
    const Preset& preset = workspace_.document.preset();
    const auto params = from_values<rings::Params>(preset.generator->params, preset.params);
    std::set<std::int32_t> used_slots;
    for (const rings::Edit& edit : params.edits) used_slots.insert(edit.slot);

    std::vector<rings::Element> elements = layout_->elements;
    std::vector<rings::Edit> rows;
    std::int32_t slot = rings::first_added_slot;
    for (const CopiedElement& copy : copies) {
        const auto type = std::ranges::find(params.types, copy.type, &rings::Type::name);
        if (type == params.types.end()) return Error{text("This preset has no element type called '{}'.", copy.type)};
        const std::optional<Point> place = nearest_free_place(params, elements, *type, copy.position + by);
        if (!place) return Error{"There is not enough free space near that place."};
        elements.push_back({.position = *place, .size = type->size});
        while (!used_slots.insert(slot).second) ++slot;
        rows.push_back({.action = rings::EditAction::Add,
                        .ring = nearest_ring(*layout_, *place),
                        .slot = slot,
                        .x = place->x,
                        .y = place->y,
                        .new_type = copy.type});
    }
    std::vector<Subject> added = subjects_once_added(*layout_, rows);
    Status done = table.add_all(text("{} {} element{s}", verb, count_of(copies)), std::move(rows));
    if (done) workspace_.select_many(std::move(added));
    return done;
}

}  // namespace stagesmith::editor
