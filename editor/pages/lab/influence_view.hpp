#pragma once

#include "pages/page.hpp"

namespace stagesmith::editor {

/// A table of what one step of each parameter does to each metric, and the whole curve of one cell.
class InfluenceView {
public:
    void draw(Ui& ui, Workspace& workspace, Box area);

private:
    struct Cell {
        int param = -1;
        int metric = 0;

        friend bool operator==(Cell, Cell) = default;
    };

    void draw_table(Ui& ui, const Workspace& workspace, std::span<const int> params, std::span<const int> metrics);
    void draw_cell(Ui& ui, const Generator& generator, const InfluenceModel::Entry& entry, Cell cell);

    Cell selected_;
    const Generator* selected_in_ = nullptr;
};

}  // namespace stagesmith::editor
