#include "generators/rings/stages.hpp"

namespace stagesmith::rings {
namespace {

/// Only this many of a type's latest angles are kept away from, which bounds the work.
constexpr std::size_t most_angles_kept = 16;

/// Where `count` elements, at even steps from the slot `first`, put the one with this number.
std::int32_t even_slot(std::int32_t first, std::int32_t number, std::int32_t count, std::int32_t slots) {
    return (first + (2 * number * slots + count) / (2 * count)) % slots;
}

/// The first slot that keeps the elements furthest from the angles that their type has on other rings.
std::int32_t best_first_slot(std::int32_t ring, std::int32_t count, std::int32_t slots, std::span<const Angle> others,
                             Rng& rng) {
    const std::int32_t start = rng.below(slots);
    std::pair<Angle, std::int32_t> best{-1, start};
    for (std::int32_t first = start; first <= start + slots / count; ++first) {
        Angle nearest = full_turn;
        for (std::int32_t number = 0; number < count; ++number) {
            const Angle angle = slot_angle(ring, even_slot(first, number, count, slots), slots, 0);
            for (const Angle other : others) nearest = std::min(nearest, std::abs(turn_between(angle, other)));
        }
        if (nearest > best.first) best = {nearest, first};
    }
    return best.second;
}

std::int32_t nearest_free_slot(const std::vector<PlannedElement>& planned, std::int32_t wanted) {
    const std::int32_t slots = count_of(planned);
    for (std::int32_t tried = 0;; ++tried) {
        const std::int32_t slot = (wanted + slots + (tried % 2 == 0 ? tried / 2 : -(tried + 1) / 2)) % slots;
        if (planned[slot].band < 0) return slot;
    }
}

}  // namespace

void spread_types(const BandUsage& usage, RingPlan& plan, Rng rng) {
    std::vector<std::vector<Angle>> angles(usage.params.types.size());
    for (std::int32_t ring = 0; ring < count_of(plan.rings); ++ring) {
        std::vector<PlannedElement>& planned = plan.rings[ring];
        std::vector<std::vector<PlannedElement>> by_type(angles.size());
        for (PlannedElement& element : planned) {
            by_type[usage.types[element.band]].push_back(element);
            element.band = -1;
        }
        std::vector<std::pair<std::int32_t, std::size_t>> rarest_first;
        for (std::size_t type = 0; type < by_type.size(); ++type) {
            if (!by_type[type].empty()) rarest_first.emplace_back(count_of(by_type[type]), type);
        }
        std::ranges::sort(rarest_first);
        for (const auto& [count, type] : rarest_first) {
            const std::span<const Angle> others =
                std::span(angles[type]).last(std::min(most_angles_kept, angles[type].size()));
            const std::int32_t first = best_first_slot(ring, count, count_of(planned), others, rng);
            for (std::int32_t number = 0; number < count; ++number) {
                const std::int32_t slot =
                    nearest_free_slot(planned, even_slot(first, number, count, count_of(planned)));
                planned[slot].band = by_type[type][number].band;
                planned[slot].required = by_type[type][number].required;
                angles[type].push_back(slot_angle(ring, slot, count_of(planned), 0));
            }
        }
    }
}

}  // namespace stagesmith::rings
