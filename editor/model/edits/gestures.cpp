#include "model/edits/gestures.hpp"

namespace stagesmith::editor {

void cancel_gesture(Document& document, const Preset& before) {
    if (!document.in_gesture()) return;
    document.edit("Cancel", before);
    document.end_gesture();
}

Status as_one_entry(Document& document, std::string label, const std::function<Status()>& edit) {
    const Preset before = document.preset();
    document.end_gesture();
    document.begin_gesture();
    Status done = edit();
    Preset after = document.preset();
    cancel_gesture(document, before);
    if (done) document.edit(std::move(label), std::move(after));
    return done;
}

}  // namespace stagesmith::editor
