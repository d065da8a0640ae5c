#pragma once

#include "model/rooms/room_editor_model.hpp"

#include <stagesmith/play/playthrough.hpp>

namespace stagesmith::editor {

/// A go at the room that is selected in the room editor.
class RoomPlay {
public:
    /// The model must have a room.
    RoomPlay(const RoomEditorModel& model, std::optional<Point> feet);

    /// Takes edits to the room and the hero at once, and starts again when another room is selected.
    void follow(const RoomEditorModel& model);

    play::Playthrough playthrough;

private:
    int selected_;
    int revision_;
};

}  // namespace stagesmith::editor
