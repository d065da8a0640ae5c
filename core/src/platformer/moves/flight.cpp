#include "platformer/moves/flight.hpp"

#include <utility>

namespace stagesmith::run {
namespace {

/// A ceiling is counted on to stop a throw only where the body is this far under it.
constexpr Milli least_overlap_with_ceiling = 10;

/// Calls `visit(part, corridor)`, in ticks, for each part of the places that lies in a corridor. Both are sorted.
template <class Visit>
void for_each_shared(std::span<const Stretch> places, std::span<const Stretch> corridors, Visit visit) {
    auto corridor = corridors.begin();
    for (const Stretch place : places) {
        corridor = std::partition_point(corridor, corridors.end(),
                                        [&](Stretch free) { return free.right * ticks < place.left; });
        for (auto free = corridor; free != corridors.end() && free->left * ticks <= place.right; ++free)
            visit(shared(place, in_ticks(*free)), in_ticks(*free));
    }
}

}  // namespace

std::int32_t fall_time(const Movement& movement, Milli depth) {
    // The full jump falls max_rise in half of max_gap, and a fall's depth grows with the square of its time.
    return static_cast<std::int32_t>(square_root(depth * squared(movement.max_gap * ticks / 2) / movement.max_rise));
}

Milli carry(const Movement& movement, Milli apex, Milli rise) {
    return (fall_time(movement, apex) + fall_time(movement, apex - rise)) / ticks + movement.body_width;
}

Launch launch_from(const Surface& from, Milli apex, const Movement& movement, Milli delay) {
    // Walking off an edge takes no timing.
    return {.y = from.y,
            .apex = apex,
            .lowest = lowest_safe_height(movement, from.y),
            .delay = apex > 0 ? delay : 0,
            .ridden = from.progress >= 0 ? from.platform : -1,
            .from = &from};
}

void Flight::watch(std::span<const Milli> heights, bool while_rising_too, Pruner pruner) {
    pruner_ = std::move(pruner);
    watched_ = heights;
    watches_rise_ = while_rising_too;
}

std::int32_t Flight::time_at(Milli y, bool is_rising) const {
    const std::int32_t from_apex = fall_time(movement_, apex_y_ - y);
    return is_rising ? apex_time_ - from_apex : apex_time_ + from_apex;
}

void Flight::count_work(std::int32_t stretches) {
    // The product decides which rooms are too intricate for one jump, and so which a released preset can pick.
    effort_ += watched_.empty() ? stretches * count_of(places_) : stretches / 4 + count_of(places_);
}

void Flight::advance(std::int32_t band, bool is_rising) {
    const std::int32_t until = time_at(y_, is_rising);
    const bool rises_to_top = is_rising && band + 1 < count_of(terrain_.levels) && y_ == terrain_.levels[band + 1].y;
    const std::int32_t reach = std::max(0, until - std::max(time_, launch_time_ + launch_.delay * ticks));
    const std::int32_t first = count_of(departures_);
    const std::vector<Stretch>& corridors = terrain_.levels[band].corridors(rises_to_top);
    spread_.clear();
    for_each_shared(places_, corridors, [&](Stretch inside, Stretch free) {
        departures_.push_back(inside);
        const Stretch later = shared({inside.left - reach, inside.right + reach}, free);
        if (!spread_.empty() && later.left <= spread_.back().right) {
            spread_.back().right = later.right;
        } else {
            spread_.push_back(later);
        }
    });
    effort_ += 4;
    count_work(count_of(corridors));
    moments_.push_back({time_, band, first, count_of(departures_), rises_to_top});
    places_.swap(spread_);
    time_ = until;
}

void Flight::touch(std::int32_t level, bool falling) {
    const Terrain::Level& here = terrain_.levels[level];
    for (std::int32_t id = here.first_surface; id < here.end_surface; ++id) {
        const Surface& surface = terrain_.surfaces[id];
        if (!falling && !surface.on_ladder) continue;
        const Stretch whole = in_ticks({surface.left, surface.right});
        auto place = std::ranges::partition_point(places_, [&](Stretch each) { return each.right < whole.left; });
        for (; place != places_.end() && place->left <= whole.right; ++place)
            landings_.push_back({id, now(), shared(*place, whole)});
    }
    count_work(here.end_surface - here.first_surface);
}

void Flight::note_pass(bool is_rising) {
    if (watched_.empty() || places_.empty()) return;
    const std::int32_t first = count_of(passed_places_);
    passed_places_.insert(passed_places_.end(), places_.begin(), places_.end());
    const std::int32_t first_kept = count_of(passed_places_);
    // A flight that is made again would be pruned by its own first time.
    if (pruner_ && !is_rising && (resting_end_ == 0 || launch_.resting_end == 1)) pruner_(y_, apex_y_, places_);
    passed_places_.insert(passed_places_.end(), places_.begin(), places_.end());
    passes_.push_back({y_, apex_y_, is_rising, now(), first, first_kept, count_of(passed_places_)});
}

void Flight::rise_within(std::int32_t band, Milli to) {
    for (auto height = std::upper_bound(watched_.begin(), watched_.end(), y_);
         watches_rise_ && height != watched_.end() && *height <= to && *height < apex_y_; ++height) {
        y_ = *height;
        advance(band, true);
        note_pass(true);
    }
    if (std::exchange(y_, to) < to) advance(band, true);
}

void Flight::keep_under_ceilings() {
    std::vector<Stretch> kept;
    for (const Platform& platform : terrain_.room.platforms) {
        const bool is_solid = platform.is_slope() || is_solid_box(platform);
        if (!is_solid || platform.y - movement_.body_height != y_) continue;
        const Stretch under = in_ticks({platform.x - movement_.body_width + least_overlap_with_ceiling,
                                        platform.x + platform.width - least_overlap_with_ceiling});
        for (const Stretch place : places_) {
            if (holds_any(shared(place, under))) kept.push_back(shared(place, under));
        }
    }
    effort_ += count_of(terrain_.room.platforms);
    places_ = united(std::move(kept));
}

std::int32_t Flight::rise(std::int32_t level) {
    const std::vector<Terrain::Level>& levels = terrain_.levels;
    const Milli end = launch_.stopped_at.value_or(apex_y_);
    while (level + 1 < count_of(levels) && levels[level + 1].y <= end && !places_.empty()) {
        rise_within(level, levels[level + 1].y);
        touch(++level, false);
    }
    if (launch_.stopped_at) {
        keep_under_ceilings();
        apex_y_ = y_;
        apex_time_ = time_;
    } else if (!watched_.empty()) {
        rise_within(level, apex_y_);
    }
    return level;
}

void Flight::fall_within(std::int32_t band) {
    const Terrain::Level& bottom = terrain_.levels[band];
    const std::size_t earlier_slides = slides_.size();
    for (const Terrain::SlopeFace& face : bottom.faces_above) {
        for (const Stretch place : places_) {
            const Stretch on = shared(place, in_ticks(face.places));
            if (!holds_any(on) || y_ == bottom.y || bottom.y < launch_.lowest) continue;
            if (face.surface >= 0) {
                landings_.push_back({face.surface, now(), on});
            } else {
                slides_.push_back({now(), on, 0, face.foot * ticks});
            }
        }
    }
    auto height = std::lower_bound(watched_.begin(), watched_.end(), y_);
    while (!places_.empty() && height != watched_.begin()) {
        --height;
        if (*height <= bottom.y || *height < launch_.lowest) break;
        y_ = *height;
        advance(band, false);
        note_pass(false);
    }
    if (bottom.y < launch_.lowest) {
        places_.clear();
        return;
    }
    y_ = bottom.y;
    advance(band, false);
    for (Slide& slide : std::span(slides_).subspan(earlier_slides)) {
        slide.end_moment = now().moment;
        places_.push_back({slide.foot, slide.foot});
        places_ = united(std::move(places_));
    }
    if (std::binary_search(watched_.begin(), watched_.end(), y_)) note_pass(false);
}

void Flight::cut_by_floors(const Terrain::Level& level) {
    const auto cut = [&](Stretch floor) { cut_out(places_, floor.left * ticks, floor.right * ticks); };
    const auto is_met = [&](const std::optional<Stretch>& floor) {
        return floor && std::ranges::any_of(places_, [&](Stretch each) {
                   return each.left < floor->right * ticks && floor->left * ticks < each.right;
               });
    };
    const bool drops = launch_.drops_through && level.y == launch_.y;
    if (!drops) std::ranges::for_each(level.one_way, cut);
    for (const Terrain::MovingTop& top : level.moving_tops) {
        if (top.platform != launch_.ridden) {
            has_met_moving_ = has_met_moving_ || std::ranges::any_of(top.at_rest, is_met);
            if (top.at_rest[resting_end_]) cut(*top.at_rest[resting_end_]);
        } else if (!launch_.drops_through) {
            // At the moment of walking off it, the platform's place is known.
            const Surface* from = launch_.from;
            const bool is_known = from && launch_.apex == 0 && level.y == from->y;
            cut(is_known ? Stretch{from->ledge_left - movement_.body_width, from->ledge_right} : top.at_some_time);
        }
    }
}

void Flight::fly_once(std::span<const Stretch> places) {
    const std::vector<Terrain::Level>& levels = terrain_.levels;
    const Launch& launch = launch_;
    y_ = launch.y;
    apex_y_ = launch.y + launch.apex;
    apex_time_ = 0;
    launch_time_ = time_ = time_at(y_, !launch.is_past_apex);
    places_.assign(places.begin(), places.end());
    first_moments_[resting_end_] = count_of(moments_);
    has_met_moving_ = launch.resting_end >= 0;

    std::int32_t level = terrain_.level_at(y_ + 1) - 1;
    if (!launch.is_past_apex) level = rise(level);
    note_pass(false);
    if (levels[level].y < (launch.is_past_apex ? y_ : apex_y_)) fall_within(level);
    while (!places_.empty()) {
        touch(level, true);
        if (level == 0 || y_ <= launch.lowest) break;
        if (watched_.empty() && levels[level - 1].y < launch.lowest) break;
        cut_by_floors(levels[level]);
        fall_within(--level);
    }
}

std::span<const Flight::Landing> Flight::fly(const Launch& launch, std::span<const Stretch> places) {
    launch_ = launch;
    departures_.clear();
    moments_.clear();
    landings_.clear();
    slides_.clear();
    passes_.clear();
    passed_places_.clear();
    resting_end_ = launch.resting_end == 1 ? 1 : 0;
    fly_once(places);
    if (launch.resting_end < 0 && has_met_moving_) {
        resting_end_ = 1;
        fly_once(places);
    }
    return landings_;
}

std::span<const Flight::Landing> Flight::fly(const Surface& from, Milli apex, Milli delay) {
    const Stretch places = in_ticks({from.left, from.right});
    return fly(launch_from(from, apex, movement_, delay), {&places, 1});
}

}  // namespace stagesmith::run
