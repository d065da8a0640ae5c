#pragma once

#include <span>
#include <string_view>

namespace stagesmith {

/// A file that was compiled into the program.
struct Asset {
    std::string_view name;  ///< Its path below assets/, such as "presets/dungeon/crypt.json".
    std::string_view bytes;
};

std::span<const Asset> assets();

/// Empty when there is no such asset.
inline std::string_view asset(std::string_view name) {
    for (const Asset& candidate : assets()) {
        if (candidate.name == name) return candidate.bytes;
    }
    return {};
}

}  // namespace stagesmith
