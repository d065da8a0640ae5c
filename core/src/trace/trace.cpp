#include <stagesmith/trace/trace.hpp>

namespace stagesmith {

Trace& Trace::open_page(int number) {
    while (page_count() <= number) pages_.push_back(std::make_unique<Trace>());
    return number == 0 ? *this : *pages_[number - 1];
}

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

MarkId Trace::set_entity(MarkId mark, std::string_view class_name, SpritePlace place) {
    marks_[mark].entity = count_of(entities_);
    entities_.emplace_back(count_of(texts_), place);
    texts_.append(class_name).push_back('\0');
    return mark;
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
    fill(ink.layer, Plane::Kind::Roles, cells, static_cast<int>(ink.role));
}

void Trace::fill(int layer, Plane::Kind kind, Rect cells, int value) {
    plane(layer, kind).writes.push_back({last_step(), cells, static_cast<std::uint8_t>(value)});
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

void PlaneCursor::seek(std::int32_t step) {
    const std::vector<Plane::Write>& writes = plane_->writes;
    const auto is_done = [step](const Plane::Write& write) { return write.step <= step; };
    done_ = std::partition_point(writes.begin(), writes.end(), is_done) - writes.begin();
    if (done_ == 0 || writes[done_ - 1].snapshot >= 0) return;
    if (painted_ == 0 || painted_ > done_) {
        painting_.reset(bounds_.width / one, bounds_.height / one);
        painted_ = 0;
    }
    for (; painted_ < done_; ++painted_) {
        const Plane::Write& write = writes[painted_];
        if (write.snapshot >= 0) {
            painting_ = plane_->snapshots[write.snapshot];
        } else {
            painting_.fill(write.area, write.value);
        }
    }
}

const Grid<std::uint8_t>& PlaneCursor::cells() const {
    static const Grid<std::uint8_t> nothing;
    if (done_ == 0) return nothing;
    const std::int32_t snapshot = plane_->writes[done_ - 1].snapshot;
    return snapshot >= 0 ? plane_->snapshots[snapshot] : painting_;
}

}  // namespace stagesmith
