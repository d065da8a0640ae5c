#include "algo/end_distances.hpp"
#include "generators/dungeon/room_graph.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

class Opener {
public:
    explicit Opener(std::span<Site> sites) : sites_(sites), least_(2 * sites.front().params.boss_min_distance) {
        if (least_ == 0) return;
        for (const Site& site : sites) {
            graph_.add_floor(site.floor, site.draft.ground.dug);
            if (site.index > 0)
                graph_.add_stairs({site.index - 1, sites[site.index - 1].draft.exit}, {site.index, site.draft.entry});
        }
        distances_.reset(graph_.node_count, graph_.node_of({0, sites.front().draft.entry}),
                         graph_.node_of({sites.back().index, sites.back().draft.exit}), least_);
        for (const Link link : graph_.links) distances_.add(link.a, link.b, 1);
    }

    /// Tries the cells off the room's walls in turn, from a random one.
    void try_room(Site& above, std::int32_t room, Rng rng) {
        Site& below = sites_[above.index + 1];
        const Rect inner = above.floor.rooms[room].area.grown(-1);
        const auto cells = static_cast<std::int32_t>(inner.area());
        const std::int32_t first = rng.below(cells);
        Refusal refusal = Refusal::None;
        Point refused;
        for (std::int32_t tried = 0; tried < cells; ++tried) {
            const std::int32_t index = (first + tried) % cells;
            const Point cell = inner.origin() + Point{index % inner.width, index / inner.width};
            if (!below.draft.ground.floor.at(cell)) continue;
            const std::int32_t landing = below.draft.ground.room_at(cell);
            const Rect near = cell_at(cell).grown(1);
            if (!is_plain(below.floor.rooms[landing]) || above.draft.occupied.any(near) ||
                below.draft.occupied.any(near))
                continue;
            refusal = judge({above.index, room}, {below.index, landing});
            refused = cell;
            if (refusal != Refusal::None) continue;
            above.draft.settle({room, cell, EntityType::Trapdoor});
            below.draft.settle({landing, cell, std::nullopt});
            if (least_ > 0)
                distances_.add_one_way(graph_.node_of({above.index, room}), graph_.node_of({below.index, landing}), 2);
            return;
        }
        Trace* trace = above.job.trace;
        if (!trace) return;
        trace->step("Room {} gets no trapdoor: {}.", room,
                    refusal != Refusal::None ? reason_for(refusal) : "no plain room with a free cell lies under it");
        if (refusal != Refusal::None) trace->box({Layer::Refused, Role::Refused}, cell_at(refused).scaled(one));
    }

private:
    /// Within one zone the stairs lead back up with no key, so a drop can neither skip a lock nor strand the player.
    Refusal judge(RoomId from, RoomId to) const {
        if (sites_[from.floor].floor.rooms[from.room].zone != sites_[to.floor].floor.rooms[to.room].zone)
            return Refusal::Lock;
        const bool too_short =
            least_ > 0 &&
            distances_.from_start(graph_.node_of(from)) + 2 + distances_.to_goal(graph_.node_of(to)) < least_;
        return too_short ? Refusal::Shortcut : Refusal::None;
    }

    std::span<Site> sites_;
    std::int32_t least_;  ///< The boss distance, in the graph's links.
    RoomGraph graph_;
    EndDistances distances_;
};

}  // namespace

void open_trapdoors(std::span<Site> sites) {
    const Milli chance = sites.front().params.trapdoor_chance;
    if (sites.size() == 1 || chance == 0) return;
    Opener opener(sites);
    for (Site& site : sites.first(sites.size() - 1)) {
        site.job.turn_to(site.index);
        // Trapdoors change the way to the boss, so new loot leaves them alone.
        const Rng stream = site.first_roll().for_item(2);
        for (std::int32_t room = 0; room < count_of(site.floor.rooms); ++room) {
            if (room % 64 == 63 && site.job.cancelled()) return;
            Rng rng = stream.for_item(site.draft.centres[room]);
            const bool is_an_end = room == site.draft.entry || room == site.draft.exit;
            if (rng.chance(chance) && is_plain(site.floor.rooms[room]) && !is_an_end) opener.try_room(site, room, rng);
        }
    }
}

}  // namespace stagesmith::dungeon
