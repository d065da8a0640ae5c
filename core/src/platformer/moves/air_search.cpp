#include "platformer/moves/air_search.hpp"

namespace stagesmith::run {
namespace {

constexpr Milli heights_per_rise = 4;
constexpr Milli most_even_heights = 400;
/// What looking a node up costs, beside one band of a flight.
constexpr std::int64_t lookup_effort = 12;

/// What the hero has at an instant of a flight that it began with `reserve`.
AirSearch::Reserve reserve_at(AirSearch::Reserve reserve, Flight::Instant when) {
    if (when.counts_on_resting_end) reserve.resting_end = static_cast<std::int32_t>(when.resting_end);
    return reserve;
}

// Each list of stretches here is sorted.

void take_out(std::vector<Stretch>& stretches, std::span<const Stretch> taken) {
    if (stretches.empty()) return;
    auto each =
        std::ranges::partition_point(taken, [&](Stretch other) { return other.right < stretches.front().left; });
    for (; each != taken.end() && !stretches.empty() && each->left <= stretches.back().right; ++each)
        cut_out(stretches, each->left - 1, each->right + 1);
}

/// Stretches that are a tick apart are joined, since no place lies between them.
void add_to(std::vector<Stretch>& stretches, std::span<const Stretch> added) {
    for (Stretch stretch : added) {
        const auto first =
            std::ranges::partition_point(stretches, [&](Stretch other) { return other.right + 1 < stretch.left; });
        const auto end = std::partition_point(first, stretches.end(),
                                              [&](Stretch other) { return other.left <= stretch.right + 1; });
        if (first != end)
            stretch = {std::min(stretch.left, first->left), std::max(stretch.right, std::prev(end)->right)};
        stretches.insert(stretches.erase(first, end), stretch);
    }
}

std::vector<Stretch> common_to(std::span<const Stretch> a, std::span<const Stretch> b) {
    std::vector<Stretch> both;
    for (auto each = a.begin(), other = b.begin(); each != a.end() && other != b.end();
         each->right < other->right ? ++each : ++other) {
        if (holds_any(shared(*each, *other))) both.push_back(shared(*each, *other));
    }
    return both;
}

}  // namespace

bool needs_air_search(const Terrain& terrain, const Movement& hero) {
    return terrain.has_springs || hero.air_jumps > 0 || hero.dash_distance > 0 || hero.wall_jump != WallJump::None ||
           hero.drop_through;
}

std::vector<Milli> action_heights(const Terrain& terrain, const Movement& hero) {
    std::vector<Milli> heights;
    const Outline& outline = terrain.outline;
    for (const auto* tops : {&outline.ledges, &outline.obstacle_tops, &outline.moving_tops}) {
        for (const HorizontalEdge edge : *tops) heights.push_back(edge.y);
    }
    for (const HorizontalEdge edge : outline.obstacle_bottoms)
        heights.push_back(std::max(0, edge.y - hero.body_height));
    // A whole rise above one of these is another, so chains of full jumps meet the same heights.
    const std::int64_t highest = terrain.room.height + hero.max_rise;
    const std::int64_t span = std::max<std::int64_t>(hero.max_rise, highest * heights_per_rise / most_even_heights);
    for (std::int64_t step = 0; step * span / heights_per_rise <= highest; ++step)
        heights.push_back(static_cast<Milli>(step * span / heights_per_rise));
    std::sort(heights.begin(), heights.end());
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    return heights;
}

bool can_time_landing(const Terrain& terrain, std::int32_t ridden, const Surface& to) {
    if (ridden < 0 || to.progress < 0) return true;
    return to.platform != ridden &&
           (to.progress == 0 || to.progress == travel_length(terrain.room.platforms[to.platform]));
}

bool AirSearch::Reserve::covers(const Reserve& other) const {
    return jumps >= other.jumps && (dash || !other.dash) && (last_wall == 0 || last_wall == other.last_wall) &&
           lowest <= other.lowest && (ridden < 0 || ridden == other.ridden) &&
           (resting_end < 0 || resting_end == other.resting_end);
}

AirSearch::AirSearch(const Terrain& terrain, const Movement& hero, std::span<const Milli> heights, Milli leeway)
    : terrain_(terrain), hero_(hero), heights_(heights), leeway_(leeway), flight_(terrain, hero) {}

void AirSearch::observe(Observer of_passes, DashObserver of_dashes) {
    observer_ = std::move(of_passes);
    dash_observer_ = std::move(of_dashes);
}

AirSearch::Reserve AirSearch::full_reserve(Milli y, std::int32_t ridden) const {
    return {hero_.air_jumps, hero_.dash_distance > 0, 0, lowest_safe_height(hero_, y), ridden};
}

void AirSearch::add_source(std::int32_t surface) {
    const Surface& from = terrain_.surfaces[surface];
    if (from.on_spring) {
        offer_source(Start::Throw, Leg::Action::Spring, surface);
        return;
    }
    offer_source(Start::Ground, Leg::Action::Jump, surface);
    const bool may_be_one_way = from.progress >= 0 ? terrain_.room.platforms[from.platform].kind == PlatformKind::OneWay
                                                   : !terrain_.levels[terrain_.level_at(from.y)].one_way.empty();
    if (hero_.drop_through && may_be_one_way) offer_source(Start::Drop, Leg::Action::DropThrough, surface);
}

void AirSearch::offer_source(Start start, Leg::Action action, std::int32_t surface) {
    const Surface& from = terrain_.surfaces[surface];
    const Key key{from.y, start, from.on_spring ? terrain_.room.platforms[from.platform].launch : 0};
    const Reserve reserve = full_reserve(from.y, from.progress >= 0 ? from.platform : -1);
    Node node{key, reserve, 0, surface};
    const Stretch whole{from.left, from.right};
    if (start == Start::Drop && from.progress < 0) {
        for (const Stretch floor : terrain_.levels[terrain_.level_at(from.y)].one_way) {
            const Stretch over = shared(whole, {floor.left + 1, floor.right - 1});
            if (holds_any(over)) node.origins.push_back({in_ticks(over), action});
        }
    } else {
        node.origins.push_back({in_ticks(whole), action});
    }
    for (const Origin& origin : node.origins) add_to(node.places, {&origin.places, 1});
    waiting_.try_emplace({0, 0, key.y, reserve, key, surface}, count_of(nodes_));
    nodes_.push_back(std::move(node));
}

void AirSearch::add_flight(const Passing& passing) {
    const Key key{passing.y, passing.is_rising ? Start::Throw : Start::Fall, passing.apex_y - passing.y};
    for (const Stretch places : passing.places) offer(key, passing.reserve, 1, {places});
}

void AirSearch::remove_searched(Key key, const Reserve& reserve, std::vector<Stretch>& places) {
    effort_ += lookup_effort;
    const auto found = searched_.find(key);
    if (found == searched_.end()) return;
    for (const Searched& earlier : found->second) {
        ++effort_;
        if (!earlier.reserve.covers(reserve)) continue;
        take_out(places, earlier.places);
        if (places.empty()) return;
    }
}

void AirSearch::offer(Key key, const Reserve& reserve, std::int32_t legs_before, const Origin& origin) {
    scratch_.assign(1, origin.places);
    remove_searched(key, reserve, scratch_);
    if (scratch_.empty()) return;
    const std::int32_t left = reserve.jumps + (reserve.dash ? 1 : 0);
    const auto [entry, is_new] = waiting_.try_emplace({legs_before, -left, -key.y, reserve, key, -1}, count_of(nodes_));
    if (is_new) nodes_.push_back({key, reserve, legs_before});
    Node& node = nodes_[entry->second];
    effort_ += lookup_effort;
    take_out(scratch_, node.places);
    if (scratch_.empty()) return;
    add_to(node.places, scratch_);
    node.origins.push_back(origin);
}

const AirSearch::Row& AirSearch::row_at(Milli y) {
    const auto [entry, is_new] = rows_.try_emplace(y);
    Row& row = entry->second;
    if (!is_new) return row;
    effort_ += 2 * count_of(terrain_.room.platforms);
    row.free = terrain_.free_between(y, y);
    for (const Platform& platform : terrain_.room.platforms) {
        const bool is_hazard = platform.kind == PlatformKind::Hazard;
        const bool seals = is_hazard && platform.top() == terrain_.room.height;
        if (platform.y >= y + hero_.body_height || (platform.top() <= y && !seals)) continue;
        const Milli left = (platform.x - hero_.body_width) * ticks;
        const Milli right = (platform.x + platform.width) * ticks;
        if (is_hazard) row.hazard_edges.insert(row.hazard_edges.end(), {left, right});
        if (is_solid_box(platform) || platform.kind == PlatformKind::SlopeDown) row.walls_on_right.push_back(left);
        if (is_solid_box(platform) || platform.kind == PlatformKind::SlopeUp) row.walls_on_left.push_back(right);
    }
    for (std::vector<Milli>* edges : {&row.walls_on_right, &row.walls_on_left, &row.hazard_edges})
        std::sort(edges->begin(), edges->end());
    return row;
}

void AirSearch::choose_launches(const Node& node) {
    const Key key = node.key;
    Launch launch{key.y, key.apex, node.reserve.lowest, key.start == Start::Fall && key.apex > 0};
    launch.drops_through = key.start == Start::Drop;
    launch.ridden = node.reserve.ridden;
    launch.resting_end = node.reserve.resting_end;
    if (node.source >= 0) launch.from = &terrain_.surfaces[node.source];
    const bool is_jump = key.start == Start::Ground || key.start == Start::Jump;
    if (is_jump) launch.apex = hero_.max_rise;
    launches_.assign(1, launch);
    if (!is_jump && key.start != Start::Throw) return;

    // A lower leg gains only where it stays under something: the full one can wait wherever else it gets to.
    const std::int32_t reach = 2 * fall_time(hero_, launch.apex) + hero_.body_width * ticks;
    std::vector<Milli> apexes;
    const auto add = [&](std::span<const HorizontalEdge> edges, Milli below) {
        auto edge = std::ranges::partition_point(edges, [&](HorizontalEdge each) { return each.y - below < key.y; });
        for (; edge != edges.end() && edge->y - below < key.y + launch.apex; ++edge) {
            const Stretch near{edge->left * ticks - reach, edge->right * ticks + reach};
            ++effort_;
            const auto first =
                std::ranges::partition_point(node.places, [&](Stretch each) { return each.right < near.left; });
            if (first != node.places.end() && first->left <= near.right) apexes.push_back(edge->y - below - key.y);
        }
    };
    add(terrain_.outline.obstacle_bottoms, hero_.body_height);
    if (is_jump) add(terrain_.outline.one_way_tops, 1);
    if (is_jump) add(terrain_.outline.moving_tops, 1);
    // One that ends at a one-way platform's very height would land on it.
    if (is_jump && !edges_at(terrain_.outline.one_way_tops, key.y + launch.apex).empty())
        apexes.push_back(launch.apex - 1);
    if (key.start == Start::Ground) apexes.push_back(0);
    std::sort(apexes.begin(), apexes.end(), std::greater());
    apexes.erase(std::unique(apexes.begin(), apexes.end()), apexes.end());
    for (const Milli apex : apexes) {
        Launch& lower = launches_.emplace_back(launch);
        if (is_jump) {
            lower.apex = apex;
        } else {
            lower.stopped_at = key.y + apex;
        }
    }
    for (Launch& each : launches_) each.delay = key.start == Start::Ground && each.apex > 0 ? leeway_ : 0;
}

std::span<const AirSearch::Arrival> AirSearch::expand() {
    arrivals_.clear();
    const std::int32_t id = waiting_.extract(waiting_.begin()).mapped();
    Node& node = nodes_[id];
    if (node.source < 0) {
        remove_searched(node.key, node.reserve, node.places);
        std::vector<Searched>& searched = searched_[node.key];
        auto same = std::ranges::find(searched, node.reserve, &Searched::reserve);
        if (same == searched.end()) same = searched.insert(same, {node.reserve, {}});
        add_to(same->places, node.places);
    }
    if (node.places.empty()) return arrivals_;
    choose_launches(node);
    for (const Launch& launch : launches_) fly(id, launch);
    return arrivals_;
}

bool AirSearch::can_act(const Node& node) const {
    return node.reserve.jumps > 0 || node.reserve.dash || hero_.wall_jump != WallJump::None;
}

void AirSearch::watch_for(const Node& node, Flight::Pruner pruner) {
    // Only in a throw is there anything to gain from acting on the way up.
    flight_.watch(heights_, node.key.start == Start::Throw || observer_, std::move(pruner));
}

void AirSearch::prune(const Node& node, Milli y, Milli apex_y, std::vector<Stretch>& places) {
    // What leaves a platform, or drops through one, passes floors in its own way.
    if (node.key.start == Start::Drop || (node.source >= 0 && node.reserve.ridden >= 0)) return;
    const bool has_one_leg = node.key.start == Start::Ground;
    std::vector<Fallen>& earlier = fallen_[y];
    effort_ += lookup_effort / 2 + count_of(earlier) / 2;
    Fallen* same = nullptr;
    for (Fallen& other : earlier) {
        if (other.apex_y > apex_y || (other.has_one_leg && !has_one_leg) || !other.reserve.covers(node.reserve))
            continue;
        take_out(places, other.places);
        if (places.empty()) return;
        if (other.apex_y == apex_y && other.has_one_leg == has_one_leg && other.reserve == node.reserve) same = &other;
    }
    // A press near the apex has too little leeway, so such a fall does not stand for one that can press here.
    if (apex_y - y > hero_.max_rise || fall_time(hero_, apex_y - y) < leeway_ * ticks / 2) return;
    if (!same) same = &earlier.emplace_back(Fallen{node.reserve, apex_y, has_one_leg, {}});
    add_to(same->places, places);
}

void AirSearch::fly(std::int32_t id, const Launch& launch) {
    const Node& node = nodes_[id];
    watch_for(node, [&](Milli y, Milli apex_y, std::vector<Stretch>& places) { prune(node, y, apex_y, places); });
    for (const Flight::Landing& landing : flight_.fly(launch, node.places)) {
        const Surface& to = terrain_.surfaces[landing.surface];
        if (!can_time_landing(terrain_, node.reserve.ridden, to) || (launch.drops_through && to.y == launch.y))
            continue;
        arrivals_.push_back({id, launch, landing, node.key.start == Start::Ground});
        if (!to.on_spring) continue;
        offer({to.y, Start::Throw, terrain_.room.platforms[to.platform].launch},
              reserve_at(full_reserve(to.y, node.reserve.ridden), landing.when), node.legs_before + 1,
              {landing.places, Leg::Action::Spring, id, launch, landing.when});
    }
    for (const Flight::Pass& pass : flight_.passes()) {
        if (observer_)
            observer_(
                {pass.y, pass.apex_y, pass.is_rising, flight_.kept_at(pass), reserve_at(node.reserve, pass.when)});
        if (can_act(node) && (!pass.is_rising || node.key.start == Start::Throw)) act(id, launch, pass);
    }
}

std::vector<Stretch> AirSearch::places_with_time_to_spare(const Flight::Pass& pass) const {
    std::vector<Stretch> safe;
    std::vector<Stretch> open(flight_.kept_at(pass).begin(), flight_.kept_at(pass).end());
    for (const Flight::Pass& later : std::span(&pass + 1, std::to_address(flight_.passes().end()))) {
        if (later.when.resting_end != pass.when.resting_end) break;
        open = common_to(open, flight_.places_at(later));
        const bool is_late_enough = later.when.time >= pass.when.time + leeway_ * ticks / 2;
        // What is pruned there is as safe as the slower fall that stands for it.
        std::vector<Stretch> settled = open;
        if (!is_late_enough) take_out(settled, flight_.kept_at(later));
        add_to(safe, settled);
        if (is_late_enough) break;
    }
    return safe;
}

void AirSearch::act(std::int32_t id, const Launch& launch, const Flight::Pass& pass) {
    const Node& node = nodes_[id];
    // A press that may be early or late counts neither on the apex nor on the last moment before a death. A dash off
    // the ground counts on less of the ground.
    const bool is_off_ground = node.key.start == Start::Ground && launch.apex == 0 && pass.y == launch.y;
    if (!is_off_ground && fall_time(hero_, pass.apex_y - pass.y) < leeway_ * ticks / 2) return;
    const std::int32_t inset = is_off_ground ? leeway_ * ticks : 0;
    const bool needs_spare_time = leeway_ > 0 && !is_off_ground;
    const std::vector<Stretch> spare = needs_spare_time ? places_with_time_to_spare(pass) : std::vector<Stretch>();
    for (const Stretch places : needs_spare_time ? spare : flight_.kept_at(pass)) {
        const Origin origin{{places.left + inset, places.right - inset}, Leg::Action::AirJump, id, launch, pass.when};
        if (!holds_any(origin.places)) continue;
        Reserve left = reserve_at(node.reserve, pass.when);
        if (node.reserve.dash) offer_dashes(node, left, pass.y, origin);
        if (is_off_ground) continue;
        if (hero_.wall_jump != WallJump::None) offer_wall_jumps(node, left, pass.y, origin);
        if (node.reserve.jumps == 0) continue;
        --left.jumps;
        offer({pass.y, Start::Jump}, left, node.legs_before + 1, origin);
    }
}

void AirSearch::offer_wall_jumps(const Node& node, Reserve left, Milli y, Origin origin) {
    const Row& row = row_at(y);
    const Stretch places = origin.places;
    origin.action = Leg::Action::WallJump;
    for (const std::int32_t side : {-1, 1}) {
        // A wall ends the places that it touches.
        const std::int32_t x = side > 0 ? places.right : places.left;
        if (side == node.reserve.last_wall ||
            !std::ranges::binary_search(side > 0 ? row.walls_on_right : row.walls_on_left, x))
            continue;
        left.last_wall = hero_.wall_jump == WallJump::Between ? side : 0;
        origin.places = {x, x};
        offer({y, Start::Jump}, left, node.legs_before + 1, origin);
    }
}

void AirSearch::offer_dashes(const Node& node, Reserve left, Milli y, Origin origin) {
    const Row& row = row_at(y);
    const Stretch places = origin.places;
    left.dash = false;
    origin.action = Leg::Action::Dash;
    auto free = std::ranges::partition_point(row.free, [&](Stretch each) { return each.right * ticks < places.left; });
    for (; free != row.free.end() && free->left * ticks <= places.right; ++free) {
        const Stretch corridor = in_ticks(*free);
        origin.before_dash = shared(places, corridor);
        for (const std::int32_t side : {-1, 1}) {
            origin.dash = side * hero_.dash_distance * ticks;
            const Stretch shifted{origin.before_dash.left + origin.dash, origin.before_dash.right + origin.dash};
            // A wall ends a dash early, where a hazard would end the hero.
            const std::int32_t end = side > 0 ? corridor.right : corridor.left;
            const bool is_deadly = std::ranges::binary_search(row.hazard_edges, end) &&
                                   !std::ranges::binary_search(side > 0 ? row.walls_on_right : row.walls_on_left, end);
            origin.places = is_deadly ? shared(shifted, corridor)
                                      : Stretch{std::clamp(shifted.left, corridor.left, corridor.right),
                                                std::clamp(shifted.right, corridor.left, corridor.right)};
            if (dash_observer_) dash_observer_(y, origin.before_dash, origin.places, left);
            if (holds_any(origin.places)) offer({y, Start::Fall}, left, node.legs_before + 1, origin);
        }
    }
}

Move AirSearch::retrace(const Arrival& arrival) {
    const Surface& to = terrain_.surfaces[arrival.landing.surface];
    Move move{0, arrival.landing.surface, Move::Kind::Fall, 0, {Demand::Kind::Leeway, 0, leeway_}};
    const Stretch landed = arrival.landing.places;
    Origin later{{}, {}, arrival.node, arrival.launch, arrival.landing.when};
    std::int32_t x =
        std::clamp(well_inside(to, hero_.body_width, (landed.left + landed.right) / 2), landed.left, landed.right);
    while (later.parent >= 0) {
        const Node& node = nodes_[later.parent];
        const Launch& launch = later.launch;
        // The flight is made again with the same heights, so that its moments are the same.
        watch_for(node, {});
        flight_.fly(launch, node.places);
        const auto distance = [x](Stretch places) { return std::abs(x - std::clamp(x, places.left, places.right)); };
        const Stretch nearest = *std::ranges::min_element(node.places, {}, distance);
        const std::int32_t start = node.source >= 0
                                       ? well_inside(terrain_.surfaces[node.source], hero_.body_width / 2, x)
                                       : std::clamp(x, nearest.left, nearest.right);
        Flight::Path path = flight_.retrace(later.when, x, start);
        x = path.start;
        const Origin& origin =
            *std::ranges::find_if(node.origins, [x](const Origin& each) { return holds(each.places, x); });
        Leg leg{origin.action, launch.y, launch.apex, launch.stopped_at, 0, std::move(path.waypoints)};
        if (origin.action == Leg::Action::Dash) {
            const std::int32_t before = std::clamp(x - origin.dash, origin.before_dash.left, origin.before_dash.right);
            // One that a wall stops at once still has a direction.
            leg.dash = (origin.dash > 0 ? 1 : -1) * std::max(1, std::abs(x - before) / ticks);
            x = before;
        }
        const bool is_passive = leg.action == Leg::Action::Spring || leg.action == Leg::Action::DropThrough ||
                                (leg.action == Leg::Action::Jump && leg.apex == 0);
        if (!is_passive) move.kind = Move::Kind::Jump;
        move.legs.insert(move.legs.begin(), std::move(leg));
        move.from = node.source;
        later = origin;
    }
    move.apex = move.legs.front().apex;
    return move;
}

}  // namespace stagesmith::run
