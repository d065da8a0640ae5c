#include "generators/dungeon/stages.hpp"

namespace stagesmith::dungeon {
namespace {

constexpr std::int32_t most_rounds = 16;
/// From this round on, the largest size shrinks towards the smallest, which packs more rooms in.
constexpr std::int32_t first_tight_round = 6;
/// Once this many tries have been spent, the next round is the last. It keeps a huge grid's failure quick.
constexpr std::int64_t try_budget = 3'000'000;
/// After this many misses in a row the grid is as good as full, and the rooms still to come are left out.
constexpr std::int32_t full_after_misses = 1500;

/// Rejections that the trace shows, for one room and in all. More would bury the steps that matter.
constexpr std::int32_t shown_for_a_room = 5;
constexpr std::int32_t shown_in_all = 2000;

class Scatter {
public:
    explicit Scatter(Site& site)
        : site_(site), params_(site.params), rooms_(site.floor.rooms), trace_(site.job.trace) {}

    /// One round: clears the rooms, and tries to place `wanted` of them.
    void place(std::int32_t wanted, std::int32_t round, Rng rng) {
        rooms_.clear();
        rooms_.reserve(wanted);
        site_.buffers.taken.reset(params_.width, params_.height);
        const auto largest = [&](std::int32_t least, std::int32_t greatest, std::int32_t grid) {
            const std::int32_t spread = std::min(greatest, grid - 2) - least;
            constexpr std::int32_t steps = most_rounds - first_tight_round - 2;
            return least + spread * std::clamp(steps + first_tight_round - 1 - round, 0, steps) / steps;
        };
        largest_ = {largest(params_.room_width_min, params_.room_width_max, params_.width),
                    largest(params_.room_height_min, params_.room_height_max, params_.height)};
        misses_ = 0;
        for (std::int32_t room = 0; room < wanted && misses_ < full_after_misses; ++room) {
            if (room % 64 == 63 && site_.job.cancelled()) return;
            place_one(rng);
        }
    }

    std::int64_t tries() const { return tries_; }

private:
    void place_one(Rng& rng) {
        for (std::int32_t attempt = 1; attempt <= params_.placement_attempts; ++attempt) {
            ++tries_;
            Rect area;
            area.width = rng.between(params_.room_width_min, largest_.x);
            area.height = rng.between(params_.room_height_min, largest_.y);
            area.x = rng.between(1, params_.width - 1 - area.width);
            area.y = rng.between(1, params_.height - 1 - area.height);
            if (!site_.buffers.taken.any(area)) {
                accept(area, attempt);
                return;
            }
            ++misses_;
            if (trace_ && attempt <= shown_for_a_room && shown_ < shown_in_all) trace_rejection(area);
        }
        if (trace_)
            trace_->step("Room {} found no place in {} attempt{s}, and is left out.", rooms_.size(),
                         params_.placement_attempts);
    }

    void accept(Rect area, std::int32_t attempt) {
        // Marking the gap around a placed room leaves each try only its own floor to test.
        site_.buffers.taken.set(area.grown(params_.room_gap).clipped(site_.floor.cells.bounds()));
        rooms_.push_back({.area = area, .attempt = attempt});
        misses_ = 0;
        if (!trace_) return;
        trace_->step("Room {} placed: {} by {} at {}, {}, on attempt {}.", rooms_.size() - 1, area.width, area.height,
                     area.x, area.y, attempt);
        trace_->fill({Layer::Tiles, Role::Floor}, area);
        trace_room(*trace_, site_.floor, count_of(rooms_) - 1);
    }

    void trace_rejection(Rect area) {
        ++shown_;
        const auto within = [&](std::int32_t gap) {
            return std::find_if(rooms_.begin(), rooms_.end(),
                                [&](const Room& room) { return room.area.grown(gap).overlaps(area); });
        };
        if (const auto hit = within(0); hit != rooms_.end()) {
            trace_->step("Room {} rejected: it overlaps room {}.", rooms_.size(), hit - rooms_.begin());
        } else {
            trace_->step("Room {} rejected: too close to room {}.", rooms_.size(),
                         within(params_.room_gap) - rooms_.begin());
        }
        trace_->box({Layer::Rejected, Role::Rejected}, area.scaled(one));
    }

    Site& site_;
    const Params& params_;
    std::vector<Room>& rooms_;
    Trace* trace_;
    Point largest_;
    std::int64_t tries_ = 0;
    std::int32_t misses_ = 0;
    std::int32_t shown_ = 0;
};

Problem too_few_rooms(const Params& params, std::int32_t best, std::int32_t rounds) {
    const bool few_attempts = params.placement_attempts < Params{}.placement_attempts;
    Problem problem{.rule = "too-few-rooms",
                    .message = text("At best {} room{s} fit in {} round{s} of placing, and {} are needed.", best,
                                    rounds, params.room_count_min),
                    .remedy = text("Enlarge the grid, or lower the room count, size or gap{}.",
                                   few_attempts ? ", or allow more attempts" : ""),
                    .params = {"width", "height", "room_count_min", "room_gap", "room_width_min", "room_height_min"}};
    if (few_attempts) problem.params.emplace_back("placement_attempts");
    return problem;
}

}  // namespace

void trace_room(Trace& trace, const Floor& floor, std::int32_t id) {
    constexpr std::array roles{Role::Room, Role::StartRoom, Role::BossRoom};
    constexpr std::array labels{"{}", "{} Start", "{} Boss"};
    const Room& room = floor.rooms[id];
    const auto type = static_cast<int>(room.type);
    trace.label(trace.box({Layer::Rooms, roles[type], subject(Thing::Room, id)}, room.area.scaled(one)), labels[type],
                id);
}

void place_rooms(Site& site) {
    const Params& params = site.params;
    Job& job = site.job;
    const Rng stream = job.stream().for_item(site.layout);
    const std::int32_t wanted = Rng(stream).between(params.room_count_min, params.room_count_max);
    if (job.trace)
        job.trace->step("Drew a count of {} room{s}, from {} to {}.", wanted, params.room_count_min,
                        params.room_count_max);

    Scatter scatter(site);
    std::int32_t best = 0;
    for (std::int32_t round = 0, rounds = 1;; ++rounds) {
        const MarkId first_mark = job.trace ? job.trace->next_mark() : 0;
        scatter.place(wanted, round, stream.for_item(round));
        if (job.failed()) return;
        const std::int32_t placed = count_of(site.floor.rooms);
        best = std::max(best, placed);
        if (placed >= params.room_count_min) break;
        if (round == most_rounds - 1) {
            job.report(too_few_rooms(params, best, rounds));
            return;
        }
        round = scatter.tries() < try_budget ? round + 1 : most_rounds - 1;
        job.count_retry();
        if (!job.trace) continue;
        job.trace->step("Only {} room{s} fit, and {} are needed. Clearing the grid for retry {}{}.", placed,
                        params.room_count_min, rounds, round >= first_tight_round ? ", with smaller rooms" : "");
        job.trace->retire_from(first_mark);
        job.trace->fill({Layer::Tiles, Role::Rock}, site.floor.cells.bounds());
    }

    for (const Room& room : site.floor.rooms) site.floor.cells.fill(room.area, Cell::Floor);
    if (count_of(site.floor.rooms) < wanted) {
        job.report({.severity = Severity::Warning,
                    .rule = "room-shortfall",
                    .message = text("{} of {} rooms fit.", site.floor.rooms.size(), wanted),
                    .remedy = "Enlarge the grid, or lower the count or the gap.",
                    .params = {"room_count_max", "width", "height", "room_gap"}});
    }
}

}  // namespace stagesmith::dungeon
