#include "export/pieces.hpp"

namespace stagesmith::io {
namespace {

using Visit = std::function<void(const Piece&)>;

void visit_floor(const DungeonContent& content, std::int32_t index, std::int64_t height, const Visit& visit) {
    using namespace dungeon;
    const Floor& floor = content.dungeon.floors[index];
    const Grid<std::uint8_t> themes = cell_themes(floor);
    const auto at = [&](Rect cells, std::string_view name, Facing facing) {
        const Point middle = cells.scaled(one).centre();
        return io::Piece{.part = index,
                         .theme = content.params.themes[themes[cells.origin()] - 1].name,
                         .name = name,
                         .place = middle,
                         .position = {middle.x, middle.y, height},
                         .rotation = rotation_of(facing),
                         .faces_north = true};
    };
    const auto cell_at = [](Point cell) { return Rect{cell.x, cell.y, 1, 1}; };
    for (std::int32_t cell = 0; cell < floor.cells.bounds().area(); ++cell) {
        if (is_open(floor.cells[cell]))
            visit(at(cell_at(floor.cells.point(cell)), floor.cells[cell] == Cell::Floor ? "floor" : "corridor",
                     Facing::North));
    }
    for (const Wall& wall : floor.walls) {
        constexpr std::array names{"wall_post",   "wall_end",      "wall_straight",
                                   "wall_corner", "wall_junction", "wall_cross"};
        const WallPiece shape = wall_piece(wall.mask);
        visit(at(cell_at(floor.cells.point(wall.cell)), names[static_cast<int>(shape.piece)], shape.facing));
    }
    for (const Doorway& doorway : floor.doorways) {
        io::Piece piece = at(doorway.area, doorway.door ? "door" : "arch", doorway.facing);
        piece.class_name = class_name(doorway, content.params);
        piece.size[0] = doorway.area.area() * one;
        piece.lock = doorway.lock;
        visit(piece);
    }
    for (const Entity& entity : floor.entities) {
        io::Piece piece = at(cell_at(entity.cell), type_name(entity.type), entity.facing);
        piece.class_name = class_name(entity, content.params);
        piece.lock = entity.lock;
        piece.strength = strength_of(entity, floor, content.params);
        visit(piece);
    }
}

void visit_all(const DungeonContent& content, const EngineOptions& options, const Visit& visit) {
    for (std::int32_t index = 0; index < count_of(content.dungeon.floors); ++index)
        visit_floor(content, index, -std::int64_t{options.floor_height} * index, visit);
}

/// A run is seen from the side, so its y is the world's up.
void visit_all(const run::Run& run, const EngineOptions& /*options*/, const Visit& visit) {
    for (std::int32_t index = 0; index < count_of(run.levels); ++index) {
        const run::RunLevel& level = run.levels[index];
        const auto at = [&](Point place, std::string_view name) {
            return Piece{.part = index,
                         .theme = run.library->worlds[level.world],
                         .name = name,
                         .place = place,
                         .position = {place.x, 0, place.y}};
        };
        for (const run::Room& room : level.rooms) {
            const Prototype& prototype = run.prototype_of(room);
            Piece whole = at(room.origin, key_of(room.type));
            whole.class_name = prototype.asset_key.empty() ? prototype.id : prototype.asset_key;
            whole.room_width = prototype.width;
            whole.strength = room.difficulty.pressure;
            visit(whole);
            for (const Platform& platform : prototype.platforms) {
                Piece piece = at(platform.area().moved(room.origin).centre(), key_of(platform.kind));
                piece.size = {platform.width, one, platform.height};
                visit(piece);
            }
        }
    }
}

void visit_all(const RingsContent& content, const EngineOptions& /*options*/, const Visit& visit) {
    for (const rings::Element& element : content.layout.elements) {
        visit({.name = content.type_of(element),
               .class_name = content.class_of(element),
               .place = element.position,
               .position = {element.position.x, element.position.y, 0},
               .size = {element.size, element.size, element.size},
               .strength = element.health});
    }
}

Triple scaled(Triple lengths, std::int64_t tile_size) {
    for (std::int64_t& length : lengths) length = length * tile_size / one;
    return lengths;
}

}  // namespace

void for_each_piece(const Content& content, const EngineOptions& options, const Visit& visit) {
    std::visit([&](const auto& typed) { visit_all(typed, options, visit); }, content);
}

Milli own_tile_size(const Content& content) {
    const auto* dungeon = std::get_if<DungeonContent>(&content);
    return dungeon ? dungeon->params.tile_size : one;
}

Triple world_position(const Piece& piece, EngineOptions::Up up, std::int64_t tile_size) {
    const auto [east, south, height] = piece.position;
    return scaled(up == EngineOptions::Up::Z ? piece.position : Triple{east, height, -south}, tile_size);
}

Triple world_size(const Piece& piece, EngineOptions::Up up, std::int64_t tile_size) {
    const auto [width, depth, height] = piece.size;
    return scaled(up == EngineOptions::Up::Z ? piece.size : Triple{width, height, depth}, tile_size);
}

}  // namespace stagesmith::io
