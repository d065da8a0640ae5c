#include "model/art/tileset_draft.hpp"

#include <stagesmith/io/tiled_terrain.hpp>

namespace stagesmith::editor {
namespace {

constexpr std::array<std::string_view, 8> sample_cells{
    "##########..######..###.", "#....#...#..#....####.#.", "#....#...####.##......#.", "#.##.........###..#..###",
    "#.##.#...####.##.###.###", "##.#######..#.....#..###", ".#.#..#.....####....##..", ".###..###.#....#######.#",
};

bool is_sample_wall(Point cell) {
    return Rect{0, 0, count_of(sample_cells[0]), count_of(sample_cells)}.contains(cell) &&
           sample_cells[cell.y][cell.x] == '#';
}

TilesetDraft::Sample sample_of(const view::TileSheet& sheet) {
    using view::Tileset;
    constexpr std::array<Point, 8> compass{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    const Tileset tileset = view::arrange_tiles(sheet);
    const std::int32_t side = std::min(sheet.tile_size, 64);
    Grid<std::int32_t> slots(count_of(sample_cells[0]), count_of(sample_cells), view::TileSheet::floor_slot);
    view::Image image(slots.width() * side, slots.height() * side);
    for (std::int32_t index = 0; index < count_of(slots.cells()); ++index) {
        const Point cell = slots.point(index);
        unsigned neighbours = 0;
        for (std::size_t way = 0; way < compass.size(); ++way)
            neighbours |= is_sample_wall(cell + compass[way]) ? 1U << way : 0;
        const int tile =
            is_sample_wall(cell) ? Tileset::wall_tile(static_cast<std::uint8_t>(neighbours)) : Tileset::floor_tile;
        if (tile != Tileset::floor_tile) slots[index] = sheet.slot_of(Tileset::masks()[tile]);
        const view::Image pixels = tileset.tile(tile, side);
        for (std::int32_t y = 0; y < side; ++y) std::copy_n(pixels.row(y), side, &image[cell * side + Point{0, y}]);
    }
    return {std::make_shared<const view::Image>(std::move(image)), std::move(slots)};
}

}  // namespace

TilesetDraft::TilesetDraft(const Preset& preset, int param)
    : param_(param),
      columns_(preset.generator->params[param].columns),
      folder_(io::path_of(preset.folder)),
      cache_(io::read_tiled_terrain) {
    for (const Values& row : preset.params[param].rows) themes.push_back(from_values<grid::Theme>(columns_, row));
}

const Result<view::TileSheet>& TilesetDraft::sheet() {
    if (std::exchange(read_, theme()) == theme()) return sheet_;
    sheet_ = cache_.find_sheet(theme(), folder_);
    if (sheet_) sample_ = sample_of(*sheet_);
    const auto alone = sheet_ ? sheet_->image : cache_.find_image(theme().tileset, folder_);
    picture_ = alone ? *alone : nullptr;
    return sheet_;
}

std::shared_ptr<const view::Image> TilesetDraft::picture() {
    static_cast<void>(sheet());
    return picture_;
}

void TilesetDraft::use_file(std::string path) {
    theme() = {theme().name, theme().weight, std::move(path)};
    read_.reset();
    checked_.clear();
}

Status TilesetDraft::check_all() {
    if (std::exchange(checked_, themes) == themes) return verdict_;
    verdict_ = Done{};
    for (auto each = themes.begin(); verdict_ && each != themes.end(); ++each) {
        if (const Result<view::TileSheet> found = cache_.find_sheet(*each, folder_); !found)
            verdict_ = found.error().at(each->name);
    }
    return verdict_;
}

void TilesetDraft::apply(Workspace& workspace) const {
    Preset changed = workspace.document.preset();
    changed.params[param_].rows.clear();
    for (const grid::Theme& each : themes) changed.params[param_].rows.push_back(to_values(columns_, each));
    workspace.document.edit("Tilesets", std::move(changed));
    const view::Scene* scene = workspace.scene();
    for (const Plane& plane : scene ? scene->trace().planes() : std::span<const Plane>()) {
        if (plane.kind == Plane::Kind::Tiles) workspace.layers |= layer_set(plane.layer);
    }
}

}  // namespace stagesmith::editor
