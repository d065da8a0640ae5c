#pragma once

#include "model/document/document.hpp"

namespace stagesmith::editor {

/// A document's unsaved state, as it is kept against a crash.
struct Draft {
    Preset preset;
    io::Path path;  ///< The document's own file, if it has one.

    bool rooms_edited = false;  ///< Otherwise its library's file, which may be newer, is the one to believe.

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// A preset that opens like any other, with all its rooms. A comment on its first line says where it belongs.
std::string draft_text(const Draft& draft);
Result<Draft> read_draft(const io::Path& file);

/// The document's files as they are now, with the draft as one unsaved edit.
Document restored(Draft draft);

}  // namespace stagesmith::editor
