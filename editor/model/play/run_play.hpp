#pragma once

#include "model/play/playthrough_status.hpp"
#include "model/play/room_scene.hpp"
#include "model/workspace/regenerator.hpp"

#include <map>

namespace stagesmith::editor {

/// A go at a run, one level at a time.
class RunPlay {
public:
    /// `run` must be a finished run. `in_picture` is a place in its picture, where the levels lie in rows.
    RunPlay(std::shared_ptr<GenerationResult> run, std::optional<Point> in_picture);

    /// The hero follows `preset` at once, even when that gives no run. The rooms follow `shown`, when it is finished.
    void follow(const Preset& preset, const std::shared_ptr<GenerationResult>& shown);

    std::int32_t level() const { return level_; }
    std::int32_t level_count() const { return count_of(content().levels); }
    /// After the last level comes the first.
    void go_to_next_level();

    play::Playthrough& playthrough() { return *playthrough_; }
    const play::Playthrough& playthrough() const { return *playthrough_; }
    /// Of one of the level's rooms.
    RoomScene& scene_of(std::int32_t room);
    PlayStatus status() const;

private:
    const run::Run& content() const { return *run_->level->content<run::Run>(); }
    std::vector<play::PlacedRoom> placed_rooms() const;

    std::shared_ptr<GenerationResult> run_;
    Values params_;
    run::Movement movement_;
    std::int32_t level_ = 0;
    std::optional<play::Playthrough> playthrough_;
    std::map<std::int32_t, RoomScene> scenes_;  ///< By prototype, made when it first comes into sight.
};

}  // namespace stagesmith::editor
