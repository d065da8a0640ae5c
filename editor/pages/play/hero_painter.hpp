#pragma once

#include "canvas/canvas.hpp"
#include "model/play/replay_ghost.hpp"

#include <stagesmith/play/playthrough.hpp>

// What moves in a platformer room, painted over a RoomScene that leaves it out.
namespace stagesmith::editor {

/// The moving platforms, the pickups that are left, the trail and the hero.
void paint_playthrough(Ui& ui, const Canvas& canvas, const play::Playthrough& playthrough);

/// The moving platforms, the trail and the ghost.
void paint_ghost(Ui& ui, const Canvas& canvas, const Prototype& room, const ReplayGhost::Pose& pose);

}  // namespace stagesmith::editor
