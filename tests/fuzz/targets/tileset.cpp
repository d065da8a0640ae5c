// A Tiled tileset's terrain, with its picture as the second file.
#include "fuzz/fuzz.hpp"

#include <stagesmith/io/tiled_terrain.hpp>

namespace stagesmith::fuzz {

void take(std::string_view input) {
    const io::Path file = write_files(input);
    std::error_code error;
    std::filesystem::rename(file, folder() / "0.tsx", error);
    const Result<view::TileSheet> sheet =
        io::TilesetCache(io::read_tiled_terrain).find_sheet({.tileset = "0.tsx"}, folder());
    if (accepted(sheet))
        require(view::arrange_tiles(*sheet).tile_size() == sheet->tile_size, "its tiles keep their size");
}

}  // namespace stagesmith::fuzz
