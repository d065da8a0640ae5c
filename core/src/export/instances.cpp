#include "export/engines.hpp"
#include "export/world_space.hpp"
#include "grid/output/output.hpp"
#include "grid/walkability.hpp"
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
    // Only groups of moving platforms and of springs have these.
    std::vector<std::int64_t> travels;
    std::vector<std::int64_t> launches;
};

/// By theme, piece and class.
using Chunk = std::map<std::tuple<std::string, std::string, std::string>, Group, std::less<>>;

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
        out.text("theme", std::get<0>(names));
        out.text("piece", std::get<1>(names));
        out.text("class", std::get<2>(names));
        out.whole("count", count_of(group.rotations));
        decimals("positions", group.positions);
        out.wholes("rotations", group.rotations);
        decimals("sizes", group.sizes);
        if (!group.travels.empty()) decimals("travels", group.travels);
        if (!group.launches.empty()) decimals("launches", group.launches);
    };
    out.objects("groups", chunk, write_group, Layout::Lines);
}

void write_walkability(const grid::Floor& floor, DataWriter& out) {
    out.whole("width", floor.cells.width());
    out.whole("height", floor.cells.height());
    grid::write_rows("rows", grid::walkability_of(floor), "012345", out);
}

}  // namespace

Result<ExportFiles> instance_files(const ExportInput& input) {
    const EngineOptions& options = input.engine;
    const WorldSpace space(input, options.up, 1);
    std::map<std::array<std::int32_t, 3>, Chunk> chunks;  // By part, row and column.
    const Status visited = for_each_piece(input, [&](const LevelPiece& piece) {
        Chunk& chunk = chunks[{piece.part, chunk_along(piece.place.y, options.chunk_size),
                               chunk_along(piece.place.x, options.chunk_size)}];
        const std::tuple names{piece.theme, piece.name, piece.class_name};
        auto found = chunk.find(names);
        if (found == chunk.end()) found = chunk.emplace(Chunk::key_type(names), Group()).first;
        Group& group = found->second;
        for (const std::int64_t length : space.position_of(piece)) group.positions.push_back(length);
        for (const std::int64_t length : space.size_of(piece)) group.sizes.push_back(length);
        group.rotations.push_back(piece.rotation);
        if (piece.launch > 0) group.launches.push_back(space.launch_of(piece));
        if (piece.travel == LevelPiece::Triple{}) return;
        for (const std::int64_t length : space.travel_of(piece)) group.travels.push_back(length);
    });
    if (!visited) return visited.error();

    JsonWriter out;
    out.begin_object({}, Layout::Lines);
    write_format("stagesmith-instances", out);
    out.text("generator", input.preset.generator->key);
    out.whole("seed", input.preset.seed);
    out.text("hash", hash_text(input.level->report().hash));
    out.text("up", options.up == EngineOptions::Up::Y ? "y" : "z");
    out.decimal("tile_size", space.tile_size());
    out.whole("chunk_size", options.chunk_size);
    const auto write_chunk = [&](const auto& entry) {
        out.whole("part", entry.first[0]);
        out.whole("x", entry.first[2]);
        out.whole("y", entry.first[1]);
        if (!input.is_cancelled()) write_groups(entry.second, out);
    };
    out.objects("chunks", chunks, write_chunk, Layout::Lines);
    const std::optional<grid::View> view = input.level->grid_view();
    out.begin_list("walkability", Layout::Lines);
    for (std::int32_t index = 0; view && index < view->floor_count && !input.is_cancelled(); ++index) {
        out.begin_object({}, Layout::Lines);
        write_walkability(view->floor(index), out);
        out.end();
    }
    if (const Status whole = check_can_go_on(input); !whole) return whole.error();
    return one_file(out.finish());
}

}  // namespace stagesmith::io
