#include "algo/poisson_disk.hpp"

#include "generators/dungeon/stages.hpp"
#include "grid/contents/encounters.hpp"
#include "grid/contents/entity_kinds.hpp"

#include <numeric>
#include <tuple>

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t least_centrepiece_side = 5;
/// Nothing that is this far apart touches, even at a corner.
constexpr std::int32_t least_spacing = 2;
/// Pillars stand about this far apart along a wall.
constexpr std::int32_t pillar_pitch = 4;

/// Keys of a room's streams. A special item's is its row, from 0.
constexpr Point reward_stream{-1, 0};
constexpr Point encounter_stream{-2, 0};

/// What furnishing needs to know of a room, beside its type.
struct RoomFacts {
    Point entrance;  ///< A cell of one of its doorways.
    std::int32_t door_count = 0;
    std::uint8_t key = 0;  ///< The lock whose key lies here, or 0.
};

/// How many of each thing a room is to get. Every draw is made whatever the odds, so no chance moves another's result.
struct ContentCounts {
    bool centrepiece = false;
    bool pillars = false;
    std::int32_t chests = 0;
    std::int32_t enemies = 0;
    std::int32_t traps = 0;
    std::int32_t lights = 0;
    std::int32_t decorations = 0;
    Bits rubble = 0;  ///< A bit for each corner.
};

ContentCounts draw_counts(const Room& room, const TypeRule& type, bool is_entry, const Params& params, Rng& rng) {
    const std::int32_t side = std::min(room.area.width, room.area.height);
    ContentCounts counts;
    Lots lots = rng.lots();
    const auto one_if = [&lots](Milli chance) { return static_cast<std::int32_t>(lots.chance(chance)); };
    counts.centrepiece = lots.chance(side >= least_centrepiece_side && is_plain(room) ? params.centrepiece_chance : 0);
    counts.pillars = lots.chance(side >= params.pillar_room_size ? params.pillar_chance : 0);
    counts.chests = one_if(params.chest_chance);
    counts.lights = one_if(params.light_chance);
    lots = rng.lots();
    counts.enemies = lots.between(params.enemy_count_min, params.enemy_count_max);
    counts.enemies *= one_if(is_entry || type.enemy_strength == 0 ? 0 : params.enemy_chance);
    counts.traps = one_if(is_entry ? 0 : params.trap_chance);
    const std::int64_t millionths = room.area.area() * params.decoration_density * type.decoration;
    counts.decorations = static_cast<std::int32_t>((millionths + std::int64_t{one} * lots.below(one)) / squared(one));
    lots = rng.lots();
    for (int corner = 0; corner < 4; ++corner)
        counts.rubble |= static_cast<Bits>(one_if(params.rubble_chance)) << corner;
    return counts;
}

/// Whatever blocks stands off the walls, and at least two cells from the rest. So a free ring runs round each
/// blocking prop and round the room, and nothing can close a way.
class RoomFurnisher {
public:
    RoomFurnisher(FloorContext& context, const FloorEnds& ends, const CarveGrid& carved, const Fixtures& fixtures,
                  Floor& floor, std::int32_t id, RoomFacts facts, Rng rng)
        : context_(context),
          ends_(ends),
          carved_(carved),
          fixtures_(fixtures),
          floor_(floor),
          room_(floor.rooms[id]),
          type_(context.resolved.rule_of(floor.rooms[id])),
          id_(id),
          inner_(room_.area.grown(-1)),
          centre_(room_.area.centre()),
          facts_(facts),
          is_safe_(grid::is_safe(room_.distance, context.params.safe_distance)),
          rng_(rng),
          sampler_(inner_, context.params.prop_spacing) {}

    /// Returns how many special items found no space.
    std::int32_t furnish(std::span<const Fixture> fixtures) {
        ContentCounts counts = draw_counts(room_, type_, id_ == ends_.entry, context_.params, rng_);
        if (gets_a_dead_end_reward()) counts.chests = 1;
        if (is_safe_) counts.enemies = counts.traps = 0;
        if (context_.resolved.has_fair_traps() &&
            std::ranges::any_of(fixtures, [](const Fixture& fixture) { return !fixture.type; }))
            counts.enemies = 0;
        if (counts.enemies > 0 && !context_.params.encounters.empty()) counts.enemies = draw_encounter();
        for (const Fixture& fixture : fixtures) add_fixture(fixture);
        if (counts.pillars) add_pillars();
        // A centrepiece gives way to a chest where the spacing would leave the chest no point.
        const bool space_beside_centre =
            distance_squared(centre_, inner_.origin()) >= squared(context_.params.prop_spacing);
        if (counts.centrepiece && (space_beside_centre || counts.chests == 0)) add_at_centre(0);
        if (context_.job.trace) trace_samples(*context_.job.trace);

        std::int32_t missing = 0;
        for (const std::uint8_t row : type_.items) missing += add_items(row);
        if (facts_.key > 0 && context_.params.key_min_detour == 0) add_key(facts_.key);
        add_ordinary(counts);
        for_each_bit(counts.rubble, [this](int corner) { add_rubble(corner); });
        return missing;
    }

private:
    void add(const Entity& entity, const char* where) { add_entity(context_, floor_, entity, where); }

    bool gets_a_dead_end_reward() const {
        const Milli chance = context_.params.dead_end_reward_chance;
        return chance > 0 && facts_.door_count == 1 && facts_.key == 0 && is_plain(room_) && id_ != ends_.entry &&
               id_ != ends_.exit && rng_.lots_for(reward_stream).chance(chance);
    }

    /// Returns the number of enemies.
    std::int32_t draw_encounter() {
        const Params& params = context_.params;
        const Milli budget = grid::budget_at(room_.progress, params.budget_start, params.budget_end);
        encounter_ = grid::draw_encounter(params.encounters, {room_.progress, type_name(room_.type, params)}, budget,
                                          rng_.for_item(encounter_stream));
        if (Trace* trace = context_.job.trace)
            trace->step("Room {}, at a progress of {}, has a budget of {}, which buys {} encounter{s}.", id_,
                        Decimal{room_.progress}, Decimal{budget}, encounter_.size());
        return count_of(encounter_);
    }

    void add_fixture(const Fixture& fixture) {
        if (fixture.type == EntityType::Key) {
            add({fixture.cell, id_, EntityType::Key, Facing::North, fixture.lock},
                "of its room's sides, this is the furthest off the way to its lock");
            return;
        }
        const std::int32_t landing_spacing = context_.resolved.has_fair_traps() ? least_spacing : 1;
        sampler_.claim(fixture.cell, fixture.type ? context_.params.prop_spacing : landing_spacing);
        if (fixture.type) {
            const bool links_floors = *fixture.type >= EntityType::StairsDown;
            add({fixture.cell, id_, *fixture.type, facing_towards(fixture.cell, facts_.entrance)},
                links_floors ? "the same cell is open on both floors" : "the middle of the room");
        } else if (Trace* trace = context_.job.trace) {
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
                if (fixtures_.occupied.any(cell_at(cell).grown(1))) continue;
                sampler_.claim(cell, least_spacing);
                add({cell, id_, EntityType::Pillar}, "pillars stand in two rows, a cell off the walls");
            }
        }
    }

    bool add_at_centre(std::uint8_t item) {
        if (!sampler_.is_free(centre_)) return false;
        sampler_.claim(centre_, context_.params.prop_spacing);
        add({centre_, id_, EntityType::Centrepiece, facing_towards(centre_, facts_.entrance), 0, item}, "its centre");
        return true;
    }

    /// False when there is no space.
    bool add_at_a_point(EntityType type, std::uint8_t item, std::uint8_t encounter = 0) {
        Lots lots = rng_.lots();
        const std::optional<Point> cell = sampler_.next(lots);
        if (!cell) return false;
        const std::array facings{facing_towards(*cell, centre_), static_cast<Facing>(lots.below(4))};
        add({*cell, id_, type, facings[type == EntityType::Decoration ? 1 : 0], 0, item, encounter},
            item > 0 ? "a special item of its type" : "the next free sample point");
        return true;
    }

    /// Chests first and decorations last, until the points run out. It is one loop, since each loop's end is a
    /// mispredicted branch.
    void add_ordinary(const ContentCounts& counts) {
        static constexpr std::array types{EntityType::Chest, EntityType::Enemy, EntityType::Trap, EntityType::Light,
                                          EntityType::Decoration};
        std::array ends{counts.chests, counts.enemies, counts.traps, counts.lights, counts.decorations};
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        for (std::int32_t placed = 0; placed < ends.back(); ++placed) {
            std::size_t kind = 0;
            for (const std::int32_t end : ends) kind += static_cast<std::size_t>(placed >= end);
            const bool is_from_the_table = !encounter_.empty() && types[kind] == EntityType::Enemy;
            if (!add_at_a_point(types[kind], 0, is_from_the_table ? encounter_[placed - counts.chests] : 0)) return;
        }
    }

    /// Returns how far it falls short of the least count.
    std::int32_t add_items(std::uint8_t row) {
        const SpecialItem& item = context_.params.special_items[row];
        if (is_safe_ && grid::is_a_danger(grid::item_types[item.kind])) return 0;
        const auto number = static_cast<std::uint8_t>(row + 1);
        const std::int32_t count = rng_.lots_for({row, 0}).between(item.count_min, item.count_max);
        std::int32_t placed = item.kind == ItemKind::Centrepiece && count > 0 && add_at_centre(number) ? 1 : 0;
        while (placed < count && add_at_a_point(grid::item_types[item.kind], number)) ++placed;
        return std::max(0, item.count_min - placed);
    }

    /// A key blocks nothing, so in a full room it can lie by a wall. Fixtures never fill all four middles.
    void add_key(std::uint8_t lock) {
        Lots lots = rng_.lots();
        std::optional<Point> cell = sampler_.next(lots);
        for (const Facing side : all_facings) {
            const Point by_the_wall = nearest_in(room_.area, side_of(room_.area, side).centre());
            if (!cell && !fixtures_.occupied.at(by_the_wall)) cell = by_the_wall;
        }
        add({cell.value_or(room_.area.origin()), id_, EntityType::Key, Facing::North, lock},
            "the room lies before its lock");
    }

    void add_rubble(int corner) {
        const Point cell = corners_of(room_.area)[corner];
        if (carved_.passages.any(cell_at(cell).grown(1)) || fixtures_.occupied.at(cell)) return;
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
                   id_, context_.params.prop_spacing);
        for (const Point cell : points) trace.symbol({Layer::Samples, Role::Sample}, middle_of(cell), 300);
    }

    FloorContext& context_;
    const FloorEnds& ends_;
    const CarveGrid& carved_;
    const Fixtures& fixtures_;
    Floor& floor_;
    const Room& room_;
    const TypeRule& type_;
    std::int32_t id_;
    Rect inner_;
    Point centre_;
    RoomFacts facts_;
    bool is_safe_;
    Rng rng_;
    PoissonDisk sampler_;
    std::vector<std::uint8_t> encounter_;  ///< Each enemy's row of `encounters`, plus 1.
};

Problem items_left_out(const FloorContext& context, const Floor& floor, std::int32_t room) {
    return {.severity = Severity::Warning,
            .rule = "items-left-out",
            .message = text("Room {}, a {} room, has no space for all of its special items.", room,
                            type_name(floor.rooms[room].type, context.params)),
            .remedy = "Give that type a larger size, or lower the spacing or the items' count.",
            .params = {"room_types", "special_items", "prop_spacing"},
            .subject = subject(SubjectKind::Room, room)};
}

}  // namespace

void furnish_rooms(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends,
                   const KeyPlaces& key_places, const CarveGrid& carved, Fixtures& fixtures, Floor& floor) {
    std::vector<RoomFacts> facts(floor.rooms.size(), {graph.centres.front()});
    for (const Doorway& doorway : floor.doorways) {
        facts[doorway.room].entrance = doorway.area.origin();
        ++facts[doorway.room].door_count;
        if (doorway.beyond < 0) continue;
        facts[doorway.beyond].entrance = doorway.area.origin();
        ++facts[doorway.beyond].door_count;
    }
    for (std::int32_t lock = 0; lock < count_of(key_places.rooms); ++lock)
        facts[key_places.rooms[lock]].key = static_cast<std::uint8_t>(context.required().first_zone + lock + 1);
    std::sort(fixtures.list.begin(), fixtures.list.end(), [](const Fixture& a, const Fixture& b) {
        return std::tie(a.room, a.cell.y, a.cell.x) < std::tie(b.room, b.cell.y, b.cell.x);
    });

    const Rng stream = context.stream().for_item(0);
    bool warned = false;
    auto fixture = fixtures.list.begin();
    for (std::int32_t room = 0; room < count_of(facts); ++room) {
        if (room % 64 == 63 && context.job.cancelled()) return;
        const auto first = fixture;
        while (fixture != fixtures.list.end() && fixture->room == room) ++fixture;
        RoomFurnisher furnisher(context, ends, carved, fixtures, floor, room, facts[room],
                                stream.for_item(graph.centres[room]));
        if (furnisher.furnish({first, fixture}) > 0 && !std::exchange(warned, true))
            context.report(items_left_out(context, floor, room));
    }
    if (context.params.loot.empty()) return;
    for (Entity& entity : floor.entities) {
        if (entity.type == EntityType::Chest) fill_chest(context, floor, entity);
    }
}

}  // namespace stagesmith::dungeon
