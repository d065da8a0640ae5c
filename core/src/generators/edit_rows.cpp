#include "generators/edit_rows.hpp"

namespace stagesmith {

void report_edit_row(Job& job, std::int32_t row, const std::string& what, const std::optional<std::string>& failure) {
    if (!failure) {
        if (job.trace) job.trace->step("Applied hand edit {}: {}.", row + 1, what);
        return;
    }
    const std::string message = text("Hand edit {} ({}) does not apply: {}.", row + 1, what, *failure);
    if (job.trace) job.trace->step("{}", message);
    job.report({Severity::Warning,
                "edit-unused",
                message,
                "It is kept, and applies again when the level allows. Change or remove it under Hand edits. Where "
                "rooms can be pinned, Pin all keeps the level under its edits.",
                {"edits"}});
}

void clear_layers(Trace& trace, LayerSet layers) {
    for (MarkId id = 0; id < trace.next_mark(); ++id) {
        const Mark& mark = trace.marks()[id];
        if ((layers & layer_set(mark.layer)) != 0 && mark.retires == Mark::never) trace.retire(id);
    }
}

LayerSpec edits_layer_spec() {
    return {"edits",
            "Hand edits",
            "Where this seed's level was edited by hand. An edit that no longer applies is red.",
            Role::Edited,
            true,
            true};
}

void blame_edits(Problem& problem) {
    problem.remedy =
        problem.severity == Severity::Error
            ? "This level was edited by hand. Mend it with another edit, or undo or remove the edit that broke it."
            : "This level was edited by hand. Undo or remove the edit, unless you meant this.";
    problem.params = {"edits"};
}

}  // namespace stagesmith
