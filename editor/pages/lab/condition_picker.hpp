#pragma once

#include "model/lab/condition_draft.hpp"
#include "widgets/controls.hpp"

namespace stagesmith::editor {

/// A list of the metrics, a field for each end of a range, and a button.
class ConditionPicker {
public:
    /// The controls' names start with `name`.
    ConditionPicker(const char* name, const char* verb) : name_(name), verb_(verb) {}

    /// Returns the condition once the button or Enter is pressed. `level` may be null; its values are shown as a guide.
    std::optional<Condition> draw(Ui& ui, const Generator& generator, const Report* level);

private:
    const char* name_;
    const char* verb_;
    ConditionDraft draft_;
    std::string error_text_;
};

}  // namespace stagesmith::editor
