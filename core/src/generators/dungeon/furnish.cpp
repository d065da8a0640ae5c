#include "algo/poisson_disk.hpp"

#include "generators/dungeon/stages.hpp"

#include <numeric>
#include <tuple>

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t least_centrepiece_side = 5;
/// Nothing that is this far apart touches, even at a corner.
constexpr std::int32_t least_spacing = 2;
/// Pillars stand about this far apart along a wall.
constexpr std::int32_t pillar_pitch = 4;

/// In the order of ItemKind.
constexpr std::array item_types{EntityType::Chest, EntityType::Enemy,      EntityType::Trap,
                                EntityType::Light, EntityType::Decoration, EntityType::Centrepiece};

/// How many of each thing a room is to get. Every draw is made whatever the odds, so no chance moves another's result.
struct Wants {
    bool centrepiece = false;
    bool pillars = false;
    std::int32_t chests = 0;
    std::int32_t enemies = 0;
    std::int32_t traps = 0;
    std::int32_t lights = 0;
    std::int32_t decorations = 0;
    Bits rubble = 0;  ///< A bit for each corner.
};

Wants draw_wants(const Room& room, const TypeRule& type, bool is_entry, const Params& params, Rng& rng) {
    const std::int32_t side = std::min(room.area.width, room.area.height);
    Wants wants;
    Lots lots = rng.lots();
    const auto one_if = [&lots](Milli chance) { return static_cast<std::int32_t>(lots.chance(chance)); };
    wants.centrepiece = lots.chance(side >= least_centrepiece_side && is_plain(room) ? params.centrepiece_chance : 0);
    wants.pillars = lots.chance(side >= params.pillar_room_size ? params.pillar_chance : 0);
    wants.chests = one_if(params.chest_chance);
    wants.lights = one_if(params.light_chance);
    lots = rng.lots();
    wants.enemies = lots.between(params.enemy_count_min, params.enemy_count_max);
    wants.enemies *= one_if(is_entry || type.enemy_strength == 0 ? 0 : params.enemy_chance);
    wants.traps = one_if(is_entry ? 0 : params.trap_chance);
    const std::int64_t millionths = room.area.area() * params.decoration_density * type.decoration;
    wants.decorations = static_cast<std::int32_t>((millionths + std::int64_t{one} * lots.below(one)) / squared(one));
    lots = rng.lots();
    for (int corner = 0; corner < 4; ++corner)
        wants.rubble |= static_cast<Bits>(one_if(params.rubble_chance)) << corner;
    return wants;
}

/// Whatever blocks stands off the walls, and at least two cells from the rest. So a free ring runs round each
/// blocking prop and round the room, and nothing can close a way.
class Furnisher {
public:
    /// `entrance` is a cell of one of the room's doorways.
    Furnisher(Site& site, std::int32_t id, Point entrance, Rng rng)
        : site_(site),
          room_(site.floor.rooms[id]),
          type_(site.rule_of(id)),
          id_(id),
          inner_(room_.area.grown(-1)),
          centre_(room_.area.centre()),
          entrance_(entrance),
          rng_(rng),
          sampler_(inner_, site.params.prop_spacing) {}

    /// `key` is the lock whose key lies here, or 0. Returns how many special items found no space.
    std::int32_t furnish(std::span<const Fixture> fixtures, std::int32_t key) {
        const Wants wants = draw_wants(room_, type_, id_ == site_.draft.entry, site_.params, rng_);
        for (const Fixture& fixture : fixtures) add_fixture(fixture);
        if (wants.pillars) add_pillars();
        // A centrepiece gives way to a chest where the spacing would leave the chest no point.
        const bool space_beside_centre =
            distance_squared(centre_, inner_.origin()) >= squared(site_.params.prop_spacing);
        if (wants.centrepiece && (space_beside_centre || wants.chests == 0)) add_at_centre(0);
        if (site_.job.trace) trace_samples(*site_.job.trace);

        std::int32_t missing = 0;
        for (const std::uint8_t row : type_.items) missing += add_items(row);
        if (key > 0) add_key(static_cast<std::uint8_t>(key));
        add_ordinary(wants);
        for_each_bit(wants.rubble, [this](int corner) { add_rubble(corner); });
        return missing;
    }

private:
    void add(const Entity& entity, const char* where) { add_entity(site_, entity, where); }

    void add_fixture(const Fixture& fixture) {
        sampler_.claim(fixture.cell, fixture.type ? site_.params.prop_spacing : 1);
        if (fixture.type) {
            const bool links_floors = *fixture.type >= EntityType::StairsDown;
            add({fixture.cell, id_, *fixture.type, facing_towards(fixture.cell, entrance_)},
                links_floors ? "the same cell is open on both floors" : "the middle of the room");
        } else if (Trace* trace = site_.job.trace) {
            trace->step("Kept {}, {} free in room {}: a trapdoor drops on to it.", fixture.cell.x, fixture.cell.y, id_);
            trace->box({Layer::Entities, Role::Landing}, cell_at(fixture.cell).scaled(one).grown(-100));
        }
    }

    /// Two rows along the room's longer sides, alike from both ends.
    void add_pillars() {
        const bool in_rows = inner_.width >= inner_.height;
        const std::int32_t length = (in_rows ? inner_.width : inner_.height) - 1;
        const std::int32_t bays = std::max(1, length / pillar_pitch);
        for (std::int32_t bay = 0; bay <= bays; ++bay) {
            const std::int32_t along = 2 * bay <= bays ? length * bay / bays : length - length * (bays - bay) / bays;
            for (const Point side : {inner_.origin(), inner_.end() - Point{1, 1}}) {
                const Point cell = in_rows ? Point{inner_.x + along, side.y} : Point{side.x, inner_.y + along};
                if (site_.draft.occupied.any(cell_at(cell).grown(1))) continue;
                sampler_.claim(cell, least_spacing);
                add({cell, id_, EntityType::Pillar}, "pillars stand in two rows, a cell off the walls");
            }
        }
    }

    bool add_at_centre(std::uint8_t item) {
        if (!sampler_.is_free(centre_)) return false;
        sampler_.claim(centre_, site_.params.prop_spacing);
        add({centre_, id_, EntityType::Centrepiece, facing_towards(centre_, entrance_), 0, item}, "its centre");
        return true;
    }

    /// False when there is no space.
    bool add_at_a_point(EntityType type, std::uint8_t item) {
        Lots lots = rng_.lots();
        const std::optional<Point> cell = sampler_.next(lots);
        if (!cell) return false;
        const std::array facings{facing_towards(*cell, centre_), static_cast<Facing>(lots.below(4))};
        add({*cell, id_, type, facings[type == EntityType::Decoration ? 1 : 0], 0, item},
            item > 0 ? "a special item of its type" : "the next free sample point");
        return true;
    }

    /// In the order of `item_types`, until the points run out. One loop has one end to mispredict, where five have
    /// five.
    void add_ordinary(const Wants& wants) {
        std::array ends{wants.chests, wants.enemies, wants.traps, wants.lights, wants.decorations};
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        for (std::int32_t placed = 0; placed < ends.back(); ++placed) {
            std::size_t kind = 0;
            for (const std::int32_t end : ends) kind += static_cast<std::size_t>(placed >= end);
            if (!add_at_a_point(item_types[kind], 0)) return;
        }
    }

    /// Returns how far it falls short of the least count.
    std::int32_t add_items(std::uint8_t row) {
        const SpecialItem& item = site_.params.special_items[row];
        const auto number = static_cast<std::uint8_t>(row + 1);
        const std::int32_t count = rng_.lots_for({row, 0}).between(item.count_min, item.count_max);
        std::int32_t placed = item.kind == ItemKind::Centrepiece && count > 0 && add_at_centre(number) ? 1 : 0;
        while (placed < count && add_at_a_point(item_types[static_cast<int>(item.kind)], number)) ++placed;
        return std::max(0, item.count_min - placed);
    }

    /// A key blocks nothing, so in a full room it can lie by a wall. Fixtures never fill all four middles.
    void add_key(std::uint8_t lock) {
        Lots lots = rng_.lots();
        std::optional<Point> cell = sampler_.next(lots);
        for (const Facing side : all_facings) {
            const Point by_the_wall = nearest_in(room_.area, side_of(room_.area, side).centre());
            if (!cell && !site_.draft.occupied.at(by_the_wall)) cell = by_the_wall;
        }
        add({cell.value_or(room_.area.origin()), id_, EntityType::Key, Facing::North, lock},
            "the room lies before its lock");
    }

    void add_rubble(int corner) {
        const Point cell = corners_of(room_.area)[corner];
        if (site_.draft.ground.dug.any(cell_at(cell).grown(1)) || site_.draft.occupied.at(cell)) return;
        add({cell, id_, EntityType::Rubble, all_facings[corner]}, "a corner with no doorway");
    }

    /// Shows every point that the room has to offer, from a copy of the sampler, so that tracing changes nothing.
    void trace_samples(Trace& trace) {
        PoissonDisk preview = sampler_;
        Rng rng = rng_;
        std::vector<Point> points;
        for (Lots lots = rng.lots(); const std::optional<Point> cell = preview.next(lots); lots = rng.lots())
            points.push_back(*cell);

        trace.step("Spread {} sample point{s} in room {}, at least {} cells apart and off the walls.", points.size(),
                   id_, site_.params.prop_spacing);
        for (const Point cell : points) trace.symbol({Layer::Samples, Role::Sample}, middle_of(cell), 300);
    }

    Site& site_;
    const Room& room_;
    const TypeRule& type_;
    std::int32_t id_;
    Rect inner_;
    Point centre_;
    Point entrance_;
    Rng rng_;
    PoissonDisk sampler_;
};

Problem items_left_out(const Site& site, std::int32_t room) {
    return {.severity = Severity::Warning,
            .rule = "items-left-out",
            .message = text("Room {}, a {} room, has no space for all of its special items.", room,
                            type_name(site.floor.rooms[room].type, site.params)),
            .remedy = "Give that type a larger size, or lower the spacing or the items' count.",
            .params = {"room_types", "special_items", "prop_spacing"},
            .subject = subject(Thing::Room, room)};
}

}  // namespace

void furnish_rooms(Site& site) {
    Draft& draft = site.draft;

    std::vector<Point> entrances = draft.centres;
    for (const Doorway& doorway : site.floor.doorways) {
        entrances[doorway.room] = doorway.area.origin();
        entrances[doorway.beyond >= 0 ? doorway.beyond : doorway.room] = doorway.area.origin();
    }
    std::vector<std::uint8_t> keys(entrances.size());
    for (std::int32_t lock = 0; lock < count_of(draft.key_rooms); ++lock)
        keys[draft.key_rooms[lock]] = static_cast<std::uint8_t>(site.owed().first_zone + lock + 1);
    std::sort(draft.fixtures.begin(), draft.fixtures.end(), [](const Fixture& a, const Fixture& b) {
        return std::tie(a.room, a.cell.y, a.cell.x) < std::tie(b.room, b.cell.y, b.cell.x);
    });

    const Rng stream = site.stream().for_item(0);
    bool warned = false;
    auto fixture = draft.fixtures.begin();
    for (std::int32_t room = 0; room < count_of(entrances); ++room) {
        if (room % 64 == 63 && site.job.cancelled()) return;
        const auto first = fixture;
        while (fixture != draft.fixtures.end() && fixture->room == room) ++fixture;
        Furnisher furnisher(site, room, entrances[room], stream.for_item(draft.centres[room]));
        if (furnisher.furnish({first, fixture}, keys[room]) > 0 && !std::exchange(warned, true))
            site.report(items_left_out(site, room));
    }
}

}  // namespace stagesmith::dungeon
