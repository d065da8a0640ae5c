#include "model/play/arena_play.hpp"

namespace stagesmith::editor {
namespace {

constexpr std::size_t most_arena_trail_points = 1000;

std::optional<Rect> viewport_of(const GenerationResult& level) {
    const std::span<const Mark> marks = level.scenes.front().trace().marks();
    const auto frame = std::ranges::find(marks, Role::Viewport, &Mark::role);
    return frame == marks.end() ? std::nullopt : std::optional(frame->bounds());
}

play::ArenaWalker walker_in(const GenerationResult& level) {
    return {*level.level->shape_view(), viewport_of(level).value_or(level.scenes.front().trace().bounds())};
}

/// Whole units, unless there are few.
Decimal rounded_length(std::int64_t length) {
    const std::int64_t step = length < 20 * one ? 100 : one;
    return {(length + step / 2) / step * step};
}

}  // namespace

ArenaPlay::ArenaPlay(const std::shared_ptr<GenerationResult>& level, std::optional<Point> at)
    : level_(level), walker_(walker_in(*level)), has_viewport_(viewport_of(*level).has_value()) {
    restart(at);
}

void ArenaPlay::restart(std::optional<Point> at) {
    walker_.place(at.value_or(walker_.spawn()));
    trail_ = {walker_.centre()};
    walking_ms_ = 0;
}

void ArenaPlay::follow(const std::shared_ptr<GenerationResult>& shown) {
    if (shown && shown != level_ && shown->report().finished) *this = ArenaPlay(shown, walker_.centre());
}

void ArenaPlay::update(play::Buttons held, std::int32_t milliseconds) {
    walker_.advance(held, milliseconds);
    if (held.direction() != Point{}) walking_ms_ += milliseconds;
    if (distance_squared(walker_.centre(), trail_.back()) >= squared(std::max(1, walker_.radius() / 2)))
        trail_.push_back(walker_.centre());
    if (trail_.size() > most_arena_trail_points) trail_.pop_front();
}

PlayStatus ArenaPlay::status() const {
    PlayStatus status{{text("Walk {}, at {} units a second. Everything but a trap is solid.",
                            has_viewport_ ? "inside the viewport" : "the arena", rounded_length(walker_.speed()))}};
    if (const play::ArenaWalker::Element* element = walker_.touched()) {
        status.message = {text("You touch {}, which is {} across. You are {} across.", element->name,
                               Decimal{std::int64_t{2} * element->radius}, Decimal{std::int64_t{2} * walker_.radius()}),
                          element->is_solid ? PlayMessage::Tone::Plain : PlayMessage::Tone::Warning};
    }
    const std::int64_t distance = square_root(distance_squared(walker_.centre(), walker_.spawn()));
    status.facts = {{"From the spawn", decimal_text(rounded_length(distance))},
                    {"Walked for", seconds_text(walking_ms_)}};
    status.position = walker_.centre();
    return status;
}

}  // namespace stagesmith::editor
