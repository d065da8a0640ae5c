#include "pages/preview3d/canvas3d.hpp"

#include "model/edits/level_selection.hpp"
#include "pages/design/level_commands.hpp"
#include "widgets/imgui_compat.hpp"

namespace stagesmith::editor {
namespace {

constexpr float zoom_a_notch = 1.2F;
constexpr float first_person_fog_cells = 26;
/// Edges are smoothed once the picture has stood still for this long, since that is slow without a graphics card.
constexpr double seconds_before_smoothing = 0.12;
constexpr std::size_t most_nodes_named = 2000;

/// A floor would hide those below it, so those above the chosen one are left out.
Scene3d::NodeFilter from_page_down(const Workspace& workspace) {
    return [page = workspace.page()](const Scene3d::Node& node) { return node.page >= page; };
}

Scene3d::NodeFilter selection_in(const Workspace& workspace, const Scene3d& scene) {
    // A run's levels are one page in 2D.
    const int page = scene.blockout().is_seen_from_side ? -1 : workspace.page();
    std::set<std::pair<int, int>> selected;
    for (const Subject thing : workspace.selected().all()) selected.emplace(thing.kind, thing.index);
    return [page, selected = std::move(selected)](const Scene3d::Node& node) {
        return (page < 0 || node.page == page) && selected.contains({node.subject.kind, node.subject.index});
    };
}

}  // namespace

void Canvas3d::release() {
    renderer_.reset();
    drawn_.reset();
    is_uploaded_ = false;
}

void Canvas3d::aim_camera(const Workspace& workspace, const Scene3d& scene, Box area) {
    const std::pair document{&workspace, workspace.document_count()};
    Aim aim = std::exchange(aim_, Aim::Kept);
    if (std::exchange(document_, document) != document) aim = Aim::Whole;
    // As in 2D, a view that the designer has not moved keeps the whole level in sight, but holds still under a drag.
    const bool has_changed = area != from_.viewport || (!is_uploaded_ && !workspace.document.in_gesture());
    if (aim == Aim::Kept && (orbit_.moved() || !has_changed)) return;
    const std::vector<view::Vec3> whole =
        scene.outline_of([](const Scene3d::Node& node) { return node.kind == Scene3d::Node::Kind::Structure; });
    if (whole.empty()) return;
    aim == Aim::Whole ? orbit_.fit(whole, area, scene.blockout().is_seen_from_side) : orbit_.frame(whole, area);
    if (aim != Aim::Selection) return;
    const std::vector<view::Vec3> selected = scene.outline_of(selection_in(workspace, scene));
    if (!selected.empty()) orbit_.close_in_on(selected, area);
}

void Canvas3d::move_camera(const Ui& ui, const PointerInput& input, FirstPersonWalk* person, Box area) {
    const bool is_left = input.drag_button == ImGuiMouseButton_Left;
    if (person) {
        if (input.drag_button) person->look(input.drag_by * (1 / ui.scale));
        return;
    }
    if (is_left && !box_.holds_the_pointer()) orbit_.orbit(input.drag_by * (1 / ui.scale));
    if (input.drag_button && !is_left) orbit_.pan(pointer() - input.drag_by, pointer(), area);
    const float wheel = ImGui::GetIO().MouseWheel;
    if (input.hovered && wheel != 0) orbit_.zoom(pointer(), std::pow(zoom_a_notch, wheel), area);
}

std::vector<Subject> Canvas3d::subjects_in(Box box, const Workspace& workspace, const Scene3d& scene) const {
    std::vector<Subject> found;
    for (int index = 0; index < count_of(scene.blockout().nodes); ++index) {
        const Scene3d::Node& node = scene.blockout().nodes[index];
        if (node.mesh < 0 || (node.page != workspace.page() && !scene.blockout().is_seen_from_side)) continue;
        const std::optional<Vec> pixel = from_.to_screen(scene.middle_of(index));
        if (pixel && box.contains(*pixel)) found.push_back(node.subject);
    }
    return found;
}

void Canvas3d::select(Workspace& workspace, const Scene3d& scene, PointerInput& input) {
    const SelectionBox::Outcome boxed = box_.update(input, adds_to_selection());
    if (workspace.stale()) return;
    if (boxed.box) workspace.add_to_selection(taken_by_a_box(workspace, subjects_in(*boxed.box, workspace, scene)));
    if (!boxed.clicked && !input.clicked && !input.right_clicked) return;
    const Ray ray = from_.ray_through(pointer());
    const std::optional<Scene3d::Hit> hit = scene.pick(ray, from_page_down(workspace));
    if (hit && !scene.blockout().is_seen_from_side) workspace.turn_to(hit->node->page);
    select_by_pointer(workspace, input, boxed.clicked, hit ? subject_of(scene, *hit, ray, workspace) : Subject{});
}

void Canvas3d::render(Ui& ui, const Scene3d& scene, Frame3d frame) {
    if (!renderer_) renderer_ = ui.host.make_mesh_renderer();
    if (!std::exchange(is_uploaded_, true)) {
        renderer_->upload(scene.vertices(), scene.indices());
        drawn_.reset();
    }
    frame.is_smooth = drawn_ && drawn_->is_smooth;
    if (frame != drawn_) still_since_ = ImGui::GetTime();
    frame.is_smooth =
        ImGui::GetTime() - still_since_ >= seconds_before_smoothing && (frame.is_smooth || !ImGui::IsAnyItemActive());
    if (!frame.is_smooth && !ImGui::IsAnyItemActive()) ui.redraw_in(0);
    if (frame == drawn_) return;
    renderer_->draw(frame);
    drawn_ = std::move(frame);
}

/// A corridor has no node of its own, so its lines from the 2D picture are drawn over the scene.
void Canvas3d::paint_selected_lines(const Ui& ui, const Workspace& workspace, const Scene3d& scene) const {
    if (!workspace.selection || scene.blockout().wall_height == 0 || !workspace.scene()) return;
    const Trace& trace = workspace.scene()->trace();
    for (const Mark& mark : trace.marks()) {
        if (mark.shape != Shape::Path || !mark.live_at(trace.last_step()) ||
            !workspace.selected().contains(mark.subject))
            continue;
        std::vector<ImVec2> points;
        for (const Point point : trace.points_of(mark)) {
            const view::Vec3 place{static_cast<float>(point.x) / one, scene.ground_of(workspace.page()),
                                   static_cast<float>(point.y) / one};
            if (const std::optional<Vec> pixel = from_.to_screen(place)) points.push_back(im(*pixel));
        }
        compat::add_polyline(*ImGui::GetWindowDrawList(), points.data(), count_of(points), im(palette::accent),
                             ui.px(3));
    }
}

void Canvas3d::name_entities(Ui& ui, const Scene3d& scene, std::int32_t page) const {
    if (scene.blockout().nodes.size() > most_nodes_named) return;
    for (const Scene3d::Node& node : scene.blockout().nodes) {
        const std::optional<Vec> pixel = from_.to_screen(node.position + view::Vec3{0, 0.3F * node.scale, 0});
        if (node.subject && node.page == page && pixel && from_.viewport.contains(*pixel))
            ui.name_area("3d." + node.name, Box::around(*pixel, 1));
    }
}

PointerInput Canvas3d::draw(Ui& ui, Workspace& workspace, const Scene3d& scene, FirstPersonWalk* person, Box area) {
    if (area.width() < 1 || area.height() < 1) return {};
    if (person && !person->walk.walker()) person = nullptr;
    // The camera's place on the floor where a walk began shows nothing of interest on another.
    if (person && !walk_began_on_) walk_began_on_ = workspace.page();
    if (!person && std::exchange(walk_began_on_, std::nullopt).value_or(workspace.page()) != workspace.page()) fit();
    aim_camera(workspace, scene, area);
    PointerInput input = pointer_.read(ui, area);
    move_camera(ui, input, person, area);
    from_ = person ? person->viewpoint(scene, area) : orbit_.viewpoint(area);
    Scene3d::NodeFilter is_shown = from_page_down(workspace);
    if (person) is_shown = [person](const Scene3d::Node& node) { return person->shows(node); };
    if (!person) select(workspace, scene, input);

    const Vec pixels = area.size() * ui.host.pixel_density();
    Frame3d frame{{static_cast<std::int32_t>(pixels.x), static_cast<std::int32_t>(pixels.y)},
                  from_.view_projection(),
                  person ? first_person_fog_cells : 0};
    const Scene3d::NodeFilter is_selected = selection_in(workspace, scene);
    frame.ranges = scene.ranges(from_, is_shown, [&](const Scene3d::Node& node) {
        if (!person && is_selected(node)) return DrawRange::Tint::Selected;
        const bool is_below = node.page > workspace.page() && !scene.blockout().is_seen_from_side;
        return is_below && !person ? DrawRange::Tint::Dimmed : DrawRange::Tint::None;
    });
    render(ui, scene, std::move(frame));
    compat::add_sharp_image(*ImGui::GetWindowDrawList(), renderer_->handle(), im(area.min), im(area.max));
    if (person) return {};
    paint_selected_lines(ui, workspace, scene);
    if (ui.naming) name_entities(ui, scene, workspace.page());
    box_.paint(ui, area);
    return input;
}

Point Canvas3d::ground_at(Vec pixel, float ground) const {
    constexpr float farthest = 10'000;
    const Ray ray = from_.ray_through(pixel);
    const view::Vec3 point =
        ray.origin +
        ray.direction * std::clamp((ray.origin.y - ground) / std::max(1e-4F, -ray.direction.y), 0.F, farthest);
    return {static_cast<Milli>(point.x * one), static_cast<Milli>(point.z * one)};
}

std::optional<view::Image> Canvas3d::picture(int scale) {
    if (!drawn_) return std::nullopt;
    Frame3d frame = *drawn_;
    frame.pixels = frame.pixels * scale;
    frame.is_smooth = true;
    for (DrawRange& range : frame.ranges) {
        if (range.tint == DrawRange::Tint::Selected) range.tint = DrawRange::Tint::None;
    }
    renderer_->draw(frame);
    view::Image image = renderer_->read_pixels();
    renderer_->draw(*drawn_);
    return image;
}

}  // namespace stagesmith::editor
