#pragma once

#include "generators/flow/layout/layout.hpp"
#include "generators/flow/layout/template_supply.hpp"

namespace stagesmith::flow {

/// Draws shapes for a room by weight, from the templates that the rules on repeats and doors leave it.
class TemplatePicker {
public:
    TemplatePicker(const ResolvedParams& resolved, const LevelGraph& graph, const Layout& layout)
        : supply(resolved, graph), resolved_(resolved), graph_(graph), layout_(layout) {}

    /// Lists the room's templates for the draws that follow.
    void begin(std::int32_t room);

    /// Null when the room has none. Drawing a generated shape adds to `effort`.
    ShapeRef pick(Rng& rng, std::int64_t& effort);

    /// Whether a neighbour has the template, or will have to, and it may not stand beside itself.
    bool is_taken_by_a_neighbour(std::int32_t room, std::int32_t index) const;

    TemplateSupply supply;

private:
    ShapeRef generated_shape(std::int32_t index, Rng& rng, std::int64_t& effort);

    const ResolvedParams& resolved_;
    const LevelGraph& graph_;
    const Layout& layout_;
    std::int32_t room_ = 0;
    std::vector<std::int32_t> candidates_;
    std::int32_t total_weight_ = 0;
    std::vector<std::vector<ShapeRef>> drawings_;  ///< For each room, its latest drawing of each generated shape.
};

}  // namespace stagesmith::flow
