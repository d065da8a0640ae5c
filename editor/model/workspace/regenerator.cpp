#include "model/workspace/regenerator.hpp"

#include "model/document/message_labels.hpp"

#include <stagesmith/io/tiled_terrain.hpp>

#include <chrono>
#include <utility>

namespace stagesmith::editor {
namespace {

using Clock = std::chrono::steady_clock;

/// A job that has run this long gives way to a newer request.
constexpr std::chrono::milliseconds patience{120};

}  // namespace

std::shared_ptr<GenerationResult> generate_for_display(const Preset& preset, Context& context,
                                                       io::TilesetCache& cache) {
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
    io::FoundTilesets found = cache.find_all(preset);
    for (const std::optional<Problem>& problem : {found.problem, found.sprite_problem}) {
        if (problem && !level->report().cancelled()) level->report().problems.push_back(*problem);
    }
    for (Problem& problem : level->report().problems) problem = with_labels(std::move(problem), *preset.generator);
    std::vector<view::Scene> scenes;
    // A cancelled level is never shown, so there is no need to wait for its marks to be indexed.
    const auto shown = level->report().cancelled() ? std::make_shared<Trace>() : trace;
    scenes.reserve(shown->page_count());
    for (int page = 0; page < shown->page_count(); ++page) scenes.emplace_back(shown, page);
    return std::make_shared<GenerationResult>(GenerationResult{
        preset, std::move(level), std::move(scenes), std::move(found.tilesets), std::move(milliseconds),
        std::make_shared<const view::Sprites>(std::move(found.sprites)), std::move(found.linked_images)});
}

Regenerator::Regenerator(Wake wake) : wake_(std::move(wake)), thread_([this] { work(); }) {}

Regenerator::~Regenerator() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
        cancelled_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Regenerator::request(Preset preset) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = std::move(preset);
        superseded_ = true;
        cancelled_ = false;
    }
    changed_.notify_one();
}

std::shared_ptr<GenerationResult> Regenerator::take() {
    const std::scoped_lock lock(mutex_);
    return std::move(ready_);
}

void Regenerator::discard(std::shared_ptr<GenerationResult> outcome) {
    if (!outcome) return;
    {
        const std::scoped_lock lock(mutex_);
        discarded_.push_back(std::move(outcome));
    }
    changed_.notify_one();
}

bool Regenerator::busy() const {
    const std::scoped_lock lock(mutex_);
    return working_ || waiting_ || ready_;
}

void Regenerator::work() {
    Context context;
    context.on_stage = [this](int stage) { stage_ = stage; };
    io::TilesetCache cache(io::read_tiled_terrain);
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || waiting_ || !discarded_.empty(); });
        if (closing_) return;
        if (!discarded_.empty()) {
            std::vector<std::shared_ptr<GenerationResult>> spent = std::exchange(discarded_, {});
            lock.unlock();
            spent.clear();
            lock.lock();
            continue;
        }
        const Preset preset = *std::exchange(waiting_, std::nullopt);
        superseded_ = false;
        working_ = true;
        lock.unlock();

        bool dropped = false;
        context.cancelled = [&, deadline = Clock::now() + patience] {
            dropped = dropped || (superseded_ && Clock::now() > deadline);
            return dropped || cancelled_;
        };
        std::shared_ptr<GenerationResult> outcome;
        try {
            outcome = generate_for_display(preset, context, cache);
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
