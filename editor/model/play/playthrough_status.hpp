#pragma once

#include "model/play/play_status.hpp"

#include <stagesmith/play/playthrough.hpp>

namespace stagesmith::editor {

PlayStatus status_of(const play::Playthrough& playthrough);

}  // namespace stagesmith::editor
