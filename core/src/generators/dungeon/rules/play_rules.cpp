// The rules of getting through the whole dungeon: stairs, trapdoors, locks and the way to the boss.
#include <set>

#include "algo/disjoint_sets.hpp"
#include "generators/dungeon/rules/rules.hpp"
#include "generators/dungeon/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/contents/hand_edits.hpp"

namespace stagesmith::dungeon {
namespace {

using grid::RoomId;

/// The room whose floor holds the cell, or -1. It scans to the room's edges, and looks the room up by its centre.
std::int32_t room_holding(const Floor& floor, Point cell) {
    if (floor.cells[cell] != Cell::Floor) return -1;
    const auto furthest = [&](Point step) {
        Point last = cell;
        while (floor.cells[last + step] == Cell::Floor) last = last + step;
        return last;
    };
    const Rect area = swept({furthest({-1, 0}).x, furthest({0, -1}).y}, {furthest({1, 0}).x, furthest({0, 1}).y}, 1);
    const auto is_before = [&](const Room& room) {
        return floor.cells.index(room.area.centre()) < floor.cells.index(area.centre());
    };
    const auto found = std::partition_point(floor.rooms.begin(), floor.rooms.end(), is_before);
    return found != floor.rooms.end() && found->area == area ? static_cast<std::int32_t>(found - floor.rooms.begin())
                                                             : -1;
}

/// An entity that decides the way through the level: the start, the boss, a key, stairs or a trapdoor.
struct RouteEntity {
    RoomId room;
    Point cell;
    std::int32_t lock = 0;
};

class PlayChecker {
public:
    PlayChecker(Dungeon& dungeon, const ResolvedParams& resolved, CellMasks& masks, Scratch& scratch, bool is_edited)
        : is_edited_(is_edited),
          dungeon_(dungeon),
          floors_(dungeon.floors),
          resolved_(resolved),
          masks_(masks),
          scratch_(scratch) {}

    RuleResults check() {
        for (std::int32_t index = 0; index < count_of(floors_) && !faults_.any(); ++index) {
            results_.dead_ends += check_floor(floors_[index], index, resolved_, scratch_, masks_, faults_, is_edited_);
            // What follows trusts each floor's lists.
            if (!faults_.any()) add_floor(index);
        }
        if (!faults_.any()) check_ends();
        if (!faults_.any()) walk();
        if (!faults_.any()) {
            if (is_edited_ && resolved_.params.lock_count <= grid::most_keys) {
                check_edited_locks();
            } else {
                check_locks();
            }
            check_roles();
            check_safe_distance();
            for (Problem& fault : trap_faults_.take()) results_.faults.push_back(std::move(fault));
        }
        for (Problem& fault : faults_.take()) results_.faults.push_back(std::move(fault));
        if (!first_error(results_.faults)) find_solution();
        results_.is_edited = is_edited_;
        return std::move(results_);
    }

private:
    std::vector<RouteEntity>& all(EntityType type) { return route_entities_[static_cast<int>(type)]; }
    const Room& room(RoomId id) const { return floors_[id.floor].rooms[id.room]; }

    void add_floor(std::int32_t index) {
        const Floor& floor = floors_[index];
        const std::size_t first_link = graph_.links.size();
        graph_.add_floor(count_of(floor.rooms), floor.doorways, masks_.passage);
        if (resolved_.params.separate_corridors)
            check_passages(floor, index, std::span(graph_.links).subspan(first_link), graph_.first_nodes.back(),
                           faults_);
        if (resolved_.has_fair_traps()) check_traps(floor, index, masks_, scratch_, is_edited_, trap_faults_);
        EndRooms& ends = ends_.emplace_back();
        const std::vector<RouteEntity> heads = std::exchange(all(EntityType::StairsDown), {});
        const std::vector<RouteEntity> trapdoors = std::exchange(all(EntityType::Trapdoor), {});
        all(EntityType::StairsUp).clear();
        for (const Entity& entity : floor.entities) {
            const bool matters = entity.type <= EntityType::Boss || entity.type >= EntityType::Key;
            if (!matters || entity.room < 0) continue;
            all(entity.type).push_back({{index, entity.room}, entity.cell, entity.lock});
            if (entity.type == EntityType::PlayerStart || entity.type == EntityType::StairsUp)
                ends.way_in = entity.room;
            if (entity.type == EntityType::Boss || entity.type == EntityType::StairsDown) ends.way_on = entity.room;
        }

        const std::vector<RouteEntity>& feet = all(EntityType::StairsUp);
        if (index > 0 && heads.size() == 1 && feet.size() == 1 && heads[0].cell == feet[0].cell) {
            graph_.add_stairs(heads[0].room, feet[0].room);
        } else if (index > 0 || !feet.empty()) {
            faults_.add("stairs", text("The stairs to floor {} do not stand on one cell of both floors.", index), {},
                        index);
        }
        if (resolved_.has_fair_traps() && !trapdoors.empty()) check_landings(index, trapdoors);
        for (const RouteEntity& trapdoor : trapdoors) {
            const std::int32_t landing = room_holding(floor, trapdoor.cell);
            if (landing >= 0 && !masks_.entities.at(trapdoor.cell)) {
                graph_.add_trapdoor(trapdoor.room, {index, landing});
            } else {
                faults_.add("trapdoor",
                            text("The trapdoor at {}, {} drops on to no free cell.", trapdoor.cell.x, trapdoor.cell.y),
                            {}, index - 1);
            }
        }
    }

    void check_landings(std::int32_t index, std::span<const RouteEntity> trapdoors) {
        BitGrid& enemies = scratch_.bits[0];
        enemies.reset(floors_[index].cells.width(), floors_[index].cells.height());
        for (const Entity& entity : floors_[index].entities) {
            if (entity.type == EntityType::Enemy || entity.type == EntityType::Boss) enemies.set(entity.cell);
        }
        for (const RouteEntity& trapdoor : trapdoors) {
            if (enemies.any(cell_at(trapdoor.cell).grown(1)))
                faults_.add("trapdoor-enemy",
                            text("The trapdoor at {}, {} lands beside an enemy.", trapdoor.cell.x, trapdoor.cell.y), {},
                            index);
        }
    }

    void check_ends() {
        const std::vector<RouteEntity>& starts = all(EntityType::PlayerStart);
        const std::vector<RouteEntity>& bosses = all(EntityType::Boss);
        const std::int32_t last = count_of(floors_) - 1;
        const std::size_t bosses_due = last > 0 || floors_.front().rooms.size() > 1 ? 1 : 0;
        if (starts.size() != 1 || bosses.size() != bosses_due || starts[0].room.floor != 0 ||
            (bosses_due > 0 && bosses[0].room.floor != last)) {
            faults_.add("start-and-boss",
                        text("The level has {} start{s} and {} boss spawn{s}, or one is on the wrong floor.",
                             starts.size(), bosses.size()));
        }
        if (!all(EntityType::StairsDown).empty() || !all(EntityType::Trapdoor).empty())
            faults_.add("stairs", "A way leads down from the last floor.", {}, last);
    }

    void walk() {
        const std::int32_t start = graph_.node_of(all(EntityType::PlayerStart).front().room);
        Walk walk = Adjacency(graph_.node_count, graph_.links).walk_from(start);
        const std::int32_t unreached = graph_.node_count - count_of(graph_.drops) / 2 - count_of(walk.order);
        if (unreached > 0) {
            // A floor's rooms come before its passages.
            const RoomId first =
                graph_.room_of(static_cast<std::int32_t>(std::ranges::find(walk.hops, -1) - walk.hops.begin()));
            const bool is_a_room = first.room < count_of(floors_[first.floor].rooms);
            faults_.add("unreachable",
                        is_a_room ? text("A player cannot walk to room {}, a {} room.", first.room,
                                         type_name(room(first).type, resolved_.params))
                                  : "A player cannot walk to one of the corridors.",
                        is_a_room ? subject(SubjectKind::Room, first.room) : Subject{}, first.floor);
            return;
        }
        if (!graph_.drops.empty()) walk = Adjacency(graph_.node_count, graph_.links, graph_.drops).walk_from(start);
        for (std::int32_t floor = 0; floor < count_of(floors_); ++floor) {
            const std::int32_t* hops = &walk.hops[graph_.first_nodes[floor]];
            for (Room& each : floors_[floor].rooms) each.distance = *hops++ / 2;
        }
        for (const RouteEntity& boss : all(EntityType::Boss)) retrace(walk, boss.room);
        for (Floor& floor : floors_) {
            for (Room& each : floor.rooms) each.progress = grid::progress_of(each.distance, results_.boss_distance);
        }
        const bool is_cut_short = !is_edited_ && results_.boss_distance < resolved_.params.loop_boss_distance &&
                                  results_.boss_distance < boss_distance_by_the_trees();
        if (results_.boss_distance < resolved_.params.boss_min_distance || is_cut_short)
            faults_.add("boss-distance", text("The boss is only {} room{s} away.", results_.boss_distance));
    }

    std::int32_t boss_distance_by_the_trees() const {
        std::int32_t distance = count_of(floors_) - 1;
        for (std::size_t index = 0; index < floors_.size(); ++index) {
            const std::int32_t rooms = count_of(floors_[index].rooms);
            std::vector<Link> tree = links_of(floors_[index]);
            tree.resize(std::min(count_of(tree), rooms - 1));
            distance += Adjacency(rooms, tree).walk_from(ends_[index].way_in).hops[ends_[index].way_on];
        }
        return distance;
    }

    void retrace(const Walk& walk, RoomId boss) {
        results_.boss_distance = room(boss).distance;
        results_.boss_way.resize(results_.boss_distance + 1);
        std::int32_t node = graph_.node_of(boss);
        for (std::int32_t step = results_.boss_distance; step >= 0; --step, node = walk.parents[walk.parents[node]]) {
            results_.boss_way[step] = graph_.room_of(node);
        }
    }

    /// The zone of each part that needs no key to cross, or nothing when one part holds rooms of two zones.
    std::optional<std::vector<std::int32_t>> zones_of(DisjointSets& parts) const {
        std::vector<std::int32_t> zones(graph_.node_count, -1);
        for (std::int32_t floor = 0; floor < count_of(floors_); ++floor) {
            for (std::int32_t id = 0; id < count_of(floors_[floor].rooms); ++id) {
                std::int32_t& zone = zones[parts.root(graph_.node_of({floor, id}))];
                if (zone >= 0 && zone != room({floor, id}).zone) return std::nullopt;
                zone = room({floor, id}).zone;
            }
        }
        return zones;
    }

    /// With the locks shut, the rooms must fall into one part for each zone, in a chain from the start to the boss:
    /// lock n between zones n - 1 and n, with its key before it. Then every lock is needed, and no play gets stuck.
    bool zones_form_a_chain(std::int32_t lock_count) {
        DisjointSets parts(graph_.node_count);
        for (std::size_t link = 0; link < graph_.links.size(); ++link) {
            if (graph_.locks[link] == 0) parts.join(graph_.links[link].a, graph_.links[link].b);
        }
        std::optional<std::vector<std::int32_t>> zones = zones_of(parts);
        if (!zones ||
            std::count_if(zones->begin(), zones->end(), [](std::int32_t zone) { return zone >= 0; }) != lock_count + 1)
            return false;
        const auto zone_of = [&](std::int32_t node) -> std::int32_t& { return (*zones)[parts.root(node)]; };
        for (std::size_t link = 0; link < graph_.links.size(); ++link) {
            const std::int32_t lock = graph_.locks[link];
            const auto [its_room, passage] = graph_.links[link];
            const Limits either_side{lock - 1, lock};
            if (lock > 0 && !(either_side.contains(zone_of(its_room)) && either_side.contains(zone_of(passage))))
                return false;
        }
        for (std::size_t drop = 0; drop < graph_.drops.size(); drop += 2) {
            if (zone_of(graph_.drops[drop].a) != zone_of(graph_.drops[drop + 1].b)) return false;
        }
        const std::vector<RouteEntity>& bosses = all(EntityType::Boss);
        return room(all(EntityType::PlayerStart).front().room).zone == 0 && !bosses.empty() &&
               room(bosses.front().room).zone == lock_count;
    }

    void check_locks() {
        const std::int32_t lock_count = resolved_.params.lock_count;
        const std::int32_t highest =
            graph_.locks.empty() ? 0 : *std::max_element(graph_.locks.begin(), graph_.locks.end());
        if (highest != lock_count || (lock_count > 0 && !zones_form_a_chain(lock_count)))
            faults_.add("lock", "The locks do not each bar the only way on to the boss.");
        std::vector<bool> in_reach(lock_count + 1);
        for (const RouteEntity& key : all(EntityType::Key)) {
            if (key.lock <= lock_count && room(key.room).zone < key.lock) in_reach[key.lock] = true;
        }
        if (count_of(all(EntityType::Key)) != lock_count ||
            std::count(in_reach.begin(), in_reach.end(), true) != lock_count)
            faults_.add("key", "Not every lock has its one key before it.");
    }

    void check_edited_locks() {
        grid::PlayGraph play{std::vector<grid::KeySet>(graph_.node_count),
                             {},
                             graph_.node_of(all(EntityType::PlayerStart).front().room)};
        for (const RouteEntity& boss : all(EntityType::Boss)) play.boss = graph_.node_of(boss.room);
        for (const RouteEntity& key : all(EntityType::Key))
            play.keys[graph_.node_of(key.room)] |= grid::key_set(key.lock - 1);
        for (std::size_t link = 0; link < graph_.links.size(); ++link)
            play.ways.push_back({graph_.links[link].a, graph_.links[link].b, graph_.locks[link] - 1});
        for (const Link drop : graph_.drops) play.ways.push_back({drop.a, drop.b, grid::no_key, true});
        results_.faults = grid::check_edited_play(play, false);
        if (first_error(results_.faults)) return;
        const std::vector<std::int32_t> zones = grid::find_play_order(play).zones;
        for (std::int32_t index = 0; index < count_of(floors_); ++index) {
            const std::int32_t* zone = &zones[graph_.first_nodes[index]];
            for (Room& each : floors_[index].rooms) each.zone = static_cast<std::uint8_t>(std::min(*zone++, 254));
        }
        // The generator's own locks are there to bar the way to the boss.
        std::set<std::int32_t> barring;
        for (const grid::Way& way : play.ways) {
            if (Limits{0, resolved_.params.lock_count - 1}.contains(way.lock)) barring.insert(way.lock);
        }
        if (play.boss >= 0 && zones[play.boss] < count_of(barring))
            results_.faults.push_back({Severity::Warning, "lock-bypassed",
                                       text("A player can get round {} of the locks on the way to the boss.",
                                            count_of(barring) - zones[play.boss])});
    }

    void check_roles() {
        for (const RouteEntity& key : all(EntityType::Key)) {
            if (!resolved_.rule_of(room(key.room)).holds_keys)
                faults_.add("key-room", text("Key {} lies in a type of room that may hold none.", key.lock),
                            subject(SubjectKind::Room, key.room.room), key.room.floor);
        }
        if (!resolved_.params.separate_corridors) return;
        for (std::int32_t index = 0; index < count_of(floors_); ++index)
            check_places(floors_[index], index, resolved_, ends_[index], faults_);
        check_rooms_are_passed(dungeon_, resolved_, graph_, results_.boss_way, faults_);
    }

    /// A designer who puts a danger there by hand may well mean it, so that is only a warning.
    void check_safe_distance() {
        const std::int32_t safe_distance = resolved_.params.safe_distance;
        for (std::int32_t index = 0; safe_distance > 0 && index < count_of(floors_); ++index) {
            const std::vector<Entity>& entities = floors_[index].entities;
            const auto found = std::ranges::find_if(entities, [&](const Entity& entity) {
                return grid::is_a_danger(entity.type) && entity.room >= 0 &&
                       grid::is_safe(room({index, entity.room}).distance, safe_distance);
            });
            if (found == entities.end()) continue;
            RuleViolations fault;
            fault.add("safe-distance",
                      text("The {} at {}, {} is within the safe distance.", type_name(found->type), found->cell.x,
                           found->cell.y),
                      subject(SubjectKind::Entity, static_cast<std::int32_t>(found - entities.begin())), index);
            results_.faults.push_back(fault.take().front());
            if (is_edited_) results_.faults.back().severity = Severity::Warning;
            return;
        }
    }

    void find_solution() {
        if (all(EntityType::Key).empty() || results_.boss_way.empty()) {
            results_.solution = results_.boss_way;
            return;
        }
        std::vector<std::pair<std::int32_t, std::uint8_t>> keys;
        for (const RouteEntity& key : all(EntityType::Key)) keys.emplace_back(graph_.node_of(key.room), key.lock);
        const std::vector<std::int32_t> nodes = graph_.find_solution(graph_.node_of(results_.boss_way.front()),
                                                                     graph_.node_of(results_.boss_way.back()), keys);
        // Every other node is a passage.
        for (std::size_t step = 0; step < nodes.size(); step += 2)
            results_.solution.push_back(graph_.room_of(nodes[step]));
    }

    bool is_edited_;
    const Dungeon& dungeon_;
    std::vector<Floor>& floors_;
    const ResolvedParams& resolved_;
    CellMasks& masks_;
    Scratch& scratch_;
    RuleViolations faults_;
    RuleViolations trap_faults_;  ///< They count only where there is a way at all.
    RuleResults results_;
    grid::RoomGraph graph_;
    std::vector<EndRooms> ends_;  ///< Of each floor.
    /// By type. Stairs and trapdoors are those of the latest floor alone.
    std::array<std::vector<RouteEntity>, static_cast<int>(EntityType::Trapdoor) + 1> route_entities_;
};

}  // namespace

RuleResults check_rules(Dungeon& dungeon, const ResolvedParams& resolved, CellMasks& masks, Scratch& scratch,
                        bool is_edited) {
    return PlayChecker(dungeon, resolved, masks, scratch, is_edited).check();
}

}  // namespace stagesmith::dungeon
