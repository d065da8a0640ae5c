#include "model/lab/tuning_model.hpp"

#include <stagesmith/lab/tunable.hpp>

namespace stagesmith::editor {

TuningModel::TuningModel(const Wake& wake, const std::function<void(const Error&)>& on_failure)
    : searching(wake, on_failure), after_(wake, on_failure), before_(wake, on_failure) {}

void TuningModel::reset() {
    discard();
    targets_.clear();
    toggled_.clear();
    after_.reset();
    before_.reset();
}

void TuningModel::discard() {
    searching.cancel_all();
    tuned_.reset();
    inbox_.reset();
    result_.reset();
}

void TuningModel::update(const Preset& preset, double seconds) {
    if (tuned_ && !same_levels(*tuned_, preset)) discard();
    searching.update(seconds);
    after_.update(seconds);
    before_.update(seconds);
    if (!inbox_) return;
    const std::scoped_lock lock(inbox_->mutex);
    if (inbox_->better) result_ = std::exchange(inbox_->better, std::nullopt);
}

const Condition* TuningModel::target_for(int metric) const {
    const auto found = std::ranges::find(targets_, metric, &Condition::metric);
    return found == targets_.end() ? nullptr : &*found;
}

void TuningModel::set_target(const Condition& target) {
    const auto found = std::ranges::find(targets_, target.metric, &Condition::metric);
    if (found != targets_.end() && *found == target) return;
    discard();
    (found == targets_.end() ? targets_.emplace_back() : *found) = target;
}

void TuningModel::remove_target(int metric) {
    discard();
    std::erase_if(targets_, [&](const Condition& target) { return target.metric == metric; });
}

void TuningModel::keep_as_requirements(Document& document) {
    Preset changed = document.preset();
    std::erase_if(changed.requirements, [&](const Condition& old) { return target_for(old.metric) != nullptr; });
    changed.requirements.insert(changed.requirements.end(), targets_.begin(), targets_.end());
    if (changed.attempts == 1) changed.attempts = attempts_for_requirements;
    document.edit("Keep the targets as requirements", std::move(changed));
}

void TuningModel::toggle_lock(Specs specs, int param) {
    if (toggled_.erase(param) == 0) toggled_.insert(param);
    if (is_locked(specs, param)) discard();
}

void TuningModel::start(const Preset& preset, lab::Batch batch) {
    discard();
    tuned_ = preset;
    inbox_ = std::make_shared<Inbox>();
    batch.count = std::min(batch.count, most_seeds);
    const Specs specs = preset.generator->params;
    lab::TuneRequest request{targets_, lab::tunable_params(*preset.generator)};
    std::erase_if(request.varied, [&](int param) {
        return is_locked(specs, param > 0 && specs[param - 1].opens_range ? param - 1 : param);
    });
    request.on_better = [inbox = inbox_](const lab::Tuning& tuning) {
        const std::scoped_lock lock(inbox->mutex);
        inbox->better = tuning;
    };
    searching.start("Tuning", [preset, batch, request](Progress& progress) -> Tasks::Ending {
        if (const std::optional<lab::Tuning> last = lab::tune(preset, watched(batch, progress), request))
            request.on_better(*last);
        return [] {};
    });
}

void TuningModel::apply(Document& document) {
    Preset changed = document.preset();
    changed.params = result_->params;
    discard();
    document.edit("Apply the tuning", std::move(changed));
}

void TuningModel::follow(const Document& document, lab::Batch batch) {
    // The seeds that a result is reported on, so that the charts agree with it.
    batch.count = std::min(batch.count, most_seeds);
    batch.first += static_cast<Seed>(batch.count);
    Preset after = lab::first_attempts_of(document.preset());
    const Preset before = has_proposal() ? after : lab::first_attempts_of(document.saved());
    if (has_proposal()) after.params = result_->params;
    has_before_ = before.generator == after.generator && !same_levels(before, after);
    after_.follow(after, batch);
    if (has_before_) before_.follow(before, batch);
}

}  // namespace stagesmith::editor
