#include "generators/dungeon/layout/placer.hpp"

#include "algo/radix_sort.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t full_after_misses = 1500;
/// A count of attempts, and not of free places, so that a pin which blocks a losing place changes nothing.
constexpr std::int32_t attempts_to_choose_from = 8;

/// Rejections that the trace shows, for one room and in all. More would bury the steps that matter.
constexpr std::int32_t shown_for_a_room = 5;
constexpr std::int32_t shown_in_all = 2000;

Rect draw_area(const RoomRequest& request, Point largest, Lots rng) {
    Rect area;
    area.width = rng.between(request.size.width.min, largest.x);
    area.height = rng.between(request.size.height.min, largest.y);
    area.x = rng.between(request.within.x, request.within.end_x() - area.width);
    area.y = rng.between(request.within.y, request.within.end_y() - area.height);
    return area;
}

}  // namespace

void Placer::clear(std::int32_t wanted) {
    rooms_.clear();
    rooms_.reserve(wanted);
    taken_.reset(context_.params.width, context_.params.height);
    events_.clear();
    misses_ = 0;
}

void Placer::fix(const Room& room) {
    taken_.set(room.area.grown(context_.params.room_gap).clipped(context_.bounds()));
    rooms_.push_back(room);
    misses_ = 0;
    if (context_.job.trace) events_.push_back({.area = room.area});
}

inline bool Placer::find_place(const RoomRequest& request, const Rng& stream, Room& room) {
    const Point largest{std::min(request.size.width.max, request.within.width),
                        std::min(request.size.height.max, request.within.height)};
    const std::int32_t first = room.attempt + 1;
    const std::int32_t last = context_.params.placement_attempts;
    const std::int32_t last_shown = context_.job.trace ? shown_for_a_room : 0;
    std::int32_t attempt = first;
    for (; attempt <= last; ++attempt) {
        room.area = draw_area(request, largest, stream.lots_for({request.turn, attempt}));
        if (!taken_.any(room.area)) break;
        if (attempt <= last_shown) [[unlikely]]
            note_rejection(room.area);
    }
    misses_ += attempt - first;
    context_.work += attempt - first + 1;
    room.attempt = attempt;
    return attempt <= last;
}

void Placer::follow_bias(const RoomRequest& request, const Rng& stream, Room& best) {
    const auto score = [&](Rect area) { return request.bias * distance_squared(area.centre(), request.reference); };
    Room other = best;
    while (find_place(request, stream, other) && other.attempt <= attempts_to_choose_from) {
        if (score(other.area) > score(best.area)) best = other;
    }
}

bool Placer::place(const RoomRequest& request, const Rng& stream) {
    Room best{.area = {}, .turn = request.turn};
    if (!find_place(request, stream, best)) {
        if (context_.job.trace) events_.push_back({.kind = Event::Kind::LeftOut});
        return false;
    }
    if (request.bias != 0) follow_bias(request, stream, best);
    // A room of no general size cannot be a normal one, so it is bound to the type that it was made for.
    if (request.type != normal_room && !context_.resolved.general_size.holds(best.area)) {
        if (!request.may_bind) return false;
        best.type = request.type;
    }
    fix(best);
    if (context_.job.trace) events_.back().type = request.type;
    return true;
}

bool Placer::full() const {
    return misses_ >= full_after_misses;
}

void Placer::note_rejection(Rect area) {
    if (++rejections_shown_ > shown_in_all) return;
    const auto within = [&](std::int32_t gap) {
        return std::find_if(rooms_.begin(), rooms_.end(),
                            [&](const Room& room) { return room.area.grown(gap).overlaps(area); });
    };
    const auto overlapped = within(0);
    events_.push_back({Event::Kind::Rejected, area,
                       (overlapped != rooms_.end() ? overlapped : within(context_.params.room_gap))->area});
}

void Placer::finish() {
    // In this order every later stage works its way through memory, where the order of placing would jump about.
    radix_sort(rooms_, [width = context_.params.width](const Room& room) {
        return static_cast<std::uint32_t>(rank_of(room.area.centre(), width));
    });
    if (context_.job.trace) trace_events(*context_.job.trace);
}

std::int32_t Placer::id_of(Rect area) const {
    const std::int32_t width = context_.params.width;
    const auto is_before = [&](const Room& room) {
        return rank_of(room.area.centre(), width) < rank_of(area.centre(), width);
    };
    return static_cast<std::int32_t>(std::partition_point(rooms_.begin(), rooms_.end(), is_before) - rooms_.begin());
}

void Placer::trace_placed(Trace& trace, const Event& event) {
    const std::int32_t id = id_of(event.area);
    const Room& room = rooms_[id];
    const Rect area = room.area;
    if (room.pin >= 0) {
        trace.step("Room {} is pinned: {} by {} at {}, {}.", id, area.width, area.height, area.x, area.y);
        trace.box({Layer::Pins, Role::Pinned, subject(SubjectKind::Room, id)}, area.scaled(one).grown(one / 3));
    } else if (room.turn == 0) {
        trace.step("Room {} placed: {} by {} at {}, {}, under the stairs from above.", id, area.width, area.height,
                   area.x, area.y);
    } else if (event.type != normal_room) {
        trace.step("Room {} placed: {} by {} at {}, {}, in the size that a {} room needs.", id, area.width, area.height,
                   area.x, area.y, type_name(event.type, context_.params));
    } else {
        trace.step("Room {} placed: {} by {} at {}, {}, on attempt {}.", id, area.width, area.height, area.x, area.y,
                   room.attempt);
    }
    trace.fill({Layer::Tiles, Role::Floor}, area);
    context_.room_marks[id] =
        trace.label(trace.box({Layer::Rooms, Role::Room, subject(SubjectKind::Room, id)}, area.scaled(one)), "{}", id);
}

void Placer::trace_events(Trace& trace) {
    context_.room_marks.resize(rooms_.size());
    const auto ends_a_turn = [](const Event& event) { return event.kind != Event::Kind::Rejected; };
    for (auto event = events_.begin(); event != events_.end(); ++event) {
        if (event->kind == Event::Kind::Placed) {
            trace_placed(trace, *event);
        } else if (event->kind == Event::Kind::LeftOut) {
            trace.step("A room found no place in {} attempt{s}, and is left out.", context_.params.placement_attempts);
        } else {
            const Event& end = *std::find_if(event, events_.end(), ends_a_turn);
            trace.step("{} rejected: {} room {}.",
                       end.kind == Event::Kind::Placed ? text("Room {}", id_of(end.area)) : "A room",
                       event->other.overlaps(event->area) ? "it overlaps" : "too close to", id_of(event->other));
            trace.box({Layer::Rejected, Role::Rejected}, event->area.scaled(one));
        }
    }
}

}  // namespace stagesmith::dungeon
