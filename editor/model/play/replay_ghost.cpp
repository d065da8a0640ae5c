#include "model/play/replay_ghost.hpp"

namespace stagesmith::editor {

Status ReplayGhost::check_room_has_replay(const RoomEditorModel& model) {
    const run::RoomCheck* check = model.review.check_of(model.selected());
    if (model.review.movement().model != run::ReachModel::Arc) return Error{"Only the Arc model has replays."};
    if (!model.room() || !check || !check->reachable) return Error{"Only a room that can be crossed has a replay."};
    return Done{};
}

void ReplayGhost::stop() {
    is_on_ = false;
    inputs_.reset();
    replaying_.abandon();
    replay_.reset();
}

Status ReplayGhost::update(Tasks& tasks, const RoomEditorModel& model, bool is_dragging, std::int32_t milliseconds) {
    if (!is_on_) return Done{};
    const run::Movement& movement = model.review.movement();
    if (!inputs_ || !model.room() || inputs_->room != *model.room() || inputs_->movement != movement) {
        stop();
        Status possible = check_room_has_replay(model);
        is_on_ = is_dragging || possible;
        if (!is_on_) return possible;
        if (is_dragging) return Done{};
        inputs_ = {*model.room(), movement};
        replaying_.start(
            tasks, "Replaying the route",
            [inputs = *inputs_, check = *model.review.check_of(model.selected())](const auto& /*cancelled*/) {
                return run::replay_route(inputs.room, inputs.movement, check);
            });
    }
    if (std::optional<Result<run::Replay>> made = replaying_.take()) {
        if (!*made) {
            stop();
            return made->error();
        }
        replay_ = std::move(**made);
        run::Course course;
        course.add(inputs_->room);
        timetables_ = run::timetables_of(course);
        milliseconds_ = 0;
    } else if (replay_) {
        milliseconds_ += milliseconds;
    }
    const bool is_over = replay_ ? (milliseconds_ - rest_ms) * movement.run_speed / 1000 > replay_->frames.back().clock
                                 : !replaying_.pending();
    if (is_over) stop();
    return Done{};
}

std::optional<ReplayGhost::Pose> ReplayGhost::pose() const {
    if (!replay_) return std::nullopt;
    const run::Movement& movement = inputs_->movement;
    const std::int64_t clock = milliseconds_ * movement.run_speed / 1000;
    const std::vector<run::Replay::Frame>& frames = replay_->frames;
    Pose pose{{}, {frames.front().feet}};
    for (std::size_t next = 1; next < frames.size() && frames[next - 1].clock <= clock; ++next) {
        const run::Replay::Frame& from = frames[next - 1];
        const std::int64_t span = std::max<std::int64_t>(1, frames[next].clock - from.clock);
        const std::int64_t gone = std::min(span, clock - from.clock);
        const Point way = frames[next].feet - from.feet;
        pose.trail.push_back(from.feet +
                             Point{static_cast<Milli>(way.x * gone / span), static_cast<Milli>(way.y * gone / span)});
    }
    const Point feet = pose.trail.back();
    pose.body = {feet.x - movement.body_width / 2, feet.y, movement.body_width, movement.body_height};
    for (const Platform& platform : inputs_->room.platforms) {
        const run::Timetable& timetable = timetables_[pose.platform_areas.size()];
        pose.platform_areas.push_back(platform.area().moved(run::offset_at(platform, timetable, clock)));
    }
    return pose;
}

}  // namespace stagesmith::editor
