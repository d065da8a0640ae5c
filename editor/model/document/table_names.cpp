#include "model/document/table_names.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>

namespace stagesmith::editor {
namespace {

bool is_named_elsewhere(Specs specs, std::string_view table) {
    return std::any_of(specs.begin(), specs.end(), [&](const ParamSpec& spec) {
        return std::any_of(spec.columns.begin(), spec.columns.end(),
                           [&](const ParamSpec& column) { return column.names_from == table; });
    });
}

bool has_name(const std::vector<Values>& rows, std::string_view name) {
    return std::any_of(rows.begin(), rows.end(),
                       [&](const Values& row) { return io::folded(row.front().text) == io::folded(name); });
}

}  // namespace

std::vector<Choice> names_for(const ParamSpec& column, Specs specs, const Values& values) {
    std::vector<Choice> names = column.choices;
    if (column.use != ParamUse::Name) return names;
    for (const Values& row : values[find_key(specs, column.names_from)].rows) {
        if (find_key(names, row.front().text) < 0) names.push_back({row.front().text, row.front().text});
    }
    return names;
}

void follow_rename(Specs specs, Values& values, std::string_view table, const std::string& before,
                   const std::string& after) {
    if (has_name(values[find_key(specs, table)].rows, before)) return;
    for (std::size_t param = 0; param < specs.size(); ++param) {
        for (Values& row : values[param].rows) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                if (specs[param].columns[column].names_from == table && same_name(row[column].text, before))
                    row[column].text = after;
            }
        }
    }
}

Values new_row(Specs specs, const Values& values, int table) {
    const Specs columns = specs[table].columns;
    Values row = initial_values(columns);
    if (is_named_elsewhere(specs, specs[table].key)) {
        for (int number = 2; has_name(values[table].rows, row.front().text); ++number)
            row.front().text = text("{}_{}", columns.front().initial.text, number);
    }
    for (std::size_t column = 0; column < row.size(); ++column) {
        const std::vector<Choice> names = names_for(columns[column], specs, values);
        if (columns[column].use == ParamUse::Name && !names.empty() && find_key(names, row[column].text) < 0)
            row[column].text = names.back().key;
    }
    return row;
}

}  // namespace stagesmith::editor
