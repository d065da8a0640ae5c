#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/trace/trace.hpp>
#include <stagesmith/view/sprite.hpp>
#include <stagesmith/view/tileset.hpp>

#include <optional>

namespace stagesmith::view {

/// How to look at a scene.
struct View {
    Camera camera;
    LayerSet layers = 0;
    float scale = 1;  ///< Of lines and labels: 2 on a 200 % display.
    bool labels = true;
    bool thin_out = false;           ///< In a crowded scene, leave out marks too small to read, to keep frames quick.
    bool emphasise_step = false;     ///< Highlight what the current step added.
    std::optional<float> reveal_ms;  ///< How far the trace's reveal has played. Without it, everything is opaque.
    Subject hovered;
    Subject selected;
    Tilesets tilesets;        ///< Without them, tiles and themes show as plain colours.
    float pixel_density = 1;  ///< The display's pixels to one of the camera's.
    std::vector<Subject> also_selected{};
    const Sprites* sprites = nullptr;  ///< Without them, every entity is its role's symbol.
};

/// One page of a trace at one of its steps, ready to draw. The window and the PNG both draw from this.
class Scene {
public:
    /// Starts at the last step. This indexes every mark, so do it off the UI thread.
    explicit Scene(const std::shared_ptr<const Trace>& trace, int page = 0);

    void seek(std::int32_t step);

    std::int32_t step() const { return step_; }
    const Trace& trace() const { return *trace_; }

    /// The cells of the trace's plane at this position. Empty before the plane's first write.
    const Grid<std::uint8_t>& cells(std::size_t plane) const { return planes_[plane].cells(); }

    /// The layers that have something on them at any step.
    LayerSet used_layers() const { return used_layers_; }

    /// The live marks of the view's layers that may touch `area`, in drawing order.
    std::vector<const Mark*> marks_in(Rect area, const View& view) const;

    /// The thing under a pixel: a symbol before a line, a line before an area, and a small area before a large one.
    Subject pick(Vec pixel, const View& view) const;

    /// The bounds of the subject's live marks. Nothing shows it when this is the default Rect.
    Rect bounds_of(Subject subject) const;

    /// The roles that the layers draw at any step, each once, with the shape that it is first drawn in.
    std::vector<Mark> samples(LayerSet layers) const;

private:
    /// Marks of one layer and a like size that start in one tile of the world.
    struct Bucket {
        std::uint8_t layer = 0;
        Rect bounds;
        std::int32_t largest = 0;  ///< The longest side of any of its marks.
        std::vector<MarkId> marks;
    };

    std::shared_ptr<const Trace> trace_;
    std::int32_t step_ = -1;
    LayerSet used_layers_ = 0;
    std::vector<PlaneCursor> planes_;
    std::vector<Bucket> buckets_;
    std::vector<Mark> samples_;
};

/// From 0 to 1.
float opacity_at(const Mark& mark, Trace::Reveal reveal, float milliseconds);

void paint_scene(const Scene& scene, const View& view, Painter& painter);

/// The size that paint_legend() needs for these samples.
Vec legend_size(std::span<const Mark> samples, float scale, Painter& painter);
void paint_legend(std::span<const Mark> samples, Vec top_left, float scale, Painter& painter);

}  // namespace stagesmith::view
