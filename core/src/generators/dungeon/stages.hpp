#pragma once

#include "generators/dungeon/site.hpp"

namespace stagesmith::dungeon {

// The stages, in order.
void fill_with_rock(Site& site);
void place_rooms(Site& site);
void propose_links(Site& site);
void grow_tree(Site& site);
void assign_roles(Site& site);
void add_loops(Site& site);
void carve_corridors(Site& site);
void hang_doors(Site& site);
void place_contents(std::span<Site> sites);
void raise_walls(Site& site);

// The parts of Roles, in order.
void choose_ends(Site& site);
void assign_types(Site& site);
void place_locks(Site& site);
void match_expected_pins(Site& site);
void spread_themes(Site& site);

/// The room with exactly this area, or -1.
std::int32_t find_room(const Floor& floor, Rect area);

/// The parameters that the level was made with before its pins were taken from it. Nothing when none was.
std::optional<Params> before_pinning(const Params& params);
Params with_all_pins_placed(Params params);

/// Whether the floor has every expected pin, and with `pins_only` no room that it should not have.
bool is_as_pinned(const Site& site, bool pins_only);

// The parts of Contents, in order.
void settle_fixtures(Site& site);
void open_trapdoors(std::span<Site> sites);
void furnish_rooms(Site& site);
void dress_corridors(Site& site);

/// Whether the room has no type yet.
constexpr bool is_plain(const Room& room) {
    return room.type == normal_room || room.type == custom_room;
}

/// A key for a link's draws that does not change when other rooms come and go.
inline Point place_of(const Draft& draft, Link link) {
    return draft.centres[link.a] * (1 << 13) + draft.centres[link.b];
}

/// Where stairs could go down from the room, given what is pinned below.
std::optional<Stairs> stairs_from(const Site& site, std::int32_t room);

/// Adds the step for the newest entity. `where` says why it stands there.
void trace_entity(Trace& trace, const Site& site, const char* where);

inline void add_entity(Site& site, const Entity& entity, const char* where) {
    site.floor.entities.push_back(entity);
    if (site.job.trace) [[unlikely]]
        trace_entity(*site.job.trace, site, where);
}

/// Lists the floor's doorways, with no doors in them yet.
void list_openings(Site& site);

/// Fills in the cells of a floor whose making stopped early.
void leave_unwalled(Site& site);

std::uint64_t content_hash(std::span<const Site> sites);
void write_content(const Dungeon& dungeon, const Params& params, DataWriter& out);
Description describe_subject(const Dungeon& dungeon, const Params& params, Subject subject, int page);
Description describe_place(const Dungeon& dungeon, Point point, int page);
Values pin_row(const Dungeon& dungeon, const Params& params, Subject subject, int page);

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled);
std::vector<ParamSpec> param_specs();

}  // namespace stagesmith::dungeon
