#include "platformer/assessment.hpp"

namespace stagesmith::run {

bool LeewayTest::operator()(const Move& move) {
    if (leeway_ == 0) return true;
    if (!move.legs.empty()) return move.demand.can >= leeway_;
    if (move.kind != Move::Kind::Jump) return true;
    const Movement& hero = terrain_->movement;
    const Milli gap = gap_between(terrain_->surfaces[move.from], terrain_->surfaces[move.to]);
    if (gap > 0 && gap + leeway_ > hero.max_gap) return false;
    if (hero.model == ReachModel::Limits) return true;
    std::vector<bool>& lands = landings_[move.from];
    if (lands.empty()) lands = landings_with_leeway(*terrain_, hero, move.from, leeway_);
    return lands[move.to];
}

LeewayTest find_grade(RoomCheck& check, const Terrain& terrain, Explorer& explorer, const Doors& doors,
                      std::span<const std::int32_t> likely_route) {
    std::optional<LeewayTest> easier;
    for (check.grade = Grade::Easy;; check.grade = static_cast<Grade>(static_cast<int>(check.grade) - 1)) {
        const Milli leeway = leeway_of(check.grade, terrain.movement);
        LeewayTest passes(terrain, leeway);
        Ids route(likely_route.begin(), likely_route.end());
        if (!std::ranges::all_of(route, [&](std::int32_t id) { return passes(check.moves[id]); })) {
            if (!explorer.reach_any(doors.entries, doors.exits, leeway, std::ref(passes))) {
                easier = std::move(passes);
                continue;
            }
            const SurfaceSearch searcher(check.surfaces.size(), check.moves);
            const SurfaceSearch::Found found = searcher.search(doors.entries, std::ref(passes));
            route = searcher.route_to(found, found.nearest(doors.exits));
        }
        const auto hardest =
            std::ranges::find_if(route, [&](std::int32_t id) { return easier && !(*easier)(check.moves[id]); });
        check.hardest_move = hardest == route.end() ? -1 : *hardest;
        return passes;
    }
}

}  // namespace stagesmith::run
