#pragma once

#include <stagesmith/trace/trace.hpp>

namespace stagesmith::editor {

/// The timeline's cursor. It remembers a place within a stage, not a step's number, so it stays put when a slider
/// changes how many steps the earlier stages take. Past the last step lies the finished level.
class Playback {
public:
    /// Follows a new trace. `spans` is empty when there is none.
    void attach(std::span<const StageSpan> spans);

    bool finished() const { return finished_; }
    bool playing() const { return playing_; }
    std::int32_t step_count() const { return spans_.empty() ? 0 : spans_.back().end; }

    /// The last step when finished, and -1 without a trace.
    std::int32_t step() const;
    int stage() const { return spans_.empty() ? 0 : spans_[span()].stage; }

    /// A step past the last one finishes. These all pause.
    void go_to(std::int32_t step);
    void go_to_stage_end(int span);
    void move(std::int32_t steps) { go_to((finished_ ? step_count() : step()) + steps); }
    void move_stage(int direction);
    void finish() { go_to(step_count()); }

    /// Playing from the finished level starts again at the first step.
    void toggle_playing();

    /// Each stage plays for a few seconds at most, however many steps it has.
    void advance(double seconds);

private:
    int span() const;
    void place(std::int32_t step);

    std::vector<StageSpan> spans_;
    bool finished_ = true;
    bool playing_ = false;
    int wanted_stage_ = 0;
    std::int32_t offset_ = 0;  ///< Steps into the stage; `at_stage_end` for its last, wherever that is.
    double owed_steps_ = 0;
};

}  // namespace stagesmith::editor
