#include "io/import/rooms/level_platforms.hpp"

#include "io/import/rooms/kept_edits.hpp"

namespace stagesmith::io::maps {
namespace {

/// Slopes that are drawn on small tiles miss their line by a part of a pixel.
constexpr Milli joining_slack_per_tile = 25;
/// What rounding alone can make a joint miss by.
constexpr Milli rounding_slack = 2;

PlatformKind box_kind_of(const ImportAction& action) {
    if (action.use == MapUse::OneWay) return PlatformKind::OneWay;
    if (action.use == MapUse::Ladder) return PlatformKind::Ladder;
    if (action.use == MapUse::Hazard) return PlatformKind::Hazard;
    return action.use == MapUse::Spring ? PlatformKind::Spring : PlatformKind::Solid;
}

/// The shape of a thing that is named as a slope, which turns with its tile.
MapShape named_slope(const ImportAction& action, const MapPiece& piece) {
    const Limits heights = action.slope_heights;
    const bool rises = action.use == MapUse::SlopeUp;
    MapShape shape{{{0, one - (rises ? heights.min : heights.max)},
                    {one, one - (rises ? heights.max : heights.min)},
                    {one, one},
                    {0, one}}};
    const Rect cell = cell_of(piece, 0);
    for (Point& corner : shape.corners) {
        const Point share = piece.flips.applied_to(corner, one);
        corner = {static_cast<Milli>(std::int64_t{share.x} * cell.width / one),
                  static_cast<Milli>(std::int64_t{share.y} * cell.height / one)};
    }
    return shape;
}

bool are_one_plain_box(const MapShapes& shapes) {
    const MapShape& shape = shapes.list.front();
    const Rect box = shapes.bounds;
    const auto has = [&](Point corner) { return std::ranges::find(shape.corners, corner) != shape.corners.end(); };
    return shapes.list.size() == 1 && !shape.is_open && !shape.is_one_way && shape.corners.size() == 4 &&
           has(box.origin()) && has(box.end()) && has({box.x, box.end_y()}) && has({box.end_x(), box.y});
}

class PieceConverter {
public:
    PieceConverter(const LevelSource& source, const MapFrame& frame, ShapesOf shapes_of)
        : source_(source),
          frame_(frame),
          shapes_of_(shapes_of),
          whole_(frame.to_room(frame.area)),
          collector_(whole_, frame.units_per_tile,
                     rounding_slack +
                         (source.map.has_exact_shapes ? 0 : frame.units_per_tile * joining_slack_per_tile / one)) {}

    std::optional<LevelPlatforms> convert(const Prototype* before) {
        const std::vector<MapPiece> pieces = platform_pieces(before);
        std::vector<Rect> movable_boxes;
        movable_boxes.reserve(pieces.size());
        for (const MapPiece& piece : pieces)
            movable_boxes.push_back(action_of(piece).can_move() ? box_of(piece) : Rect{});
        const std::vector<Point> kept_travels =
            before ? travels_in_place(*before, movable_boxes) : std::vector<Point>(pieces.size());
        for (std::size_t i = 0; i < pieces.size() && !collector_.is_full(); ++i) take(pieces[i], kept_travels[i]);

        std::optional<std::vector<CollectedPlatform>> platforms = collector_.finish();
        if (!platforms) return std::nullopt;
        result_.platforms = std::move(*platforms);
        return std::move(result_);
    }

private:
    const ImportAction& action_of(const MapPiece& piece) const { return source_.actions[piece.sort]; }
    const MapSort& sort_of(const MapPiece& piece) const { return source_.map.sorts[piece.sort]; }

    /// A run of tiles is taken apart where a moving platform of `before` may be only some of them.
    std::vector<MapPiece> platform_pieces(const Prototype* before) const {
        std::vector<Platform> moving;
        if (before) std::ranges::copy_if(before->platforms, std::back_inserter(moving), &Platform::moves);
        std::vector<MapPiece> pieces;
        for (const MapPiece& piece : source_.level.pieces) {
            if (!action_of(piece).is_platform()) continue;
            const auto meets_it = [box = box_of(piece)](const Platform& old) { return old.area().overlaps(box); };
            if (piece.count == 1 || std::ranges::none_of(moving, meets_it)) {
                pieces.push_back(piece);
                continue;
            }
            for (std::int32_t cell = 0; cell < piece.count; ++cell)
                pieces.push_back({cell_of(piece, cell), piece.sort, 1, piece.shapes, piece.flips});
        }
        return pieces;
    }

    /// Null when it has none, or they are not used. The shape on a ladder's tile is only what stands on its top.
    const MapShapes* shapes_of(const MapPiece& piece) const {
        if (piece.shapes < 0 || shapes_of_ == ShapesOf::Nothing) return nullptr;
        const MapShapes& shapes = source_.map.shapes[piece.shapes];
        const bool uses_tiles = shapes_of_ == ShapesOf::ObjectsAndTiles && action_of(piece).use != MapUse::Ladder;
        return !shapes.are_a_tiles || uses_tiles ? &shapes : nullptr;
    }

    /// Around all of its shapes, in the room. A level line gets the thickness of a ledge.
    Rect box_of(const MapPiece& piece) const {
        const MapShapes* shapes = shapes_of(piece);
        if (!shapes) return frame_.to_room(piece.area);
        const Rect first = shapes->bounds.moved(piece.area.origin());
        const Rect box = frame_.to_room(first.joined(shapes->bounds.moved(cell_of(piece, piece.count - 1).origin())));
        const Milli ledge = collector_.line_thickness();
        return box.height > 0 ? box : Rect{box.x, box.y - ledge, box.width, ledge};
    }

    void note(Change change, const MapPiece& piece) {
        result_.changes.add(change, action_of(piece).title, piece.count, frame_.to_room(piece.area).origin());
    }

    std::int64_t in_units(Milli in_tiles) const { return std::int64_t{in_tiles} * frame_.units_per_tile / one; }

    /// The options' travel, or else the map's.
    std::optional<Point> given_travel(const MapPiece& piece) {
        const MapSort& sort = sort_of(piece);
        if (action_of(piece).travel || (sort.travel_x == 0 && sort.travel_y == 0)) return action_of(piece).travel;
        const Rect box = box_of(piece).clipped(whole_);
        if (Limits{-box.x, whole_.width - box.end_x()}.contains(in_units(sort.travel_x)) &&
            Limits{-box.y, std::max(whole_.height - box.end_y(), source_.level.bounds ? 0 : largest_room_side)}
                .contains(in_units(sort.travel_y)))
            return Point{static_cast<Milli>(in_units(sort.travel_x)), static_cast<Milli>(in_units(sort.travel_y))};
        note(Change::ValueOutOfRange, piece);
        return std::nullopt;
    }

    std::optional<Milli> given_launch(const MapPiece& piece) {
        if (action_of(piece).launch || sort_of(piece).launch == 0) return action_of(piece).launch;
        const std::int64_t launch = in_units(sort_of(piece).launch);
        if (launch_limits().contains(launch)) return static_cast<Milli>(launch);
        note(Change::ValueOutOfRange, piece);
        return std::nullopt;
    }

    Behaviour behaviour_of(const MapPiece& piece, Point kept_travel) {
        const ImportAction& action = action_of(piece);
        Behaviour behaviour{box_kind_of(action)};
        if (action.use == MapUse::Spring) {
            const std::optional<Milli> launch = given_launch(piece);
            behaviour.has_value = launch.has_value();
            behaviour.launch = launch.value_or(behaviour.launch);
        }
        const bool is_said_to_move = action.is_named_moving || sort_of(piece).has(Loss::Motion);
        const std::optional<Point> travel = action.can_move() ? given_travel(piece) : std::nullopt;
        if (is_said_to_move && !travel)
            result_.unmoved.push_back({box_of(piece).clipped(whole_), piece.sort, piece.count});
        if (!action.can_move()) return behaviour;
        behaviour.has_value = travel.has_value();
        behaviour.travel_x = travel.value_or(kept_travel).x;
        behaviour.travel_y = travel.value_or(kept_travel).y;
        // A property such as "speed" is also found on shaped ground, which must not become a box.
        const MapShapes* shapes = shapes_of(piece);
        behaviour.may_move = travel || kept_travel != Point{} || action.is_named_moving ||
                             (is_said_to_move && (!shapes || are_one_plain_box(*shapes)));
        return behaviour;
    }

    std::optional<Change> why_left_out(const MapPiece& piece) const {
        if (sort_of(piece).has(Loss::TextNote)) return Change::TextNote;
        if (shapes_of(piece)) return std::nullopt;
        if (sort_of(piece).has(Loss::OpenLine)) return Change::OpenLine;
        return piece.area.empty() ? std::optional(Change::NoArea) : std::nullopt;
    }

    void take(const MapPiece& piece, Point kept_travel) {
        if (const std::optional<Change> reason = why_left_out(piece)) {
            note(*reason, piece);
            return;
        }
        const MapSort& sort = sort_of(piece);
        const MapShapes* shapes = shapes_of(piece);
        const Rect box = box_of(piece);
        const bool is_floor_line = shapes && box.end_y() == 0 && box.height == collector_.line_thickness();
        if (!whole_.contains(box) && !is_floor_line) note(Change::CutOff, piece);
        if (!whole_.overlaps(box) && !is_floor_line) return;
        if (sort.has(Loss::Parallax)) note(Change::Parallax, piece);
        if (sort.has(Loss::Hidden)) note(Change::Hidden, piece);

        const Behaviour behaviour = behaviour_of(piece, kept_travel);
        if (behaviour.may_move || behaviour.kind == PlatformKind::Spring) {
            take_box(piece, box, behaviour, shapes);
        } else if (shapes) {
            take_shapes(piece, shapes->list, behaviour.kind);
        } else if (action_of(piece).is_slope()) {
            take_shapes(piece, std::array{named_slope(action_of(piece), piece)}, PlatformKind::Solid);
        } else {
            take_box(piece, box, behaviour, nullptr);
        }
    }

    void take_box(const MapPiece& piece, Rect box, const Behaviour& behaviour, const MapShapes* shapes) {
        collector_.add_box(box, behaviour);
        const MapSort& sort = sort_of(piece);
        if (sort.has(Loss::Outline)) note(Change::OutlineAsBox, piece);
        const bool has_tile_shapes = piece.shapes >= 0 && source_.map.shapes[piece.shapes].are_a_tiles;
        if (shapes || (has_tile_shapes && behaviour.kind == PlatformKind::Ladder)) return;
        if (sort.has(Loss::Slope)) note(Change::SlopeAsBlock, piece);
        if (sort.has(Loss::TileShape)) note(Change::TileAsBlock, piece);
        result_.has_unused_tile_shapes = result_.has_unused_tile_shapes || has_tile_shapes;
    }

    void take_shapes(const MapPiece& piece, std::span<const MapShape> shapes, PlatformKind kind) {
        PlatformCollector::Changes all;
        for (std::int32_t cell = 0; cell < piece.count && !collector_.is_full(); ++cell) {
            for (const MapShape& shape : shapes) {
                std::vector<Point> corners = shape.corners;
                for (Point& corner : corners) corner = frame_.point_in_room(cell_of(piece, cell).origin() + corner);
                const PlatformKind its = shape.is_one_way && kind == PlatformKind::Solid ? PlatformKind::OneWay : kind;
                const PlatformCollector::Changes changes =
                    shape.is_open ? collector_.add_line(corners, its) : collector_.add_polygon(std::move(corners), its);
                all = {all.has_steps || changes.has_steps, all.is_filled || changes.is_filled};
            }
        }
        if (all.has_steps) note(Change::Steps, piece);
        if (all.is_filled) note(Change::Filled, piece);
        if (std::ranges::any_of(shapes, &MapShape::is_round)) note(Change::OutlineAsBox, piece);
    }

    const LevelSource& source_;
    const MapFrame& frame_;
    ShapesOf shapes_of_;
    Rect whole_;
    PlatformCollector collector_;
    LevelPlatforms result_;
};

}  // namespace

Rect cell_of(const MapPiece& piece, std::int32_t index) {
    const auto edge = [&](std::int64_t cells) { return static_cast<Milli>(piece.area.width * cells / piece.count); };
    return {piece.area.x + edge(index), piece.area.y, edge(index + 1) - edge(index), piece.area.height};
}

std::optional<LevelPlatforms> platforms_of(const LevelSource& source, const MapFrame& frame, ShapesOf shapes_of,
                                           const Prototype* before) {
    return PieceConverter(source, frame, shapes_of).convert(before);
}

}  // namespace stagesmith::io::maps
