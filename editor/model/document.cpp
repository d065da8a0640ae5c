#include "model/document.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

constexpr std::size_t most_undo_entries = 1000;
constexpr std::size_t most_remembered_seeds = 20;

}  // namespace

Document::Document(Preset preset, io::Path path) : preset_(std::move(preset)), saved_(preset_), path_(std::move(path)) {
    remember_seed();
}

void Document::edit(std::string label, Preset changed) {
    if (changed == preset_) return;
    if (!gesture_has_entry_) {
        if (undo_.size() == most_undo_entries) undo_.erase(undo_.begin());
        undo_.push_back({std::move(label), std::move(preset_)});
        gesture_has_entry_ = in_gesture_;
    }
    redo_.clear();
    preset_ = std::move(changed);
    remember_seed();
}

void Document::set_params(int param, Values values) {
    const ParamSpec& spec = preset_.generator->params[param];
    Preset changed = preset_;
    changed.params = std::move(values);
    edit(text("{}: {}", spec.group, spec.label), std::move(changed));
}

void Document::set_seed(Seed seed) {
    Preset changed = preset_;
    changed.seed = seed;
    edit("Seed", std::move(changed));
}

void Document::end_gesture() {
    // A drag that ends where it began has done nothing to undo.
    if (gesture_has_entry_ && undo_.back().preset == preset_) undo_.pop_back();
    in_gesture_ = false;
    gesture_has_entry_ = false;
}

void Document::travel(std::vector<Entry>& from, std::vector<Entry>& to) {
    end_gesture();
    if (from.empty()) return;
    std::swap(preset_, from.back().preset);
    to.push_back(std::move(from.back()));
    from.pop_back();
    remember_seed();
}

Status Document::save_as(const io::Path& path) {
    Status status = io::save_file(path, io::preset_json(preset_));
    if (status) {
        path_ = path;
        saved_ = preset_;
    }
    return status;
}

void Document::remember_seed() {
    std::erase(seeds_, preset_.seed);
    seeds_.insert(seeds_.begin(), preset_.seed);
    seeds_.resize(std::min(seeds_.size(), most_remembered_seeds));
}

}  // namespace stagesmith::editor
