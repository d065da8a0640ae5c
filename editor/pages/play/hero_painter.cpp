#include "pages/play/hero_painter.hpp"

#include "model/play/room_scene.hpp"
#include "pages/play/overlay.hpp"

namespace stagesmith::editor {
namespace {

constexpr Milli pickup_size = 600;

/// An outline stays where the platform is drawn, since that is where a drag takes hold of it.
void paint_moving_platform(Overlay& overlay, const Platform& platform, Rect now) {
    if (!platform.moves()) return;
    overlay.box(flipped(platform.area()), view::style_of(Role::Travel));
    overlay.box(flipped(now), view::style_of(Role::MovingPlatform));
}

void paint_pickups(Overlay& overlay, const play::Playthrough& playthrough) {
    const Rect seen = overlay.visible().grown(pickup_size);
    for (std::int32_t room = 0; room < count_of(playthrough.rooms()); ++room) {
        const play::PlacedRoom& placed = playthrough.rooms()[room];
        for (std::int32_t index = 0; index < count_of(placed.room.markers); ++index) {
            const Marker& marker = placed.room.markers[index];
            const Point place = flipped(placed.origin + marker.place());
            if (marker.type != MarkerType::Pickup || !seen.contains(place)) continue;
            if (playthrough.has_collected(room, index)) {
                overlay.symbol(place, pickup_size / 3, {.colour = palette::loot.faded(0.4F)});
            } else if (!overlay.sprite(marker.class_name.empty() ? key_of(marker.type) : marker.class_name, {place})) {
                overlay.symbol(place, pickup_size, view::style_of(Role::Pickup));
            }
        }
    }
}

void paint_hero_trail(Overlay& overlay, const play::Playthrough& playthrough) {
    const view::Style style{.colour = trail_colour.faded(0.8F), .stroke = 2};
    std::vector<Point> points;
    for (const play::Playthrough::TrailPoint& point : playthrough.trail()) {
        if (point.starts_a_line && !points.empty()) {
            overlay.line(points, {.colour = trail_colour.faded(0.35F), .stroke = 1.5F});
            overlay.symbol(points.back(), 500, {.colour = palette::error, .symbol = view::Symbol::Cross});
            points.clear();
        }
        points.push_back(flipped(point.feet));
    }
    points.push_back(flipped(playthrough.simulator().hero().feet()));
    overlay.line(points, style);
}

void paint_hero(Overlay& overlay, const run::Hero& hero) {
    const Rect body = flipped(hero.body);
    const bool is_dead = hero.state == run::Hero::State::Dead;
    overlay.box(body, {.colour = is_dead ? palette::error : player_colour, .fill = 1});
    const Milli size = std::min(body.width, body.height);
    if (is_dead) {
        overlay.symbol(body.centre(), size * 4 / 5, {.colour = palette::canvas, .symbol = view::Symbol::Cross});
    } else {
        overlay.symbol({body.centre().x + hero.facing * body.width / 5, body.y + size * 2 / 5}, size * 3 / 10,
                       {.colour = palette::canvas});
    }
}

}  // namespace

void paint_playthrough(Ui& ui, const Canvas& canvas, const play::Playthrough& playthrough) {
    Overlay overlay(ui, canvas);
    const run::Simulator& simulator = playthrough.simulator();
    for (std::int32_t index = 0; index < count_of(simulator.course().platforms); ++index)
        paint_moving_platform(overlay, simulator.course().platforms[index], simulator.area_of(index));
    paint_pickups(overlay, playthrough);
    paint_hero_trail(overlay, playthrough);
    paint_hero(overlay, simulator.hero());
}

void paint_ghost(Ui& ui, const Canvas& canvas, const Prototype& room, const ReplayGhost::Pose& pose) {
    Overlay overlay(ui, canvas);
    for (std::size_t index = 0; index < std::min(room.platforms.size(), pose.platform_areas.size()); ++index)
        paint_moving_platform(overlay, room.platforms[index], pose.platform_areas[index]);
    std::vector<Point> points = pose.trail;
    for (Point& point : points) point = flipped(point);
    overlay.line(points, {.colour = trail_colour.faded(0.8F), .stroke = 2});
    overlay.box(flipped(pose.body), {.colour = player_colour, .fill = 0.35F, .stroke = 1.5F});
    ui.name_area("ghost", canvas.camera().to_screen(flipped(pose.body)));
}

}  // namespace stagesmith::editor
