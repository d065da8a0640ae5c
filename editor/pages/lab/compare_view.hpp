#pragma once

#include "pages/lab/histograms.hpp"
#include "pages/page.hpp"

namespace stagesmith::editor {

/// The document beside another preset on the same seeds: what differs, and one seed of each side by side.
class CompareView {
public:
    CompareView(Dialogs& dialogs, const Wake& wake) : dialogs_(dialogs), pairing_(wake, [](const Error&) {}) {}
    ~CompareView() { pairing_.cancel_all(); }

    /// Returns whether a target was dragged on one of its charts.
    bool draw(Ui& ui, Session& session, Box middle, Box side);
    void update() { pairing_.update(0); }
    bool busy() const { return !pairing_.idle(); }

private:
    /// One seed under both presets.
    struct Pair {
        std::array<std::shared_ptr<GenerationResult>, 2> sides;
        std::optional<lab::Divergence> divergence;
    };

    void draw_choice(Ui& ui, Session& session);
    void draw_verdict(Ui& ui, const LabModel::Compared& compared, bool stale);
    void draw_pair(Ui& ui, Box area);
    void show_seed(const LabModel::Compared& compared, Seed seed);

    Dialogs& dialogs_;
    std::optional<std::pair<Preset, Preset>> paired_;  ///< The presets that `pair_` is of, or is being made of.
    Seed seed_ = 0;
    std::optional<Pair> pair_;
    bool wants_fit_ = false;
    bool at_divergence_ = false;
    Histograms histograms_;
    std::array<Canvas, 2> canvases_;
    Tasks pairing_;
};

}  // namespace stagesmith::editor
