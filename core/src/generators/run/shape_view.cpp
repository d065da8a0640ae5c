// A run as shapes and as pieces, for the exporters.
#include "generators/run/stages.hpp"

#include <stagesmith/trace/platform_role.hpp>

namespace stagesmith::run {
namespace {

shapes::Shape shape_of_platform(const Platform& platform, const shapes::Property& room_number) {
    shapes::Shape shape{"", key_of(platform.kind), platform.area(), {room_number}};
    if (platform.kind == PlatformKind::Spring) shape.properties.push_back(shapes::decimal("launch", platform.launch));
    if (platform.moves()) {
        shape.properties.push_back(shapes::decimal("travel_x", platform.travel_x));
        shape.properties.push_back(shapes::decimal("travel_y", platform.travel_y));
    }
    if (platform.is_slope()) {
        shape.form = shapes::Shape::Form::Polygon;
        for (const Point corner : corners_of(platform)) shape.points.push_back(corner - platform.area().origin());
    }
    return shape;
}

/// `piece` stands at the platform's centre.
LevelPiece with_platform(LevelPiece piece, const Platform& platform) {
    piece.size = {platform.width, one, platform.height};
    piece.is_spawned = platform.is_slope() || platform.moves() || platform.kind == PlatformKind::Spring;
    if (platform.kind == PlatformKind::Spring) piece.launch = platform.launch;
    if (platform.moves()) {
        // Under its kind's name, a reader would make it part of the ground.
        piece.class_name = std::exchange(piece.name, "moving_platform");
        piece.travel = {platform.travel_x, 0, platform.travel_y};
    }
    return piece;
}

shapes::Page page_of(const Run& run, std::int32_t index) {
    using namespace shapes;
    const RunLevel& level = run.levels[index];
    Page page{{}, {whole("level", index), words("world", run.library->worlds[level.world])}};
    shapes::Layer rooms{"rooms"};
    shapes::Layer platforms{"platforms"};
    shapes::Layer doors{"doors"};
    shapes::Layer moving{"moving_platforms"};
    shapes::Layer markers{"markers"};
    for (const Room& room : level.rooms) {
        const Prototype& prototype = run.prototype_of(room);
        const Rect area{room.origin.x, room.origin.y, prototype.width, prototype.height};
        page.bounds = rooms.shapes.empty() ? area : page.bounds.joined(area);
        const Property number = whole("room", count_of(rooms.shapes) + 1);
        const Subject its_subject = room_subject(index, count_of(rooms.shapes));
        rooms.shapes.push_back({prototype.id,
                                "room",
                                area,
                                {number, words("room_type", key_of(room.type)), words("asset_key", prototype.asset_key),
                                 decimal("pressure", room.difficulty.pressure)}});
        for (Platform platform : prototype.platforms) {
            platform.x += room.origin.x;
            platform.y += room.origin.y;
            (platform.moves() ? moving : platforms).shapes.push_back(shape_of_platform(platform, number));
            page.platforms.push_back(platform);
        }
        for (const Marker& marker : prototype.markers) {
            markers.shapes.push_back({marker.class_name,
                                      key_of(marker.type),
                                      Rect{marker.x, marker.y, 0, 0}.moved(room.origin),
                                      {number},
                                      shapes::Shape::Form::Point});
            markers.shapes.back().is_entity = true;
        }
        for (const auto& [type, feet] : {std::pair("entry", prototype.entry), std::pair("exit", prototype.exit)})
            doors.shapes.push_back(
                {"", type, Rect::between(feet, feet).moved(room.origin), {number}, shapes::Shape::Form::Point});
        for (shapes::Layer* layer : {&rooms, &platforms, &doors, &moving, &markers}) {
            for (auto added = layer->shapes.rbegin(); added != layer->shapes.rend() && !added->subject; ++added)
                added->subject = its_subject;
        }
    }
    page.layers = {std::move(rooms), std::move(platforms), std::move(doors)};
    for (shapes::Layer* layer : {&moving, &markers}) {
        if (!layer->shapes.empty()) page.layers.push_back(std::move(*layer));
    }
    return page;
}

}  // namespace

shapes::View shape_view_of(const Run& run, const Params& /*params*/) {
    shapes::View view{shapes::View::SeenFrom::Side};
    for (std::int32_t index = 0; index < count_of(run.levels); ++index) view.pages.push_back(page_of(run, index));
    return view;
}

void visit_pieces(const Run& run, const Params& /*params*/, const PieceVisitor& visit) {
    for (std::int32_t index = 0; index < count_of(run.levels); ++index) {
        const RunLevel& level = run.levels[index];
        // A run is seen from the side, so its y is the world's up.
        const auto piece_at = [&](Point place, std::string_view name) {
            return LevelPiece{.part = index,
                              .theme = run.library->worlds[level.world],
                              .name = name,
                              .place = place,
                              .position = {place.x, 0, place.y}};
        };
        for (const Room& room : level.rooms) {
            const Prototype& prototype = run.prototype_of(room);
            LevelPiece whole = piece_at(room.origin, key_of(room.type));
            whole.class_name = prototype.asset_key.empty() ? prototype.id : prototype.asset_key;
            whole.room_width = prototype.width;
            whole.strength = room.difficulty.pressure;
            if (!visit(whole)) return;
            for (const Platform& platform : prototype.platforms) {
                const Point centre = platform.area().moved(room.origin).centre();
                if (!visit(with_platform(piece_at(centre, key_of(platform.kind)), platform))) return;
            }
            for (const Marker& marker : prototype.markers) {
                LevelPiece piece = piece_at(marker.place() + room.origin, key_of(marker.type));
                piece.class_name = marker.class_name;
                piece.is_spawned = true;
                if (!visit(piece)) return;
            }
        }
    }
}

}  // namespace stagesmith::run
