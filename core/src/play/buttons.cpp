#include <stagesmith/play/buttons.hpp>

#include <utility>

namespace stagesmith::play {

std::int32_t StepRepeater::advance(Buttons held, std::int32_t milliseconds) {
    using grid::Facing;
    const bool was_walking = !directions_.empty();
    bool has_new_press = false;
    for (const auto& [direction, is_held] : {std::pair(Facing::North, held.up), std::pair(Facing::East, held.right),
                                             std::pair(Facing::South, held.down), std::pair(Facing::West, held.left)}) {
        if (!is_held) {
            std::erase(directions_, direction);
        } else if (std::ranges::find(directions_, direction) == directions_.end()) {
            directions_.insert(directions_.begin(), direction);
            has_new_press = true;
        }
    }
    if (has_new_press) {
        wait_ms_ = was_walking ? repeat_ms : first_repeat_ms;
        return 1;
    }
    if (directions_.empty()) return 0;
    std::int32_t due = 0;
    for (wait_ms_ -= milliseconds; wait_ms_ <= 0; wait_ms_ += repeat_ms) ++due;
    return due;
}

}  // namespace stagesmith::play
