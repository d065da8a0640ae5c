#pragma once

#include "generators/flow/layout/board.hpp"
#include "generators/flow/layout/level_limits.hpp"
#include "generators/flow/layout/plan.hpp"
#include "generators/flow/layout/template_picker.hpp"

namespace stagesmith::flow {

using RejectionCounts = std::array<std::int64_t, rejection_count>;

/// Puts one room at a time into a layout, with its passages to the rooms that are there, and takes rooms out again.
class Placer {
public:
    /// `frame` is the part of the board to use. `log` may be null.
    Placer(const ResolvedParams& resolved, const LevelGraph& graph, Board& board, Rect frame, Rng& rng, SearchLog* log);

    /// Tries a bounded number of templates and places, and `patience` more templates than usual.
    bool place(const Plan::Step& step, std::span<const std::int32_t> anchors, std::int32_t patience);
    bool place_pinned(const Plan::Step& step, std::span<const std::int32_t> anchors, const ShapeRef& shape,
                      Point origin);

    /// With all its passages.
    void remove(std::int32_t room);
    /// Call it after removing rooms.
    void update_limits() { limits_.update(layout); }

    Layout layout;
    /// The space that a door must keep for the room that is yet to come there, in percent of that room's span.
    std::int32_t look_ahead = 0;
    std::int64_t effort = 0;       ///< In tries at a place, or their equal.
    RejectionCounts rejections{};  ///< Of the last room that was tried.

private:
    /// The doors of a placed room that one passage may take, on the board.
    struct Exits {
        std::vector<DoorRun> runs;
        std::int32_t widest = 1;
    };
    /// Where a shape's origin may lie for one pair of doors to meet by a straight passage.
    struct Origins {
        Rect area;
        std::uint8_t own_door = 0;
    };

    void begin(const Plan::Step& step, std::span<const std::int32_t> anchors);
    const LevelGraph::Passage& passage(std::size_t anchor) const { return graph_.passages[anchors_[anchor]]; }
    const PlacedRoom& anchor_room(std::size_t anchor) const {
        return layout.rooms[passage(anchor).other_end(step_->room)];
    }
    bool is_on_an_open_ear() const { return step_->target >= 0 && anchors_.size() == 1; }
    bool may_bend(std::size_t anchor) const;
    /// Its doors that are free, and that leave it enough passages for those that are required.
    static DoorSet usable_doors(const OrientedShape& shape, DoorSet used, std::int32_t passages_left);
    void list_exits(std::size_t anchor);
    void aim_at_target();
    bool is_within(Rect area, std::int32_t steps_from_target) const;
    bool is_open_outwards(const RouteEnd& end) const;

    bool try_beside(const ShapeRef& shape);
    std::optional<std::pair<Route, Point>> draw_route(const OrientedShape& shape, bool follows_heading);
    bool try_between(const ShapeRef& shape);
    void list_origins(const OrientedShape& shape, std::size_t anchor, Rect within, std::vector<Origins>& into) const;

    /// Places the room there if it fits, and the anchors past those in `routes_` can be reached.
    bool try_at(const ShapeRef& shape, Point origin);
    std::optional<Rejection> objection(const OrientedShape& shape, Point origin);
    bool connect(const OrientedShape& shape, Point origin, bool bent);
    bool connect_doors(const DoorRun& exit, const DoorRun& own, bool bent, const OrientedShape& shape, Point origin);
    bool is_clear(const Route& route, const OrientedShape& shape, Point origin) const;
    bool has_doors_free(std::int32_t id);
    bool leaves_doors_free();
    bool faces_open_ground(Rect box);
    void log_placement();
    void commit(const ShapeRef& shape, Point origin);

    const ResolvedParams& resolved_;
    const LevelGraph& graph_;
    Board& board_;
    Rect frame_;
    Rng& rng_;
    SearchLog* log_;
    TemplatePicker picker_;
    LevelLimits limits_;
    std::vector<std::int32_t> passages_left_;  ///< How many of each room's passages are not laid.
    std::vector<std::int32_t> open_rooms_;     ///< Each placed room that has some, among others that no longer do.
    std::vector<std::uint8_t> is_listed_;

    // For the room that is being placed.
    const Plan::Step* step_ = nullptr;
    std::span<const std::int32_t> anchors_;
    std::vector<Exits> exits_;        ///< For each anchor.
    std::vector<Rect> target_doors_;  ///< The free ones of the room that its cycle must come back to.
    std::vector<Route> routes_;       ///< From the first few anchors to the room.
    std::array<std::vector<Origins>, 2> origins_;
    std::vector<Rect> meetings_;
    std::int32_t rejections_logged_ = 0;
};

}  // namespace stagesmith::flow
