#include "generators/dungeon/layout/placer.hpp"

namespace stagesmith::dungeon {
namespace {

/// A space includes the gap to its east and south, so that spaces tile and their rooms keep the gap.
struct Space {
    Rect area;
    std::int32_t rooms = 1;
};

class Splitter {
public:
    Splitter(const FloorContext& context, Rng rng)
        : trace_(context.job.trace),
          bounds_(context.bounds()),
          gap_(context.params.room_gap),
          pitch_{context.params.room_width_min + gap_, context.params.room_height_min + gap_},
          rng_(rng) {}

    std::vector<Rect> split_into(std::int32_t count) {
        const Rect whole{1, 1, bounds_.width - 2 + gap_, bounds_.height - 2 + gap_};
        std::vector<Space> spaces{{whole, std::min(count, capacity(whole))}};
        std::vector<Rect> leaves;
        for (std::size_t next = 0; next < spaces.size(); ++next) {
            const Space space = spaces[next];
            if (space.rooms == 1) {
                leaves.push_back({space.area.x, space.area.y, space.area.width - gap_, space.area.height - gap_});
            } else {
                for (const Space& half : split(space)) spaces.push_back(half);
            }
        }
        return leaves;
    }

private:
    std::int32_t capacity(Rect area) const { return (area.width / pitch_.x) * (area.height / pitch_.y); }

    static std::array<Space, 2> cut(Rect area, bool upright, std::int32_t at) {
        if (upright)
            return {{{{area.x, area.y, at, area.height}}, {{area.x + at, area.y, area.width - at, area.height}}}};
        return {{{{area.x, area.y, area.width, at}}, {{area.x, area.y + at, area.width, area.height - at}}}};
    }

    std::array<Space, 2> split(const Space& space) {
        const Rect area = space.area;
        // The side that is longer, counted in rooms, holds two of them whenever the space does.
        const bool upright = area.width * pitch_.y >= area.height * pitch_.x;
        const std::int32_t length = upright ? area.width : area.height;
        const std::int32_t pitch = upright ? pitch_.x : pitch_.y;
        const std::int32_t share = rng_.between(space.rooms * 35 + 50, space.rooms * 65 + 50) / 100;
        const std::int32_t jitter = rng_.between(-length, length) / (4 * space.rooms);
        std::int32_t at = std::clamp(length * share / space.rooms + jitter, pitch, length - pitch);
        std::array<Space, 2> halves = cut(area, upright, at);
        if (capacity(halves[0].area) + capacity(halves[1].area) < space.rooms) {
            // A cut at a whole number of rooms wastes nothing.
            at -= at % pitch;
            halves = cut(area, upright, at);
        }
        halves[0].rooms = std::clamp(share, std::max(1, space.rooms - capacity(halves[1].area)),
                                     std::min(space.rooms - 1, capacity(halves[0].area)));
        halves[1].rooms = space.rooms - halves[0].rooms;
        if (trace_) trace_cut(halves, upright);
        return halves;
    }

    void trace_cut(const std::array<Space, 2>& halves, bool upright) {
        trace_->step("Split a space for {} rooms: {} to the {}, and {} to the {}.", halves[0].rooms + halves[1].rooms,
                     halves[0].rooms, upright ? "west" : "north", halves[1].rooms, upright ? "east" : "south");
        // The line runs down the middle of the gap.
        const Rect second =
            halves[1].area.scaled(one).moved(Point{gap_, gap_} * (-one / 2)).clipped(bounds_.scaled(one));
        trace_->line({Layer::Splits, Role::Split}, second.origin(),
                     upright ? Point{second.x, second.end_y()} : Point{second.end_x(), second.y});
    }

    Trace* trace_;
    Rect bounds_;
    std::int32_t gap_;
    Point pitch_;  ///< The smallest room, with its gap.
    Rng rng_;
};

}  // namespace

std::vector<Rect> partition(const FloorContext& context, std::int32_t count, Rng rng) {
    return Splitter(context, rng).split_into(count);
}

}  // namespace stagesmith::dungeon
