#pragma once

#include <stagesmith/run.hpp>

#include <chrono>

namespace stagesmith::editor {

/// Keeps a library's verdicts up to date while it is edited. It checks only what has changed, a slice each frame.
class LibraryChecker {
public:
    /// Checks the room at `first`, and then others until `budget` is spent. Returns whether all are up to date.
    bool update(const Preset& preset, int first, std::chrono::milliseconds budget);

    /// Null while the room has not been checked as it now stands.
    const run::RoomCheck* check_of(int room) const;

    /// The whole library's verdict, from the last time that every room was up to date.
    const run::CheckedLibrary& library() const { return judged_; }

    const run::Movement& movement() const { return movement_; }

    /// Goes up whenever a verdict may have changed.
    int revision() const { return revision_; }

private:
    struct Entry {
        Prototype room;
        std::optional<run::RoomCheck> check;
    };

    std::shared_ptr<const RoomLibrary> rooms_;
    Values params_;
    run::Movement movement_;
    std::vector<Entry> entries_;
    run::CheckedLibrary judged_;
    bool judged_is_current_ = false;
    int revision_ = 0;
};

}  // namespace stagesmith::editor
