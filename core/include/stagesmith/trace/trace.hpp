#pragma once

#include <stagesmith/base/grid.hpp>
#include <stagesmith/base/problem.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/trace/role.hpp>

#include <limits>
#include <memory>

namespace stagesmith {

enum class Shape : std::uint8_t {
    Box,      ///< From corner `a` to corner `b`.
    Line,     ///< From `a` to `b`.
    Path,     ///< Through Trace::points_of(); `a` and `b` are corners of its bounds.
    Polygon,  ///< A closed, convex Path.
    Circle,   ///< Within the square from `a` to `b`.
    Symbol,   ///< The role's symbol, within the square from `a` to `b`.
    Lattice,  ///< A line at every whole unit from `a` to `b`.
    Text,     ///< Only the label, centred in the box from `a` to `b`.
    Region,   ///< A closed Path of any shape, whose sides run along rows and columns.
};

using MarkId = std::int32_t;

/// Something drawn from one step until another. Positions are thousandths of a world unit, with y running down.
struct Mark {
    static constexpr std::int32_t never = (std::numeric_limits<std::int32_t>::max)();

    Shape shape = Shape::Box;
    std::uint8_t layer = 0;
    Role role = Role::None;
    Subject subject;
    Point a;
    Point b;
    std::int32_t appears = 0;
    std::int32_t retires = never;  ///< The first step without it.
    std::int32_t label = -1;
    std::int32_t path = -1;
    std::int32_t delay_ms = 0;  ///< When it starts to fade in, during the trace's reveal.
    std::int32_t entity = -1;   ///< See Trace::entity_of().

    bool live_at(std::int32_t step) const { return appears <= step && step < retires; }
    Rect bounds() const { return Rect::between(a, b); }
};

/// Where an entity's sprite goes, in a picture's coordinates.
struct SpritePlace {
    Point anchor;
    Milli width = one;
    bool stands = false;  ///< The anchor is the middle of its base, and otherwise its centre.

    static constexpr SpritePlace in_cell(Point cell) { return {cell * one + Point{one / 2, one}, one, true}; }
};

/// Where a new mark belongs and what it stands for.
struct Ink {
    template <class Layer>
    Ink(Layer on_layer, Role as_role, Subject of_subject = {})
        : layer(static_cast<std::uint8_t>(on_layer)), role(as_role), subject(of_subject) {}

    std::uint8_t layer;
    Role role;
    Subject subject;
};

/// A byte for each whole-unit cell of the trace's bounds, which is far cheaper than a mark for each.
struct Plane {
    enum class Kind : std::uint8_t {
        Roles,   ///< Each byte is a Role.
        Heat,    ///< 0 is empty; 1 to 255 run from cold to hot.
        Joints,  ///< 0 is empty; otherwise `joint`, plus 1, 2, 4 and 8 for arms to the north, east, south and west.
        Zones,   ///< 0 is empty; otherwise a zone's number plus 1, shown as a tint.
        Themes,  ///< 0 is empty; otherwise a tileset's position plus 1, shown as a tint of that tileset.
        Tiles,   ///< As Themes, plus `wall` for a wall, and drawn with the tileset.
    };
    static constexpr std::uint8_t joint = 16;
    static constexpr std::uint8_t wall = 128;

    /// Sets `area` to `value`, or the whole plane to one of `snapshots`.
    struct Write {
        std::int32_t step = 0;
        Rect area;
        std::uint8_t value = 0;
        std::int32_t snapshot = -1;
    };

    Kind kind = Kind::Roles;
    std::uint8_t layer = 0;
    std::vector<Write> writes;
    std::vector<Grid<std::uint8_t>> snapshots;
};

/// The steps that one stage took: from `first` up to, but not including, `end`. It is never empty.
struct StageSpan {
    int stage = 0;
    std::int32_t first = 0;
    std::int32_t end = 0;
};

/// An append-only record of how a level was made. The picture at a step is its live marks and the writes up to it.
/// Marks and writes belong to the step that was added last.
///
/// A level whose parts lie over each other, as floors do, has a page for each. A trace is its own page 0, and each
/// further page is a trace with steps of its own.
class Trace {
public:
    int page_count() const { return 1 + count_of(pages_); }
    const Trace& page(int number) const { return number == 0 ? *this : *pages_[number - 1]; }
    /// Adds pages as far as this one.
    Trace& open_page(int number);
    /// How a game may fade the level in: each mark over `fade_ms`, and all of them within `duration_ms`.
    struct Reveal {
        std::int32_t duration_ms = 0;
        std::int32_t fade_ms = 0;
    };

    void set_reveal(Reveal reveal) { reveal_ = reveal; }
    Reveal reveal() const { return reveal_; }
    MarkId delay(MarkId mark, std::int32_t milliseconds) {
        marks_[mark].delay_ms = milliseconds;
        return mark;
    }

    void set_bounds(Rect bounds) { bounds_ = bounds; }
    void begin_stage(int stage) { stage_ = stage; }

    /// `pattern` is a string literal for text(). Captions are put together only when they are read.
    template <class... Arguments>
    void step(const char* pattern, const Arguments&... arguments) {
        add_step(add_phrase(pattern, {Argument(arguments)...}));
    }

    MarkId box(Ink ink, Rect area) { return add_mark(Shape::Box, ink, area.origin(), area.end()); }
    MarkId line(Ink ink, Point from, Point to) { return add_mark(Shape::Line, ink, from, to); }
    MarkId lattice(Ink ink, Rect area) { return add_mark(Shape::Lattice, ink, area.origin(), area.end()); }
    MarkId path(Ink ink, std::span<const Point> points) { return add_path(Shape::Path, ink, points); }
    MarkId polygon(Ink ink, std::span<const Point> points) { return add_path(Shape::Polygon, ink, points); }
    MarkId region(Ink ink, std::span<const Point> points) { return add_path(Shape::Region, ink, points); }
    MarkId circle(Ink ink, Point centre, Milli radius);
    MarkId symbol(Ink ink, Point centre, Milli diameter);

    /// Words on their own. They are drawn while `area` is about large enough to hold them.
    template <class... Arguments>
    MarkId words(Ink ink, Rect area, const char* pattern, const Arguments&... arguments) {
        return label(add_mark(Shape::Text, ink, area.origin(), area.end()), pattern, arguments...);
    }

    template <class... Arguments>
    MarkId label(MarkId mark, const char* pattern, const Arguments&... arguments) {
        marks_[mark].label = add_phrase(pattern, {Argument(arguments)...});
        return mark;
    }

    /// Says which entity a symbol shows, so that its class's sprite can take its place.
    MarkId set_entity(MarkId mark, std::string_view class_name, SpritePlace place);
    /// The class and the place, for a mark whose `entity` is not -1.
    std::pair<std::string_view, SpritePlace> entity_of(const Mark& mark) const {
        return {texts_.c_str() + entities_[mark.entity].first, entities_[mark.entity].second};
    }

    /// The mark is gone from this step on.
    void retire(MarkId mark);
    /// Retires `first` and every mark added since.
    void retire_from(MarkId first);
    /// The mark shows for this step alone.
    void flash(MarkId mark) { marks_[mark].retires = step_count(); }

    /// Paints cells, in whole units, on the layer's plane of roles.
    void fill(Ink ink, Rect cells);
    void fill(int layer, Plane::Kind kind, Rect cells, int value);
    void replace_plane(int layer, Plane::Kind kind, Grid<std::uint8_t> cells);

    Rect bounds() const { return bounds_; }
    std::int32_t step_count() const { return count_of(steps_); }
    std::int32_t last_step() const { return step_count() - 1; }
    MarkId next_mark() const { return count_of(marks_); }
    std::span<const StageSpan> spans() const { return spans_; }
    std::span<const Mark> marks() const { return marks_; }
    std::span<const Plane> planes() const { return planes_; }
    std::span<const Point> points_of(const Mark& mark) const;

    /// The position in spans() of the one that holds `step`.
    int span_at(std::int32_t step) const;
    std::string caption(std::int32_t step) const { return phrase_text(steps_[step]); }
    std::string label_of(const Mark& mark) const { return mark.label < 0 ? "" : phrase_text(mark.label); }

    /// The step that first drew the subject as it stands at `step`, or -1 when nothing shows it then.
    std::int32_t step_of(Subject subject, std::int32_t step) const;

private:
    struct Phrase {
        const char* pattern;
        std::int32_t first_argument;
    };
    struct StoredArgument {
        Argument::Kind kind;
        std::uint8_t places;
        std::int32_t number;  ///< For text, its position in `texts_`.
    };

    std::int32_t add_phrase(const char* pattern, std::initializer_list<Argument> arguments);
    std::string phrase_text(std::int32_t phrase) const;
    void add_step(std::int32_t phrase);
    MarkId add_mark(Shape shape, Ink ink, Point a, Point b);
    MarkId add_path(Shape shape, Ink ink, std::span<const Point> points);
    Plane& plane(int layer, Plane::Kind kind);

    Rect bounds_;
    Reveal reveal_;
    int stage_ = 0;
    std::vector<StageSpan> spans_;
    std::vector<std::int32_t> steps_;  ///< Each step's phrase.
    std::vector<Phrase> phrases_;
    std::vector<StoredArgument> arguments_;
    std::string texts_;  ///< Text arguments, each ended by a zero byte.
    std::vector<Mark> marks_;
    std::vector<std::pair<std::int32_t, SpritePlace>> entities_;  ///< With the class's position in `texts_`.
    std::vector<Point> points_;
    std::vector<std::int32_t> path_starts_{0};
    std::vector<Plane> planes_;
    std::vector<std::unique_ptr<Trace>> pages_;
};

/// A plane's cells at one step. It must not outlive the plane.
class PlaneCursor {
public:
    PlaneCursor(const Plane& plane, Rect bounds) : plane_(&plane), bounds_(bounds) {}

    void seek(std::int32_t step);

    /// Empty before the plane's first write, so that drawing can skip it.
    const Grid<std::uint8_t>& cells() const;

private:
    const Plane* plane_;
    Rect bounds_;
    std::size_t done_ = 0;     ///< How many writes the step has behind it.
    std::size_t painted_ = 0;  ///< How many `painting_` holds. A snapshot is shown as it is, with no copy.
    Grid<std::uint8_t> painting_;
};

}  // namespace stagesmith
