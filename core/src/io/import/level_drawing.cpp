#include "io/import/level_drawing.hpp"

#include "algo/radix_sort.hpp"
#include "algo/region_map.hpp"
#include "grid/geometry.hpp"
#include "io/import/map_builder.hpp"
#include "io/import/map_names.hpp"

#include <stagesmith/template_drawing.hpp>

#include <set>

namespace stagesmith::io::maps {
namespace {

constexpr std::size_t most_unused_properties_named = 8;

using UseKind = TemplateUse::Kind;

constexpr std::int32_t longest_fixed_door = 3;
constexpr std::int32_t thickest_wall = 6;
/// Free cells around the drawing, for a wall and for the outside beyond it.
constexpr std::int32_t spare_cells = 2;
constexpr std::int64_t most_painted_cells = 32'000'000;

/// The cells whose middles it covers. Along a side that is too short for any, that is the cell of its own middle.
Rect cells_under(Rect area) {
    const auto span = [](Milli start, Milli length) {
        const std::int32_t first = nearest_whole(start);
        const std::int32_t count = nearest_whole(start + length) - first;
        return count > 0 ? Point{first, count} : Point{whole_below(start + length / 2), 1};
    };
    const Point across = span(area.x, area.width);
    const Point down = span(area.y, area.height);
    return {across.x, down.x, across.y, down.y};
}

class LevelDrawing {
public:
    LevelDrawing(const MapFile& map, const TemplateUses& uses, std::int32_t opening, ImportedTemplate& record)
        : map_(map), level_(map.levels[record.level]), uses_(uses), opening_(opening), record_(record) {}

    Result<RoomTemplate> draw() {
        Status going = collect();
        if (going) going = paint();
        if (going) going = copy_art(map_, level_, uses_, frame_, room_);
        for (std::size_t i = 0; going && i < doors_.size(); ++i) going = add_door(doors_[i]);
        for (std::size_t i = 0; going && i < entities_.size(); ++i) going = add_entities(entities_[i]);
        if (!going) return going.error();
        if (doors_.empty()) {
            add_doors_all_round(room_, std::max(1, opening_));
            note(Severity::Advice, "import-doors",
                 "No door is marked, so each straight wall has one that may stand anywhere along it.");
        }
        const Rect drawn = drawn_bounds(room_);
        if (std::max(drawn.width, drawn.height) > largest_template_side) return too_large(drawn);
        reframe(room_, drawn);
        record_.origin = frame_.origin() + drawn.origin();
        return std::move(room_);
    }

private:
    struct Marker {
        Rect cells;
        std::int32_t piece = 0;
    };

    void note(Severity severity, const char* rule, std::string message) {
        record_.notes.push_back({severity, rule, std::move(message)});
    }

    static Error too_large(Rect cells) {
        return Error{text("it is {} by {} cells, and a template may have {} a side with its walls; split it",
                          cells.width, cells.height, largest_template_side)};
    }

    const MapSort& sort_of(std::int32_t piece) const { return map_.sorts[level_.pieces[piece].sort]; }
    const MapName& name_of(std::int32_t piece) const { return map_.names[sort_of(piece).names.front()]; }
    TemplateUse use_of(std::int32_t piece) const { return *uses_[level_.pieces[piece].sort]; }

    bool is_tiles(std::int32_t piece) const { return !level_.piece_properties.contains(piece); }

    MapProperties properties_of(std::int32_t piece) const {
        const auto found = level_.piece_properties.find(piece);
        return found == level_.piece_properties.end() ? MapProperties() : found->second;
    }

    /// Tiles come a row at a time, so a door down a wall is put together again here.
    void collect_door(Marker door) {
        for (Marker& other : doors_) {
            const Rect both = other.cells.joined(door.cells);
            if (!is_tiles(door.piece) || sort_of(other.piece) != sort_of(door.piece) ||
                both.area() != other.cells.area() + door.cells.area())
                continue;
            other.cells = both;
            return;
        }
        doors_.push_back(door);
    }

    Status collect() {
        Tally left_out;
        for (std::int32_t piece = 0; piece < count_of(level_.pieces); ++piece) {
            const std::optional<TemplateUse> use = uses_[level_.pieces[piece].sort];
            const Marker marker{cells_under(level_.pieces[piece].area), piece};
            if (!use && !is_tiles(piece)) ++left_out[name_of(piece).key];
            if (!use || use->kind == UseKind::Ignored || (sort_of(piece).losses & loss_bit(Loss::TextNote)) != 0)
                continue;
            if (use->kind == UseKind::Door) collect_door(marker);
            if (use->kind == UseKind::Entity) entities_.push_back(marker);
            if (use->kind <= UseKind::Wall) areas_.push_back(marker);
            if (use->kind <= UseKind::Door) frame_ = frame_.empty() ? marker.cells : frame_.joined(marker.cells);
            if (count_of(doors_) > most_doors_in_a_template)
                return Error{text("it has more than {} doors", most_doors_in_a_template)};
        }
        if (areas_.empty()) return Error{"nothing in it is wall or floor"};
        if (std::max(frame_.width, frame_.height) > largest_template_side) return too_large(frame_);
        if (!left_out.empty())
            note(Severity::Advice, "import-left-out",
                 text("These objects have no use, and are left out: {}.", tally_text(left_out)));
        frame_ = frame_.grown(spare_cells);
        for (std::vector<Marker>* markers : {&areas_, &doors_, &entities_}) {
            for (Marker& marker : *markers) marker.cells = marker.cells.moved(frame_.origin() * -1);
        }
        return Done{};
    }

    void fill(Rect area, char letter) {
        grid::for_each_cell(area, [&](Point cell) { room_.cells[cell.y][cell.x] = letter; });
    }

    bool all_are(Rect area, char letter) const {
        bool holds = true;
        grid::for_each_cell(area, [&](Point cell) { holds = holds && room_.at(cell) == letter; });
        return holds;
    }

    Status paint() {
        room_.cells.assign(frame_.height, std::string(frame_.width, ' '));
        radix_sort(areas_, [&](const Marker& area) { return static_cast<std::uint32_t>(use_of(area.piece).kind); });
        std::int64_t painted = 0;
        for (const Marker& area : areas_) {
            painted += area.cells.area();
            if (painted > most_painted_cells)
                return Error{text("its walls and floors cover more than {} cells in all", grouped(most_painted_cells))};
            fill(area.cells, std::string_view(".~#")[static_cast<std::size_t>(use_of(area.piece).kind)]);
        }
        for (const Marker& door : doors_) fill(door.cells, '#');
        settle_floor(use_of(areas_.front().piece).kind == UseKind::Floor);
        if (std::ranges::none_of(room_.cells,
                                 [](const std::string& row) { return row.find('.') != std::string::npos; }))
            return Error{"its walls enclose no floor. Say what is floor, or close the gaps in its walls with doors"};
        const std::vector<std::string> before = room_.cells;
        add_missing_walls(room_);
        if (room_.cells != before) note(Severity::Advice, "import-walls", "Walls were added where the floor had none.");
        return Done{};
    }

    /// Without a floor of its own, the room is what its walls enclose. A floor that was laid under the whole map ends
    /// at the walls.
    void settle_floor(bool has_floor) {
        const Rect box{0, 0, frame_.width, frame_.height};
        BitGrid open;
        open.reset(box.width, box.height);
        grid::for_each_cell(box, [&](Point cell) {
            if (room_.at(cell) != '#') open.set(cell);
        });
        const RegionMap regions(open);
        std::vector<Point> outside;
        std::size_t inside = 0;
        grid::for_each_cell(box, [&](Point cell) {
            if (!open.at(cell)) return;
            const bool is_outside = regions.at(cell) == regions.at({0, 0});
            if (!is_outside && !has_floor && room_.at(cell) == ' ') fill(grid::cell_at(cell), '.');
            if (room_.at(cell) != ' ') is_outside ? outside.push_back(cell) : void(++inside);
        });
        // A hollow pillar in a room with no walls encloses a few cells too.
        if (outside.empty() || inside * 4 < outside.size()) return;
        for (const Point cell : outside) fill(grid::cell_at(cell), ' ');
        note(Severity::Advice, "import-outside",
             text("{} cell{s} of floor outside the walls became outside.", outside.size()));
    }

    /// The first row of the door's size, from `row` on in that direction, that is not all wall.
    Rect past_the_wall(Rect row, Point step) const {
        for (std::int32_t i = 0; i < thickest_wall && all_are(row, '#'); ++i) row = row.moved(step);
        return row;
    }

    /// A door stands in the outermost layer of a thick wall, so the layers behind it become floor.
    Rect through_the_wall(Rect marked) {
        for (const grid::Facing facing : grid::all_facings) {
            const Point out = step_towards(facing);
            const Rect row = grid::is_upright(facing) ? Rect{marked.x, marked.y, marked.width, 1}
                                                      : Rect{marked.x, marked.y, 1, marked.height};
            const Rect floor = past_the_wall(row, out * -1);
            const Rect outside = past_the_wall(row, out);
            if (!all_are(floor, '.') || !all_are(outside, ' ')) continue;
            const Rect door = outside.moved(out * -1);
            for (Rect layer = floor.moved(out); layer != door; layer = layer.moved(out)) {
                fill(layer, '.');
                for (ArtLayer& art : room_.layers) {
                    const auto tile = [&](Point cell) -> std::uint32_t& {
                        return art.tiles[cell.y * frame_.width + cell.x];
                    };
                    grid::for_each_cell(layer, [&](Point cell) { tile(cell) = tile(cell - out); });
                }
            }
            add_missing_walls(room_);
            return door;
        }
        return marked;
    }

    /// Names each property that a template has no place for, once.
    void note_unused_properties(std::int32_t piece, Specs specs) {
        for (const auto& [key, value] : properties_of(piece)) {
            if (find_key(specs, key) >= 0 || unused_properties_.size() == most_unused_properties_named ||
                !unused_properties_.insert(key).second)
                continue;
            note(Severity::Advice, "import-property",
                 text("The property '{}' of {} is left out: a template keeps only {}.", key.substr(0, 80),
                      name_of(piece).key.substr(0, 80), joined(keys_of(specs))));
        }
    }

    Status add_door(const Marker& marker) {
        const Rect area = through_the_wall(marker.cells);
        const std::int32_t length = std::max(area.width, area.height);
        const std::int32_t guessed = length <= longest_fixed_door ? length : 1;
        room_.doors.push_back({area.x, area.y, area.width, area.height, opening_ > 0 ? opening_ : guessed});
        note_unused_properties(marker.piece, template_door_specs());
        return apply_properties(properties_of(marker.piece), template_door_specs(), room_.doors.back());
    }

    /// An object is one entity, and so is each tile.
    Status add_entities(const Marker& marker) {
        TemplateEntity entity{use_of(marker.piece).entity};
        // Its own name is its class, unless that only says what it is.
        const MapName& name = name_of(marker.piece);
        if (name.meanings.front() != "layer" && name.key.size() <= 200 &&
            plain_word(name.key) != plain_word(grid::type_name(entity.type)))
            entity.class_name = name.key;
        note_unused_properties(marker.piece, template_entity_specs());
        if (Status applied = apply_properties(properties_of(marker.piece), template_entity_specs(), entity); !applied)
            return applied;
        const Rect middle =
            grid::cell_at(marker.cells.origin() + Point{(marker.cells.width - 1) / 2, (marker.cells.height - 1) / 2});
        const Rect cells = level_.pieces[marker.piece].count > 1 ? marker.cells : middle;
        if (count_of(room_.entities) + cells.area() > most_entities_in_a_template)
            return Error{text("it has more than {} entities", grouped(most_entities_in_a_template))};
        grid::for_each_cell(cells, [&](Point cell) {
            std::tie(entity.x, entity.y) = std::tie(cell.x, cell.y);
            if (room_.at(cell) == '.' || room_.at(cell) == '~') {
                room_.entities.push_back(entity);
            } else if (record_.notes.size() < 20) {
                note(Severity::Warning, "import-entity",
                     text("'{}' at {}, {} in the map is not on the floor, and is left out.", name.key,
                          cell.x + frame_.x, cell.y + frame_.y));
            }
        });
        return Done{};
    }

    const MapFile& map_;
    const MapLevel& level_;
    const TemplateUses& uses_;
    std::int32_t opening_;
    ImportedTemplate& record_;
    Rect frame_;  ///< The box of `room_`, in the map's cells.
    std::set<std::string> unused_properties_;
    RoomTemplate room_;
    std::vector<Marker> areas_;
    std::vector<Marker> doors_;
    std::vector<Marker> entities_;
};

}  // namespace

Result<RoomTemplate> draw_level(const MapFile& map, const TemplateUses& uses, std::int32_t opening,
                                ImportedTemplate& record) {
    return LevelDrawing(map, uses, opening, record).draw();
}

}  // namespace stagesmith::io::maps
