#pragma once

#include <stagesmith/generator.hpp>

namespace stagesmith::editor {

struct PlayMessage {
    enum class Tone : std::uint8_t { Plain, Good, Warning, Bad };

    std::string words{};
    Tone tone = Tone::Plain;
};

/// How a go at a level stands.
struct PlayStatus {
    PlayMessage message{};
    std::vector<Description::Fact> facts{};
    bool finished = false;
    Point position{};  ///< The player's, in thousandths of the level's units. On a grid it is a cell's corner.
};

/// Such as "12.3 s".
std::string seconds_text(std::int64_t milliseconds);

}  // namespace stagesmith::editor
