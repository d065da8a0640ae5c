#pragma once

#include "model/document/document.hpp"
#include "model/workspace/tasks.hpp"

#include <stagesmith/lab/compare.hpp>
#include <stagesmith/lab/suggest.hpp>

namespace stagesmith::editor {

/// Whether two presets give the same level and verdict on every seed: they may differ in name, seed and favourites.
bool same_levels(const Preset& a, const Preset& b);

/// Ties a batch to a task's progress and its Cancel. `passes` is how often the work runs the batch.
lab::Batch watched(lab::Batch batch, Progress& progress, int passes = 1);

/// A batch's results, which grow while it runs.
struct BatchResults {
    struct Row {
        std::uint32_t broken = 0;  ///< A bit for each of the summary's failures; the last stands for all beyond it.
        bool finished = false;
    };

    Preset preset;
    lab::Batch batch;
    lab::Summary summary;
    std::vector<Row> rows;              ///< One for each seed, in order.
    std::vector<std::int64_t> metrics;  ///< The rows' metrics, one after another.

    std::span<const std::int64_t> metrics_of(std::size_t row) const {
        return std::span(metrics).subspan(row * summary.metrics.size(), summary.metrics.size());
    }
    std::vector<Seed> seeds_where(std::span<const Condition> conditions, bool passing_only) const;
    std::vector<Seed> seeds_breaking(std::size_t failure) const;
};

/// The seed lab's work for one document. All of it runs in the background, and reaches the UI thread in update().
class LabModel {
public:
    static constexpr std::int32_t most_seeds = 1'000'000;

    explicit LabModel(const Wake& wake);
    ~LabModel();

    /// Once a frame. While the document's own level `fails`, a search for a fix starts by itself.
    void update(const Document& document, bool fails, double seconds);

    /// Forgets everything, for another document.
    void reset();
    bool busy() const { return !checking.idle() || !advising.idle() || !comparing.idle() || !favourites_.idle(); }

    void start_check(const Preset& preset);
    /// What has been found so far is kept.
    void cancel_check();
    const BatchResults* batch_results() const { return batch_results_ ? &*batch_results_ : nullptr; }

    /// Goes up whenever the findings change.
    int revision() const { return revision_; }

    /// Null unless there is advice for the preset as it stands.
    const lab::Advice* advice_for(const Preset& preset) const;
    static void apply(const lab::Suggestion& suggestion, Document& document);

    struct Compared {
        Preset before;
        Preset after;
        lab::Comparison result;
    };
    void start_compare(const Preset& before, const Preset& after);

    static bool is_favourite(const Preset& preset, Seed seed);
    /// Stars the seed with its level's hash, or takes its star away.
    static void toggle_favourite(Document& document, Seed seed, const std::string& hash);

    std::int32_t seed_count = 1000;
    std::optional<Seed> first_seed;  ///< The preset's, until a batch has run or the designer chooses one.
    std::optional<Compared> compared;
    std::vector<Favourite> changed_favourites;
    std::optional<Error> error;

    Tasks checking;
    Tasks advising;
    Tasks comparing;

private:
    /// What the batch's threads have made since the UI thread last looked.
    struct Inbox {
        std::mutex mutex;
        std::optional<lab::Summary> summary;
        std::vector<BatchResults::Row> rows;
        std::vector<std::int64_t> metrics;
        std::atomic<bool> stop = false;
    };

    lab::Batch batch_for(const Preset& preset) const { return {first_seed.value_or(preset.seed), seed_count}; }
    static void run_check(const Preset& preset, lab::Batch batch, Inbox& inbox, Progress& progress);
    void take_inbox();
    void start_advice(const Preset& preset, const lab::Batch& batch);
    void watch_favourites(const Preset& preset);

    Tasks favourites_;
    std::shared_ptr<Inbox> inbox_;
    std::optional<BatchResults> batch_results_;
    int revision_ = 0;
    std::optional<Preset> advised_;  ///< What the advice is for, or is being sought for.
    lab::Batch advised_batch_;
    std::optional<lab::Advice> advice_;
    std::optional<Preset> watched_;
};

}  // namespace stagesmith::editor
