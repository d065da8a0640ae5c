#pragma once

#include "model/session/session.hpp"

namespace stagesmith::test {

/// Updates the session, as frames would, until its work is done.
inline void settle(editor::Session& session) {
    do {
        std::this_thread::yield();
        session.update(0);
    } while (!session.tasks().idle() || session.workspace().busy());
}

}  // namespace stagesmith::test
