#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

class Joiner {
public:
    explicit Joiner(Site& site)
        : site_(site), cells_(site.floor.cells), doors_(site.buffers.taken), rng_(site.job.stream()) {
        doors_.reset(cells_.width(), cells_.height());
    }

    /// Adds a doorway for each run of open cells in one side of a room's wall.
    void scan(std::int32_t room, Facing facing) {
        const Rect side = side_of(site_.floor.rooms[room].area, facing);
        const bool in_a_row = facing == Facing::North || facing == Facing::South;
        const Point along = in_a_row ? Point{1, 0} : Point{0, 1};
        const std::int32_t stride = cells_.index(along);
        const Cell* wall = &cells_[side.origin()];
        const std::int32_t length = side.width * side.height;
        for (std::int32_t first = 0; first < length; ++first) {
            if (wall[first * stride] != Cell::Doorway) continue;
            std::int32_t end = first + 1;
            while (wall[end * stride] == Cell::Doorway) ++end;
            const Point origin = side.origin() + along * first;
            // An opening in a wall that two rooms share is listed once, by the room to its north or west.
            const bool shared = cells_[origin + step_towards(facing)] == Cell::Floor;
            if (!shared || facing == Facing::East || facing == Facing::South) {
                add({{origin.x, origin.y, in_a_row ? end - first : 1, in_a_row ? 1 : end - first}, room, facing});
            }
            first = end;
        }
    }

private:
    void add(Doorway doorway) {
        const bool drawn = rng_.chance(site_.params.door_chance);
        const bool backs_on_to_a_door = doors_.any(doorway.area.moved(step_towards(doorway.facing)));
        doorway.door = drawn && !backs_on_to_a_door;
        if (doorway.door) doors_.set(doorway.area);
        site_.floor.doorways.push_back(doorway);

        Trace* trace = site_.job.trace;
        if (!trace) return;
        const char* caption = drawn ? "Left an arch in room {} at {}, {}: there is a door right behind it."
                                    : "Left an open arch in room {} at {}, {}.";
        trace->step(doorway.door ? "Hung a door in room {} at {}, {}." : caption, doorway.room, doorway.area.x,
                    doorway.area.y);
        // A door is drawn as its leaf: a bar across the opening.
        Rect leaf = doorway.area.scaled(one);
        const Point out = step_towards(doorway.facing);
        const Point inset{out.x * out.x * 300, out.y * out.y * 300};
        leaf = Rect::between(leaf.origin() + inset, leaf.end() - inset);
        const Subject which = subject(Thing::Doorway, count_of(site_.floor.doorways) - 1);
        trace->box({Layer::Doorways, doorway.door ? Role::Door : Role::Arch, which}, leaf);
    }

    Site& site_;
    const Grid<Cell>& cells_;
    BitGrid& doors_;
    Rng rng_;
};

}  // namespace

void hang_doors(Site& site) {
    site.floor.doorways.reserve(3 * site.floor.edges.size());
    Joiner joiner(site);
    for (std::int32_t room = 0; room < count_of(site.floor.rooms); ++room) {
        for (const Facing facing : all_facings) joiner.scan(room, facing);
    }
    if (site.job.trace && site.floor.doorways.empty()) site.job.trace->step("There is no opening to put a door in.");
}

}  // namespace stagesmith::dungeon
