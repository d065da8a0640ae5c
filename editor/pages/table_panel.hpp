#pragma once

#include "model/session/session.hpp"
#include "widgets/ui.hpp"

namespace stagesmith::editor {

/// The rows of the parameter that the Ui's `open_table` names, under the page.
class TablePanel {
public:
    /// Cuts its space off the bottom of `area`, so that it covers nothing.
    void draw(Ui& ui, Session& session, Box& area);
    /// Whether it is open, and was opened or clicked since anything else was. Escape is then its own.
    bool is_innermost(const Ui& ui) const { return !ui.open_table.empty() && was_used_last_; }

private:
    std::tuple<const Workspace*, PageId, std::string> shown_{};
    int rows_in_view_ = 0;
    bool was_used_last_ = false;
};

}  // namespace stagesmith::editor
