#pragma once

#include <stagesmith/lab/tune.hpp>

namespace stagesmith::lab {

/// How one set of values fares against the targets, on the first seeds of a batch.
struct TargetScore {
    /// For each seed that was run: 0 when it meets every target, and otherwise 1 and more, the further off it is. The
    /// distance leads a search towards a band that no seed is in yet.
    std::vector<double> losses;
    std::int32_t passed = 0;
    std::vector<double> means;  ///< Of each metric, in whole units. Empty when no level finished.
    bool is_complete = false;

    /// Of the first `count` seeds.
    double mean_loss(std::int32_t count) const;
    /// Of the difference between the two mean losses, seed by seed. `other` has at least the same seeds.
    double standard_error_against(const TargetScore& other) const;
};

/// Scores first attempts.
class TargetScorer {
public:
    TargetScorer(const Preset& preset, std::span<const Condition> targets);

    /// With a `rival` that was scored on at least the same seeds, it gives up as soon as the values are plainly worse,
    /// or plainly change nothing.
    TargetScore score(const Values& values, const Batch& batch, const TargetScore* rival = nullptr) const;

    /// How far the metrics that have no target have moved, on average: 0 for not at all, and 0.7 when all have doubled.
    double side_effects(const TargetScore& before, const TargetScore& after) const;

    /// The preset's requirements too.
    std::span<const Condition> targets() const { return targets_; }

private:
    double loss_of(const Report& report) const;

    Preset preset_;
    std::vector<Condition> targets_;
};

}  // namespace stagesmith::lab
