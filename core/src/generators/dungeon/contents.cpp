#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

struct Look {
    Role role;
    Milli size;
    const char* noun;
};

/// In the order of EntityType.
constexpr std::array<Look, 14> looks{{{Role::Player, 950, "the player's start"},
                                      {Role::Boss, 1400, "the boss"},
                                      {Role::Chest, 850, "a chest"},
                                      {Role::Enemy, 850, "an enemy"},
                                      {Role::Trap, 600, "a trap"},
                                      {Role::Light, 600, "a light"},
                                      {Role::Decoration, 500, "a decoration"},
                                      {Role::Centrepiece, 850, "a centrepiece"},
                                      {Role::Rubble, 600, "rubble"},
                                      {Role::Pillar, 850, "a pillar"},
                                      {Role::Key, 1200, "a key"},
                                      {Role::StairsDown, 1100, "the stairs down"},
                                      {Role::StairsUp, 1100, "the stairs up"},
                                      {Role::Trapdoor, 900, "a trapdoor"}}};

}  // namespace

void trace_entity(Trace& trace, const Site& site, const char* where) {
    const Entity& entity = site.floor.entities.back();
    const Look& look = looks[static_cast<int>(entity.type)];
    std::string noun = entity.lock > 0 ? text("key {}", entity.lock) : look.noun;
    if (entity.item > 0) noun += text(" ({})", class_name(entity, site.params));
    trace.step("Placed {} in {} at {}, {}: {}.", noun, entity.room >= 0 ? text("room {}", entity.room) : "a corridor",
               entity.cell.x, entity.cell.y, where);
    const MarkId mark =
        trace.symbol({Layer::Entities, look.role, subject(Thing::Entity, count_of(site.floor.entities) - 1)},
                     middle_of(entity.cell), look.size);
    if (entity.lock > 0) trace.label(mark, "{}", entity.lock);
}

void settle_fixtures(Site& site) {
    Draft& draft = site.draft;
    draft.fixtures.clear();
    draft.occupied.reset(site.params.width, site.params.height);
    const Room& exit = site.floor.rooms[draft.exit];
    if (site.index == 0) {
        draft.settle({draft.entry, site.floor.rooms[draft.entry].area.centre(), EntityType::PlayerStart});
    } else {
        draft.settle({draft.entry, site.stairs_above().cell, EntityType::StairsUp});
    }
    if (!site.is_last()) {
        draft.settle({draft.exit, draft.stairs.cell, EntityType::StairsDown});
    } else if (exit.type == boss_room) {
        // On a floor of one room, the stairs may have the centre.
        const Point centre = exit.area.centre();
        draft.settle({draft.exit, draft.occupied.at(centre) ? centre + Point{1, 0} : centre, EntityType::Boss});
    }
}

void place_contents(std::span<Site> sites) {
    for (Site& site : sites) settle_fixtures(site);
    open_trapdoors(sites);
    for (Site& site : sites) {
        site.job.turn_to(site.index);
        site.floor.entities.reserve(5 * site.floor.rooms.size());
        furnish_rooms(site);
        if (site.job.cancelled()) return;
        dress_corridors(site);
    }
}

}  // namespace stagesmith::dungeon
