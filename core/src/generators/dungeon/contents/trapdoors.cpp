#include "algo/end_distances.hpp"
#include "generators/dungeon/stages.hpp"
#include "grid/play/room_graph.hpp"

namespace stagesmith::dungeon {
namespace {

class TrapdoorPlacer {
public:
    explicit TrapdoorPlacer(std::span<const StackedFloor> floors)
        : floors_(floors),
          least_(2 * std::max(floors.front().context.params.boss_min_distance,
                              floors.front().context.params.loop_boss_distance)) {
        if (least_ == 0) return;
        for (const StackedFloor& each : floors) {
            graph_.add_floor(count_of(each.floor.rooms), each.floor.doorways, each.carved.passages);
            if (each.context.index > 0)
                graph_.add_stairs({each.context.index - 1, floors[each.context.index - 1].ends.exit},
                                  {each.context.index, each.ends.entry});
        }
        distances_.reset(graph_.node_count, graph_.node_of({0, floors.front().ends.entry}),
                         graph_.node_of({floors.back().context.index, floors.back().ends.exit}), least_);
        for (const Link link : graph_.links) distances_.add(link.a, link.b, 1);
        least_ = std::min(least_, distances_.to_goal(graph_.node_of({0, floors.front().ends.entry})));
    }

    /// Tries the cells off the room's walls in turn, from a random one.
    void try_room(const StackedFloor& above, std::int32_t room, Rng rng) {
        const StackedFloor& below = floors_[above.context.index + 1];
        const Rect inner = above.floor.rooms[room].area.grown(-1);
        const auto cells = static_cast<std::int32_t>(inner.area());
        const std::int32_t first = rng.below(cells);
        Refusal refusal = Refusal::None;
        Point refused;
        for (std::int32_t tried = 0; tried < cells; ++tried) {
            const std::int32_t index = (first + tried) % cells;
            const Point cell = inner.origin() + Point{index % inner.width, index / inner.width};
            if (!below.carved.floor.at(cell)) continue;
            const std::int32_t landing = below.carved.room_at(cell);
            const Rect near = cell_at(cell).grown(1);
            if (!is_plain(below.floor.rooms[landing]) || above.fixtures.occupied.any(near) ||
                below.fixtures.occupied.any(near))
                continue;
            refusal = check({above.context.index, room}, {below.context.index, landing});
            refused = cell;
            if (refusal != Refusal::None) continue;
            above.fixtures.add({room, cell, EntityType::Trapdoor});
            below.fixtures.add({landing, cell, std::nullopt});
            if (least_ > 0)
                distances_.add_one_way(graph_.node_of({above.context.index, room}),
                                       graph_.node_of({below.context.index, landing}), 2);
            return;
        }
        Trace* trace = above.context.job.trace;
        if (!trace) return;
        trace->step("Room {} gets no trapdoor: {}.", room,
                    refusal != Refusal::None ? reason_for(refusal) : "no plain room with a free cell lies under it");
        if (refusal != Refusal::None) trace->box({Layer::Refused, Role::Refused}, cell_at(refused).scaled(one));
    }

private:
    /// Within one zone the stairs lead back up with no key, so a drop can neither skip a lock nor strand the player.
    Refusal check(grid::RoomId from, grid::RoomId to) const {
        if (floors_[from.floor].floor.rooms[from.room].zone != floors_[to.floor].floor.rooms[to.room].zone)
            return Refusal::Lock;
        const FloorEnds& above = floors_[from.floor].ends;
        const FloorEnds& below = floors_[to.floor].ends;
        if ((!above.sections.empty() && above.sections[from.room] != above.sections[above.exit]) ||
            (!below.sections.empty() && below.sections[to.room] != 0))
            return Refusal::Bypass;
        const bool too_short =
            least_ > 0 &&
            distances_.from_start(graph_.node_of(from)) + 2 + distances_.to_goal(graph_.node_of(to)) < least_;
        return too_short ? Refusal::Shortcut : Refusal::None;
    }

    std::span<const StackedFloor> floors_;
    std::int32_t least_;  ///< The boss distance, in the graph's links.
    grid::RoomGraph graph_;
    EndDistances distances_;
};

}  // namespace

void place_trapdoors(std::span<const StackedFloor> floors) {
    const Milli chance = floors.front().context.params.trapdoor_chance;
    if (floors.size() == 1 || chance == 0) return;
    TrapdoorPlacer placer(floors);
    for (const StackedFloor& each : floors.first(floors.size() - 1)) {
        each.context.job.turn_to(each.context.index);
        // Trapdoors change the way to the boss, so new loot leaves them alone.
        const Rng stream = each.context.first_roll().for_item(2);
        for (std::int32_t room = 0; room < count_of(each.floor.rooms); ++room) {
            if (room % 64 == 63 && each.context.job.cancelled()) return;
            Rng rng = stream.for_item(each.floor.rooms[room].area.centre());
            const bool is_an_end = room == each.ends.entry || room == each.ends.exit;
            if (rng.chance(chance) && is_plain(each.floor.rooms[room]) && !is_an_end) placer.try_room(each, room, rng);
        }
    }
}

}  // namespace stagesmith::dungeon
