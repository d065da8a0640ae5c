#include "model/rooms/library_checker.hpp"

namespace stagesmith::editor {

bool LibraryChecker::update(const Preset& preset, int first, std::chrono::milliseconds budget) {
    const bool changed = preset.rooms.library != rooms_ || preset.params != params_;
    if (!changed && judged_is_current_) return true;
    const auto deadline = std::chrono::steady_clock::now() + budget;
    const auto params = from_values<run::Params>(preset.generator->params, preset.params);
    ++revision_;
    if (changed) {
        rooms_ = preset.rooms.library;
        params_ = preset.params;
        judged_is_current_ = false;
        entries_.resize(rooms_->size());
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (params.movement() != movement_ || entries_[i].room != (*rooms_)[i])
                entries_[i] = {(*rooms_)[i], std::nullopt};
        }
        movement_ = params.movement();
    }
    for (int i = 0; i < count_of(entries_); ++i) {
        Entry& entry = entries_[(std::max(0, first) + i) % entries_.size()];
        if (entry.check) continue;
        if (i > 0 && std::chrono::steady_clock::now() > deadline) return false;
        entry.check = run::check_room(entry.room, movement_);
    }
    std::vector<run::RoomCheck> checks;
    checks.reserve(entries_.size());
    for (const Entry& entry : entries_) checks.push_back(*entry.check);
    judged_ = run::judge_library(params, rooms_, std::move(checks));
    judged_is_current_ = true;
    return true;
}

const run::RoomCheck* LibraryChecker::check_of(int room) const {
    if (room < 0 || room >= count_of(entries_) || !entries_[room].check) return nullptr;
    // The library's verdict adds the faults of a room's tags.
    return judged_is_current_ ? &judged_.checks[room] : &*entries_[room].check;
}

}  // namespace stagesmith::editor
