#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

void assign_roles(Site& site) {
    choose_ends(site);
    if (!site.job.failed()) assign_types(site);
    if (site.job.failed()) return;
    place_locks(site);
    match_expected_pins(site);
    spread_themes(site);
}

}  // namespace stagesmith::dungeon
