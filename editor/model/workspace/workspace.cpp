#include "model/workspace/workspace.hpp"

#include "model/document/message_labels.hpp"
#include "model/document/pins.hpp"
#include "model/workspace/same_things.hpp"

namespace stagesmith::editor {

Workspace::Workspace(Document opened, Wake wake)
    : document(std::move(opened)), lab(wake), layers(generator().default_layers()), regenerator_(std::move(wake)) {}

void Workspace::replace(Document opened) {
    if (opened.preset().generator != &generator()) {
        layers = opened.preset().generator->default_layers();
        clipboard.rooms.clear();
    }
    document = std::move(opened);
    ++document_count_;
    wanted_part = {};
    placing.reset();
    lab.reset();
    wanted_rule_.reset();
    playback = {};
    select({});
    wanted_page_ = 0;
    regenerator_.discard(std::exchange(latest_, nullptr));
    regenerator_.discard(std::exchange(shown_, nullptr));
    requested_.reset();
    wants_fit = true;
    replaced_ = true;
}

void Workspace::take(std::shared_ptr<GenerationResult> outcome) {
    replaced_ = false;
    waited_ = 0;
    const bool can_show = outcome->has_picture() && !outcome->report().cancelled();
    if (latest_ != shown_) regenerator_.discard(std::move(latest_));
    latest_ = std::move(outcome);
    if (!can_show) return;
    // Under another seed the selection would be some other thing, which an edit might then change.
    if (shown_ && shown_->preset.seed != latest_->preset.seed && selected_pin() < 0 && generator().edits_param >= 0) {
        selection = {};
        selected_.clear();
    }
    // A parameter's change renumbers a level's things. A hand edit's own code selects by the new numbers.
    const int edits = generator().edits_param;
    if (shown_ && !selected_.empty() && selected_pin() < 0 && edits >= 0 && latest_->report().finished &&
        shown_->preset.params[edits] == latest_->preset.params[edits] && page() < count_of(latest_->scenes)) {
        selected_.set_all(same_things(selected_.all(), *shown_, *latest_, page()));
        selection = selected_.empty() ? Subject{} : selected_.all().back();
    }
    regenerator_.discard(std::exchange(shown_, latest_));
    playback.attach(scene()->trace().spans());
    if (selected_pin() >= 0) follow_pin();
    if (selected_.count() > 1 && shown_->report().finished && shown_->preset == document.preset())
        drop_missing_subjects();
}

/// After a paste has been undone, say. Only the newest are looked at, since a selection may hold many thousands.
void Workspace::drop_missing_subjects() {
    std::vector<Subject> kept = selected_.all();
    while (!kept.empty() && describe(kept.back()).title.empty()) kept.pop_back();
    if (count_of(kept) < selected_.count()) select_many(std::move(kept));
}

void Workspace::follow_pin() {
    const Pins pins(*this);

    for (const Mark& mark : scene()->trace().marks()) {
        if (mark.layer == generator().pins.layer && mark.bounds().contains(pins.area_of(selected_pin())))
            selection = mark.subject;
    }
    selected_.set(selection);
}

int Workspace::selected_pin() const {
    // An undo or the table may take the row away at any time.
    const bool exists =
        selected_pin_ >= 0 && selected_pin_ < count_of(document.preset().params[generator().pins.param].rows);
    return exists ? selected_pin_ : -1;
}

void Workspace::select_pin(int row) {
    selected_pin_ = row;
    if (row >= 0) selected_.set(selection);
}

void Workspace::note_selection() {
    selection = selected_.empty() ? Subject{} : selected_.all().back();
    ++selection_count_;
    selected_pin_ = selected_.only() && Pins(*this).offered() ? Pins(*this).row_of(selection) : -1;
}

void Workspace::select_many(std::vector<Subject> subjects) {
    selected_.set_all(std::move(subjects));
    note_selection();
}

void Workspace::add_to_selection(const std::vector<Subject>& subjects) {
    selected_.add(subjects);
    note_selection();
}

void Workspace::toggle_selected(Subject subject) {
    selected_.toggle(subject);
    note_selection();
}

void Workspace::turn_to(int page) {
    if (std::exchange(wanted_page_, page) == page || !shown_) return;
    select({});
    if (placing) placing->from_room = -1;
    playback.attach(scene()->trace().spans());
}

void Workspace::update(double seconds) {
    if (selected_pin() < 0 || !Pins(*this).is_in_view(selected_pin_)) selected_pin_ = -1;
    if (requested_ != document.preset()) {
        requested_ = document.preset();
        regenerator_.request(*requested_);
    }
    std::shared_ptr<GenerationResult> outcome = regenerator_.take();
    if (outcome && (!replaced_ || outcome->preset == document.preset())) take(std::move(outcome));
    const bool current = latest_ && !busy();
    if (current && wanted_rule_) show_wanted_failure();
    lab.update(document, current && !latest_->report().passed() && !latest_->report().cancelled(), seconds);
    waited_ = busy() ? waited_ + seconds : 0;
    playback.advance(seconds);
    if (reveal_ms_) *reveal_ms_ += static_cast<float>(seconds * 1000);
    if (!shown_ || reveal_ms_ >= static_cast<float>(scene()->trace().reveal().duration_ms)) reveal_ms_.reset();
    if (shown_ && scene()->step() != playback.step()) shown_->scenes[page()].seek(playback.step());
}

LayerSet Workspace::visible_layers() const {
    const bool stopped_early = shown_ && !shown_->report().finished;
    return playback.finished() && !stopped_early ? layers : layers | generator().stages[playback.stage()].explained_by;
}

void Workspace::start_reveal() {
    playback.finish();
    reveal_ms_ = 0;
}

void Workspace::show_wanted_failure() {
    const Problem* wanted = latest_->report().first_error();
    for (const Problem& problem : latest_->report().problems) {
        if (problem.rule != *wanted_rule_) continue;
        wanted = &problem;
        break;
    }
    wanted_rule_.reset();
    playback.finish();
    if (wanted) show(*wanted);
}

void Workspace::show(const Problem& problem) {
    wanted_part = problem.subject;
    if (stale() || problem.step < 0) return;
    turn_to(problem.page);
    // Advice is about the finished level, and not about the step that gave it.
    if (problem.severity != Severity::Advice) playback.go_to(problem.step);
    const std::optional<Condition> requirement = failed_requirement(problem, generator());
    select_many(requirement ? shown_->level->measured_by(requirement->metric, page()) : std::vector{problem.subject});
    wants_reveal = true;
}

void Workspace::go_to_step_of(Subject subject) {
    if (!shown_) return;
    const std::int32_t step = scene()->trace().step_of(subject, playback.step());
    if (step >= 0) playback.go_to(step);
}

}  // namespace stagesmith::editor
