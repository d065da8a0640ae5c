#pragma once

#include "model/edits/grid_edits.hpp"
#include "model/edits/ring_edits.hpp"

namespace stagesmith::editor {

/// What can be done to the things that are selected in a level, in 2D and in 3D. Each action is one undo entry. It does
/// what it can, and an error says what was left undone, and why. It must not outlive the frame.
class LevelSelection {
public:
    explicit LevelSelection(Workspace& workspace);

    const GridEdits::Entities& entities() const { return entities_; }
    const RingEdits::Elements& elements() const { return elements_; }

    /// `by` is in cells for entities, and in thousandths for ring elements.
    Status move(Point by);
    /// Why a drag does nothing to a selected thing that is neither of those.
    Error why_it_cannot_move() const;
    Status copy();
    /// Around `place`, which is in the picture's coordinates; without one, beside where they were copied from.
    Status paste(std::optional<Point> place) { return add_copies("Paste", workspace_.clipboard, place); }
    Status duplicate();
    /// Deletes entities, ring elements and corridors, and unpins rooms.
    Status remove();
    /// Whether remove() would delete something.
    bool can_delete() const { return !entities_.empty() || !elements_.empty() || !corridors_.empty(); }

    /// How many rooms toggle_pins() acts on. In a flow, a lone entity stands for its room.
    int room_count() const;
    bool rooms_are_pinned() const;
    /// Unpins the rooms if all are pinned, and otherwise pins them.
    Status toggle_pins();

private:
    Error refusal(const char* participle) const;
    LevelClipboard copies() const;
    Status check_all_copied(const LevelClipboard& copied) const;
    Status add_copies(const char* verb, const LevelClipboard& copied, std::optional<Point> place);
    std::vector<Subject> rooms_to_pin() const;
    bool is_pinned(Subject room) const;
    Status pin(const std::vector<Subject>& rooms);
    void unpin(const std::vector<Subject>& rooms);
    Status remove_each(const RingEdits::Elements& elements, const std::vector<Subject>& pinned);

    Workspace& workspace_;
    GridEdits on_a_grid_;
    RingEdits on_rings_;
    GridEdits::Entities entities_;
    RingEdits::Elements elements_;
    std::vector<std::int32_t> corridors_;
    std::vector<Subject> rooms_;  ///< Those that can be pinned.
};

/// What a box takes of the things that it covers: the entities or ring elements, or the rooms if there are none. So a
/// box never deletes a corridor by accident.
std::vector<Subject> taken_by_a_box(const Workspace& workspace, const std::vector<Subject>& covered);
/// The same, for the things on the visible layers whose middles are in `area` of the picture.
std::vector<Subject> taken_by_a_box(const Workspace& workspace, Rect area);

}  // namespace stagesmith::editor
