#include "platformer/room_shape.hpp"

#include <stagesmith/play/playthrough.hpp>

#include <cstdlib>
#include <utility>

namespace stagesmith::play {
namespace {

using run::Hero;

constexpr std::int32_t trail_points_a_body_height = 12;
/// Pickups, surfaces and the exit are looked at after this many steps, and whenever the hero's state changes.
constexpr std::int64_t steps_between_looks = 8;

run::Course course_of(const std::vector<PlacedRoom>& rooms) {
    run::Course course;
    for (const PlacedRoom& placed : rooms) course.add(placed.room, placed.origin);
    return course;
}

/// The body, and the same pushed sideways or down out of each platform that it overlaps. The nearest comes first.
std::vector<Rect> pushed_out(Rect body, const Prototype& room) {
    std::vector<Milli> lefts{body.x};
    std::vector<Milli> bottoms{body.y};
    for (const Platform& platform : room.platforms) {
        if (!platform.area().overlaps(body)) continue;
        lefts.insert(lefts.end(), {platform.x - body.width, platform.area().end_x()});
        bottoms.push_back(platform.y - body.height);
    }
    std::vector<Rect> places;
    for (const Milli x : lefts) {
        for (const Milli y : bottoms) places.push_back({x, y, body.width, body.height});
    }
    std::ranges::sort(places, {}, [&](Rect place) { return distance_squared(place.origin(), body.origin()); });
    return places;
}

/// A place where the body is inside the room and in no platform: one that covers `feet`, or else the nearest above.
std::optional<Point> free_place(const PlacedRoom& placed, const run::Movement& movement, Point feet) {
    const Prototype& room = placed.room;
    const Milli half = movement.body_width / 2;
    const Point wanted = feet - placed.origin;
    Rect body{std::clamp(wanted.x - half, 0, std::max(0, room.width - movement.body_width)), std::max(0, wanted.y),
              movement.body_width, movement.body_height};
    body.y = std::min(body.y, std::max(0, room.height - body.height));
    for (const Rect place : pushed_out(body, room)) {
        const bool is_inside = place.x >= 0 && place.y >= 0 && place.end_x() <= room.width;
        if (is_inside && place.contains(wanted) && run::first_obstacle(room, place) < 0)
            return placed.origin + Point{place.x + half, place.y};
    }
    while (body.y < room.height) {
        const std::int32_t obstacle = run::first_obstacle(room, body);
        if (obstacle < 0) return placed.origin + Point{body.x + half, body.y};
        body.y = room.platforms[obstacle].top();
    }
    return std::nullopt;
}

}  // namespace

Playthrough::Playthrough(std::vector<PlacedRoom> rooms, const run::Movement& movement)
    : rooms_(std::move(rooms)),
      simulator_(course_of(rooms_), movement, rooms_.front().origin + rooms_.front().room.entry) {
    restart();
}

std::int32_t Playthrough::room_at(Milli x) const {
    std::int32_t index = 0;
    while (index + 1 < count_of(rooms_) && x >= rooms_[index + 1].origin.x) ++index;
    return index;
}

void Playthrough::put_hero(Point feet) {
    simulator_.place(feet);
    dead_for_ms_ = 0;
    foothold_.reset();
    uncounted_move_.reset();
    trail_.push_back({simulator_.hero().feet(), true});
    observe();
}

void Playthrough::go_to_entry() {
    put_hero(rooms_[room_].origin + rooms_[room_].room.entry);
}

void Playthrough::restart(std::optional<Point> feet) {
    milliseconds_ = 0;
    death_count_ = 0;
    last_death_ = Hero::Death::None;
    has_reached_exit_ = false;
    trail_.clear();
    collected_.clear();
    for (const PlacedRoom& placed : rooms_) collected_.emplace_back(placed.room.markers.size());
    room_ = feet ? room_at(feet->x) : 0;
    if (feet) feet = free_place(rooms_[room_], simulator_.movement(), *feet);
    put_hero(feet.value_or(rooms_[room_].origin + rooms_[room_].room.entry));
}

void Playthrough::change(std::vector<PlacedRoom> rooms, const run::Movement& movement) {
    const std::vector<PlacedRoom> before = std::exchange(rooms_, std::move(rooms));
    collected_.resize(rooms_.size());
    for (std::size_t index = 0; index < rooms_.size(); ++index) {
        const std::vector<Marker>& markers = rooms_[index].room.markers;
        if (index >= before.size() || before[index].room.markers != markers)
            collected_[index].assign(markers.size(), false);
    }
    run::Course course = course_of(rooms_);
    if (course != simulator_.course() || movement != simulator_.movement()) {
        simulator_.change(std::move(course), movement);
        // The hero did not get here in the room as it is now.
        foothold_.reset();
        uncounted_move_.reset();
    }
    if (room_ < count_of(rooms_) && rooms_[room_].room.id == before[room_].room.id &&
        rooms_[room_].origin == before[room_].origin)
        return;
    room_ = std::min(room_, count_of(rooms_) - 1);
    has_reached_exit_ = false;
    trail_.clear();
    go_to_entry();
}

void Playthrough::advance(Buttons held, std::int32_t milliseconds) {
    if (!has_reached_exit_) milliseconds_ += milliseconds;
    if (simulator_.hero().state == Hero::State::Dead) {
        if (dead_for_ms_ == 0) {
            ++death_count_;
            last_death_ = simulator_.hero().death;
        }
        dead_for_ms_ += std::max(1, milliseconds);
        if (dead_for_ms_ < death_pause_ms) return;
        collected_[room_].assign(collected_[room_].size(), false);
        go_to_entry();
        return;
    }
    owed_millisteps_ += std::int64_t{simulator_.movement().run_speed} * milliseconds;
    for (; owed_millisteps_ >= 1000; owed_millisteps_ -= 1000) {
        if (simulator_.hero().state != Hero::State::Dead) step(held);
    }
}

void Playthrough::step(Buttons held) {
    const Hero::State before = simulator_.hero().state;
    simulator_.step(controls_.input_for(held, simulator_.hero(), simulator_.movement()));
    const Hero& hero = simulator_.hero();
    const Milli spacing = std::max(1, hero.body.height / trail_points_a_body_height);
    if (hero.state != before || distance_squared(hero.feet(), trail_.back().feet) >= squared(spacing))
        trail_.push_back({hero.feet()});
    while (trail_.size() > most_trail_points) trail_.pop_front();
    if (hero.state != before || simulator_.clock() % steps_between_looks == 0) observe();
}

void Playthrough::observe() {
    if (simulator_.hero().state == Hero::State::Dead) return;
    room_ = room_at(simulator_.hero().feet().x);
    collect_pickups();
    compare_with_check();
    has_reached_exit_ = has_reached_exit_ || is_at_exit_of(rooms_.back());
    if (!rooms_[room_].exit_teleports || room_ + 1 == count_of(rooms_) || !is_at_exit_of(rooms_[room_])) return;
    // An entry on the very edge would leave half of the body in the wall of the room before.
    const PlacedRoom& next = rooms_[++room_];
    const Milli least_x = (simulator_.movement().body_width + 1) / 2;
    put_hero(next.origin + Point{std::max(next.room.entry.x, least_x), next.room.entry.y});
}

void Playthrough::collect_pickups() {
    const Rect body = simulator_.hero().body;
    for (std::int32_t index = room_at(body.x - 1); index <= room_at(body.end_x()); ++index) {
        // Its edges count, so that a pickup on the floor is taken.
        const Rect touched = Rect{body.x, body.y, body.width + 1, body.height + 1}.moved(rooms_[index].origin * -1);
        const std::vector<Marker>& markers = rooms_[index].room.markers;
        for (std::size_t marker = 0; marker < markers.size(); ++marker) {
            if (markers[marker].type == MarkerType::Pickup && touched.contains(markers[marker].place()))
                collected_[index][marker] = true;
        }
    }
}

bool Playthrough::is_at_exit_of(const PlacedRoom& placed) const {
    const Hero& hero = simulator_.hero();
    const Point exit = placed.origin + placed.room.exit;
    const Milli tolerance = simulator_.movement().support_tolerance;
    return hero.is_supported() && std::abs(hero.body.y - exit.y) <= tolerance && exit.x >= hero.body.x - tolerance &&
           exit.x <= hero.body.end_x() + tolerance;
}

void Playthrough::compare_with_check() {
    const Hero& hero = simulator_.hero();
    const run::RoomCheck* check = rooms_[room_].check.get();
    if (!check || !hero.is_supported()) return;
    if (hero.state == Hero::State::Climbing || hero.riding >= 0) {
        if (foothold_) foothold_ = Foothold{room_};
        return;
    }
    const Point corner = hero.body.origin() - rooms_[room_].origin;
    const run::Surface* unreached = nullptr;
    for (std::size_t id = 0; id < check->depths.size(); ++id) {
        const run::Surface& surface = check->surfaces[id];
        if (surface.y != corner.y || corner.x < surface.left || corner.x > surface.right || surface.progress >= 0)
            continue;
        if (check->depths[id] >= 0) {
            foothold_ = Foothold{room_, surface, hero.take_offs};
            uncounted_move_.reset();
            return;
        }
        if (!surface.on_ladder) unreached = &surface;
    }
    if (!unreached || !foothold_) return;
    uncounted_move_ = UncountedMove{0, foothold_->room != room_};
    const bool was_plain = foothold_->room == room_ && hero.take_offs - foothold_->take_offs <= 1;
    if (const std::optional<run::Surface>& from = foothold_->ledge; from && was_plain)
        uncounted_move_->gap =
            std::max({0, unreached->ledge_left - from->ledge_right, from->ledge_left - unreached->ledge_right});
    foothold_.reset();
}

std::int32_t Playthrough::collected_count() const {
    std::int64_t count = 0;
    for (const std::vector<bool>& in_room : collected_) count += std::count(in_room.begin(), in_room.end(), true);
    return static_cast<std::int32_t>(count);
}

std::int32_t Playthrough::pickup_count() const {
    std::int64_t count = 0;
    for (const PlacedRoom& placed : rooms_)
        count += std::ranges::count(placed.room.markers, MarkerType::Pickup, &Marker::type);
    return static_cast<std::int32_t>(count);
}

}  // namespace stagesmith::play
