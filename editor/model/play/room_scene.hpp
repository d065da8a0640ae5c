#pragma once

#include <stagesmith/run.hpp>
#include <stagesmith/view/scene.hpp>

namespace stagesmith::editor {

/// A room's picture, which can leave out what a replay or Play draws for itself.
class RoomScene {
public:
    enum class Parts : std::uint8_t { All, WithoutMovingPlatforms, WithoutThoseOrPickups };

    RoomScene(const Prototype& room, const run::RoomCheck& check, const run::Movement& movement);

    const view::Scene& with(Parts parts);
    Rect bounds() const { return scene_.trace().bounds(); }

private:
    view::Scene scene_;
};

/// Between a room's coordinates, whose y runs up, and its picture's. Each is its own inverse.
constexpr Point flipped(Point point) {
    return {point.x, -point.y};
}
constexpr Rect flipped(Rect area) {
    return {area.x, -area.end_y(), area.width, area.height};
}

}  // namespace stagesmith::editor
