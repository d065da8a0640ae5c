#pragma once

#include <stagesmith/play/buttons.hpp>
#include <stagesmith/shapes.hpp>

namespace stagesmith::play {

/// A round player among the symbols of a level that is seen from above. The player has the size of the level's spawn,
/// and each other symbol is a disc of its own size. Traps can be walked over, and the rest are solid.
class ArenaWalker {
public:
    struct Element {
        std::string name;
        Point centre;
        Milli radius = 0;
        bool is_solid = true;
    };

    /// Starts at the spawn. The player stays inside `limits`. `view` must have a page.
    ArenaWalker(const shapes::View& view, Rect limits);

    /// Goes to this place, or to a free one near it.
    void place(Point centre);
    void advance(Buttons held, std::int32_t milliseconds);

    Point spawn() const { return spawn_; }
    Point centre() const { return centre_; }
    Milli radius() const { return radius_; }
    Rect limits() const { return limits_; }
    /// For each second. It is ten times the player's width, but takes from 2 to 10 seconds to cross the limits.
    Milli speed() const { return speed_; }

    /// What the player touches; null for nothing.
    const Element* touched() const;

private:
    Point within_limits(Point centre) const;
    bool is_free(Point centre, std::span<const Element* const> nearby) const;
    std::vector<const Element*> solids_within(std::int64_t reach) const;
    void slide(Point by, std::span<const Element* const> nearby);

    std::vector<Element> elements_;
    Rect limits_;
    Point spawn_;
    Point centre_;
    Milli radius_ = 1;
    Milli speed_ = 1;
};

}  // namespace stagesmith::play
