#pragma once

#include "model/document/document.hpp"
#include "model/lab/live_batch.hpp"

#include <stagesmith/lab/tune.hpp>

namespace stagesmith::editor {

/// A document's targets and locks, the search for them, and the batches that its charts show.
class TuningModel {
public:
    /// A larger batch would not follow a drag any better.
    static constexpr std::int32_t most_seeds = 10'000;
    static constexpr std::int32_t attempts_for_requirements = 8;

    TuningModel(const Wake& wake, const std::function<void(const Error&)>& on_failure);
    ~TuningModel() { reset(); }

    /// Once a frame. A change to the preset ends the search, and drops its result.
    void update(const Preset& preset, double seconds);
    void reset();
    bool busy() const { return !searching.idle() || after_.busy() || before_.busy(); }

    /// At most one for each metric.
    const std::vector<Condition>& targets() const { return targets_; }
    const Condition* target_for(int metric) const;
    void set_target(const Condition& target);
    void remove_target(int metric);
    /// Moves the targets into the preset, as one undo entry. A preset with one attempt gets more, or a miss would fail.
    void keep_as_requirements(Document& document);

    /// A range is locked as one, by the position of its lower end.
    bool is_locked(Specs specs, int param) const { return specs[param].starts_locked != toggled_.contains(param); }
    void toggle_lock(Specs specs, int param);

    void start(const Preset& preset, lab::Batch batch);
    /// The best result so far, until it is applied or discarded. It may change nothing.
    const lab::Tuning* result() const { return result_ ? &*result_ : nullptr; }
    bool has_proposal() const { return result_ && !result_->set.empty(); }
    /// One undo entry.
    void apply(Document& document);
    void discard();

    /// On each frame that shows the charts.
    void follow(const Document& document, lab::Batch batch);
    /// Of the proposal, or else of the preset. Null at first.
    const MetricSamples* after() const { return after_.samples(); }
    /// Of the preset while there is a proposal, or else as it was saved. Null when that is no different.
    const MetricSamples* before() const { return has_before_ ? before_.samples() : nullptr; }

    Tasks searching;

private:
    struct Inbox {
        std::mutex mutex;
        std::optional<lab::Tuning> better;
    };

    std::vector<Condition> targets_;
    std::set<int> toggled_;        ///< The locks that are not as they started.
    std::optional<Preset> tuned_;  ///< What the search was started on.
    std::shared_ptr<Inbox> inbox_;
    std::optional<lab::Tuning> result_;
    LiveBatch after_;
    LiveBatch before_;
    bool has_before_ = false;
};

}  // namespace stagesmith::editor
