#include "base/enum_table.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::grid {
namespace {

constexpr EnumTable<Facing::West, const char*> facing_names{
    {Facing::North, "north"}, {Facing::East, "east"}, {Facing::South, "south"}, {Facing::West, "west"}};
constexpr EnumTable<Cell::Pit, const char*> cell_labels{{Cell::Rock, "Rock"},        {Cell::Wall, "Wall"},
                                                        {Cell::Floor, "Room floor"}, {Cell::Corridor, "Corridor"},
                                                        {Cell::Doorway, "Doorway"},  {Cell::Pit, "Pit"}};
constexpr EnumTable<Piece::Cross, const char*> piece_labels{{Piece::Post, "Post"},         {Piece::End, "End"},
                                                            {Piece::Straight, "Straight"}, {Piece::Corner, "Corner"},
                                                            {Piece::Junction, "Junction"}, {Piece::Cross, "Cross"}};

std::string facing_text(Facing facing) {
    return text("{}°, {}", rotation_of(facing), facing_names[facing]);
}

std::string cell_text(Point cell) {
    return text("{}, {}", cell.x, cell.y);
}

}  // namespace

Description describe_doorway(const Doorway& doorway, const std::string& class_name) {
    const char* unlocked = doorway.door ? "Door" : "Open arch";
    return {doorway.lock > 0 ? text("Lock {}", doorway.lock) : unlocked,
            {{"Class", class_name},
             {"Cell", cell_text(doorway.area.origin())},
             {"Width", text("{} cell{s}", doorway.area.area())},
             {"Rotation", facing_text(doorway.facing)},
             {"Room", text("{}", doorway.room)}}};
}

Description describe_entity(const NamedEntity& entity) {
    Description description{entity.lock > 0 ? text("Key {}", entity.lock) : title_of(type_name(entity.type)),
                            {{"Class", entity.class_name},
                             {"Cell", cell_text(entity.cell)},
                             {"Rotation", facing_text(entity.facing)},
                             {"Room", entity.room < 0 ? "none, a corridor" : text("{}", entity.room)},
                             {"Blocks the way", is_blocking(entity.type) ? "yes" : "no"}}};
    if (entity.strength > 0) description.facts.push_back({"Strength", text("{} ×", Decimal{entity.strength})});
    if (!entity.loot_class.empty()) description.facts.push_back({"Item", entity.loot_class});
    if (entity.edit > 0) description.facts.push_back({"Added by", text("hand edit {}", entity.edit)});
    return description;
}

std::string place_text(std::string_view room, Point cell) {
    return text("{}, at {}", room.empty() ? "a corridor" : room, cell_text(cell));
}

Description describe_cell(const Grid<Cell>& cells, std::span<const Wall> walls, Point point) {
    if (!cells.bounds().scaled(one).contains(point)) return {};
    const Point cell{point.x / one, point.y / one};
    Description description{text("Cell {}", cell_text(cell))};
    if (cells[cell] == Cell::Rock) return description;

    description.facts.push_back({"Kind", cell_labels[cells[cell]]});
    const std::int32_t index = cells.index(cell);
    const auto wall =
        std::partition_point(walls.begin(), walls.end(), [&](const Wall& other) { return other.cell < index; });
    if (wall != walls.end() && wall->cell == index) {
        const WallPiece piece = wall_piece(wall->mask);
        description.facts.push_back({"Piece", text("{}, {}°", piece_labels[piece.piece], rotation_of(piece.facing))});
        description.facts.push_back({"Tile mask in the export", text("{}", wall->mask)});
    }
    return description;
}

}  // namespace stagesmith::grid
