#include "export/engines.hpp"
#include "export/pieces.hpp"
#include "io/json/json_fields.hpp"

#include <stagesmith/io/json_writer.hpp>

#include <map>

namespace stagesmith::io {
namespace {

using Layout = DataWriter::Layout;

/// Flat lists, as an engine's instance buffers take them.
struct Group {
    std::vector<std::int64_t> positions;
    std::vector<std::int32_t> rotations;
    std::vector<std::int64_t> sizes;
};

/// By theme, piece and class.
using Chunk = std::map<std::array<std::string_view, 3>, Group>;

std::int32_t chunk_along(Milli place, std::int32_t chunk_size) {
    const std::int64_t side = std::int64_t{chunk_size} * one;
    return side == 0 ? 0 : static_cast<std::int32_t>(place / side - (place % side < 0 ? 1 : 0));
}

void write_groups(const Chunk& chunk, DataWriter& out) {
    const auto decimals = [&](const char* key, const std::vector<std::int64_t>& values) {
        out.begin_list(key, Layout::Compact);
        for (const std::int64_t value : values) out.decimal({}, value);
        out.end();
    };
    const auto write_group = [&](const Chunk::value_type& entry) {
        const auto& [names, group] = entry;
        out.text("theme", names[0]);
        out.text("piece", names[1]);
        out.text("class", names[2]);
        out.whole("count", count_of(group.rotations));
        decimals("positions", group.positions);
        out.wholes("rotations", group.rotations);
        decimals("sizes", group.sizes);
    };
    out.objects("groups", chunk, write_group, Layout::Lines);
}

void write_walkability(const dungeon::Floor& floor, DataWriter& out) {
    Grid<char> marks(floor.cells.width(), floor.cells.height());
    std::transform(floor.cells.cells().begin(), floor.cells.cells().end(), marks.row(0),
                   [](dungeon::Cell cell) { return is_open(cell) ? '1' : '0'; });
    for (const dungeon::Doorway& doorway : floor.doorways) marks.fill(doorway.area, doorway.lock > 0 ? '2' : '1');
    for (const dungeon::Entity& entity : floor.entities) {
        if (is_blocking(entity.type)) marks[entity.cell] = '0';
        if (entity.type == dungeon::EntityType::Trapdoor) marks[entity.cell] = '3';
    }
    out.whole("width", marks.width());
    out.whole("height", marks.height());
    out.begin_list("rows", Layout::Lines);
    for (std::int32_t y = 0; y < marks.height(); ++y)
        out.text({}, {marks.row(y), static_cast<std::size_t>(marks.width())});
    out.end();
}

}  // namespace

Result<ExportFiles> instance_files(const ExportInput& input) {
    const Result<Content> content = content_of(input);
    if (!content) return content.error();
    const EngineOptions& options = input.engine;
    const Milli tile_size = options.tile_size > 0 ? options.tile_size : own_tile_size(*content);
    std::map<std::array<std::int32_t, 3>, Chunk> chunks;  // By part, row and column.
    for_each_piece(*content, options, [&](const Piece& piece) {
        Chunk& chunk = chunks[{piece.part, chunk_along(piece.place.y, options.chunk_size),
                               chunk_along(piece.place.x, options.chunk_size)}];
        Group& group = chunk[{piece.theme, piece.name, piece.class_name}];
        for (const std::int64_t length : world_position(piece, options.up, tile_size))
            group.positions.push_back(length);
        for (const std::int64_t length : world_size(piece, options.up, tile_size)) group.sizes.push_back(length);
        group.rotations.push_back(piece.rotation);
    });

    JsonWriter out;
    out.begin_object({}, Layout::Lines);
    write_format("stagesmith-instances", out);
    out.text("generator", input.preset.generator->key);
    out.whole("seed", input.preset.seed);
    out.text("hash", hash_text(input.level->report().hash));
    out.text("up", options.up == EngineOptions::Up::Y ? "y" : "z");
    out.decimal("tile_size", tile_size);
    out.whole("chunk_size", options.chunk_size);
    const auto write_chunk = [&](const auto& entry) {
        out.whole("part", entry.first[0]);
        out.whole("x", entry.first[2]);
        out.whole("y", entry.first[1]);
        write_groups(entry.second, out);
    };
    out.objects("chunks", chunks, write_chunk, Layout::Lines);
    const auto* dungeon = std::get_if<DungeonContent>(&*content);
    out.objects(
        "walkability", dungeon ? dungeon->dungeon.floors : std::span<const dungeon::Floor>(),
        [&](const dungeon::Floor& floor) { write_walkability(floor, out); }, Layout::Lines);
    ExportFiles files(1);
    files.front().bytes = out.finish();
    return files;
}

}  // namespace stagesmith::io
