#pragma once

#include <stagesmith/base/parse.hpp>

#include "model/workspace/workspace.hpp"

namespace stagesmith::editor {

/// Whether the level in view is finished and is that of the preset as it stands, so that edits can name its parts.
inline bool can_be_edited(const Workspace& workspace) {
    return workspace.generator().edits_param >= 0 && workspace.shown() && workspace.shown()->report().finished &&
           workspace.shown()->preset == workspace.document.preset();
}

/// The preset's table of hand edits, as rows of the generator's own type. Each change is an undo entry.
template <class Edit>
class EditTable {
public:
    explicit EditTable(Document& document)
        : document_(document),
          param_(document.preset().generator->edits_param),
          spec_(document.preset().generator->params[param_]) {}

    Edit row(int position) const { return from_values<Edit>(spec_.columns, rows()[position]); }

    int row_count() const { return count_of(rows()); }
    Status check_space_for(int more) const {
        if (row_count() + more <= spec_.limits.max) return Done{};
        return Error{text("A preset holds up to {} hand edits.", grouped(spec_.limits.max))};
    }

    /// The position of the seed's last row, or -1. Only that row can be rewritten without changing what others mean.
    int last_row() const {
        int position = count_of(rows()) - 1;
        while (position >= 0 && parse_seed(rows()[position].front().text).seed != document_.preset().seed) --position;
        return position;
    }

    Status add(std::string label, Edit edit) { return add_all(std::move(label), {std::move(edit)}); }

    Status add_all(std::string label, std::vector<Edit> edits) {
        if (Status fits = check_space_for(count_of(edits)); !fits) return fits;
        return write(std::move(label), count_of(rows()), std::move(edits));
    }

    Status replace(std::string label, int position, Edit edit) {
        return write(std::move(label), position, {std::move(edit)});
    }

    Status remove(std::string label, int position) {
        Preset changed = document_.preset();
        changed.params[param_].rows.erase(changed.params[param_].rows.begin() + position);
        document_.edit(std::move(label), std::move(changed));
        return Done{};
    }

private:
    /// Into the rows from `position` on, which are added if need be.
    Status write(std::string label, int position, std::vector<Edit> edits) {
        Preset changed = document_.preset();
        std::vector<Values>& all = changed.params[param_].rows;
        for (Edit& edit : edits) {
            edit.seed = std::to_string(changed.seed);
            Values values = to_values(spec_.columns, edit);
            const std::vector<Problem> problems = check_values(spec_.columns, values);
            if (!problems.empty()) return Error{problems.front().sentences()};
            (position < count_of(all) ? all[position] : all.emplace_back()) = std::move(values);
            ++position;
        }
        document_.edit(std::move(label), std::move(changed));
        return Done{};
    }

    const std::vector<Values>& rows() const { return document_.preset().params[param_].rows; }

    Document& document_;
    int param_;
    const ParamSpec& spec_;
};

}  // namespace stagesmith::editor
