#pragma once

#include "model/session/session.hpp"

namespace stagesmith::editor {

/// Looks in the background for the first seed, from the open one on, whose run holds the library's room. It opens
/// that run with the room selected, or says that there is none.
void find_seed_with_room(Session& session, int room);

}  // namespace stagesmith::editor
