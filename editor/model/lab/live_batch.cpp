#include "model/lab/live_batch.hpp"

#include <stagesmith/lab/tunable.hpp>

namespace stagesmith::editor {
namespace {

constexpr std::chrono::milliseconds first_piece_time{30};
constexpr std::chrono::milliseconds later_piece_time{200};
/// A first piece may finish although the preset has changed again, or a drag would show nothing. Not one this slow.
constexpr double longest_stale_piece = 0.5;

}  // namespace

std::int32_t MetricSamples::meeting(std::span<const Condition> conditions) const {
    return static_cast<std::int32_t>(std::ranges::count_if(passing, [&](const std::vector<std::int64_t>& metrics) {
        return std::ranges::all_of(conditions, [&](const Condition& condition) { return condition.holds(metrics); });
    }));
}

void LiveBatch::reset() {
    tasks_.cancel_all();
    requested_.reset();
    samples_.reset();
}

void LiveBatch::follow(const Preset& preset, const lab::Batch& batch) {
    Preset wanted = lab::first_attempts_of(preset);
    const Tasks::Task* running = tasks_.current();
    if (requested_ && same_levels(*requested_, wanted) && batch.first == batch_.first && batch.count == batch_.count) {
        if (!running && !has_failed_ && samples_->seeds < batch_.count) start_piece(false);
        return;
    }
    if (running && is_on_first_piece_ && running->seconds < longest_stale_piece) return;
    tasks_.cancel_all();
    requested_ = std::move(wanted);
    batch_ = batch;
    start_piece(true);
}

void LiveBatch::start_piece(bool is_first) {
    is_on_first_piece_ = is_first;
    has_failed_ = true;
    const std::int32_t done = is_first ? 0 : samples_->seeds;
    const lab::Batch rest{batch_.first + static_cast<Seed>(done), batch_.count - done};
    tasks_.start("The charts", [this, preset = *requested_, rest, is_first](Progress& progress) -> Tasks::Ending {
        const auto end = std::chrono::steady_clock::now() + (is_first ? first_piece_time : later_piece_time);
        std::vector<lab::Sample> piece;
        lab::run_batch(preset, watched(rest, progress), [&](const lab::Sample& sample) {
            piece.push_back({sample.seed, sample.report, {}});
            return std::chrono::steady_clock::now() < end;
        });
        return [this, preset, is_first, first_seed = rest.first, piece = std::move(piece)] {
            has_failed_ = false;
            if (is_first)
                samples_ = {preset, 0, std::vector<lab::Spread>(preset.generator->metrics.size()), {}, first_seed};
            add(piece);
        };
    });
}

void LiveBatch::add(const std::vector<lab::Sample>& piece) {
    samples_->seeds += count_of(piece);
    for (const lab::Sample& sample : piece) {
        const Report& report = sample.report;
        if (report.passed()) samples_->passing.push_back(report.metrics);
        for (std::size_t metric = 0; metric < report.metrics.size(); ++metric) {
            lab::Spread::Count& count = samples_->spreads[metric].counts[report.metrics[metric]];
            ++count.all;
            count.failed += report.passed() ? 0 : 1;
        }
    }
}

}  // namespace stagesmith::editor
