#include "grid/contents/entity_kinds.hpp"
#include "grid/output/output.hpp"

namespace stagesmith::grid {
namespace {

/// For a cell's theme plus 1.
constexpr std::string_view theme_letters = " 0123456789abcdefghijklmnopqrstuvwxyz";

constexpr std::string_view cell_letters = " #.,+~";
static_assert(cell_letters[static_cast<int>(Cell::Wall)] == '#' && cell_letters[static_cast<int>(Cell::Floor)] == '.' &&
              cell_letters[static_cast<int>(Cell::Corridor)] == ',' &&
              cell_letters[static_cast<int>(Cell::Doorway)] == '+' && cell_letters[static_cast<int>(Cell::Pit)] == '~');

void write_walls(std::span<const Wall> walls, DataWriter& out) {
    const auto column = [&](std::string_view key, auto field) {
        out.begin_list(key, DataWriter::Layout::Compact);
        for (const Wall& wall : walls) out.whole({}, wall.*field);
        out.end();
    };
    out.begin_object("walls", DataWriter::Layout::Lines);
    column("cells", &Wall::cell);
    column("masks", &Wall::mask);
    column("open_masks", &Wall::open_mask);
    out.end();
}

}  // namespace

std::string_view type_name(EntityType type) {
    return entity_kinds[type].key;
}

void write_area(Rect area, DataWriter& out) {
    out.whole("x", area.x);
    out.whole("y", area.y);
    out.whole("width", area.width);
    out.whole("height", area.height);
}

void write_cells(const Grid<Cell>& cells, const Grid<std::uint8_t>& themes, std::span<const Wall> walls,
                 DataWriter& out) {
    out.whole("width", cells.width());
    out.whole("height", cells.height());
    write_rows("cells", cells, cell_letters, out);
    write_rows("theme_cells", themes, theme_letters, out);
    write_walls(walls, out);
}

void write_doorway(const Doorway& doorway, std::string_view class_name, DataWriter& out) {
    write_area(doorway.area, out);
    out.whole("rotation", rotation_of(doorway.facing));
    out.text("class", class_name);
    out.flag("door", doorway.door);
    out.whole("lock", doorway.lock);
}

void write_entity(const NamedEntity& entity, DataWriter& out) {
    out.text("type", type_name(entity.type));
    out.text("class", entity.class_name);
    out.whole("x", entity.cell.x);
    out.whole("y", entity.cell.y);
    out.whole("rotation", rotation_of(entity.facing));
    out.whole("room", entity.room);
    out.flag("blocking", is_blocking(entity.type));
    out.whole("lock", entity.lock);
    out.decimal("strength", entity.strength);
    out.text("item", entity.loot_class);
}

void write_connections(const Connections& connections, DataWriter& out) {
    out.objects("connections", connections.pairs, [&](Connection connection) {
        out.whole("a", connection.a);
        out.whole("b", connection.b);
    });
    out.flag("connections_complete", connections.complete);
}

}  // namespace stagesmith::grid
