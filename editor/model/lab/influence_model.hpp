#pragma once

#include "model/lab/batch_results.hpp"

#include <stagesmith/lab/influence.hpp>

namespace stagesmith::editor {

/// How each parameter moves each metric. It measures in the background, and only what a view asks for.
class InfluenceModel {
public:
    struct Entry {
        lab::Influence step;
        std::vector<lab::CurvePoint> curve{};
        bool is_current = true;  ///< Otherwise it is of the preset before its last change, and shows until replaced.
        bool has_current_curve = false;
    };

    InfluenceModel(const Wake& wake, std::function<void(const Error&)> on_failure)
        : tasks_(wake, std::move(on_failure)) {}
    ~InfluenceModel() { reset(); }

    /// Once a frame.
    void update(const Preset& preset, double seconds);
    void reset();
    bool busy() const { return !tasks_.idle(); }

    /// On each frame that needs them. It takes the parameters in order: first every step, and then every curve.
    /// Returns the share that is done.
    float measure(std::span<const int> params, bool with_curves);
    /// At the end of a frame. Work that nothing asked for during it stops.
    void end_frame();
    /// Stops until the preset changes, or resume().
    void cancel();
    void resume() { is_stopped_ = false; }
    bool is_stopped() const { return is_stopped_ && !busy(); }

    /// Null until it has been measured.
    const Entry* entry_for(int param) const;

private:
    void start(std::vector<int> params, bool curves);

    std::optional<Preset> preset_;
    std::shared_ptr<const lab::InfluenceMeter> meter_;
    std::map<int, Entry> entries_;
    bool is_stopped_ = false;
    bool is_wanted_ = false;
    Tasks tasks_;
};

}  // namespace stagesmith::editor
