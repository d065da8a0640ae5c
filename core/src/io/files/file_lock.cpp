#include "io/files/system_files.hpp"

#include <stagesmith/base/hash.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/io/file_lock.hpp>

#include <fcntl.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <thread>

namespace stagesmith::io {

#ifdef _WIN32

FileLock::FileLock(Path path) : path_(std::move(path)) {
    if (_wsopen_s(&descriptor_, path_.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE) ==
        0)
        return;
    // Another holder and a folder that may not be written give the same error, which only time can tell apart.
    if (errno != EACCES) failure_ = system::last_error();
}

FileLock::~FileLock() {
    if (!held()) return;
    _close(descriptor_);
    // This fails, as it should, once the next holder has the file.
    if (removes_) _wremove(path_.c_str());
}

#else

FileLock::FileLock(Path path) : path_(std::move(path)) {
    constexpr mode_t anyone = 0666;  // Less the user's mask, as for the files that it guards.
    const int descriptor = open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, anyone);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) failure_ = system::last_error();
    } else {
        // The last holder may have removed the file since it was opened, and a lock on that one keeps nobody out.
        struct stat locked{};
        struct stat named{};
        if (fstat(descriptor, &locked) == 0 && stat(path_.c_str(), &named) == 0 && locked.st_ino == named.st_ino)
            descriptor_ = descriptor;
    }
    if (descriptor >= 0 && !held()) close(descriptor);
}

FileLock::~FileLock() {
    if (!held()) return;
    if (removes_) unlink(path_.c_str());
    close(descriptor_);
}

#endif

Result<std::shared_ptr<FileLock>> lock_for_update(const Path& path, std::chrono::milliseconds longest_wait) {
    if (Status possible = check_can_save(path); !possible) return possible.error();
    if (system::is_device(path)) return std::shared_ptr<FileLock>();
    std::error_code missing;
    Path target = system::real_path(path, missing);
    if (missing) target = path;
    // Some file systems ignore letter case.
    const std::uint64_t name = Hash().add(lower_case(path_text(target.filename()))).value();
    const Path lock_file = target.parent_path() / text(".stagesmith-{}.lock", hash_text(name));

    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    while (true) {
        const auto lock = std::make_shared<FileLock>(lock_file);
        lock->remove_on_release();
        if (lock->held()) return lock;
        if (lock->failure()) return Error{"cannot save it: " + lock->failure().message()}.at(path_text(path));
        if (std::chrono::steady_clock::now() > deadline)
            return Error{"cannot save it: another Stagesmith is changing it; try again when that has finished"}.at(
                path_text(path));
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

}  // namespace stagesmith::io
