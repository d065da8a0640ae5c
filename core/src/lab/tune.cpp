#include "lab/target_score.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/lab/tunable.hpp>

#include <cmath>
#include <utility>

namespace stagesmith::lab {
namespace {

using TuneClock = std::chrono::steady_clock;

/// Every move is tried on this many seeds, and only the best few on the whole batch.
constexpr std::int32_t screening_seeds = 128;
constexpr std::size_t finalists = 4;
/// How many of the moves that matter most are tried in pairs, once no single one helps.
constexpr std::size_t paired_moves = 12;

// What a change must gain to be worth making, in the scale of a mean loss: about a share of the seeds.
constexpr double cost_per_control = 0.012;
constexpr double cost_per_step = 0.002;
constexpr double cost_per_choice = 0.06;
/// A second floor doubles the enemies, but it makes another kind of level, which is no small change.
constexpr double cost_of_side_effects = 0.4;
constexpr double wide_side_effect = 0.1;
constexpr double errors_to_be_clear = 2;

/// One parameter, or both ends of a range, going up (1) or down (-1).
struct Move {
    int param = 0;
    int sign = 1;
    bool takes_both_ends = false;
    double effect = 0;  ///< How far its first step last moved the mean loss, either way.
};

struct Candidate {
    Values values;
    TargetScore score{};
    double cost = 0;  ///< The mean loss and the cost of the changes. Lower is better.
};

/// A coordinate search. Each round follows every move for as long as it helps, and takes the best.
class Tuner {
public:
    Tuner(const Preset& preset, const Batch& batch, const TuneRequest& request)
        : generator_(*preset.generator),
          specs_(generator_.params),
          original_(preset.params),
          batch_(batch),
          request_(request),
          scorer_(preset, request.targets),
          screening_(std::min(batch.count, screening_seeds)) {}

    std::optional<Tuning> run() {
        report(original_);
        if (!reported_) return std::nullopt;
        deadline_ = TuneClock::now() + request_.budget;
        // A preset whose batch is too slow for the budget is searched on as many seeds as a part of it allows.
        current_ = {original_, score(original_, batch_.count, nullptr, request_.budget / 8)};
        seeds_ = count_of(current_.score.losses);
        screening_ = std::min(screening_, seeds_);
        out_of_time_ = seeds_ == 0;
        if (seeds_ > 0) search();
        reported_->out_of_time = out_of_time_;
        return reported_;
    }

private:
    void search() {
        current_.cost = current_.score.mean_loss(seeds_);
        at_first_ = current_.score;
        // The parameters that the descriptor names for the targets are those that a designer expects to change.
        for (const Condition& target : scorer_.targets()) {
            for (const std::string& key : generator_.metrics[target.metric].params) add_moves(find_key(specs_, key));
        }
        descend();
        for (const int param : request_.varied) add_moves(param);
        descend();
        report_current();
        try_without_the_widest_change();
        report_current();
    }

    /// The move that gains most at first may be one that changes the whole level, where several others would do.
    void try_without_the_widest_change() {
        int widest = -1;
        double least = scorer_.side_effects(at_first_, current_.score) - wide_side_effect;
        for (const int param : request_.varied) {
            const std::int32_t change = current_.values[param].number - original_[param].number;
            const std::optional<Values> undone = moved(current_.values, {param}, -change);
            if (!undone || least < 0 || must_stop()) continue;
            const Candidate tried = screen(*undone, nullptr);
            const double left = scorer_.side_effects(at_first_, tried.score);
            if (!tried.score.is_complete || left >= least) continue;
            least = left;
            widest = param;
        }
        if (widest < 0) return;
        Candidate found = std::exchange(current_, candidate_of(original_, at_first_));
        std::erase_if(moves_, [&](const Move& move) { return move.param == widest; });
        next_report_ = TuneClock::time_point::max();
        descend();
        if (found.cost <= current_.cost) current_ = std::move(found);
    }

    void descend() {
        const auto is_worth_a_change = [&] { return current_.score.mean_loss(seeds_) > cost_per_control; };
        while (is_worth_a_change() && (take_best(single_moves()) || take_best(pairs()))) {
            if (TuneClock::now() > next_report_) report_current();
        }
        while (take_best(small_corrections())) continue;
        drop_unclear_changes();
    }

    bool must_stop() {
        out_of_time_ = out_of_time_ || TuneClock::now() > deadline_;
        return out_of_time_ || batch_.is_cancelled();
    }

    TargetScore score(const Values& values, std::int32_t count, const TargetScore* rival, TuneClock::duration longest) {
        const TuneClock::time_point end = std::min(deadline_, TuneClock::now() + longest);
        const auto is_over = [&] { return TuneClock::now() > end || batch_.is_cancelled(); };
        return scorer_.score(values, {batch_.first, count, batch_.jobs, is_over}, rival);
    }

    bool may_vary(int param) const { return std::ranges::count(request_.varied, param) > 0; }

    void add_moves(int param) {
        if (!may_vary(param) || std::ranges::count(moves_, param, &Move::param) > 0) return;
        for (const int sign : {1, -1}) {
            moves_.push_back({param, sign});
            if (specs_[param].opens_range && may_vary(param + 1)) moves_.push_back({param, sign, true});
        }
    }

    std::int32_t step_of(int param) const { return step_size(specs_[param], original_[param].number); }

    /// Nothing when it would change nothing, or push the other end of a range that must stay.
    std::optional<Values> moved(const Values& from, const Move& move, std::int64_t distance) const {
        Values values = from;
        for (int param = move.param; param <= move.param + (move.takes_both_ends ? 1 : 0); ++param) {
            const Limits range = tuning_range(specs_[param], original_[param].number);
            const std::int64_t wanted = from[param].number + move.sign * distance;
            set_number(specs_, param, static_cast<std::int32_t>(std::clamp<std::int64_t>(wanted, range.min, range.max)),
                       values);
        }
        for (const int neighbour : {move.param - 1, move.param + 1}) {
            if (neighbour >= 0 && neighbour < count_of(values) && !may_vary(neighbour) &&
                values[neighbour].number != from[neighbour].number)
                return std::nullopt;
        }
        if (values == from || !is_in_use(specs_, move.param, from)) return std::nullopt;
        return values;
    }

    Candidate candidate_of(Values values, TargetScore scored) const {
        const double cost = scored.is_complete ? scored.mean_loss(count_of(scored.losses)) + cost_of_changes(values) +
                                                     cost_of_side_effects * scorer_.side_effects(at_first_, scored)
                                               : HUGE_VAL;
        return {std::move(values), std::move(scored), cost};
    }

    double cost_of_changes(const Values& values) const {
        const auto change_of = [&](int param) { return std::abs(values[param].number - original_[param].number); };
        double cost = 0;
        for (const int param : request_.varied) {
            if (change_of(param) == 0) continue;
            const bool shares_a_slider = param > 0 && specs_[param - 1].opens_range && change_of(param - 1) > 0;
            if (!shares_a_slider) cost += specs_[param].is_number() ? cost_per_control : cost_per_choice;
            const bool was_off = original_[param].number == 0 && specs_[param].zero_is_unlimited;
            cost += was_off ? cost_per_step : cost_per_step * change_of(param) / step_of(param);
        }
        return cost;
    }

    /// Some values take a generator very long to refuse, and must not use up the budget.
    Candidate screen(Values values, const TargetScore* rival) {
        TargetScore scored = score(values, screening_, rival, request_.budget / 6);
        return candidate_of(std::move(values), std::move(scored));
    }

    Candidate on_whole_batch(Values values) const {
        TargetScore scored = scorer_.score(values, {batch_.first, seeds_, batch_.jobs, batch_.cancelled});
        return candidate_of(std::move(values), std::move(scored));
    }

    static double change_in_loss(const Candidate& tried, const Candidate& from) {
        const std::int32_t count = count_of(tried.score.losses);
        return count > 0 ? tried.score.mean_loss(count) - from.score.mean_loss(count) : HUGE_VAL;
    }

    /// The values nearest in effect to a maximum that is off are at the slider's top, so this works down from there.
    Candidate bring_in_a_limit(const Candidate& from, int param) {
        Candidate best{{}, {}, HUGE_VAL};
        const std::int32_t top = specs_[param].slider.max;
        const std::int32_t stride = step_size(specs_[param], top);
        for (std::int32_t value = top; value > 0 && !must_stop(); value -= stride) {
            std::optional<Values> values = moved(from.values, {param}, value);
            if (!values) break;
            Candidate tried = screen(std::move(*values), &from.score);
            if (!tried.score.is_complete && change_in_loss(tried, from) > 0) break;
            if (tried.cost < best.cost) best = std::move(tried);
        }
        return best;
    }

    /// The best point that the move reaches in growing strides. Every value of a choice is tried.
    Candidate follow(const Candidate& from, Move& move) {
        if (move.sign < 0 && from.values[move.param].number == 0 && specs_[move.param].zero_is_unlimited)
            return bring_in_a_limit(from, move.param);
        Candidate best{{}, {}, HUGE_VAL};
        const bool is_number = specs_[move.param].is_number();
        Values last;
        for (std::int64_t steps = 1; !must_stop(); steps += is_number ? (steps + 1) / 2 : 1) {
            std::optional<Values> values = moved(from.values, move, steps * step_of(move.param));
            if (!values || *values == last) break;
            last = *values;
            Candidate tried = screen(std::move(*values), &from.score);
            const double change = change_in_loss(tried, from);
            if (steps == 1) move.effect = std::isinf(change) ? 0 : std::abs(change);
            // Where nothing changes yet, something may further on.
            if (change == 0 && is_number) steps *= 2;
            if (change != 0 && is_number && tried.cost >= best.cost) break;
            if (tried.cost < best.cost) best = std::move(tried);
        }
        return best;
    }

    std::vector<Candidate> single_moves() {
        std::vector<Candidate> found;
        found.reserve(moves_.size());
        for (Move& move : moves_) found.push_back(follow(current_, move));
        return found;
    }

    /// A step that makes things worse, and a second move that makes up for it: fewer rooms with more enemies in each.
    std::vector<Candidate> pairs() {
        std::vector<Move> moves = moves_;
        std::erase_if(moves, [&](const Move& move) { return move.effect == 0 || !specs_[move.param].is_number(); });
        std::ranges::sort(moves, [](const Move& a, const Move& b) {
            return std::tie(b.effect, a.param, a.sign, a.takes_both_ends) <
                   std::tie(a.effect, b.param, b.sign, b.takes_both_ends);
        });
        moves.resize(std::min(moves.size(), paired_moves));
        std::vector<Candidate> found;
        for (const Move& first : moves) {
            std::optional<Values> values = moved(current_.values, first, step_of(first.param));
            if (!values || must_stop()) continue;
            const Candidate stepped = screen(std::move(*values), nullptr);
            for (Move second : moves) {
                if (stepped.score.is_complete && second.param != first.param) found.push_back(follow(stepped, second));
            }
        }
        return found;
    }

    /// Each change taken back, and moved by half a step either way.
    std::vector<Candidate> small_corrections() {
        std::vector<Candidate> found;
        for (const int param : request_.varied) {
            const std::int32_t change = current_.values[param].number - original_[param].number;
            const std::int32_t half_step = std::max(1, step_of(param) / 2);
            for (const std::int32_t by : {-change, half_step, -half_step}) {
                std::optional<Values> values = change != 0 ? moved(current_.values, {param}, by) : std::nullopt;
                if (values && !must_stop()) found.push_back(screen(std::move(*values), nullptr));
            }
        }
        return found;
    }

    bool moves_another_parameter(const Candidate& candidate) const {
        return std::ranges::any_of(request_.varied, [&](int param) {
            return current_.values[param] == original_[param] && candidate.values[param] != original_[param];
        });
    }

    /// How much better than the current values it could be by chance. A parameter that only draws other levels gains
    /// a few seeds on one batch and loses them on the next, and would throw away the designer's layouts for nothing.
    double noise_in(const Candidate& candidate) const {
        if (!candidate.score.is_complete) return 0;
        return errors_to_be_clear * candidate.score.standard_error_against(current_.score);
    }

    /// A change may have come with another that helps, or have been overtaken by a later one.
    void drop_unclear_changes() {
        for (const int param : request_.varied) {
            const std::int32_t change = current_.values[param].number - original_[param].number;
            std::optional<Values> undone = moved(current_.values, {param}, -change);
            if (!undone || must_stop()) continue;
            Candidate without = on_whole_batch(std::move(*undone));
            if (without.cost - noise_in(without) < current_.cost) current_ = std::move(without);
        }
    }

    /// The best of many on a few seeds may only be lucky, so the whole batch decides. Returns whether one was better.
    bool take_best(std::vector<Candidate> candidates) {
        std::erase_if(candidates, [](const Candidate& candidate) { return std::isinf(candidate.cost); });
        bool has_improved = false;
        for (std::size_t rank = 0; rank < finalists * (has_improved ? 1 : 2) && !candidates.empty(); ++rank) {
            const auto next = std::ranges::min_element(candidates, {}, &Candidate::cost);
            Values values = std::move(next->values);
            std::erase_if(candidates,
                          [&](const Candidate& other) { return other.values.empty() || other.values == values; });
            // What a round has found is not thrown away because the time ran out during it.
            if (rank > 0 && must_stop()) break;
            Candidate finalist = on_whole_batch(std::move(values));
            if (finalist.cost + (moves_another_parameter(finalist) ? noise_in(finalist) : 0) >= current_.cost) continue;
            current_ = std::move(finalist);
            has_improved = true;
        }
        return has_improved;
    }

    /// Values that only come nearer to the targets are no result.
    void report_current() {
        const bool is_a_result = current_.score.passed > at_first_.passed || current_.values == original_;
        if (is_a_result && current_.values != reported_->params) report(current_.values);
    }

    void report(const Values& values) {
        const TuneClock::time_point began = TuneClock::now();
        const Batch fresh{batch_.first + static_cast<Seed>(batch_.count), batch_.count, batch_.jobs, batch_.cancelled};
        const TargetScore scored = scorer_.score(values, fresh);
        if (!scored.is_complete) return;
        reported_ = Tuning{values,        settings_between(specs_, original_, values),         fresh.first, fresh.count,
                           scored.passed, reported_ ? reported_->passed_before : scored.passed};
        if (request_.on_better) request_.on_better(*reported_);
        // Reports may take a quarter of the time.
        next_report_ = TuneClock::now() + 3 * (TuneClock::now() - began);
    }

    const Generator& generator_;
    Specs specs_;
    const Values& original_;
    const Batch& batch_;
    const TuneRequest& request_;
    TargetScorer scorer_;
    std::int32_t screening_;
    std::int32_t seeds_ = 0;
    TargetScore at_first_;
    std::vector<Move> moves_;
    Candidate current_;
    std::optional<Tuning> reported_;
    TuneClock::time_point deadline_;
    TuneClock::time_point next_report_;
    bool out_of_time_ = false;
};

}  // namespace

std::optional<Tuning> tune(const Preset& preset, const Batch& batch, const TuneRequest& request) {
    return Tuner(preset, batch, request).run();
}

}  // namespace stagesmith::lab
