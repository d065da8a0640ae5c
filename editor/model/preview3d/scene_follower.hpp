#pragma once

#include "model/play/background_result.hpp"
#include "model/preview3d/scene3d.hpp"
#include "model/workspace/workspace.hpp"

namespace stagesmith::editor {

/// Keeps a 3D scene of the level that is shown. It builds one at a time in the background, so a drag always shows
/// something.
class SceneFollower {
public:
    struct Built {
        std::shared_ptr<GenerationResult> level;
        Result<Scene3d> scene;
    };

    /// Returns whether there is a new scene.
    bool update(Tasks& tasks, const Workspace& workspace, const view::BlockoutOptions& options);

    /// Null until the workspace's document has had a finished level.
    const Built* built() const { return built_.get(); }
    const Scene3d* scene() const { return built_ && built_->scene ? &*built_->scene : nullptr; }
    bool busy() const { return building_.pending(); }
    /// Frees the scene, which may be large.
    void clear();

private:
    BackgroundResult<std::unique_ptr<Built>> building_;
    std::unique_ptr<Built> built_;
    std::shared_ptr<GenerationResult> requested_;
    view::BlockoutOptions requested_options_;
    std::pair<const Workspace*, int> document_;
};

/// What a click on `hit` selects, as in 2D. A wall stands for the room or the corridor that it is seen from.
Subject subject_of(const Scene3d& scene, Scene3d::Hit hit, Ray ray, Workspace& workspace);

}  // namespace stagesmith::editor
