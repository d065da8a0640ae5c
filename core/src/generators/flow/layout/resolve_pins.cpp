#include "generators/flow/resolved_params.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::flow {
namespace {

/// An error says what is wrong with the pin.
Result<ResolvedPin> resolve_pin(const ResolvedParams& resolved, const Pin& pin) {
    const std::vector<Node>& nodes = resolved.params.nodes;
    const auto node =
        std::find_if(nodes.begin(), nodes.end(), [&](const Node& each) { return same_name(each.name, pin.node); });
    if (node == nodes.end()) return Error{"names no node"};
    if (pin.number > node->count_max)
        return Error{text("is for its room {}, and it has at most {}", pin.number, node->count_max)};
    ResolvedPin made{static_cast<std::int32_t>(node - nodes.begin()), pin.number, {}, {}};
    for (const ResolvedPin& other : resolved.pins) {
        if (other.node == made.node && other.number == made.number)
            return Error{"is for a room that another pin holds"};
    }
    const std::vector<std::int32_t>& fitting = resolved.nodes[made.node].templates;
    const auto index = std::find_if(fitting.begin(), fitting.end(), [&](std::int32_t each) {
        return same_name((*resolved.library)[each].id, pin.template_id);
    });
    if (index == fitting.end())
        return Error{text("has the template '{}', which that node cannot use", pin.template_id)};
    if ((*resolved.library)[*index].is_generated()) made.shape = generate_shape(*resolved.library, *index, pin.variant);
    for (const OrientedShape& shape : resolved.templates[*index].shapes) {
        if (shape.orientation == Orientation{static_cast<std::uint8_t>(pin.turns), pin.mirrored})
            made.shape = ShapeRef(ShapeRef(), &shape);
    }
    if (!made.shape)
        return Error{text("turns or mirrors the template '{}', which does not allow that", pin.template_id)};
    made.origin = Point{pin.x, pin.y} - made.shape->floor_box.origin();
    return made;
}

}  // namespace

void resolve_pins(ResolvedParams& resolved) {
    for (std::int32_t row = 0; row < count_of(resolved.params.pins); ++row) {
        const Pin& pin = resolved.params.pins[row];
        const Result<ResolvedPin> made = resolve_pin(resolved, pin);
        if (made) {
            resolved.pins.push_back(*made);
        } else {
            resolved.problems.push_back({Severity::Error,
                                         "pin",
                                         text("The pin for '{}' {}.", pin.node, made.error().message),
                                         "Remove the pin, or correct it.",
                                         {"pins"},
                                         subject(SubjectKind::Pin, row)});
        }
    }
}

}  // namespace stagesmith::flow
