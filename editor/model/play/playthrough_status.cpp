#include "model/play/playthrough_status.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {
namespace {

std::string death_text(run::Hero::Death death, const run::Movement& movement) {
    switch (death) {
        case run::Hero::Death::Hazard: return "you touched a hazard";
        case run::Hero::Death::LongFall:
            return text("you fell further than the longest safe fall of {}", Decimal{movement.max_drop});
        default: return "you fell out of the room";
    }
}

std::string uncounted_text(const play::Playthrough::UncountedMove& move, const run::Movement& movement) {
    if (move.from_another_room)
        return "The checker does not count on that way: it judges each room alone, from its own entry.";
    if (move.gap > movement.max_gap)
        return text(
            "The checker does not count on that jump: its gap of {} is wider than the Gap of {}. You got across "
            "{}, which the checker leaves as a margin.",
            Decimal{move.gap}, Decimal{movement.max_gap},
            move.gap <= movement.max_gap + movement.body_width ? "on the body's overhang"
                                                               : "on the extra reach of a fall");
    return movement.model == run::ReachModel::Limits
               ? "The checker does not count on that move: the Limits model knows only the gap, the rise and the drop."
               : "The checker does not count on that move: none of the moves that it counts leads here from the entry.";
}

PlayMessage message_of(const play::Playthrough& playthrough) {
    using Tone = PlayMessage::Tone;
    const run::Movement& movement = playthrough.simulator().movement();
    const run::Hero& hero = playthrough.simulator().hero();
    if (hero.state == run::Hero::State::Dead)
        return {text("You died: {}.", death_text(hero.death, movement)), Tone::Bad};
    std::string arrival;
    if (playthrough.has_reached_exit()) {
        arrival = text("You reached the exit in {}", seconds_text(playthrough.milliseconds()));
        arrival += playthrough.death_count() > 0 ? text(", after {} death{s}.", playthrough.death_count()) : ".";
    }
    if (const auto& move = playthrough.uncounted_move())
        return {(arrival.empty() ? "" : arrival + " ") + uncounted_text(*move, movement), Tone::Warning};
    if (!arrival.empty()) return {arrival, Tone::Good};
    if (playthrough.death_count() > 0)
        return {
            text("You started again at the room's entry, because {}.", death_text(playthrough.last_death(), movement))};
    return {playthrough.rooms().size() > 1 ? "Get to the exit of the last room." : "Get to the exit."};
}

}  // namespace

PlayStatus status_of(const play::Playthrough& playthrough) {
    PlayStatus status{
        message_of(playthrough),
        {{"Time", seconds_text(playthrough.milliseconds())}, {"Deaths", grouped(playthrough.death_count())}},
        playthrough.has_reached_exit(),
        playthrough.simulator().hero().feet()};
    if (playthrough.pickup_count() > 0)
        status.facts.push_back(
            {"Pickups", text("{} of {}", playthrough.collected_count(), playthrough.pickup_count())});
    return status;
}

}  // namespace stagesmith::editor
