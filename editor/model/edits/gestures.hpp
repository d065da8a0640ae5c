#pragma once

#include "model/document/document.hpp"

#include <functional>

namespace stagesmith::editor {

/// Takes back what the gesture in progress has changed, and leaves the history as it was. `before` is the preset from
/// when it began.
void cancel_gesture(Document& document, const Preset& before);

/// Makes whatever `edit` changes one undo entry. After an error nothing has changed.
Status as_one_entry(Document& document, std::string label, const std::function<Status()>& edit);

}  // namespace stagesmith::editor
