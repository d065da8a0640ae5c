#include "model/document/pins.hpp"

#include "model/edits/nearest_cell.hpp"

namespace stagesmith::editor {
namespace {

/// How many units a copy may lie from where it was wanted.
constexpr std::int32_t pin_copy_reach = 64;

enum Column : std::uint8_t { Page, X, Y, Width, Height };

Rect area_in(const Values& row) {
    return Rect{row[X].number, row[Y].number, row[Width].number, row[Height].number}.scaled(one);
}

void set_area(Values& row, Rect area) {
    row[X].number = area.x / one;
    row[Y].number = area.y / one;
    row[Width].number = area.width / one;
    row[Height].number = area.height / one;
}

int find_row(const std::vector<Values>& rows, const Values& wanted) {
    const auto found = std::find_if(rows.begin(), rows.end(), [&](const Values& row) {
        return row[Page] == wanted[Page] && area_in(row) == area_in(wanted);
    });
    return found == rows.end() ? -1 : static_cast<int>(found - rows.begin());
}

}  // namespace

bool Pins::is_in_view(int row) const {
    return rows()[row][Page].number == workspace_.page();
}

Rect Pins::area_of(int row) const {
    return area_in(rows()[row]);
}

Rect Pins::area_of(Subject subject) const {
    return area_in(workspace_.shown()->level->pin_for(subject, workspace_.page()));
}

bool Pins::can_pin(Subject subject) const {
    return workspace_.shown() && !workspace_.shown()->level->pin_for(subject, workspace_.page()).empty();
}

int Pins::row_of(Subject subject) const {
    return can_pin(subject) ? find_row(rows(), workspace_.shown()->level->pin_for(subject, workspace_.page())) : -1;
}

void Pins::commit(const std::string& verb, std::vector<Values> rows, std::optional<bool> only_pins) {
    Preset changed = workspace_.document.preset();
    const int flag = find_key(changed.generator->params, table().key + "_only");
    if (only_pins && flag >= 0) changed.params[flag].number = *only_pins ? 1 : 0;
    changed.params[spec_.param].rows = std::move(rows);
    workspace_.document.edit(verb, std::move(changed));
}

std::vector<Values> Pins::rows_that_keep_the_level() const {
    std::vector<Values> kept = rows();
    const GenerationResult* shown = workspace_.shown();
    // The rows of a level that is out of date would undo the edits since.
    if (!shown || shown->preset.params[spec_.param].rows != kept) return kept;
    for (int page = 0; !kept.empty() && page < count_of(shown->scenes); ++page) {
        for (Subject subject{spec_.kind, 0};; ++subject.index) {
            Values row = shown->level->pin_for(subject, page);
            if (row.empty()) break;
            if (const int known = find_row(kept, row); known >= 0) kept[known] = std::move(row);
        }
    }
    return kept;
}

void Pins::pin(Subject subject) {
    if (!can_pin(subject) || row_of(subject) >= 0 || !has_space()) return;
    std::vector<Values> changed = rows_that_keep_the_level();
    changed.push_back(workspace_.shown()->level->pin_for(subject, workspace_.page()));
    workspace_.select_pin(count_of(changed) - 1);
    commit("Pin a " + spec_.noun, std::move(changed));
}

Status Pins::pin_all() {
    const GenerationResult* shown = workspace_.shown();
    std::vector<Values> changed = rows_that_keep_the_level();
    for (int page = 0; shown && page < count_of(shown->scenes); ++page) {
        for (Subject subject{spec_.kind, 0};; ++subject.index) {
            Values row = shown->level->pin_for(subject, page);
            if (row.empty()) break;
            if (find_row(changed, row) < 0) changed.push_back(std::move(row));
            if (count_of(changed) > table().limits.max)
                return Error{text("A preset holds up to {} pins, and this level has more {}s.",
                                  grouped(table().limits.max), spec_.noun)};
        }
    }
    commit(text("Pin every {}", spec_.noun), std::move(changed), true);
    workspace_.select_pin(row_of(workspace_.selection));
    return Done{};
}

Rect Pins::space() const {
    return workspace_.scene() ? workspace_.scene()->trace().bounds().grown(-spec_.margin * one) : Rect{};
}

Limits Pins::sides() const {
    const Limits whole = table().columns[Width].limits;
    return {whole.min * one, whole.max * one};
}

Rect Pins::box_between(Point from, Point to) const {
    const Rect inside = space();
    const auto span = [&](Milli anchor, Milli reached, Limits room) {
        // Both ends are whole cells, and the box grows away from the cell where the drag began.
        anchor = within(anchor / one * one, room.min, room.max - one);
        reached = within(reached / one * one, room.min, room.max - one);
        const Milli size = std::clamp(std::abs(reached - anchor) + one, sides().min, sides().max);
        return Point{within(reached < anchor ? anchor + one - size : anchor, room.min, room.max - size), size};
    };
    const Point across = span(from.x, to.x, {inside.x, inside.end_x()});
    const Point down = span(from.y, to.y, {inside.y, inside.end_y()});
    return {across.x, down.x, across.y, down.y};
}

void Pins::draw(Point from, Point to) {
    if (!has_space()) return;
    std::vector<Values> changed = rows();
    Values& row = changed.emplace_back(initial_values(table().columns));
    row[Page].number = workspace_.page();
    set_area(row, box_between(from, to));
    workspace_.select_pin(count_of(changed) - 1);
    commit("Draw a " + spec_.noun, std::move(changed));
}

Status Pins::add_copies(const char* verb, const std::vector<Values>& copied, std::optional<Point> place) {
    if (count_of(rows()) + count_of(copied) > table().limits.max)
        return Error{text("A preset holds up to {} pins.", grouped(table().limits.max))};
    const int gap_param = find_key(workspace_.generator().params, "room_gap");
    const Milli gap = gap_param < 0 ? 0 : workspace_.document.preset().params[gap_param].number * one;
    std::vector<Rect> taken;
    for (int row = 0; row < count_of(rows()); ++row) {
        if (is_in_view(row)) taken.push_back(area_of(row));
    }
    Rect bounds = area_in(copied.front());
    for (const Values& row : copied) {
        bounds = bounds.joined(area_in(row));
        if (!place) taken.push_back(area_in(row));
    }
    const Point by = place.value_or(bounds.centre()) - bounds.centre();
    std::vector<Values> changed = rows();
    for (const Values& original : copied) {
        const auto moved = [&](Point units) { return area_in(original).moved(units * one); };
        const std::optional<Point> free = nearest_free_cell({by.x / one, by.y / one}, pin_copy_reach, [&](Point units) {
            return space().contains(moved(units)) &&
                   std::ranges::none_of(taken, [&](Rect other) { return other.overlaps(moved(units).grown(gap)); });
        });
        if (!free) return Error{text("There is no space for another {} of that size near there.", spec_.noun)};
        taken.push_back(moved(*free));
        Values& row = changed.emplace_back(initial_values(table().columns));
        if (const int theme = find_key(table().columns, "theme"); theme >= 0) row[theme] = original[theme];
        row[Page].number = workspace_.page();
        set_area(row, taken.back());
    }
    workspace_.select_pin(count_of(changed) - 1);
    commit(text("{} {} {}{}", verb, copied.size(), spec_.noun, copied.size() == 1 ? "" : "s"), std::move(changed));
    return Done{};
}

void Pins::redraw_last(Point from, Point to) {
    std::vector<Values> changed = rows();
    set_area(changed.back(), box_between(from, to));
    commit("Draw a " + spec_.noun, std::move(changed));
}

void Pins::drag(int row, Rect before, Grip grip, Point by) {
    std::vector<Values> changed = rows();
    set_area(changed[row], dragged(before, grip, by, one, space(), sides()));
    commit(text("{} a {}", grip.all() ? "Move" : "Resize", spec_.noun), std::move(changed));
}

void Pins::change(int row, Values values) {
    std::vector<Values> changed = rows();
    changed[row] = std::move(values);
    commit("Change a pin", std::move(changed));
}

void Pins::unpin(int row) {
    std::vector<Values> changed = rows();
    changed.erase(changed.begin() + row);
    workspace_.select({});
    commit("Unpin a " + spec_.noun, std::move(changed), false);
}

void Pins::unpin_all() {
    workspace_.select_pin(-1);
    commit(text("Unpin every {}", spec_.noun), {}, false);
}

}  // namespace stagesmith::editor
