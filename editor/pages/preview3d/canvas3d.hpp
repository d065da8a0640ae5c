#pragma once

#include "canvas/selection_box.hpp"
#include "model/preview3d/first_person.hpp"
#include "model/preview3d/scene_follower.hpp"

namespace stagesmith::editor {

/// The 3D picture. A left drag orbits, another drag pans, the wheel zooms at the pointer, and a click or a Shift+drag
/// selects.
class Canvas3d {
public:
    /// Takes `area` of the current window. With a `person` who has been placed, it shows what they see.
    /// Returns what the pointer did, which is nothing while a person walks.
    PointerInput draw(Ui& ui, Workspace& workspace, const Scene3d& scene, FirstPersonWalk* person, Box area);

    /// Call when the scene that draw() is given has been replaced.
    void take_new_scene() { is_uploaded_ = false; }
    void release();

    /// With nothing selected, on the whole level.
    void focus_on_selection() { aim_ = Aim::Selection; }
    void fit() { aim_ = Aim::Whole; }
    void zoom_by(double factor) { orbit_.zoom(from_.viewport.centre(), static_cast<float>(factor), from_.viewport); }

    Box viewport() const { return from_.viewport; }
    /// The place of the level's ground that a pixel shows, in the coordinates of its 2D picture.
    Point ground_at(Vec pixel, float ground) const;
    /// The last frame, with nothing selected, this many times as large. Nothing before there has been one.
    std::optional<view::Image> picture(int scale);

private:
    enum class Aim : std::uint8_t { Kept, Whole, Selection };

    void aim_camera(const Workspace& workspace, const Scene3d& scene, Box area);
    void move_camera(const Ui& ui, const PointerInput& input, FirstPersonWalk* person, Box area);
    void select(Workspace& workspace, const Scene3d& scene, PointerInput& input);
    std::vector<Subject> subjects_in(Box box, const Workspace& workspace, const Scene3d& scene) const;
    void render(Ui& ui, const Scene3d& scene, Frame3d frame);
    void paint_selected_lines(const Ui& ui, const Workspace& workspace, const Scene3d& scene) const;
    void name_entities(Ui& ui, const Scene3d& scene, std::int32_t page) const;

    OrbitCamera orbit_;
    Viewpoint from_;
    Aim aim_ = Aim::Whole;
    std::pair<const Workspace*, int> document_;
    std::unique_ptr<MeshRenderer> renderer_;
    std::optional<Frame3d> drawn_;
    std::optional<int> walk_began_on_;  ///< The page, while a person walks.
    bool is_uploaded_ = false;
    CanvasPointer pointer_;
    SelectionBox box_;
    double still_since_ = 0;  ///< In ImGui's seconds.
};

}  // namespace stagesmith::editor
