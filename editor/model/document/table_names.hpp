#pragma once

#include <stagesmith/params/param_spec.hpp>

// Tables whose rows name the rows of another.
namespace stagesmith::editor {

/// What a column that takes a name or a tileset offers: its fixed choices, and then the rows that it may name.
std::vector<Choice> names_for(const ParamSpec& column, Specs specs, const Values& values);

/// Makes every row that names a row of the table `table` by its old name use the new one.
void follow_rename(Specs specs, Values& values, std::string_view table, const std::string& before,
                   const std::string& after);

/// Removes a row, and deals with what names it as each name's `on_removal` says. Returns a sentence for each other
/// parameter that changes.
std::vector<std::string> remove_row(Specs specs, Values& values, int table, int row);

/// A row with the columns' defaults, and with a name that no other row has if other tables name these.
Values new_row(Specs specs, const Values& values, int table);

}  // namespace stagesmith::editor
