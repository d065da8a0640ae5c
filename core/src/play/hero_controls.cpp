#include <stagesmith/play/hero_controls.hpp>

namespace stagesmith::play {

run::Input HeroControls::input_for(Buttons held, const run::Hero& hero, const run::Movement& movement) {
    using State = run::Hero::State;
    run::Input input;
    input.steer = static_cast<std::int8_t>(held.direction().x);
    input.climb = static_cast<std::int8_t>(-held.direction().y);
    input.dash = held.dash && !before_.dash;

    if (hero.take_offs != hero_before_.take_offs) {
        // One press is one take-off, or it would use up every air jump.
        buffered_steps_ = 0;
        left_a_ladder_ = hero_before_.state == State::Climbing;
    }
    if (held.jump && !before_.jump)
        buffered_steps_ = 1 + static_cast<std::int32_t>(std::int64_t{movement.run_speed} * jump_buffer_ms / 1000);
    const bool jumps = buffered_steps_ > 0;
    buffered_steps_ -= jumps ? 1 : 0;
    input.drop = jumps && held.down && hero.state == State::Standing;
    input.jump = jumps && !input.drop;
    input.cut_jump = !held.jump && !jumps;

    if (held.direction().y != before_.direction().y || hero.is_supported() || hero.body.y < hero_before_.body.y)
        left_a_ladder_ = false;
    input.grab = input.climb != 0 && hero.state != State::Climbing && !jumps && !left_a_ladder_;

    before_ = held;
    hero_before_ = hero;
    return input;
}

}  // namespace stagesmith::play
