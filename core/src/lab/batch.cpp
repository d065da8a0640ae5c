#include <stagesmith/lab/batch.hpp>

#include <chrono>
#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace stagesmith::lab {
namespace {

using Clock = std::chrono::steady_clock;

/// A thread takes more seeds at a time until they last this long, so that quick levels do not queue for the lock.
constexpr std::chrono::milliseconds good_chunk_time{2};
constexpr std::int32_t largest_chunk = 256;

class Runner {
public:
    Runner(const Preset& preset, const Batch& batch, const std::function<bool(const Sample&)>& take)
        : recipe_(prepare(preset, batch.cancelled)),
          has_survey_(preset.generator->survey != nullptr),
          batch_(batch),
          take_(take) {}

    void work() {
        try {
            work_until_done();
        } catch (...) {
            stopped_ = true;
            throw;
        }
    }

private:
    void work_until_done() {
        Context context{.cancelled = [this] { return stopped_ || batch_.is_cancelled(); }};
        for (std::int32_t size = 1; !context.cancelled();) {
            const std::int32_t first = next_.fetch_add(size);
            if (first >= batch_.count) return;
            std::vector<Sample> chunk(std::min(size, batch_.count - first));
            const Clock::time_point began = Clock::now();
            Clock::time_point last = began;
            for (std::int32_t i = 0; i < count_of(chunk); ++i) {
                Sample& sample = chunk[i];
                sample.seed = batch_.first + static_cast<Seed>(first + i);
                const std::unique_ptr<Level> level = recipe_(sample.seed, context);
                if (level->report().cancelled()) return;
                if (has_survey_ && level->report().finished) level->tally(sample.tally);
                sample.report = std::move(level->report());
                const Clock::time_point now = Clock::now();
                sample.nanoseconds = std::chrono::nanoseconds(now - last).count();
                last = now;
            }
            if (last - began < good_chunk_time) size = std::min(2 * size, largest_chunk);
            hand_in(first, std::move(chunk));
        }
    }

    /// A chunk waits until all before it are in.
    void hand_in(std::int32_t first, std::vector<Sample> chunk) {
        std::vector<std::vector<Sample>> spent;  // Freed after the lock is let go.
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(first, std::move(chunk));
        while (!waiting_.empty() && waiting_.begin()->first == taken_) {
            spent.push_back(std::move(waiting_.extract(waiting_.begin()).mapped()));
            for (const Sample& sample : spent.back()) {
                if (!stopped_ && !take_(sample)) stopped_ = true;
            }
            taken_ += count_of(spent.back());
        }
        if (batch_.on_progress) batch_.on_progress(taken_);
    }

    Recipe recipe_;
    bool has_survey_;
    const Batch& batch_;
    const std::function<bool(const Sample&)>& take_;
    std::atomic<bool> stopped_ = false;
    // Every thread reads what is above all the time, so what they write keeps to cache lines of its own.
    alignas(64) std::atomic<std::int32_t> next_ = 0;
    std::mutex mutex_;
    std::map<std::int32_t, std::vector<Sample>> waiting_;
    std::int32_t taken_ = 0;
};

}  // namespace

void run_batch(const Preset& preset, const Batch& batch, const std::function<bool(const Sample&)>& take) {
    Runner runner(preset, batch, take);
    const std::int32_t jobs =
        batch.jobs > 0 ? batch.jobs : static_cast<std::int32_t>(std::thread::hardware_concurrency());
    std::vector<std::future<void>> helpers;
    for (std::int32_t job = 1; job < std::min(jobs, batch.count); ++job)
        helpers.push_back(std::async(std::launch::async, [&] { runner.work(); }));
    runner.work();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace stagesmith::lab
