#pragma once

#include "model/lab/batch_results.hpp"

namespace stagesmith::editor {

/// The metrics of some seeds' first attempts.
struct MetricSamples {
    Preset preset;
    std::int32_t seeds = 0;
    std::vector<lab::Spread> spreads{};
    std::vector<std::vector<std::int64_t>> passing{};  ///< The metrics of each seed that breaks no rule.
    Seed first_seed = 0;

    /// How many seeds pass, and meet all of the conditions.
    std::int32_t meeting(std::span<const Condition> conditions) const;
};

/// A batch that follows a preset through a drag. It runs in short pieces, so a change soon shows on a few seeds, and
/// the rest fill in once the preset holds still.
class LiveBatch {
public:
    LiveBatch(const Wake& wake, std::function<void(const Error&)> on_failure) : tasks_(wake, std::move(on_failure)) {}
    ~LiveBatch() { reset(); }

    /// On each frame that shows it.
    void follow(const Preset& preset, const lab::Batch& batch);
    void update(double seconds) { tasks_.update(seconds); }
    void reset();
    bool busy() const { return !tasks_.idle(); }

    /// Null until the first piece is in. They may be of an earlier preset.
    const MetricSamples* samples() const { return samples_ ? &*samples_ : nullptr; }

private:
    void start_piece(bool is_first);
    void add(const std::vector<lab::Sample>& piece);

    std::optional<Preset> requested_;
    lab::Batch batch_;
    std::optional<MetricSamples> samples_;
    bool is_on_first_piece_ = false;
    bool has_failed_ = false;  ///< The last piece ran out of memory, as the next would.
    Tasks tasks_;
};

}  // namespace stagesmith::editor
