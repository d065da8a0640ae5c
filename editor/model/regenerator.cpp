#include "model/regenerator.hpp"

#include <chrono>
#include <utility>

namespace stagesmith::editor {
namespace {

using Clock = std::chrono::steady_clock;

/// A job that has run this long gives way to a newer request.
constexpr std::chrono::milliseconds patience{120};

}  // namespace

std::shared_ptr<Outcome> make_outcome(const Preset& preset, Context& context) {
    const auto trace = std::make_shared<Trace>();
    std::vector<double> milliseconds(preset.generator->stages.size() + 1);
    int running = 0;
    Clock::time_point since = Clock::now();
    const auto lap = [&](int next) {
        const Clock::time_point now = Clock::now();
        milliseconds[std::exchange(running, next)] +=
            std::chrono::duration<double, std::milli>(now - std::exchange(since, now)).count();
    };
    Context traced{trace.get(), context.cancelled,
                   [&](int stage) {
                       lap(stage);
                       if (context.on_stage) context.on_stage(stage);
                   },
                   std::move(context.buffers)};
    std::unique_ptr<Level> level = generate(preset, traced);
    lap(0);
    context.buffers = std::move(traced.buffers);
    return std::make_shared<Outcome>(Outcome{preset, std::move(level), view::Scene(trace), std::move(milliseconds)});
}

Regenerator::Regenerator(Wake wake) : wake_(std::move(wake)), thread_([this] { work(); }) {}

Regenerator::~Regenerator() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        cancelled_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Regenerator::request(Preset preset) {
    {
        const std::lock_guard lock(mutex_);
        waiting_ = std::move(preset);
        superseded_ = true;
        cancelled_ = false;
    }
    changed_.notify_one();
}

std::shared_ptr<Outcome> Regenerator::take() {
    const std::lock_guard lock(mutex_);
    return std::move(ready_);
}

bool Regenerator::busy() const {
    const std::lock_guard lock(mutex_);
    return working_ || waiting_ || ready_;
}

void Regenerator::work() {
    Context context;
    context.on_stage = [this](int stage) { stage_ = stage; };
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || waiting_; });
        if (closing_) return;
        const Preset preset = *std::exchange(waiting_, std::nullopt);
        superseded_ = false;
        working_ = true;
        lock.unlock();

        bool dropped = false;
        context.cancelled = [&, deadline = Clock::now() + patience] {
            dropped = dropped || (superseded_ && Clock::now() > deadline);
            return dropped || cancelled_;
        };
        std::shared_ptr<Outcome> outcome;
        try {
            outcome = make_outcome(preset, context);
        } catch (const std::bad_alloc&) {
            out_of_memory_ = true;
        }

        lock.lock();
        if (!dropped) ready_.swap(outcome);
        working_ = false;
        lock.unlock();
        outcome.reset();
        wake_();
        lock.lock();
    }
}

}  // namespace stagesmith::editor
