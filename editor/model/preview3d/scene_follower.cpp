#include "model/preview3d/scene_follower.hpp"

#include "model/edits/grid_edits.hpp"

namespace stagesmith::editor {

void SceneFollower::clear() {
    building_.abandon();
    built_.reset();
    requested_.reset();
}

bool SceneFollower::update(Tasks& tasks, const Workspace& workspace, const view::BlockoutOptions& options) {
    const std::pair document{&workspace, workspace.document_count()};
    if (std::exchange(document_, document) != document) clear();
    std::optional<std::unique_ptr<Built>> arrived = building_.take();
    if (arrived) built_ = std::move(*arrived);

    const bool is_finished = workspace.shown() && workspace.shown()->report().finished;
    const std::shared_ptr<GenerationResult> wanted = is_finished ? workspace.shared_shown() : requested_;
    if (wanted && !building_.pending() && (wanted != requested_ || options != requested_options_)) {
        requested_ = wanted;
        requested_options_ = options;
        building_.start(tasks, "Building the 3D scene", [wanted, options](const auto& cancelled) {
            Result<view::Blockout> blockout =
                view::build_blockout(*wanted->level, options, wanted->tilesets, cancelled);
            if (!blockout) return std::make_unique<Built>(Built{wanted, blockout.error()});
            return std::make_unique<Built>(Built{wanted, Scene3d(std::move(*blockout))});
        });
    }
    return arrived.has_value();
}

Subject subject_of(const Scene3d& scene, Scene3d::Hit hit, Ray ray, Workspace& workspace) {
    if (hit.node->subject || scene.blockout().wall_height == 0) return hit.node->subject;
    const std::int32_t page = hit.node->page;
    const view::Vec3 before = hit.point - ray.direction * 0.02F;
    const auto is_a_room = [&](const Scene3d::Node& node) {
        return node.page == page && node.subject && node.parent == scene.blockout().pages[page];
    };
    if (const auto below = scene.pick({before, {0, -1, 0}}, is_a_room)) return below->node->subject;
    return GridEdits(workspace).corridor_at(
        {static_cast<std::int32_t>(std::floor(before.x)), static_cast<std::int32_t>(std::floor(before.z))});
}

}  // namespace stagesmith::editor
