#include "generators/dungeon/layout/placer.hpp"
#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t most_rounds = 16;
/// From this round on, the largest size shrinks towards the smallest, which packs more rooms in.
constexpr std::int32_t first_tight_round = 6;
/// Once this many tries have been spent, the next round is the last. It keeps a huge grid's failure quick.
constexpr std::int64_t try_budget = 3'000'000;
/// From this try on, a floor takes the greatest count, which gives its roles the most to choose from.
constexpr std::int32_t first_full_try = 9;
/// What the later stages spend on a room, in tries.
constexpr std::int64_t work_for_a_room = 20;

SizeRange tightened(SizeRange size, Rect within, std::int32_t round) {
    constexpr std::int32_t steps = most_rounds - first_tight_round - 2;
    const std::int32_t steps_left = std::clamp(steps + first_tight_round - 1 - round, 0, steps);
    const auto side = [&](Limits range, std::int32_t space) {
        return Limits{range.min, range.min + (std::min(range.max, space) - range.min) * steps_left / steps};
    };
    return {side(size.width, within.width), side(size.height, within.height)};
}

/// One try at filling the floor: pins and stairs first, then the rooms of special sizes, and then the rest.
class PlacementRound {
public:
    PlacementRound(FloorContext& context, const PlacementMisses& misses, Floor& floor, Placer& placer,
                   std::int32_t wanted, std::int32_t number, Rng stream)
        : context_(context),
          misses_(misses),
          required_(context.required()),
          rooms_(floor.rooms),
          spaces_(floor.partitions),
          placer_(placer),
          inside_(context.bounds().grown(-1)),
          general_(tightened(context.resolved.general_size, inside_, number)),
          wanted_(wanted),
          number_(number),
          stream_(stream) {}

    /// Returns a required type for which no room could be placed, or else normal_room.
    TypeId run() {
        placer_.clear(wanted_);
        if (context_.params.placement == Placement::Bsp) spaces_ = partition(context_, wanted_, stream_.for_item(0));
        space_used_.assign(spaces_.size(), false);
        fix_rooms();
        const TypeId missing = place_sized();
        if (missing == normal_room) {
            fill_spaces();
            scatter();
        }
        placer_.finish();
        return missing;
    }

private:
    void fix_rooms() {
        bool stairs_in_a_pin = false;
        for (const PinnedRoom& pin : required_.pins) {
            const bool is_custom = pin.type == normal_room && !context_.resolved.general_size.holds(pin.area);
            placer_.fix({.area = pin.area, .type = is_custom ? custom_room : pin.type, .pin = pin.row});
            use_space_of(pin.area);
            // A start that was placed by chance did not bias the other rooms, so pinning it must not bias them.
            if (pin.type == start_room && pin.replaces <= count_of(required_.sized)) entry_ = pin.area.centre();
            if (pin.replaces > 0) replaced_.push_back(pin.replaces);
            stairs_in_a_pin = stairs_in_a_pin || (context_.index > 0 && pin.area == context_.stairs_above->room_below);
        }
        std::sort(replaced_.begin(), replaced_.end());
        if (context_.index == 0) return;
        entry_ = context_.stairs_above->cell;
        if (stairs_in_a_pin) return;
        placer_.fix({.area = context_.stairs_above->room_below});
        use_space_of(rooms_.back().area);
    }

    /// A room that stands in a split space's place leaves that space no room of its own.
    void use_space_of(Rect room) {
        const std::int32_t gap = context_.params.room_gap;
        for (std::size_t space = 0; space < spaces_.size(); ++space) {
            const Rect area = spaces_[space];
            if (Rect{area.x, area.y, area.width + gap, area.height + gap}.contains(room.centre()))
                space_used_[space] = true;
        }
    }

    /// Biases a room towards where its type's place is likely to be.
    RoomRequest request_for(TypeId type, std::int32_t turn) const {
        const TypeRule& rule = context_.resolved.types[type];
        const Place place = type < first_listed_type ? Place::Far : rule.place;
        RoomRequest request{turn, tightened(rule.size, inside_, number_), inside_, type, 0, inside_.centre()};
        if (place == Place::DeadEnd || place == Place::Far) request.bias = 1;
        if (place == Place::MainRoute || (place == Place::Near && entry_)) request.bias = -1;
        if (entry_ && (place == Place::Near || place == Place::Far)) request.reference = *entry_;
        const PlacementMiss& miss = misses_[turn - 1];
        if (miss.count > 0 &&
            (rule.place == Place::Near || rule.place == Place::MainRoute || rule.place == Place::BeforeBoss)) {
            request.bias = -1;
            request.reference = miss.reference;
        } else if (miss.count > 1) {
            request.bias = 0;  // Once a bias has failed, any place is as good a guess.
        }
        return request;
    }

    /// The unused space that holds the request and suits its bias best, if any holds it.
    std::optional<Rect> space_for(const RoomRequest& request) const {
        std::optional<Rect> best;
        const auto score = [&](Rect area) { return request.bias * distance_squared(area.centre(), request.reference); };
        for (std::size_t space = 0; space < spaces_.size(); ++space) {
            const Rect area = spaces_[space];
            const bool holds = area.width >= request.size.width.min && area.height >= request.size.height.min;
            if (holds && !space_used_[space] && (!best || score(area) > score(*best))) best = area;
        }
        return best;
    }

    bool place_one_sized(const RoomRequest& request) {
        const Rng stream = stream_.rerolled(misses_[request.turn - 1].count);
        RoomRequest in_a_space = request;
        in_a_space.within = misses_[request.turn - 1].count == 0 ? space_for(request).value_or(inside_) : inside_;
        in_a_space.bias = 0;
        context_.work += count_of(spaces_) / 8;
        if ((in_a_space.within == inside_ || !placer_.place(in_a_space, stream)) && !placer_.place(request, stream))
            return false;
        use_space_of(rooms_.back().area);
        if (request.type == start_room) entry_ = rooms_.back().area.centre();
        return true;
    }

    /// A type may go to another room than the one that was sized for it. On a floor's first try, pins on either room
    /// leave the turns as they were, so that pinning moves nothing. Later tries make sure of the sizes instead.
    bool keeps_turns() const { return context_.tries == 1 && !context_.params.pins_only; }

    const PinnedRoom* pin_replacing(std::int32_t turn, TypeId type) const {
        for (const PinnedRoom& pin : required_.pins) {
            if (pin.replaces == turn &&
                (pin.type == type || (keeps_turns() && context_.resolved.types[type].fits(pin.area))))
                return &pin;
        }
        return nullptr;
    }

    /// Places the rooms of the turns from `first` up to `end`, which are all one type's.
    bool place_type(TypeId type, std::int32_t first, std::int32_t end) {
        const auto took_another_turn = [&](const PinnedRoom& pin) {
            return pin.type == type && pin.replaces > 0 && (pin.replaces < first || pin.replaces >= end);
        };
        std::int32_t needed = end - first - required_.pinned(type);
        std::int32_t bindings_left = needed;
        auto spare = keeps_turns() ? std::count_if(required_.pins.begin(), required_.pins.end(), took_another_turn) : 0;
        for (std::int32_t turn = first; turn < end && !context_.job.cancelled(); ++turn) {
            if (const PinnedRoom* pin = pin_replacing(turn, type)) {
                if (type == start_room) entry_ = pin->area.centre();
                continue;
            }
            const bool is_needed = needed-- > 0;
            if (!is_needed && (spare-- <= 0 || count_of(rooms_) + count_of(required_.sized) - end + 1 >= wanted_))
                continue;
            RoomRequest request = request_for(type, turn);
            request.may_bind = bindings_left > 0;
            if (place_one_sized(request)) {
                bindings_left -= rooms_.back().type == type ? 1 : 0;
            } else if (is_needed) {
                return false;
            }
        }
        return true;
    }

    TypeId place_sized() {
        const std::vector<TypeId>& sized = required_.sized;
        for (std::int32_t first = 0, end = 0; first < count_of(sized); first = end) {
            while (end < count_of(sized) && sized[end] == sized[first]) ++end;
            if (!place_type(sized[first], first + 1, end + 1)) return sized[first];
        }
        return normal_room;
    }

    void fill_spaces() {
        const std::int32_t first_turn = count_of(required_.sized) + 1;
        for (std::int32_t space = 0; space < count_of(spaces_) && count_of(rooms_) < wanted_; ++space) {
            if (space_used_[space]) continue;
            placer_.place({first_turn + space, general_, spaces_[space]}, stream_);
        }
    }

    /// Each turn has draws of its own, so a pin moves only the rooms that it is in the way of.
    void scatter() {
        RoomRequest request{count_of(required_.sized) + count_of(spaces_), general_, inside_};
        for (std::int32_t left = wanted_ - count_of(rooms_); left > 0 && !placer_.full();) {
            if (++request.turn % 64 == 0 && context_.job.cancelled()) return;
            if (std::binary_search(replaced_.begin(), replaced_.end(), request.turn)) continue;
            placer_.place(request, stream_);
            --left;
        }
    }

    FloorContext& context_;
    const PlacementMisses& misses_;
    const FloorRequirements& required_;
    std::vector<Room>& rooms_;
    std::vector<Rect>& spaces_;
    Placer& placer_;
    Rect inside_;
    SizeRange general_;
    std::int32_t wanted_;
    std::int32_t number_;
    Rng stream_;
    std::vector<bool> space_used_;
    std::vector<std::int32_t> replaced_;
    std::optional<Point> entry_;  ///< The floor's way in, once that is known.
};

Problem too_few_rooms(const FloorContext& context, std::int32_t best, std::int32_t least, std::int32_t rounds) {
    const Params& params = context.params;
    const bool few_attempts = params.placement_attempts < Params{}.placement_attempts;
    Problem problem{
        .rule = "too-few-rooms",
        .message = text("At best {} room{s} fit in {} round{s} of placing, and {} are needed{}.", best, rounds, least,
                        least > params.room_count_min ? " for the boss distance, locks and room types" : ""),
        .remedy = text("Enlarge the grid, or lower {}, the rooms' size or the gap{}.",
                       least > params.room_count_min ? "those demands" : "the room count",
                       few_attempts ? ", or allow more tries per room" : ""),
        .params = {"width", "height", "room_count_min", "room_gap", "room_width_min", "room_height_min"}};
    if (few_attempts) problem.params.emplace_back("placement_attempts");
    if (least > params.room_count_min)
        problem.params.insert(problem.params.end(), {"boss_min_distance", "lock_count", "room_types"});
    return problem;
}

Problem no_place_for(const FloorContext& context, TypeId type, std::int32_t rounds) {
    const SizeRange size = context.resolved.types[type].size;
    return {
        .rule = "required-room",
        .message = text(
            "A {} room of {} by {} or more found no place in {} round{s}: the rooms that come before it leave none.",
            type_name(type, context.params), size.width.min, size.height.min, rounds),
        .remedy = "Enlarge the grid, lower the gap, or ask for fewer or smaller rooms of special types.",
        .params = {"width", "height", "room_gap", "room_types"}};
}

std::int32_t draw_count(const FloorContext& context, std::int32_t least, Rng stream) {
    const Params& params = context.params;
    if (params.pins_only && count_of(context.required().pins) >= least) {
        if (context.job.trace)
            context.job.trace->step("The floor has only its {} pinned room{s}.", context.required().pins.size());
        return count_of(context.required().pins);
    }
    const std::int32_t drawn = stream.between(params.room_count_min, params.room_count_max);
    const std::int32_t wanted = context.tries < first_full_try ? std::max(drawn, least) : params.room_count_max;
    if (context.job.trace) {
        context.job.trace->step(
            "Drew a count of {} room{s}, from {} to {}{}.", drawn, params.room_count_min, params.room_count_max,
            wanted > drawn ? text(", and raised it to {} for what the floor must hold", wanted) : "");
    }
    return wanted;
}

}  // namespace

void place_rooms(FloorContext& context, PlacementMisses& misses, CarveGrid& carved, Floor& floor) {
    Job& job = context.job;
    const Rng stream = context.stream();
    const std::int32_t least = std::max(context.params.room_count_min, context.required().least_rooms);
    const std::int32_t wanted = draw_count(context, least, stream);
    const std::int64_t work_before = context.work;

    misses.resize(context.required().sized.size());
    for (PlacementMiss& miss : misses) miss.is_new = false;

    Placer placer(context, floor.rooms);
    std::int32_t best = 0;
    for (std::int32_t round = 0, rounds = 1;; ++rounds) {
        const MarkId first_mark = job.trace ? job.trace->next_mark() : 0;
        const TypeId missing =
            PlacementRound(context, misses, floor, placer, wanted, round, stream.for_item(round)).run();
        if (job.failed()) return;
        const std::int32_t placed = count_of(floor.rooms);
        best = std::max(best, placed);
        if (placed >= least && missing == normal_room) break;
        if (round == most_rounds - 1) {
            context.report(missing != normal_room ? no_place_for(context, missing, rounds)
                                                  : too_few_rooms(context, best, least, rounds));
            carved.lay_rooms(floor.rooms);
            return;
        }
        round = context.work - work_before < try_budget ? round + 1 : most_rounds - 1;
        job.count_retry();
        if (!job.trace) continue;
        job.trace->step("{}. Clearing the grid for retry {}{}.",
                        missing != normal_room ? text("A {} room found no place", type_name(missing, context.params))
                                               : text("Only {} room{s} fit, and {} are needed", placed, least),
                        rounds, round >= first_tight_round ? ", with smaller rooms" : "");
        job.trace->retire_from(first_mark);
        job.trace->fill({Layer::Tiles, Role::Rock}, carved.bounds());
    }

    carved.lay_rooms(floor.rooms);
    if (context.params.floor_count > 1 || !context.required().pins.empty() || context.required().route_length() > 0 ||
        (context.params.loop_boss_distance > 0 && !context.params.separate_corridors))
        carved.index_rooms(floor.rooms);
    context.work += work_for_a_room * count_of(floor.rooms);
    if (count_of(floor.rooms) < wanted) {
        context.report({.severity = Severity::Warning,
                        .rule = "room-shortfall",
                        .message = text("{} of {} rooms fit.", floor.rooms.size(), wanted),
                        .remedy = "Enlarge the grid, or lower the count or the gap.",
                        .params = {"room_count_max", "width", "height", "room_gap"}});
    }
}

}  // namespace stagesmith::dungeon
