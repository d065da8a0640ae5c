#include "model/workspace/playback.hpp"

namespace stagesmith::editor {
namespace {

constexpr std::int32_t at_stage_end = std::numeric_limits<std::int32_t>::max();
constexpr double slowest_steps_a_second = 5;
constexpr double longest_stage_seconds = 4;

}  // namespace

void Playback::attach(std::span<const StageSpan> spans) {
    spans_.assign(spans.begin(), spans.end());
}

int Playback::span() const {
    // When generation stopped before the wanted stage, the cursor waits at the end.
    int span = 0;
    while (span + 1 < count_of(spans_) && (finished_ || spans_[span].stage < wanted_stage_)) ++span;
    return span;
}

std::int32_t Playback::step() const {
    if (spans_.empty()) return -1;
    const StageSpan& current = spans_[span()];
    if (finished_ || current.stage != wanted_stage_) return current.end - 1;
    return current.first + std::min(offset_, current.end - 1 - current.first);
}

void Playback::place(std::int32_t step) {
    finished_ = step >= step_count();
    step = std::max(0, step);
    for (const StageSpan& span : spans_) {
        if (step < span.first || step >= span.end) continue;
        wanted_stage_ = span.stage;
        offset_ = step == span.end - 1 ? at_stage_end : step - span.first;
    }
}

void Playback::go_to(std::int32_t step) {
    playing_ = false;
    place(step);
}

void Playback::go_to_stage_end(int span) {
    go_to(span >= count_of(spans_) ? step_count() : spans_[std::max(0, span)].end - 1);
}

void Playback::move_stage(int direction) {
    if (spans_.empty()) return;
    const int current = finished_ ? count_of(spans_) : span();
    const bool mid_stage = !finished_ && step() < spans_[current].end - 1;
    go_to_stage_end(direction > 0 && mid_stage ? current : current + direction);
}

void Playback::toggle_playing() {
    playing_ = !playing_ && !spans_.empty();
    owed_steps_ = 0;
    if (playing_ && finished_) place(0);
}

void Playback::advance(double seconds) {
    if (!playing_ || spans_.empty()) return;
    const StageSpan current = spans_[span()];
    owed_steps_ += seconds * std::max(slowest_steps_a_second, (current.end - current.first) / longest_stage_seconds);
    const auto steps = static_cast<std::int32_t>(owed_steps_);
    owed_steps_ -= steps;
    // A fast stage must not carry its speed into the next.
    if (steps > 0) place(std::min(step() + steps, current.end));
    playing_ = !finished_;
}

}  // namespace stagesmith::editor
