#pragma once

#include "model/play/background_result.hpp"
#include "model/play/play_status.hpp"

#include <stagesmith/grid/walk.hpp>
#include <stagesmith/play/buttons.hpp>

namespace stagesmith::editor {

/// A walk through a level that has a grid view. Its map and its shortest solution are worked out in the background.
class GridPlay {
public:
    /// `level` must be finished. The walk starts on the free cell nearest to `near_to`, or else at the level's start.
    GridPlay(Tasks& tasks, std::shared_ptr<GenerationResult> level, std::optional<grid::Location> near_to);

    /// A player who starts elsewhere than at the start holds the keys that the shortest walk to there fetches.
    void restart(std::optional<grid::Location> near_to);

    /// Starts again on `shown` if that is another finished level.
    void follow(const std::shared_ptr<GenerationResult>& shown);
    void update(play::Buttons held, std::int32_t milliseconds);

    /// Starts again, and follows the solution until the end, or until the player takes a step.
    void play_solution();
    bool can_play_solution() const { return solution_ && solution_->found(); }
    bool is_playing_solution() const { return next_solution_step_.has_value(); }
    void stop_solution();

    /// Null until the map is ready.
    const grid::Walker* walker() const { return walker_ ? &*walker_ : nullptr; }
    GenerationResult& level() const { return *level_; }
    /// Where the solution leads, step by step. Empty while there is none.
    const std::vector<grid::Location>& solution_trail() const { return solution_trail_; }
    PlayStatus status() const;

private:
    struct Start {
        std::shared_ptr<GenerationResult> level;
        std::shared_ptr<const grid::WalkMap> map;
        std::optional<grid::Location> at{};
        grid::KeyRing keys{};
    };

    void prepare(std::shared_ptr<GenerationResult> level, std::optional<grid::Location> near_to);
    void take_start(Start start);
    void take_solution(grid::WalkSolution solution);
    void walk_from_start();
    void step(grid::Facing direction);
    void step_by_hand();
    PlayMessage ending() const;

    Tasks& tasks_;
    std::shared_ptr<GenerationResult> level_;
    std::shared_ptr<GenerationResult> requested_;
    BackgroundResult<Start> preparing_;
    BackgroundResult<grid::WalkSolution> solving_;
    Start start_;
    std::optional<grid::Walker> walker_;
    std::optional<grid::WalkSolution> solution_;
    std::vector<grid::Location> solution_trail_;
    play::StepRepeater repeater_;
    PlayMessage message_;
    std::optional<std::int32_t> next_solution_step_;
    std::int64_t owed_millisteps_ = 0;
    bool was_helped_ = false;                ///< The solution took some of this walk's steps.
    std::optional<std::int32_t> own_steps_;  ///< Of the last walk from this start that the player finished alone.
};

}  // namespace stagesmith::editor
