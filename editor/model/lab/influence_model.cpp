#include "model/lab/influence_model.hpp"

namespace stagesmith::editor {
namespace {

/// A task goes on to further parameters for this long, and then hands in what it has.
constexpr std::chrono::milliseconds influence_task_time{100};

}  // namespace

void InfluenceModel::reset() {
    tasks_.cancel_all();
    preset_.reset();
    meter_.reset();
    entries_.clear();
}

void InfluenceModel::update(const Preset& preset, double seconds) {
    if (!preset_ || !same_levels(*preset_, preset)) {
        tasks_.cancel_all();
        preset_ = preset;
        meter_.reset();
        is_stopped_ = false;
        for (auto& [param, entry] : entries_) entry.is_current = entry.has_current_curve = false;
    }
    tasks_.update(seconds);
}

void InfluenceModel::end_frame() {
    if (std::exchange(is_wanted_, false)) return;
    tasks_.cancel_all();
    is_stopped_ = false;
}

void InfluenceModel::cancel() {
    tasks_.cancel_all();
    is_stopped_ = true;
}

const InfluenceModel::Entry* InfluenceModel::entry_for(int param) const {
    const auto found = entries_.find(param);
    return found == entries_.end() ? nullptr : &found->second;
}

float InfluenceModel::measure(std::span<const int> params, bool with_curves) {
    is_wanted_ = true;
    std::vector<int> steps;
    std::vector<int> curves;
    for (const int param : params) {
        const Entry* entry = entry_for(param);
        if (!entry || !entry->is_current) steps.push_back(param);
        if (with_curves && (!entry || !entry->has_current_curve)) curves.push_back(param);
    }
    const std::size_t left = steps.size() + curves.size();
    if (left == 0) return 1;
    if (preset_ && !is_stopped_ && !tasks_.current()) start(steps.empty() ? curves : steps, steps.empty());
    return 1 - static_cast<float>(left) / static_cast<float>(params.size() * (with_curves ? 2 : 1));
}

void InfluenceModel::start(std::vector<int> params, bool curves) {
    is_stopped_ = true;  // It stays so if the work runs out of memory.
    tasks_.start("Measuring",
                 [this, preset = *preset_, meter = meter_, params = std::move(params),
                  curves](Progress& progress) mutable -> Tasks::Ending {
                     const auto end = std::chrono::steady_clock::now() + influence_task_time;
                     const lab::Batch batch = watched({0, lab::default_influence_seeds}, progress);
                     if (!meter) meter = std::make_shared<lab::InfluenceMeter>(preset, batch);
                     std::map<int, Entry> found;
                     for (const int param : params) {
                         if (curves) found[param].curve = meter->curve(param, batch.cancelled);
                         if (!curves) found[param].step = meter->step(param, batch.cancelled);
                         if (batch.is_cancelled() || std::chrono::steady_clock::now() > end) break;
                     }
                     return [this, meter, curves, found = std::move(found)] {
                         is_stopped_ = false;
                         meter_ = meter;
                         for (const auto& [param, measured] : found) {
                             Entry& entry = entries_[param];
                             entry = {curves ? entry.step : measured.step, curves ? measured.curve : entry.curve, true,
                                      curves};
                         }
                     };
                 });
}

}  // namespace stagesmith::editor
