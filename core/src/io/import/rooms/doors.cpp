#include "io/import/rooms/doors.hpp"

#include "io/import/rectangles.hpp"
#include "io/import/rooms/slope_joining.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io::maps {
namespace {

std::string place_text(Point place) {
    return text("{}, {}", Decimal{place.x}, Decimal{place.y});
}

/// In tiles. A solid at the room's side that is thicker than this is high ground, and not a wall.
constexpr int thickest_outer_wall = 2;

/// How high the solids reach without a break in the column at `x`, going up from `from`.
Milli top_of_wall(const std::vector<Rect>& solids_from_below, Milli x, Milli from) {
    for (const Rect& solid : solids_from_below) {
        if (solid.x <= x && x < solid.end_x() && solid.y <= from) from = std::max(from, solid.end_y());
    }
    return from;
}

/// Finds one door: the entry towards the left of the room, or the exit towards the right.
struct DoorFinder {
    const Prototype& room;
    const std::vector<Rect>& places;
    const run::Movement& movement;
    Milli tile;
    std::vector<Problem>& notes;
    bool is_entry = true;

    const char* name() const { return is_entry ? "entry" : "exit"; }
    const char* side() const { return is_entry ? "leftmost" : "rightmost"; }

    /// Orders by nearness to the door's own side of the room, and then by height.
    Rect outermost(const std::vector<Rect>& areas) const {
        const auto rank = [&](Rect area) { return std::pair(is_entry ? area.x : -area.end_x(), area.y); };
        return *std::min_element(areas.begin(), areas.end(), [&](Rect a, Rect b) { return rank(a) < rank(b); });
    }

    /// The highest place under the middle of `mark`. A mark may be sunk into its ground.
    std::optional<Point> ground_under(Rect mark) const {
        const Milli x = mark.centre().x;
        const Milli slack = movement.support_tolerance;
        const Milli highest = std::max(mark.centre().y, mark.y + slack);
        std::optional<Point> ground;
        for (const Rect& place : places) {
            if (x < place.x - slack || x > place.end_x() + slack || place.y > highest) continue;
            if (!ground || place.y > ground->y) ground = Point{std::clamp(x, place.x, place.end_x()), place.y};
        }
        for (const Platform& slope : room.platforms) {
            if (!slope.is_slope() || x < slope.x || x > slope.area().end_x()) continue;
            // A mark that is inside a slope comes up to its floor.
            const Milli floor = slope_height_at(slope, x);
            if (slope.y <= highest && (!ground || floor > ground->y) && (floor <= highest || slope.y <= mark.y))
                ground = Point{x, floor};
        }
        return ground;
    }

    Point marked(const std::vector<Rect>& marks) const {
        const Rect mark = outermost(marks);
        const Point feet{std::clamp(mark.centre().x, 0, room.width), std::clamp(mark.y, 0, room.height)};
        const Point door = ground_under(mark).value_or(feet);
        if (marks.size() > 1) {
            notes.push_back({Severity::Advice, "import-door",
                             text("{} things mark the {}, and the {} is used.", marks.size(), name(), side())});
        }
        const Point drawn{mark.centre().x, mark.y};
        if (distance_squared(door, drawn) > squared(movement.support_tolerance)) {
            notes.push_back(
                {Severity::Advice, "import-door",
                 text("The {} is marked at {}, and stands at {}.", name(), place_text(drawn), place_text(door))});
        }
        return door;
    }

    /// The nearest solid towards the door's side of `place`, if it is taller than the body: its face, from the feet to
    /// its top, with no width.
    std::optional<Rect> wall_beside(Rect place, const std::vector<Rect>& solids_from_below) const {
        std::optional<Milli> face;
        for (const Rect& solid : solids_from_below) {
            if (solid.y > place.y || solid.end_y() <= place.y) continue;
            if (is_entry && solid.end_x() <= place.x) face = std::max(face.value_or(0), solid.end_x());
            if (!is_entry && solid.x >= place.end_x()) face = std::min(face.value_or(room.width), solid.x);
        }
        if (!face) return std::nullopt;
        const Milli height = top_of_wall(solids_from_below, is_entry ? *face - 1 : *face, place.y) - place.y;
        return height >= movement.body_height ? std::optional(Rect{*face, place.y, 0, height}) : std::nullopt;
    }

    /// When the outermost place is the top of the outer wall, or a roof, these are the places within. Otherwise all.
    std::vector<Rect> places_inside() const {
        std::vector<Rect> solids;
        for (const Platform& platform : room.platforms) {
            if (platform.kind == PlatformKind::Solid && !platform.moves()) solids.push_back(platform.area());
        }
        std::ranges::sort(solids, {}, &Rect::y);
        // A roof may be the tops of several platforms.
        const Rect outer = outermost(merged_in_rows(places));
        const bool is_highest = outer.y == std::ranges::max(places, {}, &Rect::y).y;
        const auto is_under_outer = [&](Rect place) {
            const std::optional<Rect> wall = wall_beside(place, solids);
            if (!wall || wall->end_y() < outer.y || place.y >= outer.y) return false;
            const Milli thickness = is_entry ? wall->x - outer.x : outer.end_x() - wall->x;
            const bool is_roof = is_highest && thickness < outer.width;
            return thickness > 0 && (thickness <= thickest_outer_wall * tile || is_roof);
        };
        std::vector<Rect> inside;
        std::ranges::copy_if(places, std::back_inserter(inside), is_under_outer);
        return inside.empty() ? places : inside;
    }

    Point guessed() const {
        const Rect place = places.empty() ? Rect{0, 0, room.width, 0} : outermost(places_inside());
        const Milli inset = std::min(one, place.width / 2);
        const Point door{is_entry ? place.x + inset : place.end_x() - inset, place.y};
        notes.push_back({Severity::Warning, "import-door-guessed",
                         text("No {} is marked, so it is guessed at {}: {}.", name(), place_text(door),
                              places.empty() ? "there is no place to stand" : text("the {} place to stand", side())),
                         "Name what marks it, or give its position."});
        return door;
    }

    Point find(const std::vector<Rect>& marks, const Prototype* before) const {
        if (!before) return marks.empty() ? guessed() : marked(marks);
        const Point old = is_entry ? before->entry : before->exit;
        if (!marks.empty()) {
            const Point door = marked(marks);
            if (door != old) {
                notes.push_back({Severity::Advice, "import-door-moved",
                                 text("The {} moves from {}, where the library has it, to {}.", name(), place_text(old),
                                      place_text(door))});
            }
            return door;
        }
        const std::optional<Point> ground = ground_under({old.x, old.y, 0, 0});
        if (!ground || old.y - ground->y > movement.support_tolerance) return guessed();
        // The old door of a room that has changed its width is no longer at its side.
        if (!is_entry && before->width != room.width) return guessed();
        notes.push_back({Severity::Warning, "import-door-kept",
                         text("No {} is marked, so it stays at {}.", name(), place_text(old))});
        return old;
    }
};

}  // namespace

std::vector<Rect> standing_places(const Prototype& room, const run::Movement& movement) {
    std::vector<Rect> blockers;
    for (const Platform& platform : room.platforms) {
        if (platform.blocks() || platform.is_slope()) blockers.push_back(platform.area());
    }
    std::sort(blockers.begin(), blockers.end(), [](Rect a, Rect b) { return a.x < b.x; });
    std::vector<Rect> places;
    for (const Platform& ground : room.platforms) {
        const Rect above{ground.x, ground.top(), ground.width, movement.body_height};
        if (!ground.bears_weight() || above.end_y() > room.height) continue;
        Milli from = above.x;
        const auto add_up_to = [&](Milli to) {
            // A narrow top will do when nothing hems it in.
            if (to - from >= std::min(movement.body_width, above.width))
                places.push_back({from, above.y, to - from, 0});
        };
        for (const Rect& blocker : blockers) {
            if (!blocker.overlaps(above)) continue;
            add_up_to(blocker.x);
            from = std::max(from, blocker.end_x());
        }
        add_up_to(above.end_x());
    }
    return places;
}

void place_doors(Prototype& room, DoorMarks marks, const Prototype* before, const ImportOptions& options,
                 std::vector<Problem>& notes) {
    const run::Movement& movement = options.movement;
    // One mark cannot be both doors, so it is the one that it is nearer to.
    if (marks.entries.size() == 1 && marks.entries == marks.exits)
        (marks.entries[0].centre().x <= room.width / 2 ? marks.exits : marks.entries).clear();
    const std::vector<Rect> places = standing_places(room, movement);
    room.entry = DoorFinder{room, places, movement, options.units_per_tile, notes, true}.find(marks.entries, before);
    room.exit = DoorFinder{room, places, movement, options.units_per_tile, notes, false}.find(marks.exits, before);
}

}  // namespace stagesmith::io::maps
