#include "view/paint_planes.hpp"
#include "view/room_labels.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <set>

namespace stagesmith::view {
namespace {

constexpr double least_lattice_cell = 5;       // pixels
constexpr float least_labelled_symbol = 9;     // pixels at 100 %
constexpr double least_cell_for_classes = 18;  // pixels at 100 %

/// Lines, areas and scenery may be hidden by a label. What matters to play may not.
bool lies_over_labels(const Mark& mark) {
    constexpr std::array scenery{Role::Pillar, Role::Rubble, Role::Decoration, Role::Light};
    return mark.shape == Shape::Symbol && std::find(scenery.begin(), scenery.end(), mark.role) == scenery.end();
}

bool is_a_door(const Mark& mark) {
    constexpr std::array doors{Role::Door, Role::Arch, Role::SecretDoor, Role::OneWayDoor};
    return std::ranges::find(doors, mark.role) != doors.end();
}

class MarkPainter {
public:
    MarkPainter(const Scene& scene, const View& view, Painter& painter)
        : trace_(scene.trace()), view_(view), camera_(view.camera), painter_(painter) {}

    void paint(const Mark& mark, const Style& style) {
        const Box box = camera_.to_screen(mark.bounds());
        switch (mark.shape) {
            case Shape::Box: paint_box(painter_, box, style, view_.scale, camera_.viewport()); break;
            case Shape::Symbol:
                if (!paint_sprite(mark, style))
                    paint_symbol(painter_, Box::around(box.centre(), symbol_radius(box.width() / 2)), style);
                break;
            case Shape::Lattice: paint_lattice(mark.bounds(), style); break;
            case Shape::Text: break;
            default: paint_outline(mark, box, style);
        }
    }

    /// Draws over the mark, to pick it out.
    void highlight(const Mark& mark, Colour colour, float width) {
        const Style halo{.colour = colour, .stroke = width};
        if (mark.shape == Shape::Symbol) {
            const Box box = camera_.to_screen(mark.bounds());
            trace_circle(box.centre(), box.width() * 0.6F + 2.5F * view_.scale);
            paint_line(painter_, points_, halo, view_.scale, camera_.viewport());
        } else if (mark.shape == Shape::Box || mark.shape == Shape::Region) {
            paint(mark, halo);
        } else if (mark.shape != Shape::Lattice) {
            const Style own = style_of(mark.role);
            paint(mark, {.colour = colour, .stroke = own.stroke + width / 2, .dash = own.dash});
        }
    }

    /// For any label but a room's.
    void paint_label(const Mark& mark, const Style& style) {
        const auto [words, area] = lay_out_label(mark, style);
        if (words.empty()) return;
        if (mark.shape == Shape::Box) {
            // A backing keeps a box's label legible over whatever stands in that corner.
            painter_.box({area.min - Vec{1, 0}, area.max + Vec{1, 0}}, mix(palette::canvas, style.colour, style.fill));
        } else if (mark.shape == Shape::Text || !trace_.planes().empty()) {
            paint_backed_text(painter_, area, words, style.colour);
            return;
        }
        painter_.text(area.min, words, style.colour);
    }

    /// Names an enemy's class under its symbol, unless that would cover a name that is already `shown`.
    void paint_class(const Mark& mark, const Style& style, std::vector<Box>& shown) {
        const std::string_view name = trace_.entity_of(mark).first;
        const Box box = camera_.to_screen(mark.bounds());
        const Vec size = painter_.text_size(name);
        const Box area = Box::at({std::round(box.centre().x - size.x / 2), std::round(box.max.y + view_.scale)}, size);
        if (name == "enemy" || std::ranges::any_of(shown, [&](Box other) { return area.meets(other); })) return;
        shown.push_back(area.grown(2));
        paint_backed_text(painter_, area, name, style.colour);
    }

    /// Tells the rooms' labels what the mark covers.
    void add_obstacles(const Mark& mark, RoomLabels& labels) {
        using Obstacle = RoomLabels::Obstacle;
        const Box box = camera_.to_screen(mark.bounds());
        if (RoomLabels::is_room_label(mark, trace_)) {
            if (mark.shape == Shape::Box) labels.avoid(box, Obstacle::Room);
            return;
        }
        if (mark.shape == Shape::Symbol) {
            const bool matters = lies_over_labels(mark) && mark.role != Role::Node && mark.role != Role::Sample;
            labels.avoid(Box::around(box.centre(), symbol_radius(box.width() / 2)),
                         matters ? Obstacle::Entity : Obstacle::Scenery);
        } else if (is_a_door(mark)) {
            labels.avoid(box, Obstacle::Entity);
        }
        if (mark.label >= 0) labels.avoid(lay_out_label(mark, style_of(mark.role)).area, Obstacle::Entity);
    }

private:
    struct Label {
        std::string words;  ///< Empty when it is not shown.
        Box area;
    };

    /// Labels thin out as the view shrinks: first to their first word, and then to nothing.
    Label lay_out_label(const Mark& mark, const Style& style) {
        const Box box = camera_.to_screen(mark.bounds());
        const float pad = 3 * view_.scale;
        const bool inside = mark.shape == Shape::Box || mark.shape == Shape::Text;
        const float least = (mark.shape == Shape::Box ? label_size : least_labelled_symbol) * view_.scale;
        if ((inside ? box.height() : std::max(box.width(), box.height())) < least) return {};
        std::string words = trace_.label_of(mark);
        if (inside && painter_.text_size(words).x + pad > box.width()) words = words.substr(0, words.find(' '));
        const Vec size = painter_.text_size(words);
        if (inside && size.x + pad > box.width()) return {};

        Vec corner{box.centre().x - size.x / 2, box.min.y - size.y - pad / 2};
        if (mark.shape == Shape::Box)
            corner = box.min + Vec{std::min(pad + view_.scale, (box.width() - size.x) / 2), pad / 1.5F};
        if (mark.shape == Shape::Text)
            corner = {style.left_aligned ? box.min.x : corner.x, box.centre().y - size.y / 2};
        return {std::move(words), Box::at({std::round(corner.x), std::round(corner.y)}, size)};
    }

    /// Returns whether the mark has a sprite. In a reveal it appears at once, halfway through its fade.
    bool paint_sprite(const Mark& mark, const Style& style) {
        if (mark.entity < 0 || !view_.sprites || style.colour.alpha < 128) return false;
        const auto [class_name, place] = trace_.entity_of(mark);
        return view_.sprites->paint(painter_, camera_, class_name, place);
    }

    /// A small symbol is drawn a little larger than life, so that its shape can still be told.
    float symbol_radius(float true_radius) const {
        return std::max({1.F, true_radius, std::min(1.4F * true_radius, 5.5F * view_.scale)});
    }

    void trace_circle(Vec centre, float radius) {
        const int sides = std::clamp(static_cast<int>(5 * std::sqrt(radius)), 12, 360);
        points_.clear();
        for (int i = 0; i <= sides; ++i) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(sides);
            points_.push_back(centre + Vec{std::cos(angle), std::sin(angle)} * radius);
        }
    }

    void paint_outline(const Mark& mark, Box box, const Style& style) {
        points_.clear();
        if (mark.shape == Shape::Line) {
            points_ = {camera_.to_screen(mark.a), camera_.to_screen(mark.b)};
        } else if (mark.shape == Shape::Circle) {
            trace_circle(box.centre(), box.width() / 2);
            if (style.fill > 0) painter_.disc(box.centre(), box.width() / 2, style.colour.faded(style.fill));
        } else {
            for (const Point point : trace_.points_of(mark)) points_.push_back(camera_.to_screen(point));
        }
        if (mark.shape == Shape::Polygon) {
            if (style.fill > 0) painter_.polygon(points_, style.colour.faded(style.fill));
            points_.push_back(points_.front());
        }
        if (mark.shape == Shape::Region) {
            if (style.fill > 0) fill_region(style.colour.faded(style.fill));
            points_.push_back(points_.front());
        }
        if (style.stroke > 0) paint_line(painter_, points_, style, view_.scale, camera_.viewport());
    }

    /// Fills `points_` in bands, whose edges lie between pixels so that no seam shows.
    void fill_region(Colour colour) {
        std::set<float> heights;
        for (const Vec point : points_) heights.insert(std::round(point.y));
        for (auto top = heights.begin(); std::next(top) != heights.end(); ++top) {
            std::vector<float> sides;
            for (std::size_t i = 0; i < points_.size(); ++i) {
                const Vec next = points_[(i + 1) % points_.size()];
                if ((std::round(points_[i].y) > *top) != (std::round(next.y) > *top)) sides.push_back(next.x);
            }
            std::sort(sides.begin(), sides.end());
            for (std::size_t i = 0; i + 1 < sides.size(); i += 2)
                painter_.box({{sides[i], *top}, {sides[i + 1], *std::next(top)}}, colour);
        }
    }

    void paint_lattice(Rect area, const Style& style) {
        paint_box(painter_, camera_.to_screen(area), style, 1, camera_.viewport());
        const Rect seen = area.clipped(camera_.to_world(camera_.viewport()));
        if (camera_.pixels_per_unit() < least_lattice_cell * view_.scale || seen.empty()) return;
        const Box box = camera_.to_screen(seen);
        for (std::int32_t x = (seen.x / one + 1) * one; x < seen.end_x(); x += one) {
            painter_.box(Box::at({std::round(camera_.to_screen(Point{x, 0}).x), box.min.y}, {1, box.height()}),
                         style.colour);
        }
        for (std::int32_t y = (seen.y / one + 1) * one; y < seen.end_y(); y += one) {
            painter_.box(Box::at({box.min.x, std::round(camera_.to_screen(Point{0, y}).y)}, {box.width(), 1}),
                         style.colour);
        }
    }

    const Trace& trace_;
    const View& view_;
    const Camera& camera_;
    Painter& painter_;
    std::vector<Vec> points_;
};

/// The mark's style, faded as far as the reveal has played.
Style style_in(const View& view, const Trace& trace, const Mark& mark) {
    Style style = style_of(mark.role);
    if (view.reveal_ms) style.colour = style.colour.faded(opacity_at(mark, trace.reveal(), *view.reveal_ms));
    return style;
}

/// On a grid, every class of enemy has one symbol, so a close view names them. Returns what the names cover.
std::vector<Box> paint_enemy_classes(std::span<const Mark* const> marks, const Trace& trace, const View& view,
                                     MarkPainter& brush) {
    if (trace.planes().empty() || view.camera.pixels_per_unit() < least_cell_for_classes * view.scale) return {};
    std::vector<Box> shown;
    for (const Mark* mark : marks) {
        if (mark->role == Role::Enemy && mark->entity >= 0)
            brush.paint_class(*mark, style_in(view, trace, *mark), shown);
    }
    return shown;
}

/// Writes the names of rooms and of enemy classes, clear of one another.
void paint_names(std::span<const Mark* const> marks, const Trace& trace, const View& view, MarkPainter& brush,
                 Painter& painter) {
    const std::vector<Box> class_names = paint_enemy_classes(marks, trace, view, brush);
    const auto is_shown = [&](const Mark* mark) {
        return RoomLabels::is_room_label(*mark, trace) && RoomLabels::is_large_enough(*mark, view);
    };
    if (std::ranges::none_of(marks, is_shown)) return;
    RoomLabels labels(trace, view, painter);
    for (const Box area : class_names) labels.avoid(area, RoomLabels::Obstacle::Label);
    for (const Mark* mark : marks) brush.add_obstacles(*mark, labels);
    for (const Mark* mark : marks) {
        if (is_shown(mark)) labels.paint(*mark, style_in(view, trace, *mark).colour);
    }
}

}  // namespace

float opacity_at(const Mark& mark, Trace::Reveal reveal, float milliseconds) {
    return std::clamp(
        (milliseconds - static_cast<float>(mark.delay_ms)) / static_cast<float>(std::max(1, reveal.fade_ms)), 0.F, 1.F);
}

void paint_scene(const Scene& scene, const View& view, Painter& painter) {
    paint_planes(scene, view, painter);
    MarkPainter brush(scene, view, painter);
    const std::vector<const Mark*> marks =
        scene.marks_in(view.camera.to_world(view.camera.viewport().grown(20 * view.scale)), view);
    const auto style_now = [&](const Mark& mark) { return style_in(view, scene.trace(), mark); };
    const auto has_plain_label = [&](const Mark& mark) {
        return view.labels && mark.label >= 0 && !RoomLabels::is_room_label(mark, scene.trace());
    };
    for (const Mark* mark : marks) {
        if (!lies_over_labels(*mark)) brush.paint(*mark, style_now(*mark));
    }
    for (const Mark* mark : marks) {
        if (has_plain_label(*mark) && mark->shape != Shape::Text) brush.paint_label(*mark, style_now(*mark));
    }
    if (view.labels) paint_names(marks, scene.trace(), view, brush, painter);
    for (const Mark* mark : marks) {
        if (lies_over_labels(*mark)) brush.paint(*mark, style_now(*mark));
    }
    std::set<std::pair<std::int32_t, std::int32_t>> also_selected;
    for (const Subject subject : view.also_selected) also_selected.emplace(subject.kind, subject.index);
    for (const Mark* mark : marks) {
        if (mark->shape == Shape::Text) {
            if (has_plain_label(*mark)) brush.paint_label(*mark, style_now(*mark));
        } else if (mark->subject && (mark->subject == view.selected ||
                                     also_selected.contains({mark->subject.kind, mark->subject.index}))) {
            brush.highlight(*mark, palette::text, 2);
        } else if (mark->subject && mark->subject == view.hovered) {
            brush.highlight(*mark, palette::text.faded(0.6F), 1.5F);
        } else if (view.emphasise_step && mark->appears == scene.step()) {
            Colour bright = mix(style_of(mark->role).colour, palette::text, 0.35F);
            bright.alpha = 255;
            brush.highlight(*mark, bright, 2);
        }
    }
}

}  // namespace stagesmith::view
