#include "generators/dungeon/stages.hpp"
#include "grid/contents/encounters.hpp"

namespace stagesmith::dungeon {
namespace {

/// A route starts on a room's floor and crosses its wall, and ends likewise.
constexpr std::int32_t steps_to_leave_a_room = 2;
/// Where corridors share a stretch, a light this near to something else is left out.
constexpr std::int32_t most_light_clearance = 3;

std::int32_t steps_between(Point from, Point to) {
    return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

/// The cells along the middle of one edge's corridor.
class CorridorFurnisher {
public:
    CorridorFurnisher(FloorContext& context, const CarveGrid& carved, Fixtures& fixtures, Floor& floor,
                      const Edge& edge)
        : context_(context),
          carved_(carved),
          fixtures_(fixtures),
          floor_(floor),
          route_(floor.route_of(edge)),
          middle_{edge.width / 2, edge.width / 2} {
        for (std::size_t corner = 1; corner < route_.size(); ++corner)
            length_ += steps_between(route_[corner - 1], route_[corner]);
    }

    bool has_cells() const { return length_ > 0; }

    void furnish(Lots rng, bool may_have_a_trap) {
        const bool trapped = rng.chance(context_.params.corridor_trap_chance);
        const std::int32_t spot = trapped ? rng.below(length_) : 0;
        for (std::int32_t tried = 0; trapped && may_have_a_trap && tried < length_; ++tried) {
            if (put(EntityType::Trap, (spot + tried) % length_, 0, "a random spot along it")) break;
        }
        const std::int32_t spacing = context_.params.corridor_light_spacing;
        const std::int32_t clearance = std::min(most_light_clearance, (spacing - 1) / 2);
        for (std::int32_t step = spacing / 2; spacing > 0 && step < length_; step += spacing)
            put(EntityType::Light, step, clearance, "lights stand at even steps");
    }

private:
    /// False when that step's cell is not a corridor's, or something stands within `clearance` of it.
    bool put(EntityType type, std::int32_t step, std::int32_t clearance, const char* where) {
        step += steps_to_leave_a_room;
        std::size_t leg = 0;
        for (; step > steps_between(route_[leg], route_[leg + 1]); ++leg)
            step -= steps_between(route_[leg], route_[leg + 1]);
        const Point cell = route_[leg] + step_between(route_[leg], route_[leg + 1]) * step + middle_;
        if (!carved_.is_corridor(cell) ||
            fixtures_.occupied.any(cell_at(cell).grown(clearance).clipped(carved_.bounds())))
            return false;
        fixtures_.occupied.set(cell);
        add_entity(context_, floor_, {cell, -1, type, facing_towards(route_[leg], route_[leg + 1])}, where);
        return true;
    }

    FloorContext& context_;
    const CarveGrid& carved_;
    Fixtures& fixtures_;
    Floor& floor_;
    std::span<const Point> route_;
    Point middle_;
    std::int32_t length_ = 1 - 2 * steps_to_leave_a_room;  ///< In cells, without those at its ends.
};

/// For each room, whether the tree's way to the floor's way on, or to a key, leads through it.
std::vector<std::uint8_t> needed_rooms(const FloorEnds& ends, const KeyPlaces& key_places) {
    std::vector<std::uint8_t> is_needed = ends.on_route;
    for (std::int32_t room : key_places.rooms) {
        for (; is_needed[room] == 0; room = ends.walk.parents[room]) is_needed[room] = 1;
    }
    return is_needed;
}

}  // namespace

void furnish_corridors(FloorContext& context, const CandidateGraph& graph, const FloorEnds& ends,
                       const KeyPlaces& key_places, const CarveGrid& carved, Fixtures& fixtures, Floor& floor) {
    const Rng stream = context.stream().for_item(1);
    const std::vector<std::uint8_t> is_needed =
        context.resolved.has_fair_traps() ? needed_rooms(ends, key_places) : std::vector<std::uint8_t>();
    for (const Edge& edge : floor.edges) {
        CorridorFurnisher furnisher(context, carved, fixtures, floor, edge);
        if (!furnisher.has_cells()) continue;
        const bool is_unavoidable = !is_needed.empty() && edge.kind == EdgeKind::Tree && edge.width == 1 &&
                                    is_needed[edge.a] != 0 && is_needed[edge.b] != 0;
        const bool is_safe = grid::is_safe(std::max(floor.rooms[edge.a].distance, floor.rooms[edge.b].distance),
                                           context.params.safe_distance);
        furnisher.furnish(stream.lots_for(link_key(graph.centres, {edge.a, edge.b})), !is_unavoidable && !is_safe);
    }
}

}  // namespace stagesmith::dungeon
