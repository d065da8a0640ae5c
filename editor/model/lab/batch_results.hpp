#pragma once

#include "model/workspace/tasks.hpp"

#include <stagesmith/lab/summary.hpp>

namespace stagesmith::editor {

/// Whether two presets give the same level and verdict on every seed: they may differ in name, seed and favourites.
bool same_levels(const Preset& a, const Preset& b);

/// Ties a batch to a task's progress and its Cancel. `passes` is how often the work runs the batch.
lab::Batch watched(lab::Batch batch, Progress& progress, int passes = 1);

/// A batch's results, which grow while it runs.
struct BatchResults {
    struct Row {
        std::uint32_t broken = 0;  ///< A bit for each of the summary's failures; the last stands for all beyond it.
        bool finished = false;

        static std::uint32_t bit_of(std::size_t failure) { return 1U << std::min<std::size_t>(failure, 31); }
    };

    Preset preset;
    lab::Batch batch;
    lab::Summary summary;
    std::vector<Row> rows;              ///< One for each seed, in order.
    std::vector<std::int64_t> metrics;  ///< The rows' metrics, one after another.

    std::span<const std::int64_t> metrics_of(std::size_t row) const {
        return std::span(metrics).subspan(row * summary.metrics.size(), summary.metrics.size());
    }
    std::vector<Seed> seeds_where(std::span<const Condition> conditions, bool passing_only) const;
    std::vector<Seed> seeds_breaking(std::size_t failure) const;
};

}  // namespace stagesmith::editor
