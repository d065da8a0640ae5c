#pragma once

#include <stagesmith/rings.hpp>

#include "model/edits/edit_table.hpp"

namespace stagesmith::editor {

/// Turns what a designer does to a ring's element into rows of the hand edits. It must not outlive the frame.
class RingEdits {
public:
    using Elements = std::vector<const rings::Element*>;

    explicit RingEdits(Workspace& workspace)
        : workspace_(workspace),
          layout_(can_be_edited(workspace) ? workspace.shown()->level->content<rings::Layout>() : nullptr) {}

    /// False for another generator's level, and unless can_be_edited().
    bool offered() const { return layout_ != nullptr; }
    /// Null for the spawn, for a subject of another kind, and unless can_be_edited().
    const rings::Element* element_of(Subject subject) const;
    std::string_view name_of(const rings::Element& element) const {
        return layout_->name_of(&element - layout_->elements.data());
    }
    /// In the order of an element's `type`.
    std::vector<std::string> type_names() const;

    Status move(const rings::Element& element, Point to);
    Status retype(const rings::Element& element, std::string type);
    Status rename(const rings::Element& element, std::string name);
    Status remove(const rings::Element& element);

    Status move_all(const Elements& group, Point by);
    /// The group, less one element of each ring that it would leave empty.
    Elements deletable(const Elements& group) const;
    Status remove_all(const Elements& group);

    std::vector<CopiedElement> copies_of(const Elements& group) const;
    /// Each goes to the free place nearest to its own moved `by`, and joins the ring nearest to that. They are then
    /// selected. `verb` names the undo entry.
    Status add_copies(const char* verb, const std::vector<CopiedElement>& copies, Point by);

private:
    /// A cluster goes with its centre, so its elements need no rows when that is in the group.
    Elements without_followers(Elements group) const;
    rings::Edit addressed_to(const rings::Element& element, rings::Edit edit) const;
    /// A change of the same kind to the same element as the seed's last takes its place.
    Status add(const char* label, const rings::Element& element, rings::Edit edit);

    Workspace& workspace_;
    const rings::Layout* layout_;
};

}  // namespace stagesmith::editor
