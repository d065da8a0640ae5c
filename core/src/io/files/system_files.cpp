#include "io/files/system_files.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace stagesmith::io::system {

#ifdef _WIN32

namespace {

/// Virus scanners, indexers and engines that watch a folder hold each new file for a moment, which stops a rename.
constexpr int most_rename_attempts = 20;
constexpr DWORD milliseconds_between_attempts = 50;

/// In our own words, since Windows gives its messages in a legacy code page.
class RenameErrors final : public std::error_category {
public:
    const char* name() const noexcept override { return "rename"; }
    std::string message(int code) const override {
        if (code == ERROR_SHARING_VIOLATION) return "another program has it open";
        if (code == ERROR_ACCESS_DENIED) return "another program has it open, or you may not change it";
        if (code == ERROR_INVALID_NAME) return "Windows does not allow this name";
        return "Windows error " + std::to_string(code);
    }
};

/// A handle for questions alone, which is in no other program's way.
class Probe {
public:
    explicit Probe(const Path& path)
        : handle(CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                             OPEN_EXISTING, 0, nullptr)) {}
    ~Probe() {
        if (*this) CloseHandle(handle);
    }
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;

    explicit operator bool() const { return handle != INVALID_HANDLE_VALUE; }

    const HANDLE handle;
};

SRWLOCK delays = SRWLOCK_INIT;

/// Windows calls it on a thread of its own, and passes the event on once it returns.
BOOL WINAPI wait_for_delays(DWORD /*event*/) {
    AcquireSRWLockExclusive(&delays);
    ReleaseSRWLockExclusive(&delays);
    return FALSE;
}

}  // namespace

File open(const Path& path, bool to_write) {
    return File(_wfopen(path.c_str(), to_write ? L"wb" : L"rb"));
}

bool reach_the_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

bool is_device(const Path& path) {
    // Windows takes "nul.json" for a device too, and a save there would vanish without a word.
    if (path.has_extension()) return false;
    const Probe file(path);
    return file && GetFileType(file.handle) != FILE_TYPE_DISK;
}

Path real_path(const Path& path, std::error_code& /*error*/) {
    // MinGW's std::filesystem does not see links.
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return path;
    const Probe file(path);
    std::wstring real(UNICODE_STRING_MAX_CHARS, L'\0');
    real.resize(GetFinalPathNameByHandleW(file.handle, real.data(), static_cast<DWORD>(real.size()), 0));
    return real.empty() ? path : Path(real);
}

std::error_code rename_over(const Path& from, const Path& to) {
    static const RenameErrors errors;
    for (int attempt = 1;; ++attempt) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
        const DWORD code = GetLastError();
        const bool may_pass = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED;
        if (!may_pass || attempt == most_rename_attempts) return {static_cast<int>(code), errors};
        Sleep(milliseconds_between_attempts);
    }
}

InterruptDelay::InterruptDelay() {
    AcquireSRWLockShared(&delays);
    SetConsoleCtrlHandler(wait_for_delays, TRUE);
}

InterruptDelay::~InterruptDelay() {
    ReleaseSRWLockShared(&delays);
    SetConsoleCtrlHandler(wait_for_delays, FALSE);
}

#else

File open(const Path& path, bool to_write) {
    return File(std::fopen(path.c_str(), to_write ? "wb" : "rb"));
}

bool reach_the_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

bool is_device(const Path& path) {
    std::error_code ignored;
    return std::filesystem::is_other(path, ignored);
}

Path real_path(const Path& path, std::error_code& error) {
    return std::filesystem::canonical(path, error);
}

std::error_code rename_over(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

InterruptDelay::InterruptDelay() {
    sigset_t interrupts;
    sigemptyset(&interrupts);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaddset(&interrupts, number);
    pthread_sigmask(SIG_BLOCK, &interrupts, &blocked_before_);
}

InterruptDelay::~InterruptDelay() {
    pthread_sigmask(SIG_SETMASK, &blocked_before_, nullptr);
}

#endif

}  // namespace stagesmith::io::system
