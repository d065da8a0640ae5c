#pragma once

#include "model/workspace/regenerator.hpp"

#include <future>
#include <list>

namespace stagesmith::editor {

/// What a piece of background work and the UI thread share.
struct Progress {
    std::atomic<float> share = 0;  ///< From 0 to 1.
    std::atomic<bool> cancelled = false;
};

/// Work that may take longer than a frame, such as an export. Each piece runs on a thread of its own.
class Tasks {
public:
    /// Runs on the UI thread once the work is done, unless it was cancelled.
    using Ending = std::function<void()>;
    using Work = std::function<Ending(Progress&)>;

    struct Task {
        std::string label;
        Progress progress;
        double seconds = 0;
        std::future<Ending> ending;
        std::thread thread;
    };

    /// `on_failure` hears of work that threw, which in practice means that memory ran out.
    Tasks(Wake wake, std::function<void(const Error&)> on_failure)
        : wake_(std::move(wake)), on_failure_(std::move(on_failure)) {}

    /// Waits for the work to end, so that quitting does not lose an export.
    ~Tasks();

    void start(std::string label, Work work);
    void update(double seconds);
    void cancel_all();

    /// The oldest task that has not been cancelled, or null.
    Task* current();
    bool idle() const { return tasks_.empty(); }

private:
    Wake wake_;
    std::function<void(const Error&)> on_failure_;
    std::list<Task> tasks_;
};

}  // namespace stagesmith::editor
