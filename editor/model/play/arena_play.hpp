#pragma once

#include "model/play/play_status.hpp"
#include "model/workspace/regenerator.hpp"

#include <stagesmith/play/arena_walker.hpp>

#include <deque>

namespace stagesmith::editor {

/// A walk through a level of shapes that is seen from above.
class ArenaPlay {
public:
    /// `level` must be finished, and have such a view.
    ArenaPlay(const std::shared_ptr<GenerationResult>& level, std::optional<Point> at);

    void restart(std::optional<Point> at);
    /// Goes on from the same place in `shown`, if that is another finished level.
    void follow(const std::shared_ptr<GenerationResult>& shown);
    void update(play::Buttons held, std::int32_t milliseconds);

    const play::ArenaWalker& walker() const { return walker_; }
    const std::deque<Point>& trail() const { return trail_; }
    GenerationResult& level() const { return *level_; }
    /// Without one, the walker's limits are those of the picture.
    bool has_viewport() const { return has_viewport_; }
    PlayStatus status() const;

private:
    std::shared_ptr<GenerationResult> level_;
    play::ArenaWalker walker_;
    bool has_viewport_;
    std::deque<Point> trail_;
    std::int64_t walking_ms_ = 0;
};

}  // namespace stagesmith::editor
