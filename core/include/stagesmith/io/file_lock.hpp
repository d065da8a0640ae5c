#pragma once

#include <stagesmith/io/files.hpp>

#include <chrono>
#include <memory>

namespace stagesmith::io {

/// A claim on a file that one holder has at a time. The system drops it when the process ends, however that happens.
class FileLock {
public:
    /// Makes the file if need be, and never waits.
    explicit FileLock(Path path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool held() const { return descriptor_ >= 0; }

    /// Why it is not held, unless that is only because another holder has it.
    std::error_code failure() const { return failure_; }

    /// Has the file removed when the claim ends.
    void remove_on_release() { removes_ = true; }

private:
    Path path_;
    int descriptor_ = -1;
    std::error_code failure_;
    bool removes_ = false;
};

/// For reading a file, changing it and saving it: while the lock lives, no other Stagesmith does the same. A save
/// replaces the file, so the lock is on a hidden one beside it. Null for a device, which needs none.
Result<std::shared_ptr<FileLock>> lock_for_update(const Path& path, std::chrono::milliseconds longest_wait);

}  // namespace stagesmith::io
