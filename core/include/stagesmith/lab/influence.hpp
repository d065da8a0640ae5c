#pragma once

#include <stagesmith/lab/batch.hpp>

namespace stagesmith::lab {

inline constexpr std::int32_t default_influence_seeds = 200;

/// What one step up of a parameter does to a metric's mean. Both are in thousandths.
struct Effect {
    std::int64_t change = 0;
    std::int64_t standard_error = 0;

    /// A parameter that only draws other levels changes a mean too, by chance.
    bool is_clear() const { return std::abs(change) > 3 * standard_error; }
};

struct Influence {
    int param = 0;
    std::int32_t from = 0;  ///< The step's ends. It ends at the preset's value when there is no level above that.
    std::int32_t to = 0;
    std::int32_t seeds = 0;       ///< Those that give a finished level at both ends.
    std::vector<Effect> effects;  ///< One for each metric; empty without such seeds.
};

/// The metrics at one value of a parameter.
struct CurvePoint {
    std::int32_t value = 0;
    std::int32_t passed = 0;
    std::vector<std::int64_t> means;  ///< One for each metric; empty when no level finished.
};

/// Measures one parameter at a time on the same seeds, first attempts only, with the others as in the preset.
/// What it gives after the batch has been cancelled is incomplete.
class InfluenceMeter {
public:
    /// Runs the batch once.
    InfluenceMeter(const Preset& preset, const Batch& batch);

    /// `param` must be tunable. `cancelled` takes the place of the batch's.
    Influence step(int param, const std::function<bool()>& cancelled) const;
    /// Points along its slider, rising, with the preset's own value among them.
    std::vector<CurvePoint> curve(int param, const std::function<bool()>& cancelled) const;

private:
    struct Samples {
        std::vector<std::vector<std::int64_t>> metrics;  ///< For each seed; empty unless it finished.
        std::int32_t passed = 0;
    };

    Samples run(const Preset& preset, const std::function<bool()>& cancelled) const;
    Samples run_with(int param, std::int32_t value, const std::function<bool()>& cancelled) const;

    Preset preset_;
    Batch batch_;
    Samples unchanged_;
};

}  // namespace stagesmith::lab
