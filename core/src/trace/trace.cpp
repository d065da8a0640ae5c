#include <stagesmith/trace/trace.hpp>

namespace stagesmith {

std::int32_t Trace::add_phrase(const char* pattern, std::initializer_list<Argument> arguments) {
    phrases_.push_back({pattern, count_of(arguments_)});
    for (const Argument& argument : arguments) {
        const bool is_text = argument.kind == Argument::Kind::Text;
        if (!is_text && argument.number == static_cast<std::int32_t>(argument.number)) {
            arguments_.push_back({argument.kind, argument.places, static_cast<std::int32_t>(argument.number)});
        } else {
            arguments_.push_back({Argument::Kind::Text, 0, count_of(texts_)});
            texts_ += fill_pattern("{}", {&argument, 1});
            texts_ += '\0';
        }
    }
    return count_of(phrases_) - 1;
}

std::string Trace::phrase_text(std::int32_t phrase) const {
    const std::int32_t end =
        phrase + 1 < count_of(phrases_) ? phrases_[phrase + 1].first_argument : count_of(arguments_);
    std::vector<Argument> arguments;
    for (std::int32_t i = phrases_[phrase].first_argument; i < end; ++i) {
        const StoredArgument& stored = arguments_[i];
        switch (stored.kind) {
            case Argument::Kind::Whole: arguments.emplace_back(stored.number); break;
            case Argument::Kind::Decimal: arguments.emplace_back(Decimal{stored.number, stored.places}); break;
            case Argument::Kind::Text: arguments.emplace_back(texts_.c_str() + stored.number); break;
        }
    }
    return fill_pattern(phrases_[phrase].pattern, arguments);
}

void Trace::add_step(std::int32_t phrase) {
    if (spans_.empty() || spans_.back().stage != stage_) spans_.push_back({stage_, step_count(), step_count()});
    steps_.push_back(phrase);
    spans_.back().end = step_count();
}

MarkId Trace::add_mark(Shape shape, Ink ink, Point a, Point b) {
    marks_.push_back({shape, ink.layer, ink.role, ink.subject, a, b, last_step()});
    return count_of(marks_) - 1;
}

MarkId Trace::add_path(Shape shape, Ink ink, std::span<const Point> points) {
    Rect bounds = Rect::between(points.front(), points.front());
    for (const Point point : points) bounds = bounds.joined(Rect::between(point, point));
    const MarkId mark = add_mark(shape, ink, bounds.origin(), bounds.end());
    marks_[mark].path = count_of(path_starts_) - 1;
    points_.insert(points_.end(), points.begin(), points.end());
    path_starts_.push_back(count_of(points_));
    return mark;
}

MarkId Trace::circle(Ink ink, Point centre, Milli radius) {
    return add_mark(Shape::Circle, ink, centre - Point{radius, radius}, centre + Point{radius, radius});
}

MarkId Trace::symbol(Ink ink, Point centre, Milli diameter) {
    const Point reach{diameter / 2, diameter / 2};
    return add_mark(Shape::Symbol, ink, centre - reach, centre + reach);
}

void Trace::retire(MarkId mark) {
    marks_[mark].retires = std::min(marks_[mark].retires, last_step());
}

void Trace::retire_from(MarkId first) {
    for (MarkId mark = first; mark < next_mark(); ++mark) retire(mark);
}

Plane& Trace::plane(int layer, Plane::Kind kind) {
    for (Plane& existing : planes_) {
        if (existing.layer == layer) return existing;
    }
    return planes_.emplace_back(Plane{kind, static_cast<std::uint8_t>(layer), {}, {}});
}

void Trace::fill(Ink ink, Rect cells) {
    plane(ink.layer, Plane::Kind::Roles).writes.push_back({last_step(), cells, static_cast<std::uint8_t>(ink.role)});
}

void Trace::replace_plane(int layer, Plane::Kind kind, Grid<std::uint8_t> cells) {
    Plane& target = plane(layer, kind);
    target.writes.push_back({last_step(), cells.bounds(), 0, count_of(target.snapshots)});
    target.snapshots.push_back(std::move(cells));
}

std::span<const Point> Trace::points_of(const Mark& mark) const {
    const std::int32_t first = path_starts_[mark.path];
    return std::span(points_).subspan(first, path_starts_[mark.path + 1] - first);
}

int Trace::span_at(std::int32_t step) const {
    int span = 0;
    while (span + 1 < count_of(spans_) && step >= spans_[span].end) ++span;
    return span;
}

std::int32_t Trace::step_of(Subject subject, std::int32_t step) const {
    for (const Mark& mark : marks_) {
        if (mark.subject == subject && mark.live_at(step)) return mark.appears;
    }
    return -1;
}

void seek_plane(const Plane& plane, Rect bounds, std::int32_t from, std::int32_t to, Grid<std::uint8_t>& cells) {
    const auto after = [&](std::int32_t step) {
        return std::partition_point(plane.writes.begin(), plane.writes.end(),
                                    [&](const Plane::Write& write) { return write.step <= step; });
    };
    auto first = after(from);
    const auto end = after(to);
    if (from < 0 || end < first) {
        first = plane.writes.begin();
        // A plane with nothing on it yet stays empty, so that drawing can skip it.
        cells.reset(first == end ? 0 : bounds.width / one, first == end ? 0 : bounds.height / one);
    } else if (first < end && cells.cells().empty()) {
        cells.reset(bounds.width / one, bounds.height / one);
    }
    // A snapshot hides every write before it.
    for (auto write = first; write != end; ++write) {
        if (write->snapshot >= 0) first = write;
    }
    for (auto write = first; write != end; ++write) {
        if (write->snapshot >= 0) {
            cells = plane.snapshots[write->snapshot];
        } else {
            cells.fill(write->area, write->value);
        }
    }
}

}  // namespace stagesmith
