#include "model/workspace/tasks.hpp"

namespace stagesmith::editor {

Tasks::~Tasks() {
    for (Task& task : tasks_) task.thread.join();
}

void Tasks::start(std::string label, Work work) {
    Task& task = tasks_.emplace_back();
    task.label = std::move(label);
    std::packaged_task<Ending(Progress&)> packaged(std::move(work));
    task.ending = packaged.get_future();
    task.thread = std::thread([packaged = std::move(packaged), &progress = task.progress, wake = wake_]() mutable {
        packaged(progress);
        wake();
    });
}

void Tasks::update(double seconds) {
    for (auto task = tasks_.begin(); task != tasks_.end();) {
        task->seconds += seconds;
        if (task->ending.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            ++task;
            continue;
        }
        task->thread.join();
        try {
            if (!task->progress.cancelled) task->ending.get()();
        } catch (const std::exception& cause) {
            on_failure_(Error{cause.what()}.at(task->label + " failed"));
        }
        task = tasks_.erase(task);
    }
}

void Tasks::cancel_all() {
    for (Task& task : tasks_) task.progress.cancelled = true;
}

Tasks::Task* Tasks::current() {
    for (Task& task : tasks_) {
        if (!task.progress.cancelled) return &task;
    }
    return nullptr;
}

}  // namespace stagesmith::editor
