#pragma once

#include <stagesmith/io/tileset_file.hpp>
#include <stagesmith/view/scene.hpp>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace stagesmith::editor {

/// Called from a worker thread when there is something new to draw.
using Wake = std::function<void()>;

/// One preset's result. Once it is handed over, the worker never touches it again.
struct GenerationResult {
    Preset preset;
    std::unique_ptr<const Level> level;
    std::vector<view::Scene> scenes;  ///< One for each page; never none.
    view::Tilesets tilesets;
    std::vector<double> milliseconds;  ///< For each stage, with tracing on, and then for the rules.
    std::shared_ptr<const view::Sprites> sprites{};
    std::vector<io::Path> linked_images{};  ///< The pictures of its Tiled tilesets.

    const Report& report() const { return level->report(); }
    bool has_picture() const { return !scenes.front().trace().bounds().empty(); }
};

/// Makes a level with its trace, and times its stages. A tileset or a sprite that cannot be had becomes a warning.
std::shared_ptr<GenerationResult> generate_for_display(const Preset& preset, Context& context, io::TilesetCache& cache);

/// Generates on a thread of its own, always for the newest preset that was asked for.
class Regenerator {
public:
    explicit Regenerator(Wake wake);
    ~Regenerator();

    /// A short job that is under way finishes first, or a long drag would show nothing. A long one is dropped.
    void request(Preset preset);

    /// Stops the work in hand. Its outcome has a "cancelled" error.
    void cancel() { cancelled_ = true; }

    /// The newest outcome, once; otherwise null.
    std::shared_ptr<GenerationResult> take();

    /// Frees an outcome on the worker, because a large one takes longer than a frame.
    void discard(std::shared_ptr<GenerationResult> outcome);

    /// Whether a job has run out of memory since the last call. Such a job has no outcome.
    bool take_out_of_memory() { return out_of_memory_.exchange(false); }

    bool busy() const;

    /// The stage that the work in hand has reached.
    int stage() const { return stage_; }

private:
    void work();

    Wake wake_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Preset> waiting_;
    std::shared_ptr<GenerationResult> ready_;
    std::vector<std::shared_ptr<GenerationResult>> discarded_;
    bool working_ = false;
    bool closing_ = false;
    std::atomic<bool> superseded_ = false;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> out_of_memory_ = false;
    std::atomic<int> stage_ = 0;
    std::thread thread_;  ///< Last, so that it starts after all that it uses.
};

}  // namespace stagesmith::editor
