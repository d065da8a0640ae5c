#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {

void assign_roles(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const CarveGrid& carved,
                  FloorEnds& ends, KeyPlaces& key_places, PlacementMisses& misses, Floor& floor) {
    choose_ends(context, graph, tree, carved, ends, floor);
    if (!context.job.failed()) assign_types(context, graph, tree, ends, misses, floor);
    if (context.job.failed()) return;
    number_sections(context, floor, ends);
    place_locks(context, graph, ends, key_places, floor);
    if (!context.job.failed()) check_keys_are_off_the_route(context, ends, key_places);
    if (context.job.failed()) return;
    match_expected_pins(context, floor);
    spread_themes(context, graph, ends, floor);
}

}  // namespace stagesmith::dungeon
