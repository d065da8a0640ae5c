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

/// An unsaved change that a test can tell by its seed. Another seed alone would be none.
inline void edit_on_seed(editor::Document& document, Seed seed) {
    Preset changed = document.preset();
    changed.seed = seed;
    changed.description = text("Edited on seed {}", seed);
    document.edit("Edit", std::move(changed));
}

}  // namespace stagesmith::test
