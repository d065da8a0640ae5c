#include "generators/dungeon/stages.hpp"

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
class Dresser {
public:
    Dresser(Site& site, const Edge& edge)
        : site_(site), route_(site.floor.route_of(edge)), middle_{edge.width / 2, edge.width / 2} {
        for (std::size_t corner = 1; corner < route_.size(); ++corner)
            length_ += steps_between(route_[corner - 1], route_[corner]);
    }

    bool has_cells() const { return length_ > 0; }

    void dress(Lots rng) {
        const bool trapped = rng.chance(site_.params.corridor_trap_chance);
        const std::int32_t spot = trapped ? rng.below(length_) : 0;
        for (std::int32_t tried = 0; trapped && tried < length_; ++tried) {
            if (put(EntityType::Trap, (spot + tried) % length_, 0, "a random spot along it")) break;
        }
        const std::int32_t spacing = site_.params.corridor_light_spacing;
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
        Draft& draft = site_.draft;
        if (!draft.ground.is_corridor(cell) ||
            draft.occupied.any(cell_at(cell).grown(clearance).clipped(draft.ground.bounds())))
            return false;
        draft.occupied.set(cell);
        add_entity(site_, {cell, -1, type, facing_towards(route_[leg], route_[leg + 1])}, where);
        return true;
    }

    Site& site_;
    std::span<const Point> route_;
    Point middle_;
    std::int32_t length_ = 1 - 2 * steps_to_leave_a_room;  ///< In cells, without those at its ends.
};

}  // namespace

void dress_corridors(Site& site) {
    const Rng stream = site.stream().for_item(1);
    for (const Edge& edge : site.floor.edges) {
        Dresser dresser(site, edge);
        if (dresser.has_cells()) dresser.dress(stream.lots_for(place_of(site.draft, {edge.a, edge.b})));
    }
}

}  // namespace stagesmith::dungeon
