#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/trace/element_roles.hpp>
#include <stagesmith/trace/trace.hpp>

// How a floor is written, drawn and described, so that every grid generator does these alike.
namespace stagesmith::grid {

// Each of these writes fields of a level file into the object that is open.
void write_area(Rect area, DataWriter& out);
void write_cells(const Grid<Cell>& cells, const Grid<std::uint8_t>& themes, std::span<const Wall> walls,
                 DataWriter& out);
void write_doorway(const Doorway& doorway, std::string_view class_name, DataWriter& out);
void write_entity(const NamedEntity& entity, DataWriter& out);
void write_connections(const Connections& connections, DataWriter& out);

/// Writes a list with a line of text for each row. A cell's value is the index of its letter.
template <class Value>
void write_rows(std::string_view key, const Grid<Value>& cells, std::string_view letters, DataWriter& out) {
    out.begin_list(key, DataWriter::Layout::Lines);
    std::string row(cells.width(), ' ');
    for (std::int32_t y = 0; y < cells.height(); ++y) {
        std::transform(cells.row(y), cells.row(y) + cells.width(), row.begin(),
                       [letters](Value cell) { return letters[static_cast<int>(cell)]; });
        out.text({}, row);
    }
    out.end();
}

// Each of these draws into the trace's current step.
void trace_cells(Trace& trace, int layer, const Grid<Cell>& cells);
void trace_doorway(Trace& trace, int layer, const Doorway& doorway, Subject subject, Role door_role = Role::Door);
void trace_entity(Trace& trace, int layer, const Entity& entity, std::string_view class_name, Subject subject);
/// A numbered arrow, which stops short of the things at its ends.
void trace_leg(Trace& trace, int layer, Point from, Point to, std::int32_t number);

/// Adds a step of its own.
void trace_wall_pieces(Trace& trace, int layer, const Grid<Cell>& cells, std::span<const Wall> walls);

Description describe_doorway(const Doorway& doorway, const std::string& class_name);
Description describe_entity(const NamedEntity& entity);
/// Such as "room 4, at 10, 12". `room` is empty for a corridor.
std::string place_text(std::string_view room, Point cell);
/// `point` is in thousandths of a cell.
Description describe_cell(const Grid<Cell>& cells, std::span<const Wall> walls, Point point);

/// "door", "arch", "secret_door" or "one_way_door".
const char* piece_name(const NamedDoorway& doorway);

/// Three layers, with a shape for each of the floor's rooms, doorways and entities, whose fields are its properties.
std::vector<shapes::Layer> object_layers(const Floor& floor, const View& view);

/// Floor by floor: the pits, the open cells, the walls, the doorways and the entities.
void visit_pieces(const View& view, const PieceVisitor& visit);

}  // namespace stagesmith::grid
