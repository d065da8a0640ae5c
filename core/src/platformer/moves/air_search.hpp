#pragma once

#include "platformer/moves/flight.hpp"

#include <deque>
#include <functional>
#include <map>
#include <tuple>

namespace stagesmith::run {

/// Whether the hero has anything to do in the air of this room that one jump does not cover.
bool needs_air_search(const Terrain& terrain, const Movement& hero);

/// The sorted heights at which the search tries an air jump, a dash or a wall jump, beside each apex: those of the
/// room's edges, and every quarter of the jump's rise.
std::vector<Milli> action_heights(const Terrain& terrain, const Movement& hero);

/// Finds moves of several legs: with air jumps, dashes, wall jumps, springs, and drops through a platform.
///
/// It is a breadth-first search by the number of legs. A node is a set of x at one height from which a leg starts, with
/// what the hero has left. Places that were already searched with as much left, or more, are left out. So it finds
/// every surface that its sources lead to, but not every pair.
class AirSearch {
public:
    /// What the hero has left in the air.
    struct Reserve {
        std::int32_t jumps = 0;
        bool dash = false;
        std::int32_t last_wall = 0;  ///< The side of the body that no wall jump may be on next, or 0.
        Milli lowest = 0;
        std::int32_t ridden = -1;       ///< The moving platform that the move began on.
        std::int32_t resting_end = -1;  ///< As in Launch.

        bool covers(const Reserve& other) const;
        friend auto operator<=>(const Reserve&, const Reserve&) = default;
    };

    struct Arrival {
        std::int32_t node = 0;
        Launch launch;
        Flight::Landing landing;
        bool has_one_leg = false;  ///< It is a plain jump or fall.
    };

    /// Where the hero can be as a flight passes one height.
    struct Passing {
        Milli y = 0;
        Milli apex_y = 0;
        bool is_rising = false;
        std::span<const Stretch> places;
        Reserve reserve;
    };
    using Observer = std::function<void(const Passing&)>;
    /// Told of each dash, from places that all end within `to`.
    using DashObserver = std::function<void(Milli y, Stretch from, Stretch to, const Reserve&)>;

    /// With a `leeway`, it finds only moves whose take-off may be off by that much. `heights` must outlive it.
    AirSearch(const Terrain& terrain, const Movement& hero, std::span<const Milli> heights, Milli leeway = 0);

    void add_source(std::int32_t surface);
    /// Goes on with another search's flight. Arrivals from it cannot be retraced.
    void add_flight(const Passing& passing);
    void observe(Observer of_passes, DashObserver of_dashes);

    bool has_work() const { return !waiting_.empty(); }
    /// Flies every leg from the next node. The result lasts until the next call.
    std::span<const Arrival> expand();

    /// The move that makes an arrival, with its legs.
    Move retrace(const Arrival& arrival);

    std::int64_t effort() const { return effort_ + flight_.effort(); }

private:
    /// How the legs from a node begin.
    enum class Start : std::uint8_t {
        Ground,  ///< Off a surface, by a jump of any height.
        Jump,    ///< In the air, by a jump of any height.
        Throw,   ///< Up to a height that the hero cannot choose.
        Fall,
        Drop,
    };

    struct Key {
        Milli y = 0;
        Start start = Start::Ground;
        Milli apex = 0;  ///< Above `y`, for a throw or a fall.

        friend auto operator<=>(const Key&, const Key&) = default;
    };

    /// How the hero comes to some of a node's places.
    struct Origin {
        Stretch places;
        Leg::Action action = Leg::Action::Jump;
        std::int32_t parent = -1;
        Launch launch{};  ///< The parent's leg.
        Flight::Instant when{};
        Stretch before_dash{};
        std::int32_t dash = 0;
    };

    struct Node {
        Key key;
        Reserve reserve;
        std::int32_t legs_before = 0;
        std::int32_t source = -1;  ///< Its surface, for a node that a move begins at.
        std::vector<Origin> origins{};
        std::vector<Stretch> places{};
    };

    struct Searched {
        Reserve reserve;
        std::vector<Stretch> places;
    };

    /// Places that a slow fall has passed at one height. A faster one with no more left has nothing to add there.
    struct Fallen {
        Reserve reserve;
        Milli apex_y = 0;
        bool has_one_leg = false;  ///< Its landings did not count, so it stands only for others of one leg.
        std::vector<Stretch> places;
    };

    /// What does not change along one height.
    struct Row {
        std::vector<Stretch> free;
        std::vector<Milli> walls_on_right;
        std::vector<Milli> walls_on_left;
        std::vector<Milli> hazard_edges;
    };

    Reserve full_reserve(Milli y, std::int32_t ridden) const;
    const Row& row_at(Milli y);
    void offer(Key key, const Reserve& reserve, std::int32_t legs_before, const Origin& origin);
    void offer_source(Start start, Leg::Action action, std::int32_t surface);
    void remove_searched(Key key, const Reserve& reserve, std::vector<Stretch>& places);
    void choose_launches(const Node& node);
    bool can_act(const Node& node) const;
    void watch_for(const Node& node, Flight::Pruner pruner);
    void prune(const Node& node, Milli y, Milli apex_y, std::vector<Stretch>& places);
    void fly(std::int32_t id, const Launch& launch);
    void act(std::int32_t id, const Launch& launch, const Flight::Pass& pass);
    /// The places of a pass from which the flight would go on safely if the press came late.
    std::vector<Stretch> places_with_time_to_spare(const Flight::Pass& pass) const;
    void offer_wall_jumps(const Node& node, Reserve left, Milli y, Origin origin);
    void offer_dashes(const Node& node, Reserve left, Milli y, Origin origin);

    const Terrain& terrain_;
    const Movement& hero_;
    std::span<const Milli> heights_;
    Milli leeway_;
    Flight flight_;
    Observer observer_;
    DashObserver dash_observer_;

    std::deque<Node> nodes_;
    /// Nodes not yet expanded: by their legs, then those with most left, then the highest. The last is the source.
    std::map<std::tuple<std::int32_t, std::int32_t, Milli, Reserve, Key, std::int32_t>, std::int32_t> waiting_;
    std::map<Key, std::vector<Searched>> searched_;
    std::map<Milli, std::vector<Fallen>> fallen_;
    std::map<Milli, Row> rows_;
    std::vector<Launch> launches_;
    std::vector<Arrival> arrivals_;
    std::vector<Stretch> scratch_;
    std::int64_t effort_ = 0;
};

/// Whether a move that leaves the moving platform `ridden`, or still ground at -1, can count on finding `to` in its
/// place. The hero can wait for one platform, but from that only for another's ends, where it rests.
bool can_time_landing(const Terrain& terrain, std::int32_t ridden, const Surface& to);

}  // namespace stagesmith::run
