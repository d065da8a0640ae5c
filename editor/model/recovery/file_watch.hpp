#pragma once

#include "model/workspace/regenerator.hpp"

#include <set>

namespace stagesmith::editor {

/// Looks at a few files twice a second, on a thread of its own, so that an idle editor need not wake to do it.
/// Polling works on network drives too, where the systems' own notices do not.
class FileWatch {
public:
    explicit FileWatch(Wake wake);
    ~FileWatch();

    void watch(std::set<io::Path> files);

    /// The files that have changed and then held still, so that a half-written one is not read. A newly watched file is
    /// listed once, since it may have changed just before.
    std::set<io::Path> take_changed();

private:
    void work();

    Wake wake_;
    std::mutex mutex_;
    std::condition_variable closed_;
    std::set<io::Path> files_;
    std::set<io::Path> changed_;
    bool closing_ = false;
    std::thread thread_;  ///< Last, so that it starts after all that it uses.
};

}  // namespace stagesmith::editor
