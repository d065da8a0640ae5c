#pragma once

#include "generators/flow/graph/level_graph.hpp"

namespace stagesmith::flow {

/// Whether the template has doors enough for a room with this many passages, and requires no more.
bool has_doors_for(const ResolvedTemplate& room, std::int32_t degree);

/// Shares out the templates that a level may use only so often. It always keeps one back for each room, as a matching,
/// so that an early pick cannot leave a later room with none.
class TemplateSupply {
public:
    TemplateSupply(const ResolvedParams& resolved, const LevelGraph& graph);

    /// A room for which no template is left, or -1.
    std::int32_t room_without_template() const { return room_without_template_; }

    /// Holds the template for the room, if every other room can still have one.
    bool reserve(std::int32_t room, std::int32_t index);

    /// A room that is fixed keeps the template that is held for it.
    void set_fixed(std::int32_t room, bool fixed);

private:
    /// Finds the room a template, by moving others if need be.
    bool find_template(std::int32_t room);
    bool make_room_in(std::int32_t index);
    void hold(std::int32_t room, std::int32_t index);

    const ResolvedParams& resolved_;
    const LevelGraph& graph_;
    std::int32_t room_without_template_ = -1;

    // All empty when no template has a limit.
    std::vector<std::int32_t> held_;
    std::vector<bool> fixed_;
    std::vector<std::vector<std::int32_t>> holders_;
    std::vector<bool> visited_;
};

}  // namespace stagesmith::flow
