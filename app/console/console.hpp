#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

// Arguments and output in UTF-8, which on Windows is neither what main() is given nor what a console shows.
namespace stagesmith::console {

/// The arguments after the program's name.
std::vector<std::string> arguments(int count, char** words);

/// Makes a write past the user's limit on file sizes fail as on a full disk, where it would end the program.
void survive_file_size_limit();

/// Writes to stdout or stderr, and flushes it. A file or a pipe gets exactly these bytes. Returns whether it worked.
bool write(std::FILE* stream, std::string_view utf8);

/// As write(), for a program with a window, to which Windows gives no console. It uses that of the program which
/// started it, or else a message box.
void show(std::FILE* stream, std::string_view utf8);

}  // namespace stagesmith::console
