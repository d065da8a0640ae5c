#include "platformer/assessment.hpp"
#include "platformer/moves/air_search.hpp"

#include <stagesmith/base/text.hpp>

#include <memory>

namespace stagesmith::run {
namespace {

/// More warnings than this of one kind are counted, and not listed.
constexpr std::size_t most_pickups_listed = 8;

/// A pickup is taken when the body covers its point. One search goes everywhere that the hero can. Where a flight of
/// that search takes a pickup, a search of the pickup's own goes on from there, until it finds safe ground.
class PickupSearch {
public:
    struct Pickup {
        std::int32_t marker = 0;
        Stretch places;  ///< Of the body's left side, in ticks.
        Stretch heights;
        bool is_reached = false;
        std::unique_ptr<AirSearch> onward{};
    };

    PickupSearch(const RoomCheck& check, const Terrain& terrain)
        : terrain_(terrain), hero_(terrain.movement), is_safe_(terrain.surfaces.size()) {
        for (std::size_t id = 0; id < is_safe_.size(); ++id) {
            if (check.depths[id] >= 0 && !terrain.surfaces[id].on_spring)
                sources_.push_back(static_cast<std::int32_t>(id));
        }
        for (const std::int32_t id : sources_) is_safe_[id] = true;
        for (const std::int32_t id : check.trap_surfaces) is_safe_[id] = false;
        for (std::int32_t index = 0; index < count_of(terrain.room.markers); ++index) {
            const Marker& marker = terrain.room.markers[index];
            if (marker.type != MarkerType::Pickup) continue;
            Pickup pickup{
                index, in_ticks({marker.x - hero_.body_width, marker.x}), {marker.y - hero_.body_height, marker.y}};
            if (!is_on_safe_ground(pickup)) open_.push_back(std::move(pickup));
        }
    }

    /// Leaves the pickups that cannot be kept. Returns false when that was too much work.
    bool run() {
        if (open_.empty()) return true;
        heights_ = action_heights(terrain_, hero_);
        for (const Pickup& pickup : open_) heights_.push_back(std::max(0, pickup.heights.left));
        std::sort(heights_.begin(), heights_.end());
        heights_.erase(std::unique(heights_.begin(), heights_.end()), heights_.end());

        AirSearch search(terrain_, hero_, heights_);
        search.observe(
            [this](const AirSearch::Passing& passing) { take_from(passing); },
            [this](Milli y, Stretch from, Stretch to, const AirSearch::Reserve& left) { dash(y, from, to, left); });
        for (const std::int32_t id : sources_) search.add_source(id);
        while (!open_.empty() && search.has_work()) {
            if (effort_ + search.effort() > most_air_effort) return false;
            search.expand();
            std::erase_if(open_, [this](Pickup& pickup) { return finds_safe_ground(pickup); });
        }
        return effort_ <= most_air_effort;
    }

    const std::vector<Pickup>& open() const { return open_; }

private:
    bool is_on_safe_ground(const Pickup& pickup) const {
        return std::ranges::any_of(sources_, [&](std::int32_t id) {
            const Surface& surface = terrain_.surfaces[id];
            return is_safe_[id] && holds(pickup.heights, surface.y) &&
                   holds_any(shared(pickup.places, in_ticks({surface.left, surface.right})));
        });
    }

    void go_on(Pickup& pickup, AirSearch::Passing passing, Stretch places) {
        pickup.is_reached = true;
        if (!holds_any(places)) return;
        if (!pickup.onward) pickup.onward = std::make_unique<AirSearch>(terrain_, hero_, heights_);
        passing.places = {&places, 1};
        // The hero steers faster than a platform moves, and so can come down again on the one that it left.
        passing.reserve.ridden = -1;
        pickup.onward->add_flight(passing);
    }

    void take_from(const AirSearch::Passing& passing) {
        effort_ += count_of(open_) / 4;
        for (Pickup& pickup : open_) {
            if (!holds(pickup.heights, passing.y)) continue;
            for (const Stretch places : passing.places) {
                if (holds_any(shared(places, pickup.places))) go_on(pickup, passing, shared(places, pickup.places));
            }
        }
    }

    /// A dash takes what lies between its ends. Those that it starts or ends on are seen by the flights.
    void dash(Milli y, Stretch from, Stretch to, const AirSearch::Reserve& left) {
        const std::int32_t length = hero_.dash_distance * ticks;
        for (Pickup& pickup : open_) {
            if (!holds(pickup.heights, y) || !holds_any(to)) continue;
            const Stretch at = pickup.places;
            const Stretch rightwards = shared(to, {at.left, at.right + length});
            const Stretch leftwards = shared(to, {at.left - length, at.right});
            if (to.left > from.left && from.left <= at.right && holds_any(rightwards))
                go_on(pickup, {y, y, false, {}, left}, rightwards);
            if (to.right < from.right && from.right >= at.left && holds_any(leftwards))
                go_on(pickup, {y, y, false, {}, left}, leftwards);
        }
    }

    bool finds_safe_ground(Pickup& pickup) {
        if (!pickup.onward) return false;
        const std::int64_t before = pickup.onward->effort();
        bool has_found = false;
        while (!has_found && pickup.onward->has_work() &&
               effort_ + pickup.onward->effort() - before <= most_air_effort) {
            has_found = std::ranges::any_of(pickup.onward->expand(), [this](const AirSearch::Arrival& arrival) {
                return is_safe_[arrival.landing.surface];
            });
        }
        effort_ += pickup.onward->effort() - before;
        return has_found;
    }

    const Terrain& terrain_;
    const Movement& hero_;
    Ids sources_;
    std::vector<bool> is_safe_;
    std::vector<Pickup> open_;
    std::vector<Milli> heights_;
    std::int64_t effort_ = 0;
};

void warn_of(std::span<const std::int32_t> markers, const Prototype& room, const Problem& kind, RoomCheck& check) {
    for (std::size_t i = 0; i < std::min(markers.size(), most_pickups_listed); ++i) {
        const Marker& marker = room.markers[markers[i]];
        Problem& problem = check.problems.emplace_back(kind);
        problem.message = text("The pickup{} at {}, {} {}.", marker.class_name.empty() ? "" : " " + marker.class_name,
                               Decimal{marker.x}, Decimal{marker.y}, kind.message);
        if (i + 1 == most_pickups_listed && markers.size() > most_pickups_listed)
            problem.message += text(" The same holds for {} more.", markers.size() - most_pickups_listed);
        problem.subject = subject(Part::Marker, markers[i]);
    }
}

}  // namespace

void check_pickups(RoomCheck& check, const Terrain& terrain) {
    if (terrain.room.markers.empty() || terrain.movement.model != ReachModel::Arc) return;
    PickupSearch search(check, terrain);
    if (!search.run()) {
        check.problems.push_back({.severity = Severity::Warning,
                                  .rule = "pickups-unchecked",
                                  .message = "The room has too many ledges and pickups to check them all.",
                                  .remedy = "Split it into smaller rooms."});
        return;
    }
    for (const PickupSearch::Pickup& pickup : search.open())
        (pickup.is_reached ? check.dead_end_pickups : check.unreachable_pickups).push_back(pickup.marker);
    warn_of(check.unreachable_pickups, terrain.room,
            {.severity = Severity::Warning,
             .rule = "pickup-unreachable",
             .message = "cannot be reached",
             .remedy = "Move it, or add a platform near it."},
            check);
    warn_of(check.dead_end_pickups, terrain.room,
            {.severity = Severity::Warning,
             .rule = "pickup-dead-end",
             .message = "can be taken only with no way on to the exit",
             .remedy = "Move it, or add a platform to land on after it."},
            check);
}

}  // namespace stagesmith::run
