#include "model/workspace.hpp"

namespace stagesmith::editor {

Workspace::Workspace(Document opened, Wake wake)
    : document(std::move(opened)), lab(wake), layers(generator().default_layers()), regenerator_(std::move(wake)) {}

void Workspace::replace(Document opened) {
    if (opened.preset().generator != &generator()) layers = opened.preset().generator->default_layers();
    document = std::move(opened);
    lab.reset();
    wanted_rule_.reset();
    playback = {};
    selection = {};
    latest_.reset();
    shown_.reset();
    requested_.reset();
    wants_fit = true;
    replaced_ = true;
}

void Workspace::update(double seconds) {
    if (requested_ != document.preset()) {
        requested_ = document.preset();
        regenerator_.request(*requested_);
    }
    std::shared_ptr<Outcome> outcome = regenerator_.take();
    if (outcome && (!replaced_ || outcome->preset == document.preset())) {
        replaced_ = false;
        waited_ = 0;
        latest_ = std::move(outcome);
        if (latest_->has_picture() && !latest_->report().cancelled()) {
            shown_ = latest_;
            playback.attach(shown_->scene.trace().spans());
        }
    }
    const bool current = latest_ && !busy();
    if (current && wanted_rule_) show_wanted_failure();
    lab.update(document, current && !latest_->report().passed() && !latest_->report().cancelled(), seconds);
    waited_ = busy() ? waited_ + seconds : 0;
    playback.advance(seconds);
    if (reveal_ms_) *reveal_ms_ += static_cast<float>(seconds * 1000);
    if (!shown_ || reveal_ms_ >= static_cast<float>(shown_->scene.trace().reveal().duration_ms)) reveal_ms_.reset();
    if (shown_ && shown_->scene.step() != playback.step()) shown_->scene.seek(playback.step());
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
    if (stale() || problem.step < 0) return;
    playback.go_to(problem.step);
    selection = problem.subject;
    wants_reveal = true;
}

void Workspace::go_to_step_of(Subject subject) {
    if (!shown_) return;
    const std::int32_t step = shown_->scene.trace().step_of(subject, playback.step());
    if (step >= 0) playback.go_to(step);
}

}  // namespace stagesmith::editor
