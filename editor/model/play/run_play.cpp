#include "model/play/run_play.hpp"

namespace stagesmith::editor {
namespace {

run::Movement movement_of(const Preset& preset) {
    return from_values<run::Params>(preset.generator->params, preset.params).movement();
}

/// The level of the room that is nearest to a place in the run's picture, and that place in the level.
std::pair<std::int32_t, Point> place_in_run(const run::Run& run, const Trace& trace, Point in_picture) {
    std::pair<std::int32_t, Point> found;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (const Mark& mark : trace.marks()) {
        if (mark.subject.kind != static_cast<int>(run::Thing::Room) || !mark.live_at(trace.last_step())) continue;
        const std::int32_t level = mark.subject.index / most_rooms_in_a_level;
        const run::Room& room = run.levels[level].rooms[mark.subject.index % most_rooms_in_a_level];
        // The room's bar in the chart stands for it too.
        const Rect frame = mark.bounds();
        if (frame.width != run.prototype_of(room).width || frame.height != run.prototype_of(room).height) continue;
        const Point inside{std::clamp(in_picture.x, frame.x, frame.end_x() - 1),
                           std::clamp(in_picture.y, frame.y, frame.end_y())};
        if (distance_squared(inside, in_picture) >= least) continue;
        least = distance_squared(inside, in_picture);
        const Point in_room{inside.x - frame.x, frame.end_y() - inside.y};
        found = {level, room.origin + (least == 0 ? in_room : run.prototype_of(room).entry)};
    }
    return found;
}

}  // namespace

RunPlay::RunPlay(std::shared_ptr<GenerationResult> run, std::optional<Point> in_picture)
    : run_(std::move(run)), params_(run_->preset.params), movement_(movement_of(run_->preset)) {
    std::optional<Point> feet;
    if (in_picture) std::tie(level_, feet) = place_in_run(content(), run_->scenes.front().trace(), *in_picture);
    playthrough_.emplace(placed_rooms(), movement_).restart(feet);
}

std::vector<play::PlacedRoom> RunPlay::placed_rooms() const {
    const auto& library = content().library;
    const auto params = from_values<run::Params>(run_->preset.generator->params, run_->preset.params);
    const bool checks_hold = params.movement() == movement_;
    std::vector<play::PlacedRoom> rooms;
    for (const run::Room& room : content().levels[level_].rooms) {
        rooms.push_back({content().prototype_of(room), room.origin});
        rooms.back().exit_teleports = params.room_joins == run::RoomJoins::Teleported;
        if (checks_hold) rooms.back().check = {library, &library->checks[room.prototype]};
    }
    return rooms;
}

void RunPlay::follow(const Preset& preset, const std::shared_ptr<GenerationResult>& shown) {
    const bool has_new_run = shown && shown != run_ && shown->report().finished;
    if (!has_new_run && preset.params == params_) return;
    params_ = preset.params;
    movement_ = movement_of(preset);
    if (has_new_run) {
        run_ = shown;
        level_ = std::min(level_, level_count() - 1);
        scenes_.clear();
    }
    playthrough_->change(placed_rooms(), movement_);
}

void RunPlay::go_to_next_level() {
    level_ = (level_ + 1) % level_count();
    playthrough_.emplace(placed_rooms(), movement_);
}

RoomScene& RunPlay::scene_of(std::int32_t room) {
    const std::int32_t prototype = content().levels[level_].rooms[room].prototype;
    if (const auto made = scenes_.find(prototype); made != scenes_.end()) return made->second;
    const run::CheckedLibrary& library = *content().library;
    return scenes_
        .try_emplace(prototype, (*library.rooms)[prototype], library.checks[prototype], movement_of(run_->preset))
        .first->second;
}

PlayStatus RunPlay::status() const {
    PlayStatus status = status_of(*playthrough_);
    const std::int32_t room = playthrough_->room_index();
    status.facts.push_back({"Level", text("{} of {}", level_ + 1, level_count())});
    status.facts.push_back(
        {"Room", text("{} of {}, {}", room + 1, playthrough_->rooms().size(), playthrough_->rooms()[room].room.id)});
    return status;
}

}  // namespace stagesmith::editor
