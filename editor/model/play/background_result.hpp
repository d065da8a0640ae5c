#pragma once

#include "model/workspace/tasks.hpp"

namespace stagesmith::editor {

/// One value that a task works out, for an owner that may lose interest or go away first.
template <class Value>
class BackgroundResult {
public:
    using Cancelled = std::function<bool()>;

    BackgroundResult() = default;
    ~BackgroundResult() { abandon(); }
    BackgroundResult(const BackgroundResult&) = delete;
    BackgroundResult& operator=(const BackgroundResult&) = delete;

    /// Abandons earlier work. `work` runs on another thread, so it must own all that it reads.
    void start(Tasks& tasks, std::string label, std::function<Value(const Cancelled&)> work) {
        abandon();
        shared_ = std::make_shared<Shared>();
        tasks.start(std::move(label), [shared = shared_, work = std::move(work)](Progress& progress) -> Tasks::Ending {
            // It ends the wait even when the work runs out of memory.
            const std::unique_ptr<Shared, void (*)(Shared*)> ending(shared.get(),
                                                                    [](Shared* its) { its->ended = true; });
            const Cancelled cancelled = [&] { return shared->abandoned || progress.cancelled; };
            Value value = work(cancelled);
            if (!cancelled()) shared->value = std::move(value);
            return [] {};
        });
    }

    void abandon() {
        if (shared_) shared_->abandoned = true;
        shared_.reset();
    }

    /// From start() until take() has seen the work end.
    bool pending() const { return shared_ != nullptr; }

    /// The value, once. Work that is cancelled ends with none.
    std::optional<Value> take() {
        if (!shared_ || !shared_->ended) return std::nullopt;
        return std::move(std::exchange(shared_, nullptr)->value);
    }

private:
    struct Shared {
        std::optional<Value> value;
        std::atomic<bool> ended = false;
        std::atomic<bool> abandoned = false;
    };

    std::shared_ptr<Shared> shared_;
};

}  // namespace stagesmith::editor
