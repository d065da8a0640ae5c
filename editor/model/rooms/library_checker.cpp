#include "model/rooms/library_checker.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {

bool LibraryChecker::update(const Preset& preset, int first, std::chrono::milliseconds budget) {
    const bool changed = preset.rooms.library != rooms_ || preset.params != params_;
    first = std::max(0, first);
    const bool has_first = first >= count_of(entries_) || entries_[first].check;
    if (!changed && judged_is_current_ && has_first) return true;
    const auto deadline = std::chrono::steady_clock::now() + budget;
    const auto params = from_values<run::Params>(preset.generator->params, preset.params);
    ++revision_;
    judged_is_current_ = false;
    if (changed) {
        rooms_ = preset.rooms.library;
        params_ = preset.params;
        entries_.resize(rooms_->size());
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (params.movement() != movement_ || entries_[i].room != (*rooms_)[i])
                entries_[i] = {(*rooms_)[i], std::nullopt};
        }
        movement_ = params.movement();
    }
    std::size_t moves = 0;
    bool has_checked_one = false;
    for (int i = 0; i < count_of(entries_); ++i) {
        Entry& entry = entries_[(first + i) % entries_.size()];
        if (!entry.check) {
            if (std::exchange(has_checked_one, true) && std::chrono::steady_clock::now() > deadline) return false;
            entry.check = run::check_room(entry.room, movement_);
        }
        moves += entry.check->moves.size();
        if (moves <= most_moves_) continue;
        stop_at(i + 1, first);
        return true;
    }
    std::vector<run::RoomCheck> checks;
    checks.reserve(entries_.size());
    for (const Entry& entry : entries_) checks.push_back(*entry.check);
    judged_ = run::judge_library(params, rooms_, std::move(checks));
    judged_is_current_ = true;
    is_too_intricate_ = false;
    return true;
}

/// Keeps the checks of the `checked` rooms from `first` on, and frees the rest.
void LibraryChecker::stop_at(int checked, int first) {
    for (int i = checked; i < count_of(entries_); ++i) entries_[(first + i) % entries_.size()].check.reset();
    judged_ = {rooms_, {}, {}, {run::too_intricate(text("{} of the library's rooms", checked), most_moves_)},
               {},     {}, {}};
    judged_is_current_ = true;
    is_too_intricate_ = true;
}

const run::RoomCheck* LibraryChecker::check_of(int room) const {
    if (room < 0 || room >= count_of(entries_) || !entries_[room].check) return nullptr;
    // The library's verdict adds the faults of a room's tags.
    return judged_is_current_ && !is_too_intricate_ ? &judged_.checks[room] : &*entries_[room].check;
}

}  // namespace stagesmith::editor
