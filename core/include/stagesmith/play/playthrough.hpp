#pragma once

#include <stagesmith/play/hero_controls.hpp>

#include <deque>
#include <memory>

namespace stagesmith::play {

struct PlacedRoom {
    Prototype room;
    Point origin{};  ///< Of its bottom-left corner; y runs up.

    /// For the hero that is played. Null while there is none.
    std::shared_ptr<const run::RoomCheck> check{};

    bool exit_teleports = false;  ///< Its exit takes the hero to the next room's entry.
};

/// A player's go at a room, or at several from left to right: the simulator, with deaths, pickups and the exit.
class Playthrough {
public:
    /// How long a dead hero lies before starting again.
    static constexpr std::int32_t death_pause_ms = 600;
    static constexpr std::size_t most_trail_points = 2000;

    /// A landing on a surface that the checker calls out of reach, from one that it does not.
    struct UncountedMove {
        Milli gap = 0;  ///< Between the two ledges. 0 unless it was one jump or fall from a still ledge of this room.
        bool from_another_room = false;
    };

    struct TrailPoint {
        Point feet;
        bool starts_a_line = false;
    };

    /// There must be at least one room. The hero starts at the first one's entry.
    Playthrough(std::vector<PlacedRoom> rooms, const run::Movement& movement);

    /// Starts a new go, at the first entry or with the feet near this place.
    void restart(std::optional<Point> feet = std::nullopt);

    /// Goes on from where the hero is. When another room has taken the place of the hero's, it goes to that entry.
    void change(std::vector<PlacedRoom> rooms, const run::Movement& movement);

    void advance(Buttons held, std::int32_t milliseconds);

    const run::Simulator& simulator() const { return simulator_; }
    const std::vector<PlacedRoom>& rooms() const { return rooms_; }
    std::int32_t room_index() const { return room_; }
    const std::deque<TrailPoint>& trail() const { return trail_; }

    /// The time of this go, which stops at the last room's exit.
    std::int64_t milliseconds() const { return milliseconds_; }
    bool has_reached_exit() const { return has_reached_exit_; }

    std::int32_t death_count() const { return death_count_; }
    run::Hero::Death last_death() const { return last_death_; }

    /// A death puts back the pickups of its room.
    bool has_collected(std::int32_t room, std::int32_t marker) const { return collected_[room][marker]; }
    std::int32_t collected_count() const;
    std::int32_t pickup_count() const;

    /// It holds until the hero stands on a surface in reach again.
    const std::optional<UncountedMove>& uncounted_move() const { return uncounted_move_; }

private:
    /// The last surface in reach that the hero was on.
    struct Foothold {
        std::int32_t room = 0;
        std::optional<run::Surface> ledge{};  ///< None for a ladder or a moving platform.
        std::int32_t take_offs = 0;
    };

    void put_hero(Point feet);
    void go_to_entry();
    void step(Buttons held);
    void observe();
    void collect_pickups();
    void compare_with_check();
    bool is_at_exit_of(const PlacedRoom& placed) const;
    std::int32_t room_at(Milli x) const;

    std::vector<PlacedRoom> rooms_;
    run::Simulator simulator_;
    HeroControls controls_;
    std::int32_t room_ = 0;
    std::int64_t owed_millisteps_ = 0;
    std::int64_t milliseconds_ = 0;
    std::int32_t dead_for_ms_ = 0;
    std::int32_t death_count_ = 0;
    run::Hero::Death last_death_ = run::Hero::Death::None;
    bool has_reached_exit_ = false;
    std::vector<std::vector<bool>> collected_;  ///< For each marker of each room.
    std::deque<TrailPoint> trail_;
    std::optional<Foothold> foothold_;
    std::optional<UncountedMove> uncounted_move_;
};

}  // namespace stagesmith::play
