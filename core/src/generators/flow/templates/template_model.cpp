#include "generators/flow/templates/template_model.hpp"

#include "algo/region_map.hpp"
#include "grid/contents/entity_kinds.hpp"

#include <stagesmith/base/text.hpp>

#include <ranges>

namespace stagesmith::flow {
namespace {

Cell cell_of(char letter) {
    if (letter == '.') return Cell::Floor;
    if (letter == '~') return Cell::Pit;
    return letter == '#' ? Cell::Wall : Cell::Rock;
}

class TemplateReader {
public:
    explicit TemplateReader(const RoomTemplate& room) : room_(room), size_(room.size()) {}

    TemplateModel read() {
        read_cells();
        if (model_.faults.empty()) find_floor();
        if (!model_.faults.empty()) return std::move(model_);
        find_core();
        check_markers();
        for (std::int32_t door = 0; door < count_of(room_.doors); ++door) read_door(door);
        model_.door_count = count_of(room_.doors);
        return std::move(model_);
    }

    std::vector<Rect> door_walls() {
        read_cells();
        if (!model_.faults.empty()) return {};
        find_floor();
        find_core();
        std::vector<Rect> walls;
        for (const Facing facing : grid::all_facings) {
            const Point along = grid::step_along(facing);
            const auto takes_a_door = [&](Point cell) {
                int progress = 0;
                return obstacle_to(grid::cell_at(cell), facing, progress) == nullptr;
            };
            grid::for_each_cell(model_.cells.bounds(), [&](Point first) {
                if (at(first) != Cell::Wall || !takes_a_door(first) || takes_a_door(first - along)) return;
                Point last = first;
                while (takes_a_door(last + along)) last = last + along;
                walls.push_back(grid::swept(first, last, 1));
            });
        }
        return walls;
    }

private:
    void fail(std::string_view what, std::string remedy) {
        model_.faults.push_back(template_fault(room_, what, std::move(remedy)));
    }

    void note(Severity severity, std::string_view what, std::string remedy) {
        model_.notes.emplace_back(template_fault(room_, what, std::move(remedy))).severity = severity;
    }

    Cell at(Point cell) const { return model_.cells.bounds().contains(cell) ? model_.cells[cell] : Cell::Rock; }

    BitGrid empty_bits() const {
        BitGrid bits;
        bits.reset(size_.x, size_.y);
        return bits;
    }

    void read_cells() {
        model_.cells.reset(size_.x, size_.y);
        drawn_ = inside_ = floor_ = empty_bits();
        grid::for_each_cell(model_.cells.bounds(), [&](Point cell) {
            const Cell kind = model_.cells[cell] = cell_of(room_.at(cell));
            if (kind != Cell::Rock) drawn_.set(cell);
            if (is_in_a_room(kind)) inside_.set(cell);
            if (kind == Cell::Floor) floor_.set(cell);
        });
        // A cell is enclosed when it and its eight neighbours are all drawn.
        model_.core = empty_bits();
        drawn_.for_each_word_by_rows([&](BitGrid::Word word, Point first) {
            Bits& enclosed = model_.core[word] = ~Bits{0};
            for (const BitGrid::Word row : {word - 1, word, word + 1})
                enclosed &= drawn_.west(row) & drawn_[row] & drawn_.east(row);
            if (const Bits bare = inside_[word] & ~enclosed; bare != 0 && model_.faults.empty())
                fail(text("has a hole in its wall beside {}, {}", first.x + std::countr_zero(bare), first.y),
                     "Put wall all round its floor and pits, at the corners too.");
        });
    }

    /// A wall that sticks out, away from all that is enclosed, is core too.
    void find_core() {
        const BitGrid enclosed = model_.core;
        drawn_.for_each_word([&](BitGrid::Word word) { model_.core[word] |= drawn_[word] & ~enclosed.around(word); });
    }

    void remove_obstacles() {
        BitGrid taken = empty_bits();
        for (const TemplateEntity& entity : room_.entities) {
            if (!is_in_a_room(at(entity.cell())) || taken.at(entity.cell())) {
                fail(text("has {} at {}, {}, where there is no free floor or pit", grid::entity_kinds[entity.type].noun,
                          entity.x, entity.y),
                     "Move it to a cell of its own.");
                continue;
            }
            taken.set(entity.cell());
            if (grid::is_obstacle(entity.type)) floor_.clear(grid::cell_at(entity.cell()));
        }
    }

    void find_floor() {
        remove_obstacles();
        std::vector<Point>& cells = model_.floor_cells;
        floor_.list_cells(cells);
        if (cells.empty()) {
            fail("has no floor to stand on", "Draw some.");
            return;
        }
        const RegionMap regions(floor_);
        if (regions.count() > 1) {
            std::vector<std::int32_t> sizes(regions.count());
            for (const Point cell : cells) ++sizes[regions.at(cell)];
            const auto largest = std::max_element(sizes.begin(), sizes.end()) - sizes.begin();
            const auto is_cut_off = [&](Point cell) { return regions.at(cell) != largest; };
            const Point first = *std::ranges::find_if(cells, is_cut_off);
            note(Severity::Advice, text("has floor that a player cannot walk to, as at {}, {}", first.x, first.y),
                 "It stays as scenery, and gets no contents by chance.");
            std::erase_if(cells, is_cut_off);
            floor_ = empty_bits();
            for (const Point cell : cells) floor_.set(cell);
        }
        sort_from_the_middle(cells);
    }

    /// By the steps to the nearest wall or pit, and then by the distance from the template's centre.
    void sort_from_the_middle(std::vector<Point>& cells) const {
        Grid<std::int32_t> depths(size_.x, size_.y);
        for (const Point cell : cells)
            depths[cell] = 1 + std::min(depths[cell - Point{1, 0}], depths[cell - Point{0, 1}]);
        std::vector<std::uint64_t> ranks;
        ranks.reserve(cells.size());
        for (const Point cell : std::views::reverse(cells)) {
            std::int32_t& depth = depths[cell];
            depth = std::min({depth, 1 + depths[cell + Point{1, 0}], 1 + depths[cell + Point{0, 1}]});
            const std::int64_t off_centre = distance_squared(cell * 2 + Point{1, 1}, size_);
            ranks.push_back(static_cast<std::uint64_t>(std::int64_t{largest_template_side - depth} << 40 |
                                                       off_centre << 16 | cell.y << 8 | cell.x));
        }
        std::sort(ranks.begin(), ranks.end());
        std::transform(ranks.begin(), ranks.end(), cells.begin(), [](std::uint64_t rank) {
            return Point{static_cast<std::int32_t>(rank & 255), static_cast<std::int32_t>(rank >> 8 & 255)};
        });
    }

    void check_markers() {
        for (const TemplateEntity& entity : room_.entities) {
            const auto is_open_beside = [&](Facing side) { return floor_.at(entity.cell() + step_towards(side)); };
            if (entity.type == grid::EntityType::Chest && is_in_a_room(at(entity.cell())) &&
                std::ranges::none_of(grid::all_facings, is_open_beside))
                note(Severity::Warning,
                     text("has a chest at {}, {}, which a player cannot walk to", entity.x, entity.y),
                     "Move it, unless your game has another way to reach it.");
            if (grid::is_needed(entity.type) && !floor_.at(entity.cell()))
                fail(text("has {} at {}, {}, which a player cannot walk to", grid::entity_kinds[entity.type].noun,
                          entity.x, entity.y),
                     "Move it, or join that cell to the rest of the floor.");
        }
    }

    /// Why an opening cannot stand here, or null. The reasons run from the least to the most telling.
    const char* obstacle_to(Rect opening, Facing facing, int& progress) const {
        const auto all = [](Rect area, auto test) {
            bool holds = true;
            grid::for_each_cell(area, [&](Point cell) { holds = holds && test(cell); });
            return holds;
        };
        const Point along = grid::step_along(facing);
        const Rect frame = opening.moved(along).joined(opening.moved(along * -1));
        const Rect before = opening.moved(step_towards(facing));
        const Rect behind = opening.moved(step_towards(facing) * -1);
        progress = 0;
        if (!all(frame, [&](Point cell) { return at(cell) == Cell::Wall; }))
            return "it is not in a straight wall, with a wall cell to each side";
        ++progress;
        if (!all(behind, [&](Point cell) { return is_in_a_room(at(cell)); }))
            return "the room's floor is not right behind it";
        ++progress;
        const Rect clearance = before.grown(1).clipped(model_.cells.bounds());
        if (!all(before, [&](Point cell) { return at(cell) == Cell::Rock; }) || model_.core.any(clearance))
            return "it does not open to the outside";
        ++progress;
        if (!all(behind, [&](Point cell) { return floor_.at(cell); }))
            return "a pit or an obstacle cuts it off from the room's floor";
        return nullptr;
    }

    void read_door(std::int32_t index) {
        const TemplateDoor& door = room_.doors[index];
        const std::size_t first_run = model_.door_runs.size();
        const char* reason = "its stretch is not one cell thick and at least as long as its opening";
        int furthest = -1;
        for (const Facing facing : grid::all_facings) {
            const bool upright = grid::is_upright(facing);
            if ((upright ? door.height : door.width) != 1) continue;
            const DoorRun whole{{door.x, door.y, upright ? door.opening : 1, upright ? 1 : door.opening},
                                0,
                                facing,
                                static_cast<std::uint8_t>(index),
                                fit_of(door)};
            bool continues = false;
            for (std::int32_t slide = 0; door.area().contains(whole.opening_at(slide)); ++slide) {
                int progress = 0;
                const char* obstacle = obstacle_to(whole.opening_at(slide), facing, progress);
                if (obstacle && progress > furthest) std::tie(reason, furthest) = std::pair(obstacle, progress);
                if (!obstacle && continues) ++model_.door_runs.back().slack;
                if (!obstacle && !continues) model_.door_runs.emplace_back(whole).opening = whole.opening_at(slide);
                continues = obstacle == nullptr;
            }
        }
        if (model_.door_runs.size() == first_run)
            fail(text("cannot use its door at {}, {}: {}", door.x, door.y, reason),
                 "A door needs floor on one side, and the outside on the other. In a thick wall, draw floor up to the "
                 "outermost layer.");
        if (door.required) model_.required |= DoorSet{1} << index;
    }

    const RoomTemplate& room_;
    Point size_;
    BitGrid drawn_;
    BitGrid inside_;
    BitGrid floor_;
    TemplateModel model_;
};

}  // namespace

DoorFit fit_of(const TemplateDoor& door) {
    return Hash().add(door.opening).add(lower_case(trimmed(door.socket))).value();
}

std::vector<Rect> door_walls_of(const RoomTemplate& drawn) {
    return TemplateReader(drawn).door_walls();
}

TemplateModel model_of(const RoomTemplate& drawn) {
    return TemplateReader(drawn).read();
}

}  // namespace stagesmith::flow
