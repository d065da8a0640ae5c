#include "generators/dungeon/overlays.hpp"
#include "generators/dungeon/stages.hpp"

#include <numeric>

namespace stagesmith::dungeon {
namespace {

constexpr EnumTable<Place::BeforeBoss, const char*> place_phrases{
    {Place::Anywhere, "anywhere"},    {Place::DeadEnd, "at a dead end"},   {Place::MainRoute, "on the main route"},
    {Place::Near, "near the way in"}, {Place::Far, "far from the way in"}, {Place::BeforeBoss, "just before the boss"}};

class RoomTypeAssigner {
public:
    RoomTypeAssigner(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree,
                     const FloorEnds& ends, PlacementMisses& misses, Floor& floor)
        : context_(context),
          graph_(graph),
          tree_(tree),
          ends_(ends),
          misses_(misses),
          floor_(floor),
          rooms_(floor.rooms),
          types_(context.resolved.types),
          stream_(context.stream().for_item(1)),
          deepest_(*std::max_element(ends.walk.hops.begin(), ends.walk.hops.end())),
          counts_(types_.size()) {}

    void assign() {
        if (!accept_bound_rooms()) return;
        for (TypeId type = most_constrained_type(); type != normal_room; type = most_constrained_type()) {
            if (context_.job.cancelled() || !fill_least(type)) return;
        }
        draw_the_rest();
    }

private:
    /// Whether all of the floor's locks fit on the main route after the room's branch has left it.
    bool leaves_space_for_the_locks(std::int32_t room) const {
        return !context_.params.separate_corridors ||
               ends_.branch_points[room] + context_.required().locks <= ends_.walk.hops[ends_.exit];
    }

    bool is_in_range(std::int32_t room, const TypeRule& type) const {
        return type.distance.contains(ends_.walk.hops[room]) && type.door_count.contains(tree_.degrees[room]);
    }

    bool is_in_place(std::int32_t room, Place place) const {
        switch (place) {
            case Place::DeadEnd: return tree_.degrees[room] <= 1;
            case Place::MainRoute: return ends_.on_route[room] != 0;
            case Place::Near: return ends_.walk.hops[room] <= (deepest_ + 2) / 3 && leaves_space_for_the_locks(room);
            case Place::BeforeBoss: return room == ends_.walk.parents[ends_.exit] && room != ends_.exit;
            case Place::Far: return 3 * ends_.walk.hops[room] >= 2 * deepest_;
            default: return true;
        }
    }

    bool is_free(std::int32_t room) const {
        return is_plain(rooms_[room]) && room != ends_.entry && room != ends_.exit;
    }

    bool suits(std::int32_t room, const TypeRule& type) const {
        return type.fits(rooms_[room].area) && is_in_place(room, type.place) && is_in_range(room, type);
    }

    std::string place_of(TypeId type) const { return place_phrases[types_[type].place] + ranges_text(types_[type]); }

    void give(std::int32_t room, TypeId type, const char* why) {
        rooms_[room].type = type;
        ++counts_[type];
        Trace* trace = context_.job.trace;
        if (!trace) return;
        trace->step("Room {} is a {} room, which may stand {}: {}.", room, type_name(type, context_.params),
                    place_of(type), why);
        trace_room(context_, floor_, room);
    }

    /// Pins, and rooms whose size only their type allows, have a type already. They must stand where it belongs.
    bool accept_bound_rooms() {
        std::optional<Problem> first;
        for (std::int32_t room = 0; room < count_of(rooms_); ++room) {
            if (is_plain(rooms_[room])) continue;
            const TypeId type = rooms_[room].type;
            const bool pinned = rooms_[room].pin >= 0;
            const bool is_listed = type >= first_listed_type;
            const bool has_a_place = is_listed || types_[type].place == Place::DeadEnd;
            if ((has_a_place && !is_in_place(room, types_[type].place)) || !is_in_range(room, types_[type])) {
                if (context_.job.cancelled()) return false;
                if (!first) first = out_of_place(room);
                if (!pinned && Limits{1, count_of(misses_)}.contains(rooms_[room].turn)) note_miss(room);
            } else if (is_listed) {
                give(room, type, pinned ? "it is pinned as one" : "it was made to that size");
            }
        }
        if (first) context_.report(*first);
        return !first;
    }

    /// Its next try aims for the way in, or for the nearest room of the main route.
    void note_miss(std::int32_t room) {
        PlacementMiss& miss = misses_[rooms_[room].turn - 1];
        miss.is_new = true;
        const Place place = types_[rooms_[room].type].place;
        const Point here = graph_.centres[room];
        miss.next_reference = graph_.centres[place == Place::BeforeBoss ? ends_.walk.parents[ends_.exit] : ends_.entry];
        for (std::int32_t other = 0; place == Place::MainRoute && other < count_of(rooms_); ++other) {
            if (is_in_place(other, place) &&
                distance_squared(graph_.centres[other], here) < distance_squared(miss.next_reference, here))
                miss.next_reference = graph_.centres[other];
        }
        context_.work += count_of(rooms_) / 8;
    }

    Problem out_of_place(std::int32_t room) const {
        const TypeId type = rooms_[room].type;
        const bool pinned = rooms_[room].pin >= 0;
        return {.rule = "required-room",
                .message = text("Room {} is {} a {} room, and does not stand {}.", room,
                                pinned ? "pinned as" : "sized to be", type_name(type, context_.params), place_of(type)),
                .remedy = pinned ? "Move the pin, clear its type, or ease that type's place."
                                 : "Ease that type's place or size, or allow more rooms.",
                .params = {pinned ? "pins" : "room_types", "room_count_max"},
                .subject = subject(SubjectKind::Room, room)};
    }

    std::vector<std::int32_t> candidates(TypeId type) const {
        std::vector<std::int32_t> found;
        for (std::int32_t room = 0; room < count_of(rooms_); ++room) {
            if (is_free(room) && suits(room, types_[type])) found.push_back(room);
        }
        return found;
    }

    /// Of the types below their least count, the one with the fewest rooms to spare. It chooses first.
    TypeId most_constrained_type() const {
        std::pair<std::int32_t, TypeId> best{std::numeric_limits<std::int32_t>::max(), normal_room};
        for (TypeId type = first_listed_type; type < static_cast<TypeId>(types_.size()); ++type) {
            const std::int32_t missing = types_[type].count.min - counts_[type];
            if (missing > 0) best = std::min(best, {count_of(candidates(type)) - missing, type});
        }
        return best.second;
    }

    bool fill_least(TypeId type) {
        std::vector<std::int32_t> found = candidates(type);
        const std::int32_t missing = types_[type].count.min - counts_[type];
        if (count_of(found) < missing) {
            context_.report(too_few(type, count_of(found)));
            return false;
        }
        // Each room's random rank follows from its place, so that pinning one room leaves the others their types.
        const auto rank = [&](std::int32_t room) {
            return std::pair(stream_.for_item(type).for_item(graph_.centres[room]).next(), room);
        };
        std::partial_sort(found.begin(), found.begin() + missing, found.end(),
                          [&](std::int32_t a, std::int32_t b) { return rank(a) < rank(b); });
        for (const std::int32_t room : std::span(found).first(missing)) give(room, type, "the floor must have one");
        return true;
    }

    Problem too_few(TypeId type, std::int32_t suited) const {
        std::int32_t sized = 0;
        for (std::int32_t room = 0; room < count_of(rooms_); ++room)
            sized += is_free(room) && types_[type].fits(rooms_[room].area) ? 1 : 0;
        return {.rule = "required-room",
                .message =
                    text("The floor needs {} {} room{s} and can have {}: of {} free room{s} of that size, {} stand {}.",
                         types_[type].count.min, type_name(type, context_.params), counts_[type] + suited, sized,
                         suited, place_of(type)),
                .remedy = "Lower that type's least count, ease its place or size, or allow more rooms.",
                .params = {"room_types", "room_count_max", "width", "height"}};
    }

    TypeId draw_type(std::int32_t room, std::span<const TypeId> weighted) const {
        std::int32_t total = one;  // A normal room's weight.
        for (const TypeId type : weighted) total += suits(room, types_[type]) ? types_[type].weight : 0;
        std::int32_t drawn = stream_.for_item(graph_.centres[room]).below(total) - one;
        for (std::size_t next = 0; drawn >= 0; ++next) {
            drawn -= suits(room, types_[weighted[next]]) ? types_[weighted[next]].weight : 0;
            if (drawn < 0) return weighted[next];
        }
        return normal_room;
    }

    /// Visits the rooms in a random order, until every type has its greatest count.
    void draw_the_rest() {
        std::int32_t spare = 0;
        const std::vector<TypeId>& weighted = context_.resolved.weighted_types;
        for (const TypeId type : weighted) spare += types_[type].count.max - counts_[type];
        std::vector<std::int32_t> unvisited(rooms_.size());
        std::iota(unvisited.begin(), unvisited.end(), 0);
        for (Rng rng = stream_; spare > 0 && !unvisited.empty(); unvisited.pop_back()) {
            if (unvisited.size() % 1024 == 0 && context_.job.cancelled()) return;
            std::swap(unvisited[rng.below(count_of(unvisited))], unvisited.back());
            const std::int32_t room = unvisited.back();
            const TypeId type = is_free(room) ? draw_type(room, weighted) : normal_room;
            if (type == normal_room || counts_[type] == types_[type].count.max) continue;
            give(room, type, "it was drawn by its weight");
            --spare;
        }
    }

    FloorContext& context_;
    const CandidateGraph& graph_;
    const SpanningTree& tree_;
    const FloorEnds& ends_;
    PlacementMisses& misses_;
    Floor& floor_;
    std::vector<Room>& rooms_;
    const std::vector<TypeRule>& types_;
    Rng stream_;
    std::int32_t deepest_;
    std::vector<std::int32_t> counts_;
};

}  // namespace

void assign_types(FloorContext& context, const CandidateGraph& graph, const SpanningTree& tree, const FloorEnds& ends,
                  PlacementMisses& misses, Floor& floor) {
    RoomTypeAssigner(context, graph, tree, ends, misses, floor).assign();
}

}  // namespace stagesmith::dungeon
