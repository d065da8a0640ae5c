// DataTables, with the row struct that each needs before it can be imported.
#include "export/engines.hpp"
#include "export/markup.hpp"
#include "export/pieces.hpp"

#include <stagesmith/io/json_writer.hpp>

namespace stagesmith::io {
namespace {

constexpr std::int64_t centimetres_to_a_metre = 100;

/// A table's columns are specs, of which only the key, the kind and any inner columns count.
struct Table {
    std::string struct_name;  ///< Without its F.
    std::vector<ParamSpec> columns;
    std::vector<Values>
        rows;  ///< The first column is the row's name. Numbers are held as their text, as some pass 32 bits.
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

Value words(std::string_view content) {
    return {.text = std::string(content)};
}

Value spelt_out(const ParamSpec& spec, const Value& value) {
    Value result = words(value_text(spec, value));
    for (const Values& row : value.rows) {
        Values& cells = result.rows.emplace_back();
        for (std::size_t cell = 0; cell < row.size(); ++cell) cells.push_back(spelt_out(spec.columns[cell], row[cell]));
    }
    return result;
}

Table preset_table(const Preset& preset) {
    const Generator& generator = *preset.generator;
    Table table{
        text("Stagesmith{}PresetRow", pascal_case(generator.key)),
        {column("name", ParamKind::Text), column("title", ParamKind::Text), column("generator", ParamKind::Text),
         column("generator_version", ParamKind::Count), column("seed", ParamKind::Count)},
        {{words(text("Preset_{}", preset.seed)), words(preset.name), words(generator.key),
          words(text("{}", generator.version)), words(text("{}", preset.seed))}}};
    for (std::size_t param = 0; param < generator.params.size(); ++param) {
        table.columns.push_back(generator.params[param]);
        table.rows.front().push_back(spelt_out(generator.params[param], preset.params[param]));
    }
    return table;
}

Result<Table> spawn_table(const ExportInput& input) {
    const Result<Content> content = content_of(input);
    if (!content) return content.error();
    Table table{
        "StagesmithSpawnRow",
        {column("name", ParamKind::Text), column("type", ParamKind::Text), column("class_name", ParamKind::Text),
         column("theme", ParamKind::Text), column("part", ParamKind::Count), column("x", ParamKind::Decimal),
         column("y", ParamKind::Decimal), column("z", ParamKind::Decimal), column("yaw", ParamKind::Decimal),
         column("width", ParamKind::Decimal), column("lock", ParamKind::Count), column("strength", ParamKind::Decimal),
         column("actor_yaw", ParamKind::Decimal)},
        {}};
    const std::int64_t own_scale = std::holds_alternative<RingsContent>(*content) ? 1 : centimetres_to_a_metre;
    const std::int64_t tile_size =
        input.engine.tile_size > 0 ? input.engine.tile_size : own_scale * own_tile_size(*content);
    for_each_piece(*content, input.engine, [&](const Piece& piece) {
        if (piece.class_name.empty()) return;
        const auto number = [](std::int64_t thousandths) { return words(decimal_text({thousandths})); };
        const Triple position = world_position(piece, EngineOptions::Up::Z, tile_size);
        // An actor's forward is +X, which is east.
        const std::int32_t actor_yaw = piece.faces_north ? (piece.rotation + 270) % 360 : piece.rotation;
        table.rows.push_back({words(text("Spawn_{}", table.rows.size())), words(piece.name), words(piece.class_name),
                              words(piece.theme), words(text("{}", piece.part)), number(position[0]),
                              number(position[1]), number(position[2]), words(text("{}", piece.rotation)),
                              number((piece.room_width > 0 ? piece.room_width : piece.size[0]) * tile_size / one),
                              words(text("{}", piece.lock)), number(piece.strength), words(text("{}", actor_yaw))});
    });
    return table;
}

bool is_quoted(const ParamSpec& spec) {
    return spec.kind == ParamKind::Text || spec.kind == ParamKind::Choice;
}

/// An inner struct's name starts with its outer one's, so that no two generators' headers clash.
void add_struct(const std::string& name, Specs fields, bool is_a_row, std::string& out) {
    for (const ParamSpec& field : fields) {
        if (field.kind == ParamKind::Table) add_struct(name + pascal_case(field.key), field.columns, false, out);
    }
    out += text("\nUSTRUCT(BlueprintType)\nstruct F{}{}\n{\n    GENERATED_BODY()\n", name,
                is_a_row ? " : public FTableRowBase" : "");
    for (const ParamSpec& field : fields) {
        // In the order of ParamKind.
        const std::array<std::string, 7> types{field.key == "seed" ? "int64" : "int32",
                                               "double",
                                               "double",
                                               "bool",
                                               "FString",
                                               "FString",
                                               text("TArray<F{}{}>", name, pascal_case(field.key))};
        const char* initial = field.kind == ParamKind::Flag ? " = false" : "";
        out += text("\n    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = \"Stagesmith\")\n    {} {}{};\n",
                    types[static_cast<int>(field.kind)], pascal_case(field.key), field.is_number() ? " = 0" : initial);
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

std::string json_row(Specs columns, const Values& row) {
    std::vector<std::string> fields;
    for (std::size_t cell = 0; cell < row.size(); ++cell) {
        std::vector<std::string> inner;
        inner.reserve(row[cell].rows.size());
        for (const Values& each : row[cell].rows) inner.push_back(json_row(columns[cell].columns, each));
        const std::string single = is_quoted(columns[cell]) ? json_string(row[cell].text) : row[cell].text;
        fields.push_back(text("\"{}\": {}", pascal_case(columns[cell].key),
                              columns[cell].kind == ParamKind::Table ? text("[{}]", joined(inner)) : single));
    }
    return text("{{}}", joined(fields));
}

/// Unreal's own text for a list of structs: ((A=1,B="two"),(A=3,B="four")).
std::string struct_list(Specs columns, const std::vector<Values>& rows) {
    std::vector<std::string> items;
    for (const Values& row : rows) {
        std::vector<std::string> fields;
        fields.reserve(row.size());
        for (std::size_t cell = 0; cell < row.size(); ++cell)
            fields.push_back(text("{}={}", pascal_case(columns[cell].key),
                                  is_quoted(columns[cell]) ? json_string(row[cell].text) : row[cell].text));
        items.push_back(text("({})", joined(fields, ",")));
    }
    return text("({})", joined(items, ","));
}

std::string as_json(const Table& table) {
    std::vector<std::string> rows;
    rows.reserve(table.rows.size());
    for (const Values& row : table.rows) rows.push_back(json_row(table.columns, row));
    return text("[\n  {}\n]\n", joined(rows, ",\n  "));
}

std::string as_csv(const Table& table) {
    std::vector<std::string> cells;
    cells.reserve(table.columns.size());
    for (const ParamSpec& spec : table.columns) cells.push_back(pascal_case(spec.key));
    std::string out = joined(cells, ",") + "\r\n";
    for (const Values& row : table.rows) {
        for (std::size_t cell = 0; cell < row.size(); ++cell) {
            const ParamSpec& spec = table.columns[cell];
            cells[cell] = is_quoted(spec) ? csv_cell(row[cell].text) : row[cell].text;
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
