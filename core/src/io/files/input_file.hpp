#pragma once

#include <stagesmith/io/files.hpp>

#include <functional>

// The way in for every file that a user gives us. One that is past its limits is refused before it is in memory.
namespace stagesmith::io {

/// A parsed file takes memory for each value, and more for each list, object and XML element. Commas and opening
/// brackets bound their numbers, and can be counted without parsing.
struct InputLimits {
    const char* noun;
    std::uintmax_t bytes;
    std::uintmax_t commas = bytes;
    std::uintmax_t brackets = bytes;
};

/// The largest library, which a preset may carry, has 210 MB, 10 million commas and 2 million brackets.
inline constexpr InputLimits own_json_limits{"a preset or a room library", 256U << 20, 16'000'000, 3'000'000};

/// For input that is in memory already.
Status check_limits(std::string_view bytes, const InputLimits& limits);

/// Errors name the file.
Result<std::string> read_input(const Path& path, const InputLimits& limits);

/// Passes the file on piece by piece, from the byte `start`, until `take` answers false. False when it cannot be read.
bool read_pieces(const Path& path, std::uintmax_t start, const std::function<bool(std::string_view)>& take);

/// Up to `count` bytes from the byte `start`; fewer when the file ends or cannot be read.
std::string read_part(const Path& path, std::uintmax_t start, std::size_t count);

/// A path that was written on Windows must work elsewhere.
Path portable_path(std::string_view name);

}  // namespace stagesmith::io
