#include "generators/flow/layout/template_picker.hpp"

#include "generators/flow/templates/generated_shapes.hpp"

namespace stagesmith::flow {
namespace {

/// A drawing takes as long as hundreds of tries at a place, so a room keeps it for this many picks, on average.
constexpr std::int32_t picks_per_drawing = 40;

}  // namespace

bool TemplatePicker::is_taken_by_a_neighbour(std::int32_t room, std::int32_t index) const {
    if (resolved_.templates[index].may_follow_itself) return false;
    return std::ranges::any_of(graph_.passages_of(room), [&](std::int32_t id) {
        const std::int32_t other = graph_.passages[id].other_end(room);
        const std::vector<std::int32_t>& its_own = resolved_.nodes[graph_.rooms[other].node].templates;
        const ShapeRef& shape = layout_.rooms[other].shape;
        return shape ? shape->template_index == index : its_own.size() == 1 && its_own.front() == index;
    });
}

void TemplatePicker::begin(std::int32_t room) {
    room_ = room;
    candidates_.clear();
    total_weight_ = 0;
    for (const std::int32_t index : resolved_.nodes[graph_.rooms[room].node].templates) {
        if (!has_doors_for(resolved_.templates[index], graph_.degree(room)) || is_taken_by_a_neighbour(room, index))
            continue;
        candidates_.push_back(index);
        total_weight_ += (*resolved_.library)[index].weight;
    }
}

ShapeRef TemplatePicker::generated_shape(std::int32_t index, Rng& rng, std::int64_t& effort) {
    drawings_.resize(graph_.rooms.size());
    std::vector<ShapeRef>& drawings = drawings_[room_];
    auto kept = std::ranges::find_if(drawings, [&](const ShapeRef& shape) { return shape->template_index == index; });
    const bool is_new = kept == drawings.end();
    if (!is_new && (*kept)->model->door_count >= graph_.degree(room_) && rng.below(picks_per_drawing) != 0)
        return *kept;
    if (is_new) kept = drawings.emplace(drawings.end());
    *kept = generate_shape(*resolved_.library, index, rng.below(variant_count));
    effort += 50 + 2 * (*kept)->box.area();
    return *kept;
}

ShapeRef TemplatePicker::pick(Rng& rng, std::int64_t& effort) {
    const TemplateLibrary& library = *resolved_.library;
    while (!candidates_.empty()) {
        auto index = candidates_.begin();
        for (std::int32_t lot = rng.below(total_weight_); lot >= library[*index].weight; ++index)
            lot -= library[*index].weight;
        effort += count_of(candidates_) / 32;
        if (supply.reserve(room_, *index)) {
            const std::vector<OrientedShape>& shapes = resolved_.templates[*index].shapes;
            return shapes.empty() ? generated_shape(*index, rng, effort)
                                  : ShapeRef(ShapeRef(), &shapes[rng.below(count_of(shapes))]);
        }
        effort += count_of(candidates_);
        total_weight_ -= library[*index].weight;
        candidates_.erase(index);
    }
    return nullptr;
}

}  // namespace stagesmith::flow
