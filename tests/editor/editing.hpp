#pragma once

#include "model/edits/grid_edits.hpp"
#include "support.hpp"

#include <stagesmith/rings.hpp>

#include <gtest/gtest.h>

#include <thread>

namespace stagesmith::editor {

/// An open preset, whose level is made again after every edit.
class Editing {
public:
    explicit Editing(Preset preset) : workspace(Document(std::move(preset)), [] {}) { settle(); }

    void settle() {
        do {
            std::this_thread::yield();
            workspace.update(0);
        } while (workspace.busy());
    }
    void apply(const Status& done) {
        EXPECT_EQ(test::error_of(done), "(no error)");
        settle();
    }
    void set(std::string_view setting) {
        Preset changed = workspace.document.preset();
        apply(io::apply_setting(changed, setting));
        workspace.document.edit("Set", std::move(changed));
        settle();
    }

    GridEdits on_grid() { return GridEdits(workspace); }
    const Report& report() const { return workspace.latest()->report(); }
    std::vector<std::string> rules() const { return test::rules_of(report().problems); }
    grid::Floor floor() const { return workspace.shown()->level->grid_view()->floor(0); }
    const dungeon::Floor& dungeon_floor() const {
        return workspace.shown()->level->content<dungeon::Dungeon>()->floors.front();
    }
    const rings::Layout& layout() const { return *workspace.shown()->level->content<rings::Layout>(); }
    std::size_t row_count() const {
        return workspace.document.preset().params[workspace.generator().edits_param].rows.size();
    }

    grid::NamedEntity entity(grid::EntityType type) const {
        const grid::Floor shown = floor();
        return *std::ranges::find(shown.entities, type, &grid::Entity::type);
    }
    /// A free cell of the room, away from its doorways.
    Point free_cell(std::int32_t room) {
        const grid::Floor shown = floor();
        for (std::int32_t index = 0;; ++index) {
            const Point cell = shown.cells.point(index);
            const auto is_near = [&](const grid::Doorway& doorway) { return doorway.area.grown(1).contains(cell); };
            if (shown.room_ids[index] == room && on_grid().can_stand(grid::EntityType::Key, cell) &&
                std::ranges::none_of(shown.doorways, is_near))
                return cell;
        }
    }

    Workspace workspace;
};

}  // namespace stagesmith::editor
