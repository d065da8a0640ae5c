#pragma once

#include "model/edits/level_clipboard.hpp"
#include "model/edits/placing.hpp"
#include "model/lab/lab_model.hpp"
#include "model/workspace/playback.hpp"
#include "model/workspace/regenerator.hpp"
#include "model/workspace/selection.hpp"

#include <stagesmith/io/library_kind.hpp>

namespace stagesmith::editor {

/// One generator's document, its latest level, and how the designer is looking at it.
class Workspace {
public:
    Workspace(Document opened, Wake wake);

    /// Takes another document. The view is fitted once its level arrives.
    void replace(Document opened);

    /// Once a frame: asks for a level if the preset has changed, takes one that is ready, and moves the cursor.
    void update(double seconds);

    const Generator& generator() const { return *document.preset().generator; }

    bool uses_rooms() const { return io::library_kind_of(generator()) == &io::room_library_kind(); }
    bool uses_templates() const { return io::library_kind_of(generator()) == &io::template_library_kind(); }
    /// These go up whenever a document is opened, and whenever something is selected, so that other views can follow.
    int document_count() const { return document_count_; }
    int selection_count() const { return selection_count_; }
    bool take_out_of_memory() { return regenerator_.take_out_of_memory(); }

    /// The newest result; null until the first.
    const GenerationResult* latest() const { return latest_.get(); }

    /// The newest result that has a picture. It is stale when it is not latest().
    const GenerationResult* shown() const { return shown_.get(); }
    /// The same, for a caller that goes on using it after a newer one has come.
    const std::shared_ptr<GenerationResult>& shared_shown() const { return shown_; }
    bool stale() const { return shown_ != latest_; }

    /// The page in view, of shown(); null without one.
    const view::Scene* scene() const { return shown_ ? &shown_->scenes[page()] : nullptr; }
    int page_count() const { return shown_ ? count_of(shown_->scenes) : 1; }
    int page() const { return std::min(wanted_page_, page_count() - 1); }
    void turn_to(int page);

    void select(Subject subject) { select_many({subject}); }
    /// Replaces the selection with these things of the page in view.
    void select_many(std::vector<Subject> subjects);
    void add_to_selection(const std::vector<Subject>& subjects);
    void toggle_selected(Subject subject);
    const Selection<Subject>& selected() const { return selected_; }

    /// A row of the pins' table, or -1. The selection follows it from level to level. A pin is selected alone.
    int selected_pin() const;
    void select_pin(int row);
    Description describe(Subject subject) const {
        return shown_ ? shown_->level->describe(subject, page()) : Description{};
    }

    bool busy() const { return requested_ != document.preset() || regenerator_.busy(); }
    /// How long the designer has been waiting for a level, in seconds.
    double waited() const { return waited_; }
    int stage_in_progress() const { return regenerator_.stage(); }
    void cancel() { regenerator_.cancel(); }
    void regenerate() { requested_.reset(); }

    /// The designer's layers, and those that explain the stage under the cursor.
    LayerSet visible_layers() const;

    /// Plays the finished level's reveal from its start.
    void start_reveal();
    /// Milliseconds into the reveal, while it plays.
    std::optional<float> reveal_clock() const { return reveal_ms_; }

    /// Goes to the step and the thing at fault.
    void show(const Problem& problem);
    void go_to_step_of(Subject subject);

    /// Once the current preset's level is in, shows its problem under `rule`, or else its first error.
    void show_failure_when_ready(std::string rule) { wanted_rule_ = std::move(rule); }

    Document document;
    LabModel lab;
    Playback playback;
    LayerSet layers = 0;
    Subject selection;  ///< The last of selected(). Only the functions above change it.
    LevelClipboard clipboard;
    std::optional<Placing> placing;

    /// A part of the preset to go to, such as a node or a template. The view that has such parts clears it.
    Subject wanted_part;
    bool wants_fit = true;      ///< The canvas fits the level, and clears this.
    bool wants_reveal = false;  ///< The canvas brings the selection into view, and clears this.

private:
    void take(std::shared_ptr<GenerationResult> outcome);
    void follow_pin();
    void drop_missing_subjects();
    void note_selection();
    void show_wanted_failure();

    Regenerator regenerator_;
    std::optional<std::string> wanted_rule_;
    std::optional<Preset> requested_;
    std::shared_ptr<GenerationResult> latest_;
    std::shared_ptr<GenerationResult> shown_;
    Selection<Subject> selected_;
    int document_count_ = 0;
    int selection_count_ = 0;
    int selected_pin_ = -1;
    int wanted_page_ = 0;  ///< It is kept while a level has fewer pages.
    double waited_ = 0;
    std::optional<float> reveal_ms_;
    bool replaced_ = false;  ///< Results that are still on their way belong to the document before.
};

}  // namespace stagesmith::editor
