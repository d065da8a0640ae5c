#include "base/enum_table.hpp"
#include "grid/geometry.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::grid {
namespace {

constexpr EnumTable<Piece::Cross, const char*> wall_piece_names{
    {Piece::Post, "wall_post"},     {Piece::End, "wall_end"},           {Piece::Straight, "wall_straight"},
    {Piece::Corner, "wall_corner"}, {Piece::Junction, "wall_junction"}, {Piece::Cross, "wall_cross"}};

/// Returns whether to go on.
bool visit_floor(const View& view, std::int32_t index, const PieceVisitor& visit) {
    const Floor floor = view.floor(index);
    const auto piece_at = [&](Rect cells, std::string_view name, Facing facing) {
        const Point middle = cells.scaled(one).centre();
        return LevelPiece{.part = index,
                          .theme = view.themes[floor.themes[cells.origin()] - 1],
                          .name = name,
                          .place = middle,
                          .position = {middle.x, middle.y, 0},
                          .floors_down = index,
                          .rotation = rotation_of(facing),
                          .faces_north = true};
    };
    for (std::int32_t cell = 0; cell < floor.cells.bounds().area(); ++cell) {
        const Cell kind = floor.cells[cell];
        const char* in_a_room = kind == Cell::Pit ? "pit" : "floor";
        const char* name = is_in_a_room(kind) ? in_a_room : "corridor";
        if (kind > Cell::Wall && !visit(piece_at(cell_at(floor.cells.point(cell)), name, Facing::North))) return false;
    }
    for (const Wall& wall : floor.walls) {
        const WallPiece shape = wall_piece(wall.mask);
        if (!visit(piece_at(cell_at(floor.cells.point(wall.cell)), wall_piece_names[shape.piece], shape.facing)))
            return false;
    }
    for (const NamedDoorway& doorway : floor.doorways) {
        LevelPiece piece = piece_at(doorway.area, piece_name(doorway), doorway.facing);
        piece.class_name = doorway.class_name;
        piece.size[0] = doorway.area.area() * one;
        piece.lock = doorway.lock;
        if (!visit(piece)) return false;
    }
    for (const NamedEntity& entity : floor.entities) {
        LevelPiece piece = piece_at(cell_at(entity.cell), type_name(entity.type), entity.facing);
        piece.class_name = entity.class_name;
        piece.lock = entity.lock;
        piece.strength = entity.strength;

        if (!visit(piece)) return false;
    }
    return true;
}

}  // namespace

const char* piece_name(const NamedDoorway& doorway) {
    if (doorway.secret) return "secret_door";
    if (doorway.one_way) return "one_way_door";
    return doorway.door ? "door" : "arch";
}

void visit_pieces(const View& view, const PieceVisitor& visit) {
    for (std::int32_t index = 0; index < view.floor_count; ++index) {
        if (!visit_floor(view, index, visit)) return;
    }
}

}  // namespace stagesmith::grid
