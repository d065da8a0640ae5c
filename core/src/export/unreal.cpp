// DataTables, with the row struct that each needs before it can be imported.
#include "export/engines.hpp"
#include "export/markup.hpp"
#include "export/world_space.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/json_writer.hpp>

namespace stagesmith::io {
namespace {

constexpr std::int64_t centimetres_per_metre = 100;

/// As a Value, with every number in thousandths and wide enough for a seed, and a choice as its key.
struct TableCell {
    std::int64_t thousandths = 0;
    std::string text{};
    std::vector<std::vector<TableCell>> rows{};
};
using TableRow = std::vector<TableCell>;

/// A table's columns are specs, of which only the key, the kind and any inner columns count.
struct Table {
    std::string struct_name;  ///< Without its F.
    std::vector<ParamSpec> columns;
    std::vector<TableRow> rows;  ///< The first column is the row's name.
};

std::string pascal_case(std::string_view key) {
    std::string name;
    for (const std::string& word : split(key, '_')) name += title_of(word);
    return name;
}

ParamSpec column(const char* key, ParamKind kind) {
    ParamSpec spec;
    spec.key = key;
    spec.kind = kind;
    return spec;
}

TableCell text_cell(std::string_view content) {
    return {.text = std::string(content)};
}

TableCell whole_cell(std::int64_t number) {
    return {number * one};
}

bool is_quoted(const ParamSpec& spec) {
    return spec.kind == ParamKind::Text || spec.kind == ParamKind::Choice;
}

TableCell cell_of(const ParamSpec& spec, const Value& value) {
    if (is_quoted(spec)) return text_cell(value_text(spec, value));
    TableCell cell = spec.kind == ParamKind::Count ? whole_cell(value.number) : TableCell{value.number};
    for (const Values& row : value.rows) {
        TableRow& cells = cell.rows.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) cells.push_back(cell_of(spec.columns[i], row[i]));
    }
    return cell;
}

bool was_added(const Generator& generator, std::string_view owner, const ParamSpec& spec) {
    return std::ranges::find(generator.added_fields, text("{}.{}", owner, spec.key)) != generator.added_fields.end();
}

/// Takes out of a table the columns that were added after its version's release, and that no row uses.
void drop_unused_columns(const Generator& generator, ParamSpec& table, Value& value) {
    for (std::int32_t position = count_of(table.columns) - 1; position >= 0; --position) {
        const ParamSpec& its = table.columns[position];
        const auto uses_it = [&](const Values& row) { return row[position] != its.initial; };
        if (!was_added(generator, table.key, its) || std::ranges::any_of(value.rows, uses_it)) continue;
        table.columns.erase(table.columns.begin() + position);
        for (Values& row : value.rows) row.erase(row.begin() + position);
    }
}

Table preset_table(const Preset& preset) {
    const Generator& generator = *preset.generator;
    // Versions differ in their parameters, so each has a struct of its own.
    Table table{
        text("Stagesmith{}{}PresetRow", pascal_case(generator.key),
             generator.version > 1 ? text("V{}", generator.version) : ""),
        {column("name", ParamKind::Text), column("title", ParamKind::Text), column("generator", ParamKind::Text),
         column("generator_version", ParamKind::Count), column("seed", ParamKind::Count)},
        {{text_cell(text("Preset_{}", preset.seed)), text_cell(preset.name), text_cell(generator.key),
          whole_cell(generator.version), whole_cell(preset.seed)}}};
    for (std::size_t param = 0; param < generator.params.size(); ++param) {
        // A game has compiled the struct that its release wrote, so later columns come only when they are used.
        ParamSpec spec = generator.params[param];
        Value value = preset.params[param];
        if (was_added(generator, "params", spec) && value == spec.initial) continue;
        drop_unused_columns(generator, spec, value);
        table.rows.front().push_back(cell_of(spec, value));
        table.columns.push_back(std::move(spec));
    }
    return table;
}

Result<Table> spawn_table(const ExportInput& input) {
    Table table{
        "StagesmithSpawnRow",
        {column("name", ParamKind::Text), column("type", ParamKind::Text), column("class_name", ParamKind::Text),
         column("theme", ParamKind::Text), column("part", ParamKind::Count), column("x", ParamKind::Decimal),
         column("y", ParamKind::Decimal), column("z", ParamKind::Decimal), column("yaw", ParamKind::Decimal),
         column("width", ParamKind::Decimal), column("lock", ParamKind::Count), column("strength", ParamKind::Decimal),
         column("actor_yaw", ParamKind::Decimal)},
        {}};
    const WorldSpace space(input, EngineOptions::Up::Z, centimetres_per_metre);
    bool has_further_columns = false;
    const Status visited = for_each_piece(input, [&](const LevelPiece& piece) {
        if (piece.class_name.empty() && !piece.is_spawned) return;
        const auto [x, y, z] = space.position_of(piece);
        const std::int64_t width = (piece.room_width > 0 ? piece.room_width : piece.size[0]) * space.tile_size() / one;
        // An actor's forward is +X, which is east.
        const std::int32_t actor_yaw = piece.faces_north ? (piece.rotation + 270) % 360 : piece.rotation;
        table.rows.push_back({text_cell(text("Spawn_{}", table.rows.size())),
                              text_cell(piece.name),
                              text_cell(piece.class_name),
                              text_cell(piece.theme),
                              whole_cell(piece.part),
                              {x},
                              {y},
                              {z},
                              whole_cell(piece.rotation),
                              {width},
                              whole_cell(piece.lock),
                              {piece.strength},
                              whole_cell(actor_yaw)});
        if (!piece.is_spawned) return;
        has_further_columns = true;
        const LevelPiece::Triple travel = space.travel_of(piece);
        TableRow& row = table.rows.back();
        row.insert(row.end(), {{space.size_of(piece)[2]}, {space.launch_of(piece)}, {travel[0]}, {travel[2]}});
    });
    if (!visited) return visited.error();
    if (!has_further_columns) return table;
    // A game has compiled the released struct, so one with further columns has a name of its own.
    table.struct_name = "StagesmithPlatformSpawnRow";
    for (const char* key : {"height", "launch", "travel_x", "travel_z"})
        table.columns.push_back(column(key, ParamKind::Decimal));
    for (TableRow& row : table.rows) row.resize(table.columns.size());
    return table;
}

std::string field_type(const std::string& struct_name, const ParamSpec& field) {
    switch (field.kind) {
        case ParamKind::Count: return field.key == "seed" ? "int64" : "int32";
        case ParamKind::Decimal:
        case ParamKind::Chance: return "double";
        case ParamKind::Flag: return "bool";
        case ParamKind::Choice:
        case ParamKind::Text: break;
        case ParamKind::Table: return text("TArray<F{}{}>", struct_name, pascal_case(field.key));
    }
    return "FString";
}

/// An inner struct's name starts with its outer one's, so that no two generators' headers clash.
void add_struct(const std::string& name, Specs fields, bool is_a_row, std::string& out) {
    for (const ParamSpec& field : fields) {
        if (field.kind == ParamKind::Table) add_struct(name + pascal_case(field.key), field.columns, false, out);
    }
    out += text("\nUSTRUCT(BlueprintType)\nstruct F{}{}\n{\n    GENERATED_BODY()\n", name,
                is_a_row ? " : public FTableRowBase" : "");
    for (const ParamSpec& field : fields) {
        const char* initial = field.kind == ParamKind::Flag ? " = false" : "";
        out += text("\n    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"Stagesmith\")\n    {} {}{};\n",
                    field_type(name, field), pascal_case(field.key), field.is_number() ? " = 0" : initial);
    }
    out += "};\n";
}

ExportFile header_of(const Table& table) {
    std::string out = text(
        "// Written by Stagesmith. Add it to a module before importing the table.\n#pragma once\n\n"
        "#include \"CoreMinimal.h\"\n#include \"Engine/DataTable.h\"\n#include \"{}.generated.h\"\n",
        table.struct_name);
    add_struct(table.struct_name, std::span(table.columns).subspan(1), true, out);
    return {table.struct_name + ".h", std::move(out)};
}

void write_row(Specs columns, const TableRow& row, DataWriter& out) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        const ParamSpec& spec = columns[i];
        const std::string key = pascal_case(spec.key);
        if (spec.kind == ParamKind::Table) {
            out.objects(key, row[i].rows, [&](const TableRow& inner) { write_row(spec.columns, inner, out); });
        } else if (is_quoted(spec)) {
            out.text(key, row[i].text);
        } else if (spec.kind == ParamKind::Flag) {
            out.flag(key, row[i].thousandths != 0);
        } else {
            out.decimal(key, row[i].thousandths);
        }
    }
}

std::string as_json(const Table& table) {
    JsonWriter out;
    out.objects({}, table.rows, [&](const TableRow& row) { write_row(table.columns, row, out); });
    return out.finish();
}

/// A number or a flag.
std::string unquoted_text(const ParamSpec& spec, const TableCell& cell) {
    if (spec.kind != ParamKind::Flag) return decimal_text({cell.thousandths});
    return cell.thousandths != 0 ? "true" : "false";
}

/// Unreal's own text for a list of structs: ((A=1,B="two"),(A=3,B="four")).
std::string struct_list(Specs columns, const std::vector<TableRow>& rows) {
    std::vector<std::string> items;
    for (const TableRow& row : rows) {
        std::vector<std::string> fields;
        fields.reserve(row.size());
        for (std::size_t cell = 0; cell < row.size(); ++cell)
            fields.push_back(
                text("{}={}", pascal_case(columns[cell].key),
                     is_quoted(columns[cell]) ? json_string(row[cell].text) : unquoted_text(columns[cell], row[cell])));
        items.push_back(text("({})", joined(fields, ",")));
    }
    return text("({})", joined(items, ","));
}

std::string as_csv(const Table& table) {
    std::vector<std::string> cells;
    cells.reserve(table.columns.size());
    for (const ParamSpec& spec : table.columns) cells.push_back(pascal_case(spec.key));
    std::string out = joined(cells, ",") + "\r\n";
    for (const TableRow& row : table.rows) {
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            const ParamSpec& spec = table.columns[cell];
            cells[cell] = is_quoted(spec) ? csv_cell(row[cell].text) : unquoted_text(spec, row[cell]);
            // Older versions of Unreal read "()" as an array of one element.
            if (spec.kind == ParamKind::Table)
                cells[cell] = row[cell].rows.empty() ? "" : csv_cell(struct_list(spec.columns, row[cell].rows));
        }
        out += joined(cells, ",") + "\r\n";
    }
    return out;
}

Result<ExportFiles> files_of(const ExportInput& input, std::string (*encode)(const Table&)) {
    const Result<Table> table =
        input.engine.table == EngineOptions::Table::Preset ? preset_table(input.preset) : spawn_table(input);
    if (!table) return table.error();
    return ExportFiles{{"", encode(*table)}, header_of(*table)};
}

}  // namespace

Result<ExportFiles> unreal_json_files(const ExportInput& input) {
    return files_of(input, as_json);
}

Result<ExportFiles> unreal_csv_files(const ExportInput& input) {
    return files_of(input, as_csv);
}

}  // namespace stagesmith::io
