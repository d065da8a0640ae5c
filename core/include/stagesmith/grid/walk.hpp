#pragma once

#include <stagesmith/grid/floor.hpp>

#include <array>
#include <map>
#include <memory>
#include <optional>

/// Walking a finished level from cell to cell, in four directions.
namespace stagesmith::grid {

struct Location {
    std::int32_t floor = 0;
    Point cell;

    friend bool operator==(Location, Location) = default;
};

/// A set of keys, each known by its lock's number. A key is never used up.
class KeyRing {
public:
    void add(std::uint8_t lock) { words_[lock / 64] |= std::uint64_t{1} << lock % 64; }
    void add(const KeyRing& others);
    /// Lock 0 is none, and needs no key.
    bool opens(std::uint8_t lock) const { return lock == 0 || (words_[lock / 64] >> lock % 64 & 1) != 0; }
    std::int32_t count() const;
    /// In rising order.
    std::vector<std::uint8_t> locks() const;

    friend bool operator==(const KeyRing&, const KeyRing&) = default;
    friend bool operator<(const KeyRing& a, const KeyRing& b) { return a.words_ < b.words_; }

private:
    std::array<std::uint64_t, 4> words_{};
};

/// What comes of trying one step.
struct WalkStep {
    enum class Outcome : std::uint8_t { Blocked, Locked, WrongWay, Walked, TookStairs, FellThrough };

    Outcome outcome = Outcome::Blocked;
    Location to;            ///< Where the player is afterwards.
    std::uint8_t lock = 0;  ///< On the cell that was tried.

    bool moved() const { return outcome >= Outcome::Walked; }
};

/// A level's rules of movement. It keeps its own copy of the floors, and many threads may read it at once.
///
/// Stairs and trapdoors act when they are stepped on, and lead to the same cell of the other floor. A one-way door can
/// be entered only from its room. A secret door is passed like any other.
class WalkMap {
public:
    explicit WalkMap(const View& view);

    std::int32_t floor_count() const { return count_of(floors_); }
    const Floor& floor(std::int32_t index) const { return floors_[index].shown; }

    /// A level that breaks its rules may have none.
    std::optional<Location> start() const { return start_; }
    /// The boss or, without one, the middle of the room that is farthest from the start.
    std::optional<Location> goal() const { return goal_; }
    bool has_boss() const { return has_boss_; }

    /// Any location may be asked about.
    bool is_walkable(Location at) const { return (features_at(at) & walkable) != 0; }
    /// A position in the floor's doorways, or -1.
    std::int32_t doorway_at(Location at) const;
    KeyRing keys_at(Location at) const;

    /// The nearest cell of the same floor that can be walked on, and is no doorway, stairs or trapdoor.
    std::optional<Location> nearest_plain_cell(Location to) const;

    WalkStep step(Location from, Facing direction, const KeyRing& keys) const;

    /// Such as "key 2", or "key 2 (red)".
    std::string key_text(std::uint8_t lock) const;

private:
    // The bits of a cell's features.
    static constexpr std::uint8_t walkable = 1;
    static constexpr std::uint8_t doorway = 2;
    static constexpr std::uint8_t gate = 4;  ///< A doorway that is locked, or one-way.
    static constexpr std::uint8_t stairs_down = 8;
    static constexpr std::uint8_t stairs_up = 16;
    static constexpr std::uint8_t trapdoor = 32;

    struct IndexedFloor {
        Floor shown;
        Grid<std::uint8_t> features{};
        std::vector<std::pair<std::int32_t, std::int32_t>> doorway_cells{};  ///< Cell and doorway, sorted.
        std::map<std::int32_t, KeyRing> keys{};                              ///< By cell.
    };

    void add_floor(Floor shown);
    std::optional<Location> middle_of_farthest_room() const;
    std::uint8_t features_at(Location at) const;

    std::vector<IndexedFloor> floors_;
    std::vector<std::string> key_names_;
    std::optional<Location> start_;
    std::optional<Location> goal_;
    bool has_boss_ = false;
};

/// A player in a level: where they are, what they hold, and what they have seen.
class Walker {
public:
    /// In cells.
    static constexpr std::int32_t sight_radius = 10;

    /// What one step did, beside moving.
    struct Event {
        WalkStep step;
        KeyRing new_keys{};
        bool unlocked = false;
        bool found_secret = false;
    };

    /// `at` must be walkable.
    Walker(std::shared_ptr<const WalkMap> map, Location at, const KeyRing& keys = {});

    Event step(Facing direction);

    const WalkMap& map() const { return *map_; }
    Location location() const { return trail_.back(); }
    const KeyRing& keys() const { return keys_; }
    std::int32_t step_count() const { return count_of(trail_) - 1; }
    /// Where the player began, and then where each step led.
    const std::vector<Location>& trail() const { return trail_; }
    bool is_at_goal() const { return map_->goal() == location(); }

    /// A door stays open once the player has been in it. Until then it blocks the view.
    bool has_opened(std::int32_t floor, std::int32_t doorway) const { return opened_[floor][doorway]; }

    enum class Sight : std::uint8_t { Unseen, Remembered, InView };
    /// `cell` is on the player's floor, and inside its bounds.
    Sight sight_of(Point cell) const { return sights_[location().floor][cell]; }

private:
    void arrive(Location at);
    void look_around();
    bool blocks_view(Point cell) const;
    bool has_clear_line_to(Point cell) const;
    Rect area_in_sight() const;

    std::shared_ptr<const WalkMap> map_;
    KeyRing keys_;
    std::vector<Location> trail_;
    std::vector<std::vector<bool>> opened_;
    std::vector<Grid<Sight>> sights_;  ///< Empty for a floor that has not been entered.
};

struct WalkSolution {
    enum class Kind : std::uint8_t {
        Shortest,
        Unproven,  ///< The keys have too many orders to try, so it fetches the nearest each time.
        Impossible,
        GaveUp,  ///< The search was cancelled, or met its limit with no walk.
    };

    Kind kind = Kind::Impossible;
    std::vector<Facing> steps{};
    KeyRing keys{};  ///< Those held at its end.

    bool found() const { return kind <= Kind::Unproven; }
};

/// The walk of fewest steps, with the keys that it must fetch. `cancelled` may be empty.
WalkSolution find_shortest_walk(const WalkMap& map, Location from, const KeyRing& keys, Location to,
                                const std::function<bool()>& cancelled = {});

}  // namespace stagesmith::grid
