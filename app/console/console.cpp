#include "console/console.hpp"

#include <csignal>

#ifdef _WIN32
#include <stagesmith/io/files.hpp>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace stagesmith::console {
namespace {

bool write_bytes(std::FILE* stream, std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
}

}  // namespace

void survive_file_size_limit() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

#ifdef _WIN32

namespace {

HANDLE handle_of(std::FILE* stream) {
    return GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

std::wstring wide_text(std::string_view utf8) {
    return io::path_of(utf8).native();
}

}  // namespace

std::vector<std::string> arguments(int /*count*/, char** /*words*/) {
    int count = 0;
    wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> utf8;
    for (int i = 1; i < count; ++i) utf8.push_back(io::path_text(words[i]));
    LocalFree(words);
    return utf8;
}

bool write(std::FILE* stream, std::string_view utf8) {
    const HANDLE handle = handle_of(stream);
    DWORD unused = 0;
    // Changing the console's code page would do too, but that outlasts a program which is interrupted.
    if (GetConsoleMode(handle, &unused)) {
        const std::wstring wide = wide_text(utf8);
        return WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &unused, nullptr) != 0;
    }
    _setmode(_fileno(stream), _O_BINARY);
    return write_bytes(stream, utf8);
}

void show(std::FILE* stream, std::string_view utf8) {
    const auto leads_somewhere = [&] { return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN; };
    if (!leads_somewhere()) AttachConsole(ATTACH_PARENT_PROCESS);
    if (leads_somewhere() && write(stream, utf8)) return;
    MessageBoxW(nullptr, wide_text(utf8).c_str(), L"Stagesmith", stream == stdout ? MB_ICONINFORMATION : MB_ICONERROR);
}

#else

std::vector<std::string> arguments(int count, char** words) {
    return {words + (count > 0 ? 1 : 0), words + count};
}

bool write(std::FILE* stream, std::string_view utf8) {
    return write_bytes(stream, utf8);
}

void show(std::FILE* stream, std::string_view utf8) {
    write(stream, utf8);
}

#endif

}  // namespace stagesmith::console
