#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t least_centrepiece_side = 5;

struct Look {
    Role role;
    Milli size;
    const char* noun;
};

/// In the order of EntityType.
constexpr std::array<Look, 9> looks{{{Role::Player, 950, "the player's start"},
                                     {Role::Boss, 1400, "the boss"},
                                     {Role::Chest, 850, "a chest"},
                                     {Role::Enemy, 850, "an enemy"},
                                     {Role::Trap, 600, "a trap"},
                                     {Role::Light, 600, "a light"},
                                     {Role::Decoration, 500, "a decoration"},
                                     {Role::Centrepiece, 850, "a centrepiece"},
                                     {Role::Rubble, 600, "rubble"}}};

Facing facing_towards(Point from, Point to) {
    const Point way = to - from;
    if (std::abs(way.x) > std::abs(way.y)) return way.x > 0 ? Facing::East : Facing::West;
    return way.y < 0 ? Facing::North : Facing::South;
}

void add_entity(Site& site, const Entity& entity, const char* where) {
    site.floor.entities.push_back(entity);
    Trace* trace = site.job.trace;
    if (!trace) return;
    const Look& look = looks[static_cast<int>(entity.type)];
    if (entity.room >= 0) {
        trace->step("Placed {} in room {} at {}, {}: {}.", look.noun, entity.room, entity.cell.x, entity.cell.y, where);
    } else {
        trace->step("Placed {} in a corridor at {}, {}: {}.", look.noun, entity.cell.x, entity.cell.y, where);
    }
    trace->symbol({Layer::Entities, look.role, subject(Thing::Entity, count_of(site.floor.entities) - 1)},
                  middle_of(entity.cell), look.size);
}

/// How many of each thing a room is to get. Every draw is made whatever the odds, so no chance moves another's result.
struct Wants {
    bool centrepiece = false;
    std::int32_t chests = 0;
    std::int32_t enemies = 0;
    std::int32_t traps = 0;
    std::int32_t lights = 0;
    std::int32_t decorations = 0;
    std::array<bool, 4> rubble{};
};

Wants draw_wants(const Room& room, const Params& params, Rng& rng) {
    Wants wants;
    const bool safe = room.type == RoomType::Start;
    const bool spacious = std::min(room.area.width, room.area.height) >= least_centrepiece_side;
    wants.centrepiece = rng.chance(params.centrepiece_chance) && spacious && room.type == RoomType::Normal;
    wants.chests = rng.chance(params.chest_chance) ? 1 : 0;
    const std::int32_t group = rng.between(params.enemy_count_min, params.enemy_count_max);
    wants.enemies = rng.chance(params.enemy_chance) && !safe ? group : 0;
    wants.traps = rng.chance(params.trap_chance) && !safe ? 1 : 0;
    wants.lights = rng.chance(params.light_chance) ? 1 : 0;
    wants.decorations =
        static_cast<std::int32_t>((room.area.area() * params.decoration_density + rng.below(one)) / one);
    for (bool& corner : wants.rubble) corner = rng.chance(params.rubble_chance);
    return wants;
}

/// Everything but rubble stands off the walls and at least two cells from the rest. So a free ring runs round each
/// blocking prop and round the room, and nothing can close a way.
class Furnisher {
public:
    Furnisher(Site& site, std::int32_t id, Rng rng)
        : site_(site), room_(site.floor.rooms[id]), id_(id), rng_(rng), wants_(draw_wants(room_, site.params, rng_)) {}

    /// `entrance` is a cell of one of the room's doorways.
    void furnish(Point entrance) {
        const Point centre = room_.area.centre();
        const Rect inner = room_.area.grown(-1);
        sampler().reset(inner, site_.params.prop_spacing, rng_.for_item(0));
        // A centrepiece gives way to a chest where the spacing would leave the chest no point.
        const bool space_beside_centre = distance_squared(centre, inner.origin()) >= squared(site_.params.prop_spacing);
        const bool centrepiece = wants_.centrepiece && (space_beside_centre || wants_.chests == 0);
        if (centrepiece || room_.type != RoomType::Normal) sampler().claim(centre);
        if (site_.job.trace) trace_samples(*site_.job.trace);

        const Facing to_entrance = facing_towards(centre, entrance);
        if (room_.type == RoomType::Start) add({centre, id_, EntityType::PlayerStart, to_entrance}, "its centre");
        if (room_.type == RoomType::Boss) add({centre, id_, EntityType::Boss, to_entrance}, "its centre");
        if (centrepiece) add({centre, id_, EntityType::Centrepiece, to_entrance}, "its centre");
        scatter(EntityType::Chest, wants_.chests);
        scatter(EntityType::Enemy, wants_.enemies);
        scatter(EntityType::Trap, wants_.traps);
        scatter(EntityType::Light, wants_.lights);
        scatter(EntityType::Decoration, wants_.decorations);
        add_rubble();
    }

private:
    PoissonDisk& sampler() { return site_.buffers.sampler; }
    void add(const Entity& entity, const char* where) { add_entity(site_, entity, where); }

    void scatter(EntityType type, std::int32_t count) {
        for (; count > 0; --count) {
            const std::optional<Point> cell = sampler().next();
            if (!cell) return;
            const bool any_way = type == EntityType::Decoration;
            const Facing facing = any_way ? all_facings[rng_.below(4)] : facing_towards(*cell, room_.area.centre());
            add({*cell, id_, type, facing}, "the next free sample point");
        }
    }

    void add_rubble() {
        const std::array<Point, 4> corners = corners_of(room_.area);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto is_doorway = [&](Facing way) {
                return site_.floor.cells[corners[i] + step_towards(way)] == Cell::Doorway;
            };
            if (wants_.rubble[i] && std::none_of(all_facings.begin(), all_facings.end(), is_doorway)) {
                add({corners[i], id_, EntityType::Rubble, all_facings[i]}, "a corner with no doorway");
            }
        }
    }

    /// Shows every point that the room has to offer, from a copy of the sampler, so that tracing changes nothing.
    void trace_samples(Trace& trace) {
        PoissonDisk preview = sampler();
        std::vector<Point> points;
        while (const std::optional<Point> cell = preview.next()) points.push_back(*cell);
        trace.step("Spread {} sample point{s} in room {}, at least {} cells apart and off the walls.", points.size(),
                   id_, site_.params.prop_spacing);
        for (const Point cell : points) trace.symbol({Layer::Samples, Role::Sample}, middle_of(cell), 300);
    }

    Site& site_;
    const Room& room_;
    std::int32_t id_;
    Rng rng_;
    Wants wants_;
};

void dress_corridor(Site& site, std::span<const Point> trail, Rng rng) {
    if (trail.empty()) return;
    const std::int32_t length = count_of(trail);
    const auto facing_at = [&](std::int32_t i) {
        return facing_towards(trail[std::max(0, i - 1)], trail[std::min(length - 1, i + 1)]);
    };
    const std::int32_t spot = rng.below(length);
    const bool trapped = rng.chance(site.params.corridor_trap_chance);
    if (trapped) add_entity(site, {trail[spot], -1, EntityType::Trap, facing_at(spot)}, "a random spot along it");

    const std::int32_t spacing = site.params.corridor_light_spacing;
    for (std::int32_t i = spacing / 2; spacing > 0 && i < length; i += spacing) {
        if (!trapped || i != spot)
            add_entity(site, {trail[i], -1, EntityType::Light, facing_at(i)}, "lights stand at even steps");
    }
}

}  // namespace

void place_contents(Site& site, const Trails& trails) {
    const Floor& floor = site.floor;
    site.floor.entities.reserve(4 * floor.rooms.size());
    const Rng room_stream = site.job.stream().for_item(0);
    const Rng corridor_stream = site.job.stream().for_item(1);

    auto doorway = floor.doorways.begin();  // They are in the order of their rooms.
    for (std::int32_t room = 0; room < count_of(floor.rooms); ++room) {
        if (room % 64 == 63 && site.job.cancelled()) return;
        while (doorway != floor.doorways.end() && doorway->room < room) ++doorway;
        const bool listed = doorway != floor.doorways.end() && doorway->room == room;
        // A room that lists no doorway is entered through a wall that it shares with a room to its north or west.
        const Point entrance = listed ? doorway->area.origin() : floor.rooms[room].area.origin();
        Furnisher(site, room, room_stream.for_item(room)).furnish(entrance);
    }
    for (std::int32_t edge = 0; edge < count_of(floor.edges); ++edge) {
        dress_corridor(site, trails.of(edge), corridor_stream.for_item(edge));
    }
}

}  // namespace stagesmith::dungeon
