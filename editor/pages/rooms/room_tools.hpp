#pragma once

#include <stagesmith/params/room_library.hpp>

#include <array>
#include <optional>

namespace stagesmith::editor {

/// What the left button does in a room. A tool with no kind and no marker moves things.
struct RoomTool {
    const char* name;
    const char* label;
    const char* key;
    const char* help;
    std::optional<PlatformKind> kind{};
    std::optional<MarkerType> marker{};
    bool travels = false;

    bool adds() const { return kind || marker; }
};

inline constexpr std::array room_tools{
    RoomTool{"select", "Select", "V",
             "Drag a thing to move it, or a platform's edge to resize it. Shift+click or Shift+drag selects several."},
    RoomTool{"solid", "Solid", "1", "Drag to draw one.", PlatformKind::Solid},
    RoomTool{"one_way", "One way", "2", "Drag to draw one.", PlatformKind::OneWay},
    RoomTool{"ladder", "Ladder", "3", "Drag to draw one.", PlatformKind::Ladder},
    RoomTool{"hazard", "Hazard", "4", "Drag to draw one.", PlatformKind::Hazard},
    RoomTool{"slope", "Slope", "5", "Drag along its floor, from one end to the other.", PlatformKind::SlopeUp},
    RoomTool{"spring", "Spring", "6", "Drag to draw one. Its round handle sets how high it throws.",
             PlatformKind::Spring},
    RoomTool{"moving", "Moving", "7", "Drag to draw a moving platform. Its round handle sets where it goes.",
             PlatformKind::OneWay, std::nullopt, true},
    RoomTool{"enemy", "Enemy", "8", "Click to place one.", std::nullopt, MarkerType::Enemy},
    RoomTool{"pickup", "Pickup", "9", "Click to place one.", std::nullopt, MarkerType::Pickup},
};

}  // namespace stagesmith::editor
