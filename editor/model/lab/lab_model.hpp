#pragma once

#include "model/document/document.hpp"
#include "model/lab/influence_model.hpp"
#include "model/lab/tuning_model.hpp"

#include <stagesmith/lab/compare.hpp>
#include <stagesmith/lab/suggest.hpp>

namespace stagesmith::editor {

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
    bool busy() const;
    lab::Batch batch_for(const Preset& preset) const { return {first_seed.value_or(preset.seed), seed_count}; }

    void start_check(const Preset& preset);
    /// What has been found so far is kept.
    void cancel_check();
    const BatchResults* batch_results() const { return batch_results_ ? &*batch_results_ : nullptr; }

    /// Goes up whenever the findings change.
    int revision() const { return revision_; }

    /// Null unless there is advice for the preset as it stands.
    const lab::Advice* advice_for(const Preset& preset) const;
    std::int32_t advised_seeds() const { return advised_batch_.count; }
    static void apply(const lab::Suggestion& suggestion, Document& document);

    struct Compared {
        Preset before;
        Preset after;
        lab::Comparison result;
    };
    /// Compares the document with `compared_with`, unless that is done or under way. It waits for a drag to end.
    void keep_compared(const Document& document);
    /// What the document is compared with: the choice, or else its older version, or else itself as it was saved.
    const Preset& base_for(const Document& document) const;
    void compare_again() { compare_requested_.reset(); }

    static bool is_favourite(const Preset& preset, Seed seed);
    /// Stars the seed with its level's hash, or takes its star away.
    static void toggle_favourite(Document& document, Seed seed, const std::string& hash);

    std::int32_t seed_count = 1000;
    std::optional<Seed> first_seed;  ///< The preset's, until a batch has run or the designer chooses one.
    std::optional<Preset> compared_with;
    std::optional<Compared> compared;
    std::vector<Favourite> changed_favourites;
    std::optional<Error> error;

    Tasks checking;
    Tasks advising;
    Tasks comparing;
    TuningModel tuning;
    InfluenceModel influence;

private:
    /// What the batch's threads have made since the UI thread last looked.
    struct Inbox {
        std::mutex mutex;
        std::optional<lab::Summary> summary;
        std::vector<BatchResults::Row> rows;
        std::vector<std::int64_t> metrics;
        std::atomic<bool> stop = false;
    };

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
    std::optional<std::pair<Preset, Preset>> compare_requested_;
};

}  // namespace stagesmith::editor
