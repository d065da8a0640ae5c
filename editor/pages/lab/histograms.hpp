#pragma once

#include "model/lab/tuning_model.hpp"
#include "pages/lab/plot_parts.hpp"

namespace stagesmith::editor {

/// A batch's histograms. A drag across one sets that metric's target, and a drag on a target's band or its ends
/// changes it.
class Histograms {
public:
    struct Data {
        const Generator& generator;
        std::span<const lab::Spread> spreads;   ///< Failing seeds are the red part of a bar.
        std::span<const lab::Spread> before{};  ///< Drawn as outlines, if there are any.
        /// It leaves space beside the bars for a target to be dragged to, and puts the metrics with targets first.
        bool is_for_tuning = false;
    };

    struct Input {
        std::optional<std::vector<Condition>> clicked_bar{};
        bool has_set_a_target = false;  ///< A drag has just ended.
    };

    /// Into the current region. A metric that never varies gets no chart unless it has a target.
    Input draw(Ui& ui, const Data& data, TuningModel& tuning);

private:
    struct Drag {
        int metric = 0;
        float start = 0;  ///< The pointer's x.
        /// The end that stays. Without one, the whole band moves.
        std::optional<std::optional<std::int64_t>> fixed_end{};
        lab::Band band{};
        bool has_moved = false;
    };

    Bins bins_for(const Data& data, int metric, const Condition* target);
    void draw_one(Ui& ui, const Data& data, int metric, Vec size, TuningModel& tuning, Input& input);
    void follow_drag(const Bins& bins, Box plot, TuningModel& tuning) const;

    std::optional<Drag> drag_;
    // These hold still while a button is down, so that nothing moves from under the pointer.
    std::vector<int> featured_;
    std::map<int, Bins> bins_;
};

}  // namespace stagesmith::editor
