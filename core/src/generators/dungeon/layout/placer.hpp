#pragma once

#include "generators/dungeon/stage_results.hpp"

namespace stagesmith::dungeon {

/// One room to place. `turn` is its index in the order of placing, from 1.
struct RoomRequest {
    std::int32_t turn = 0;
    SizeRange size;
    Rect within;                ///< Its floor must lie in here, where its least size must fit.
    TypeId type = normal_room;  ///< What its size is meant for.
    int bias = 0;               ///< 1 takes the farthest of a few places from `reference`, and -1 the nearest.
    Point reference{};
    bool may_bind = true;  ///< Otherwise a room whose size only its type allows is left out.
};

/// Puts a floor's rooms down, each at the gap or more from the others.
class Placer {
public:
    Placer(FloorContext& context, std::vector<Room>& rooms)
        : context_(context), rooms_(rooms), taken_(context.scratch.bits[0]) {}

    /// Starts a round, with no rooms.
    void clear(std::int32_t wanted);

    /// For a room that is known to keep the gap.
    void fix(const Room& room);

    /// Gives the room its attempts, each with a new size and place. False when it is left out.
    /// Its draws follow from `stream` and its turn alone.
    bool place(const RoomRequest& request, const Rng& stream);

    /// Whether so many tries in a row have missed that the grid is as good as full.
    bool full() const;

    /// Ends a round: numbers the rooms from the top down, and adds the round's steps under those numbers.
    void finish();

private:
    /// Something for the trace, which cannot be told until the rooms have their numbers.
    struct Event {
        enum class Kind : std::uint8_t { Placed, Rejected, LeftOut };

        Kind kind = Kind::Placed;
        Rect area{};
        Rect other{};  ///< The room that a rejected try came too near.
        TypeId type = normal_room;
    };

    /// Goes on from the room's last attempt until one is free.
    bool find_place(const RoomRequest& request, const Rng& stream, Room& room);
    void follow_bias(const RoomRequest& request, const Rng& stream, Room& best);
    void note_rejection(Rect area);
    void trace_events(Trace& trace);
    void trace_placed(Trace& trace, const Event& event);
    std::int32_t id_of(Rect area) const;

    FloorContext& context_;
    std::vector<Room>& rooms_;
    BitGrid& taken_;  ///< Each room with the gap round it, which leaves a try only its own floor to test.
    std::int32_t misses_ = 0;
    std::int32_t rejections_shown_ = 0;
    std::vector<Event> events_;
};

/// Splits the grid in two, again and again, into spaces that each hold a room of the least size and keep the gap.
/// There are `count` of them, or as many as can be.
std::vector<Rect> partition(const FloorContext& context, std::int32_t count, Rng rng);

}  // namespace stagesmith::dungeon
