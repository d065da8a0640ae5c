#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
void reserve_fixtures(FloorContext& context, const FloorEnds& ends, const KeyPlaces& key_places, const Floor& floor,
                      Fixtures& fixtures) {
    fixtures.list.clear();
    fixtures.occupied.reset(context.params.width, context.params.height);
    for (std::int32_t lock = 0; lock < count_of(key_places.cells); ++lock)
        fixtures.add({key_places.rooms[lock], key_places.cells[lock], EntityType::Key,
                      static_cast<std::uint8_t>(context.required().first_zone + lock + 1)});
    const Room& exit = floor.rooms[ends.exit];
    if (context.index == 0) {
        fixtures.add({ends.entry, floor.rooms[ends.entry].area.centre(), EntityType::PlayerStart});
    } else {
        fixtures.add({ends.entry, context.stairs_above->cell, EntityType::StairsUp});
    }
    if (!context.is_last()) {
        fixtures.add({ends.exit, ends.stairs.cell, EntityType::StairsDown});
    } else if (exit.type == boss_room) {
        // On a floor of one room, the stairs may have the centre.
        const Point centre = exit.area.centre();
        fixtures.add({ends.exit, fixtures.occupied.at(centre) ? centre + Point{1, 0} : centre, EntityType::Boss});
    }
}

}  // namespace stagesmith::dungeon
