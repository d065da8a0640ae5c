#pragma once

#include "platformer/explorer.hpp"

// What is said of a room beyond whether it can be crossed.
namespace stagesmith::run {

/// The surfaces that bear a room's entry and its exit.
struct Doors {
    Ids entries;
    Ids exits;
};

/// Says whether a move still works when its take-off is off by some distance.
class LeewayTest {
public:
    LeewayTest(const Terrain& terrain, Milli leeway)
        : terrain_(&terrain), leeway_(leeway), landings_(terrain.surfaces.size()) {}

    bool operator()(const Move& move);

private:
    const Terrain* terrain_;
    Milli leeway_;
    std::vector<std::vector<bool>> landings_;  ///< From each surface, once asked for.
};

/// Sets the grade and the hardest move of a room that can be crossed, and returns the test for that grade.
/// `likely_route` is tried first. It may add moves.
LeewayTest find_grade(RoomCheck& check, const Terrain& terrain, Explorer& explorer, const Doors& doors,
                      std::span<const std::int32_t> likely_route);

/// The smallest sets of the terrain's hero's abilities that are each enough, for a room that it can use.
std::vector<std::vector<Ability>> find_needs(const Terrain& terrain, std::span<const Move> plain_moves,
                                             const Doors& doors);

/// For a room that the hero cannot use: each ability of which it needs only one more.
std::vector<std::vector<Ability>> find_missing_abilities(const Terrain& terrain, std::span<const Move> plain_moves,
                                                         const Doors& doors);

/// Lists the pickups that cannot be reached, or only with no way on, with a warning for each.
void check_pickups(RoomCheck& check, const Terrain& terrain);

}  // namespace stagesmith::run
