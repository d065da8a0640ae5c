#include "model/document/table_names.hpp"
#include "widgets/param_control.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

float column_width(const Ui& ui, const ParamSpec& column) {
    float width = column.is_number() ? 84 : 124;
    if (column.kind == ParamKind::Flag) width = 58;
    if (column.use == ParamUse::Tileset) width = 180;
    return ui.px(width);
}

class Table {
public:
    Table(Ui& ui, std::string_view name, Specs specs, int position, Values& values)
        : ui_(ui),
          name_(name),
          specs_(specs),
          position_(position),
          values_(values),
          spec_(specs[position]),
          columns_(spec_.columns),
          rows_(values[position].rows),
          defaults_(initial_values(columns_)) {}

    /// Returns whether Done was clicked.
    bool draw() {
        const float buttons = button_width(ui_, "Add a row") + button_width(ui_, "Done") + ui_.px(16);
        ImGui::Dummy({std::max(1.F, width_left() - buttons), ImGui::GetFrameHeight()});
        Box title = last_item_box();
        {
            const WithFont bold(ui_, Font::Bold);
            draw_text(ui_, cut_left(title, text_width(spec_.label) + ui_.px(12)), spec_.label, palette::text);
        }
        draw_text(ui_, title, spec_.help, palette::muted);
        ImGui::SameLine();
        const bool adds =
            button(ui_, text("{}.add", name_), "Add a row", {.enabled = count_of(rows_) < spec_.limits.max});
        if (adds) rows_.push_back(new_row(specs_, values_, position_));
        ImGui::SameLine();
        const bool is_done = button(ui_, text("{}.done", name_), "Done", {Look::Primary});

        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(ui_.px(4), ui_.px(4)));
        ImGui::BeginChild("columns", {}, {}, ImGuiWindowFlags_HorizontalScrollbar);
        draw_headings();
        const float width =
            last_item_box().max.x - ImGui::GetCursorScreenPos().x + button_width(ui_, "Remove") + ui_.px(20);
        const int removed = rows_.empty() ? -1 : draw_rows(width, adds);
        ImGui::EndChild();
        if (removed >= 0) {
            const std::string name = rows_[removed].front().text;
            const std::vector<std::string> changes = remove_row(specs_, values_, position_, removed);
            if (!changes.empty())
                ui_.notice_text = text("Removed '{}'. {} Undo brings it all back.", name, joined(changes, " "));
        }
        ImGui::PopStyleVar();
        return is_done;
    }

private:
    float number_width() const { return ui_.px(rows_.size() < 100 ? 20 : 36); }

    /// The upper end of a range shares the lower one's cell, and a tileset's mapping has a dialog.
    bool has_a_cell(int column) const {
        return column == 0 || (!columns_[column - 1].opens_range && columns_[column].use != ParamUse::TileMapping);
    }

    /// A table with many columns is squeezed into the window, as far as its cells stay readable.
    float squeeze() const {
        float wanted = 0;
        for (int column = 0; column < count_of(columns_); ++column)
            wanted += has_a_cell(column) ? column_width(ui_, columns_[column]) + ui_.px(4) : 0;
        return std::clamp((ImGui::GetIO().DisplaySize.x - number_width() - ui_.px(160)) / wanted, 0.7F, 1.F);
    }

    /// A heading is never cut short. The table scrolls sideways instead.
    float cell_width(int column) const {
        return std::floor(
            std::max(column_width(ui_, columns_[column]) * squeeze_, text_width(columns_[column].label) + ui_.px(8)));
    }

    void explain_removal(int row) {
        tooltip(ui_, [&] {
            Values trial = values_;
            label(ui_, "Removes this row.");
            for (const std::string& change : remove_row(specs_, trial, position_, row))
                label(ui_, change, palette::warning);
        });
    }

    /// The rows scroll under their headings. Returns the row that is to be removed, or -1.
    int draw_rows(float width, bool shows_the_last) {
        ImGui::BeginChild("rows", {width, 0}, {}, ImGuiWindowFlags_NoBackground);
        if (shows_the_last) ImGui::SetScrollY(static_cast<float>(rows_.size()) * ImGui::GetFrameHeightWithSpacing());
        int removed = -1;
        ImGuiListClipper clipper;
        clipper.Begin(count_of(rows_), ImGui::GetFrameHeightWithSpacing());
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                if (draw_row(row)) removed = row;
            }
        }
        ImGui::EndChild();
        return removed;
    }

    void draw_headings() {
        ImGui::Dummy({number_width(), 1});
        for (int column = 0; column < count_of(columns_); ++column) {
            if (!has_a_cell(column)) continue;
            ImGui::SameLine();
            ImGui::Dummy({cell_width(column), ImGui::GetFontSize()});
            draw_text(ui_, last_item_box(), columns_[column].label, palette::muted);
            tooltip(ui_, columns_[column].help);
        }
    }

    /// Returns whether the row is to be removed.
    bool draw_row(int row) {
        const WithId id(row);
        const float top = ImGui::GetCursorPosY();
        ImGui::Dummy({number_width(), ImGui::GetFrameHeight()});
        draw_text(ui_, last_item_box(), text("{}", row + 1), palette::muted);
        ImGui::SameLine();
        const std::string name_before = rows_[row].front().text;
        for (int column = 0; column < count_of(columns_); ++column) {
            if (!has_a_cell(column)) continue;
            has_row(columns_, column, rows_[row]) ? draw_cell(row, column) : ImGui::Dummy({cell_width(column), 1});
            ImGui::SameLine();
            ImGui::SetCursorPosY(top);
        }
        if (rows_[row].front().text != name_before)
            follow_rename(specs_, values_, spec_.key, name_before, rows_[row].front().text);
        const bool removed = button(ui_, text("{}.{}.remove", name_, row), "Remove",
                                    {Look::Quiet, 0, count_of(rows_) > spec_.limits.min});
        explain_removal(row);
        ImGui::SetCursorPosY(top);
        ImGui::Dummy({0, ImGui::GetFrameHeight()});
        return removed;
    }

    void draw_cell(int row, int column) {
        const ParamSpec& spec = columns_[column];
        const std::string name = text("{}.{}.{}", name_, row, spec.key);
        if (spec.use != ParamUse::Name && spec.use != ParamUse::Tileset) {
            param_control(ui_, name, columns_, column, rows_[row], defaults_, cell_width(column));
        } else if (name_control(ui_, name, spec, names_for(spec, specs_, values_), rows_[row][column],
                                cell_width(column))) {
            ui_.art_wanted = {ArtRequest::Kind::TilesetFile, row};
        }
    }

    Ui& ui_;
    std::string_view name_;
    Specs specs_;
    int position_;
    Values& values_;
    const ParamSpec& spec_;
    Specs columns_;
    std::vector<Values>& rows_;
    Values defaults_;
    float squeeze_ = squeeze();
};

}  // namespace

bool name_control(Ui& ui, std::string_view name, const ParamSpec& spec, std::span<const Choice> names, Value& value,
                  float width) {
    const int current = find_key(names, value.text);
    const std::string file_name =
        value.text.substr(spec.use == ParamUse::Tileset ? value.text.find_last_of("/\\") + 1 : 0);
    if (!begin_dropdown(ui, name, current >= 0 ? names[current].label : file_name, width)) return false;
    for (int option = 0; option < count_of(names); ++option) {
        if (list_item(ui, names[option].label, option == current)) value.text = names[option].key;
    }
    const bool wants_file = spec.use == ParamUse::Tileset && list_item(ui, "Choose a file…", current < 0);
    end_dropdown();
    return wants_file;
}

bool table_editor(Ui& ui, Specs specs, int position, Values& values) {
    const std::string name = "param." + specs[position].key;
    const WithId id(name);
    return Table(ui, name, specs, position, values).draw();
}

float table_editor_height(const Ui& ui, int rows) {
    return static_cast<float>(rows + 1) * (ImGui::GetFrameHeight() + ui.px(4)) + ui.px(54);
}

}  // namespace stagesmith::editor
