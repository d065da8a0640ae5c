#pragma once

#include <stagesmith/io/files.hpp>

namespace stagesmith::editor {

/// A claim on a file that one holder has at a time. The system drops it when the process ends, however that happens.
class FileLock {
public:
    /// Makes the file if need be, and never waits.
    explicit FileLock(const io::Path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    bool held() const { return descriptor_ >= 0; }

private:
    int descriptor_;
};

}  // namespace stagesmith::editor
