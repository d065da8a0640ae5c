#include "model/lab/lab_model.hpp"

namespace stagesmith::editor {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds between_updates{100};
constexpr std::chrono::seconds advice_budget{20};

bool holds(const lab::Batch& batch, Seed seed) {
    return seed - batch.first < static_cast<Seed>(batch.count);
}

}  // namespace

LabModel::LabModel(const Wake& wake)
    : checking(wake, [this](const Error& cause) { error = cause; }),
      advising(wake, [this](const Error& cause) { error = cause; }),
      comparing(wake, [this](const Error& cause) { error = cause; }),
      tuning(wake, [this](const Error& cause) { error = cause; }),
      influence(wake, [this](const Error& cause) { error = cause; }),
      favourites_(wake, [this](const Error& cause) { error = cause; }) {}

LabModel::~LabModel() {
    reset();
}

void LabModel::reset() {
    for (Tasks* tasks : {&checking, &advising, &comparing, &favourites_}) tasks->cancel_all();
    tuning.reset();
    influence.reset();
    compared_with.reset();
    compare_requested_.reset();
    inbox_.reset();
    batch_results_.reset();
    first_seed.reset();
    compared.reset();
    advised_.reset();
    advice_.reset();
    watched_.reset();
    changed_favourites.clear();
    ++revision_;
}

bool LabModel::busy() const {
    return !checking.idle() || !advising.idle() || !comparing.idle() || !favourites_.idle() || tuning.busy() ||
           influence.busy();
}

void LabModel::run_check(const Preset& preset, lab::Batch batch, Inbox& inbox, Progress& progress) {
    batch = watched(std::move(batch), progress, 1);
    batch.cancelled = [&] { return progress.cancelled || inbox.stop; };
    lab::Summariser summariser(preset);
    std::vector<BatchResults::Row> rows;
    std::vector<std::int64_t> metrics;
    const auto post = [&](lab::Summary summary) {
        const std::scoped_lock lock(inbox.mutex);
        inbox.summary = std::move(summary);
        inbox.rows.insert(inbox.rows.end(), rows.begin(), rows.end());
        inbox.metrics.insert(inbox.metrics.end(), metrics.begin(), metrics.end());
        rows.clear();
        metrics.clear();
    };
    Clock::time_point next_post = Clock::now();
    lab::run_batch(preset, batch, [&](const lab::Sample& sample) {
        summariser.add(sample);
        BatchResults::Row& row = rows.emplace_back(BatchResults::Row{0, sample.report.finished});
        const std::vector<lab::RuleCount>& failures = summariser.so_far().failures;
        for (const Problem& problem : sample.report.problems) {
            for (std::size_t i = 0; i < failures.size(); ++i)
                row.broken |= failures[i].example.rule == problem.rule ? BatchResults::Row::bit_of(i) : 0;
        }
        metrics.insert(metrics.end(), sample.report.metrics.begin(), sample.report.metrics.end());
        metrics.resize(rows.size() * preset.generator->metrics.size());
        if (Clock::now() < next_post) return true;
        post(summariser.so_far());
        next_post = Clock::now() + between_updates;
        return true;
    });
    post(summariser.finish());
}

void LabModel::start_check(const Preset& preset) {
    checking.cancel_all();
    const lab::Batch batch = batch_for(preset);
    first_seed = batch.first;
    batch_results_ = BatchResults{preset, batch, lab::Summariser(preset).so_far(), {}, {}};
    ++revision_;
    inbox_ = std::make_shared<Inbox>();
    checking.start("Checking", [this, preset, batch, inbox = inbox_](Progress& progress) -> Tasks::Ending {
        run_check(preset, batch, *inbox, progress);
        return [this, preset, batch, inbox] {
            take_inbox();
            if (batch_results_->summary.failed > 0 && !inbox->stop) start_advice(preset, batch);
        };
    });
}

void LabModel::cancel_check() {
    if (inbox_) inbox_->stop = true;
}

void LabModel::take_inbox() {
    if (!inbox_) return;
    const std::scoped_lock lock(inbox_->mutex);
    if (!inbox_->summary) return;
    batch_results_->summary = *std::exchange(inbox_->summary, std::nullopt);
    batch_results_->rows.insert(batch_results_->rows.end(), inbox_->rows.begin(), inbox_->rows.end());
    batch_results_->metrics.insert(batch_results_->metrics.end(), inbox_->metrics.begin(), inbox_->metrics.end());
    inbox_->rows.clear();
    inbox_->metrics.clear();
    ++revision_;
}

void LabModel::start_advice(const Preset& preset, const lab::Batch& batch) {
    advising.cancel_all();
    advised_ = preset;
    advised_batch_ = batch;
    advice_.reset();
    advising.start("Looking for a fix", [this, preset, batch](Progress& progress) -> Tasks::Ending {
        return [this, advice = lab::suggest(preset, watched(batch, progress, 1), advice_budget)] { advice_ = advice; };
    });
}

const lab::Advice* LabModel::advice_for(const Preset& preset) const {
    return advice_ && same_levels(*advised_, preset) ? &*advice_ : nullptr;
}

void LabModel::apply(const lab::Suggestion& suggestion, Document& document) {
    Preset changed = document.preset();
    changed.params = suggestion.params;
    document.edit("Apply the suggestion", std::move(changed));
}

const Preset& LabModel::base_for(const Document& document) const {
    if (compared_with) return *compared_with;
    return document.before_upgrade() ? *document.before_upgrade() : document.saved();
}

void LabModel::keep_compared(const Document& document) {
    const Preset& before = base_for(document);
    const Preset& after = document.preset();
    const bool is_requested = compare_requested_ && same_levels(compare_requested_->first, before) &&
                              same_levels(compare_requested_->second, after);
    if (is_requested || document.in_gesture()) return;
    compare_requested_ = {before, after};
    comparing.cancel_all();
    comparing.start("Comparing", [this, before, after, batch = batch_for(after)](Progress& progress) -> Tasks::Ending {
        Result<lab::Comparison> result = lab::compare(before, after, watched(batch, progress, 2));
        if (!result) {
            return [this, cause = result.error()] {
                error = cause;
                compared_with.reset();
            };
        }
        return [this, done = Compared{before, after, std::move(*result)}] { compared = done; };
    });
}

bool LabModel::is_favourite(const Preset& preset, Seed seed) {
    return std::any_of(preset.favourites.begin(), preset.favourites.end(),
                       [seed](const Favourite& favourite) { return favourite.seed == seed; });
}

void LabModel::toggle_favourite(Document& document, Seed seed, const std::string& hash) {
    Preset changed = document.preset();
    const bool removed =
        std::erase_if(changed.favourites, [seed](const Favourite& favourite) { return favourite.seed == seed; }) > 0;
    if (!removed) changed.favourites.push_back({seed, hash, {}});
    document.edit(text("{} seed {}", removed ? "Unstar" : "Star", seed), std::move(changed));
}

void LabModel::watch_favourites(const Preset& preset) {
    if (watched_ && same_levels(*watched_, preset) && watched_->favourites == preset.favourites) return;
    watched_ = preset;
    favourites_.cancel_all();
    if (preset.favourites.empty()) {
        changed_favourites.clear();
        return;
    }
    favourites_.start("Checking the favourites", [this, preset](Progress& progress) -> Tasks::Ending {
        return [this, changed = lab::changed_favourites(preset, [&] { return progress.cancelled.load(); })] {
            changed_favourites = changed;
        };
    });
}

void LabModel::update(const Document& document, bool fails, double seconds) {
    const Preset& preset = document.preset();
    take_inbox();
    for (Tasks* tasks : {&checking, &advising, &comparing, &favourites_}) tasks->update(seconds);
    tuning.update(preset, seconds);
    influence.update(preset, seconds);
    if (advised_ && !same_levels(*advised_, preset)) {
        advising.cancel_all();
        advised_.reset();
        advice_.reset();
    }
    if (document.in_gesture()) return;
    watch_favourites(preset);
    if (!fails || (advised_ && holds(advised_batch_, preset.seed))) return;
    // The batch must hold the seed that the designer is looking at, or the fix might not work for it.
    lab::Batch batch = batch_for(preset);
    if (!holds(batch, preset.seed)) batch.first = preset.seed;
    start_advice(preset, batch);
}

}  // namespace stagesmith::editor
