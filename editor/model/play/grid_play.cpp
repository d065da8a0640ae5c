#include "model/play/grid_play.hpp"

namespace stagesmith::editor {
namespace {

using Tone = PlayMessage::Tone;

constexpr std::int32_t solution_steps_a_second = 16;
/// A longer solution plays faster.
constexpr std::int32_t longest_solution_seconds = 40;
constexpr std::int32_t most_keys_listed = 6;

std::string keys_text(const grid::WalkMap& map, const grid::KeyRing& keys) {
    std::vector<std::string> names;
    for (const std::uint8_t lock : keys.locks()) names.push_back(map.key_text(lock));
    return joined(names, " and ");
}

/// Nothing for a step that needs no words.
std::optional<PlayMessage> message_for(const grid::WalkMap& map, const grid::Walker::Event& event) {
    using Outcome = grid::WalkStep::Outcome;
    const grid::WalkStep& step = event.step;
    if (event.new_keys.count() > 0) return {{text("You picked up {}.", keys_text(map, event.new_keys)), Tone::Good}};
    if (event.unlocked) return {{text("You opened the lock with {}.", map.key_text(step.lock)), Tone::Good}};
    if (event.found_secret) return {{"You went through a secret door.", Tone::Good}};
    switch (step.outcome) {
        case Outcome::Locked: return {{text("This door needs {}.", map.key_text(step.lock)), Tone::Warning}};
        case Outcome::WrongWay: return {{"This door opens only from the other side.", Tone::Warning}};
        case Outcome::TookStairs: return {{text("You took the stairs to floor {}.", step.to.floor)}};
        case Outcome::FellThrough:
            return {{text("You fell through a trapdoor to floor {}.", step.to.floor), Tone::Warning}};
        default: return std::nullopt;
    }
}

std::string held_keys_text(const grid::KeyRing& keys) {
    if (keys.count() > most_keys_listed) return text("{} in all", keys.count());
    std::vector<std::string> numbers;
    for (const std::uint8_t lock : keys.locks()) numbers.push_back(text("{}", lock));
    return numbers.empty() ? "none" : joined(numbers);
}

std::string place_text(const grid::Floor& floor, Point cell) {
    const std::int32_t room = floor.room_ids[cell];
    if (room == grid::no_room) return floor.cells[cell] == grid::Cell::Doorway ? "Doorway" : "Corridor";
    if (!floor.templates.empty()) return floor.templates[room].node;
    return text("Room {}, {}", room, floor.rooms[room].type);
}

const char* goal_text(const grid::WalkMap& map) {
    return map.has_boss() ? "the boss" : "the farthest room";
}

}  // namespace

GridPlay::GridPlay(Tasks& tasks, std::shared_ptr<GenerationResult> level, std::optional<grid::Location> near_to)
    : tasks_(tasks), level_(std::move(level)) {
    prepare(level_, near_to);
}

void GridPlay::prepare(std::shared_ptr<GenerationResult> level, std::optional<grid::Location> near_to) {
    requested_ = level;
    Start blank{std::move(level), requested_ == level_ ? start_.map : nullptr};
    preparing_.start(tasks_, "Preparing to play", [blank = std::move(blank), near_to](const auto& cancelled) {
        Start start = blank;
        if (!start.map) start.map = std::make_shared<grid::WalkMap>(*start.level->level->grid_view());
        const std::optional<grid::Location> first = start.map->start();
        start.at = near_to || !first ? start.map->nearest_plain_cell(near_to.value_or(grid::Location{})) : first;
        if (near_to && first && start.at)
            start.keys = grid::find_shortest_walk(*start.map, *first, {}, *start.at, cancelled).keys;
        return start;
    });
}

void GridPlay::restart(std::optional<grid::Location> near_to) {
    if (!near_to && walker_ && start_.at == start_.map->start()) {
        walk_from_start();
    } else {
        prepare(requested_, near_to);
    }
}

void GridPlay::follow(const std::shared_ptr<GenerationResult>& shown) {
    // During a drag, one level at a time is prepared.
    if (!shown || shown == requested_ || !shown->report().finished || preparing_.pending()) return;
    if (walker_ && shown->report().hash == level_->report().hash) {
        start_.level = level_ = requested_ = shown;
    } else {
        prepare(shown, std::nullopt);
    }
}

void GridPlay::take_start(Start start) {
    start_ = std::move(start);
    level_ = start_.level;
    walker_.reset();
    solving_.abandon();
    solution_.reset();
    solution_trail_.clear();
    own_steps_.reset();
    next_solution_step_.reset();
    if (!start_.at) return;
    walk_from_start();
    if (!start_.map->goal()) return;
    solving_.start(tasks_, "Finding the shortest solution",
                   [map = start_.map, at = *start_.at, keys = start_.keys](const auto& cancelled) {
                       return grid::find_shortest_walk(*map, at, keys, *map->goal(), cancelled);
                   });
}

void GridPlay::take_solution(grid::WalkSolution solution) {
    solution_ = std::move(solution);
    if (!solution_->found()) return;
    solution_trail_ = {*start_.at};
    for (const grid::Facing direction : solution_->steps)
        solution_trail_.push_back(start_.map->step(solution_trail_.back(), direction, solution_->keys).to);
}

void GridPlay::walk_from_start() {
    walker_.emplace(start_.map, *start_.at, start_.keys);
    next_solution_step_.reset();
    was_helped_ = false;
    message_ = {text("Walk to {}.", goal_text(*start_.map))};
    if (start_.keys.count() > 0) message_.words += " You hold the keys that lie on the way to here.";
}

void GridPlay::play_solution() {
    if (!can_play_solution()) return;
    walk_from_start();
    was_helped_ = true;
    next_solution_step_ = 0;
    owed_millisteps_ = 0;
    message_ = {"The solution is playing. Take a step to go on by yourself."};
}

void GridPlay::stop_solution() {
    if (std::exchange(next_solution_step_, std::nullopt)) message_ = {text("Walk on to {}.", goal_text(*start_.map))};
}

void GridPlay::step(grid::Facing direction) {
    if (std::optional<PlayMessage> message = message_for(walker_->map(), walker_->step(direction)))
        message_ = std::move(*message);
    if (!walker_->is_at_goal()) return;
    next_solution_step_.reset();
    if (!was_helped_) own_steps_ = walker_->step_count();
}

void GridPlay::step_by_hand() {
    const std::span<const grid::Facing> held = repeater_.directions();
    const auto open = std::ranges::find_if(held, [this](grid::Facing direction) {
        return walker_->map().step(walker_->location(), direction, walker_->keys()).moved();
    });
    stop_solution();
    step(open == held.end() ? held.front() : *open);
}

void GridPlay::update(play::Buttons held, std::int32_t milliseconds) {
    if (std::optional<Start> start = preparing_.take()) take_start(std::move(*start));
    if (std::optional<grid::WalkSolution> solution = solving_.take()) take_solution(std::move(*solution));
    if (!walker_) return;
    for (std::int32_t due = repeater_.advance(held, milliseconds); due > 0 && !walker_->is_at_goal(); --due)
        step_by_hand();
    if (!next_solution_step_) return;
    const std::int32_t length = count_of(solution_->steps);
    owed_millisteps_ +=
        std::int64_t{milliseconds} * std::max(solution_steps_a_second, length / longest_solution_seconds);
    for (; owed_millisteps_ >= 1000 && next_solution_step_.value_or(length) < length; owed_millisteps_ -= 1000)
        step(solution_->steps[(*next_solution_step_)++]);
    if (walker_->is_at_goal()) next_solution_step_.reset();
}

PlayMessage GridPlay::ending() const {
    const char* goal = goal_text(walker_->map());
    if (was_helped_ && walker_->trail() == solution_trail_) {
        const std::string own = own_steps_ ? text(" You took {}.", *own_steps_) : "";
        return {text("The solution reached {} in {} step{s}.{}", goal, walker_->step_count(), own), Tone::Good};
    }
    std::string words = text("You reached {} in {} step{s}.", goal, walker_->step_count());
    if (can_play_solution()) {
        words += text(solution_->kind == grid::WalkSolution::Kind::Shortest
                          ? " The shortest solution takes {}."
                          : " The best solution found takes {}: the keys have too many orders to try them all.",
                      solution_->steps.size());
    }
    return {std::move(words), Tone::Good};
}

PlayStatus GridPlay::status() const {
    using Kind = grid::WalkSolution::Kind;
    if (!walker_ && preparing_.pending()) return {{"Preparing the level…"}};
    if (!walker_)
        return {{start_.map ? "This level has no cell to stand on." : "Cancelled. Restart to try again.", Tone::Bad}};
    const grid::WalkMap& map = walker_->map();
    const grid::Location at = walker_->location();
    PlayStatus status{walker_->is_at_goal() ? ending() : message_, {}, walker_->is_at_goal(), at.cell * one};
    const Kind kind = solution_ ? solution_->kind : Kind::GaveUp;
    if (kind == Kind::Impossible && walker_->step_count() == 0)
        status.message = {text("No walk leads from here to {}.", goal_text(map)), Tone::Bad};

    std::string shortest = solving_.pending() ? "…" : "unknown";
    if (kind == Kind::Impossible) shortest = "none";
    if (can_play_solution()) shortest = grouped(count_of(solution_->steps));
    status.facts = {{"Steps", grouped(walker_->step_count())},
                    {kind == Kind::Unproven ? "Best found" : "Shortest", shortest},
                    {"Keys", held_keys_text(walker_->keys())}};
    if (map.floor_count() > 1) status.facts.push_back({"Floor", text("{}", at.floor)});
    status.facts.push_back({"Place", place_text(map.floor(at.floor), at.cell)});
    return status;
}

}  // namespace stagesmith::editor
