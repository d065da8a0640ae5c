#pragma once

#include <stagesmith/run.hpp>

#include <chrono>

namespace stagesmith::editor {

/// Keeps a library's verdicts up to date while it is edited. It checks only what has changed, a slice each frame.
class LibraryChecker {
public:
    /// Once the rooms have more than `most_moves` between them, the rest stay unchecked, but for the one at `first`.
    explicit LibraryChecker(std::size_t most_moves = run::most_moves_in_a_library) : most_moves_(most_moves) {}

    /// Checks rooms from the one at `first` on, at least one, until `budget` is spent. Returns whether it is done.
    bool update(const Preset& preset, int first, std::chrono::milliseconds budget);

    /// Null while the room has not been checked as it now stands.
    const run::RoomCheck* check_of(int room) const;

    /// The whole library's verdict, from the last time that every room was up to date.
    const run::CheckedLibrary& library() const { return judged_; }

    /// The library is past the limit on moves, so its verdict is that problem alone.
    bool is_too_intricate() const { return is_too_intricate_; }

    const run::Movement& movement() const { return movement_; }

    /// Goes up whenever a verdict may have changed.
    int revision() const { return revision_; }

private:
    struct Entry {
        Prototype room;
        std::optional<run::RoomCheck> check;
    };

    void stop_at(int checked, int first);

    std::size_t most_moves_;
    std::shared_ptr<const RoomLibrary> rooms_;
    Values params_;
    run::Movement movement_;
    std::vector<Entry> entries_;
    run::CheckedLibrary judged_;
    bool judged_is_current_ = false;
    bool is_too_intricate_ = false;
    int revision_ = 0;
};

}  // namespace stagesmith::editor
