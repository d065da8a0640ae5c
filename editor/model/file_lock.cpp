#include "model/file_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef _WIN32
#include <share.h>
#else
#include <sys/file.h>
#endif

namespace stagesmith::editor {
namespace {

int open_locked(const io::Path& path) {
#ifdef _WIN32
    return _wsopen(path.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
#else
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) return descriptor;
    close(descriptor);
    return -1;
#endif
}

}  // namespace

FileLock::FileLock(const io::Path& path) : descriptor_(open_locked(path)) {}

FileLock::~FileLock() {
    if (held()) close(descriptor_);
}

}  // namespace stagesmith::editor
