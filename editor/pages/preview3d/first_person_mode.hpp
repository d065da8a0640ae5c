#pragma once

#include "model/preview3d/first_person.hpp"
#include "pages/play/play_mode.hpp"

namespace stagesmith::editor {

/// The 3D page draws the walk, so it is shared with that page.
std::unique_ptr<PlayMode> first_person_mode(std::shared_ptr<FirstPersonWalk> person);

}  // namespace stagesmith::editor
