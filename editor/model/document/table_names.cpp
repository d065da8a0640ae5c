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

/// Whether the value names that row of `table`, and would name nothing without it.
bool depends_on(const ParamSpec& spec, const Value& value, std::string_view table, std::string_view name) {
    return spec.names_from == table && same_name(value.text, name) && find_key(spec.choices, name) < 0;
}

/// Whether one of the row's names, of those with this policy, depends on that row of `table`.
bool row_depends_on(Specs columns, const Values& row, OnRemoval policy, std::string_view table, std::string_view name) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (columns[column].on_removal == policy && depends_on(columns[column], row[column], table, name)) return true;
    }
    return false;
}

}  // namespace

std::vector<std::string> remove_row(Specs specs, Values& values, int table, int row) {
    const std::string name = values[table].rows[row].front().text;
    const std::string& key = specs[table].key;
    values[table].rows.erase(values[table].rows.begin() + row);
    if (has_name(values[table].rows, name)) return {};
    for (std::size_t param = 0; param < specs.size(); ++param) {
        const auto keeps_it_valid = [&](const Values& other) {
            return row_depends_on(specs[param].columns, other, OnRemoval::StaysValid, key, name);
        };
        if (std::ranges::any_of(values[param].rows, keeps_it_valid)) return {};
    }

    std::vector<std::string> changes;
    for (std::size_t param = 0; param < specs.size(); ++param) {
        const ParamSpec& spec = specs[param];
        std::vector<Values>& rows = values[param].rows;
        int cleared = 0;
        const auto clear = [&](const ParamSpec& its_spec, Value& value) {
            if (its_spec.on_removal != OnRemoval::Clear || !depends_on(its_spec, value, key, name)) return;
            value.text.clear();
            ++cleared;
        };
        clear(spec, values[param]);
        int removed = 0;
        for (int other = count_of(rows) - 1; other >= 0; --other) {
            for (std::size_t column = 0; column < spec.columns.size(); ++column)
                clear(spec.columns[column], rows[other][column]);
            if (count_of(rows) == spec.limits.min ||
                !row_depends_on(spec.columns, rows[other], OnRemoval::RemoveRow, key, name))
                continue;
            rows.erase(rows.begin() + other);
            ++removed;
        }
        if (removed > 0) changes.push_back(text("That takes {} row{s} of {} with it.", removed, spec.label));
        if (cleared > 0) changes.push_back(text("That clears its name from {}.", spec.label));
    }
    return changes;
}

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
        if (specs[param].names_from == table && same_name(values[param].text, before)) values[param].text = after;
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
