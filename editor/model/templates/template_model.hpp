#pragma once

#include "model/templates/template_parts.hpp"
#include "model/workspace/workspace.hpp"

#include <stagesmith/flow.hpp>

namespace stagesmith::editor {

/// Which template is being edited, and the edits that can be made to the library. They go through the document's
/// history.
class TemplateModel {
public:
    /// Once a frame, before anything else here is used, and after a change. Returns whether every verdict is up to
    /// date.
    bool update(Workspace& workspace);

    const TemplateLibrary& templates() const { return *templates_; }
    /// Null when the library is empty. It stays as it is until the next update().
    const RoomTemplate* selected_template() const {
        return selected_ < count_of(templates()) ? &templates()[selected_] : nullptr;
    }
    int selected() const { return selected_; }
    void select(int position);
    /// The templates whose id or tags hold the words of `filter`.
    std::vector<int> listed() const;

    /// What keeps the template from being used; null while it has not been checked as it now stands.
    const std::vector<Problem>* faults_of(int position) const;
    /// Warnings and advice, for a template that has been checked.
    const std::vector<Problem>& notes_of(int position) const { return reviews_[position]->notes; }
    /// The template as it is drawn. For a generated shape that is its first variant, or no cells if it has a fault.
    const RoomTemplate& picture_of(int position) const;
    /// The rows of the nodes that can use it.
    std::vector<int> users_of(int position) const;
    /// How many rooms of the seed lab's batch took it; nothing without a batch of the preset as it now stands.
    std::optional<std::int64_t> picks_of(int position) const;

    /// An error, and no change, when the library would be past its limit.
    Status change(std::string label, RoomTemplate changed);
    /// Pins, and nodes that ask for it by its id, follow.
    Status rename(const std::string& id);
    Status add();
    Status duplicate();
    void remove();

    // These act on the selected parts. Each does what it can, and an error says what it left undone.
    void copy_parts();
    Status duplicate_parts();
    void delete_parts();
    bool can_paste() const { return selected_template() && clipboard_.count() > 0; }
    /// Into whichever template is open. See add_parts().
    Status paste_parts(std::optional<Point> cell) { return add_copies("Paste", clipboard_, cell); }

    Workspace& workspace() const { return *workspace_; }

    Selection<TemplatePart> parts;
    std::string filter;

private:
    struct Review {
        std::vector<Problem> faults;
        std::vector<Problem> notes;
        RoomTemplate picture;  ///< For a generated shape.
    };

    void follow_library();
    Status insert(std::string label, RoomTemplate room);
    Status commit(std::string label, TemplateLibrary library);
    Status add_copies(const char* verb, const CopiedTemplateParts& copies, std::optional<Point> cell);

    Workspace* workspace_ = nullptr;
    std::shared_ptr<const TemplateLibrary> templates_;
    std::vector<std::optional<Review>> reviews_;
    std::vector<Problem> id_faults_;
    int selected_ = 0;
    CopiedTemplateParts clipboard_;
};

/// The tags that the library's templates have, each once, in order.
std::vector<std::string> tags_of(const TemplateLibrary& library);

}  // namespace stagesmith::editor
