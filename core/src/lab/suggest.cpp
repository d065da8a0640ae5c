#include <stagesmith/base/text.hpp>
#include <stagesmith/lab/suggest.hpp>
#include <stagesmith/lab/summary.hpp>
#include <stagesmith/lab/tunable.hpp>
#include <stagesmith/lab/tune.hpp>

#include <cmath>
#include <optional>

namespace stagesmith::lab {
namespace {

using Clock = std::chrono::steady_clock;

/// Failing seeds that one run of the batch collects before it gives up on a change.
constexpr std::size_t hard_seeds_a_run = 12;
/// A value may grow to this many times itself, or to the end of its slider if that is further.
constexpr std::int64_t furthest_factor = 8;

/// Parameters that move together, each up (1) or down (-1).
using Direction = std::vector<std::pair<int, int>>;

/// Round steps of a few percent of the value, so that a suggestion reads as a number that a designer would pick.
std::int32_t step_of(const ParamSpec& spec, std::int32_t value) {
    if (spec.kind == ParamKind::Chance) return 10;
    if (spec.kind != ParamKind::Decimal) return 1;
    std::int32_t step = 1;
    while (step * 10 <= (value != 0 ? std::abs(value) : spec.slider.max) / 20) step *= 10;
    return step;
}

class Searcher {
public:
    Searcher(const Preset& preset, const Batch& batch, std::chrono::milliseconds budget)
        : preset_(preset),
          specs_(preset.generator->params),
          batch_(batch),
          tuning_budget_(budget / 4),
          deadline_(Clock::now() + budget),
          turn_ends_(deadline_) {}

    Advice advise() {
        advice_.anything_fails = !passes_batch(preset_.params, true) && !hard_seeds_.empty();
        std::vector<Direction> directions;
        for (const int param : named_) {
            advice_.tried.push_back(specs_[param].key);
            directions.push_back({{param, 1}});
            directions.push_back({{param, -1}});
        }
        for (const int first : {1, -1}) {
            for (const int second : {1, -1}) {
                if (named_.size() >= 2) directions.push_back({{named_[0], first}, {named_[1], second}});
            }
        }
        for (std::size_t i = 0; i < directions.size(); ++i) {
            // Most directions end at once, so each may take more than its even share of what is left.
            const auto left = static_cast<int>(directions.size() - i);
            const Clock::time_point end = advice_.suggestions.empty() ? deadline_ - tuning_budget_ : deadline_;
            turn_ends_ = Clock::now() + (end - Clock::now()) * std::min(left, 4) / left;
            search(directions[i]);
        }
        if (advice_.suggestions.empty() && !named_.empty()) tune_together();
        std::sort(advice_.suggestions.begin(), advice_.suggestions.end(), [](const Suggestion& a, const Suggestion& b) {
            return std::tie(a.size, a.set) < std::tie(b.size, b.set);
        });
        advice_.out_of_time = out_of_time_;
        return std::move(advice_);
    }

private:
    bool must_stop() {
        if (Clock::now() <= turn_ends_) return batch_.is_cancelled();
        out_of_time_ = true;
        return true;
    }

    Preset with(const Values& values) const {
        Preset changed = preset_;
        changed.params = values;
        return changed;
    }

    void note_named(const Report& report) {
        for (const Problem& problem : report.problems) {
            for (const std::string& key : problem.params) {
                const int param = find_key(specs_, key);
                const bool can_move = problem.severity == Severity::Error && specs_[param].kind <= ParamKind::Choice;
                if (can_move && std::find(named_.begin(), named_.end(), param) == named_.end()) named_.push_back(param);
            }
        }
    }

    bool passes_batch(const Values& values, bool is_the_original = false) {
        Batch batch{batch_.first, batch_.count, batch_.jobs, [this] { return must_stop(); }};
        std::int32_t passed = 0;
        const std::size_t enough = hard_seeds_.size() + hard_seeds_a_run;
        run_batch(with(values), batch, [&](const Sample& sample) {
            if (sample.report.passed()) {
                ++passed;
            } else {
                hard_seeds_.push_back(sample.seed);
                if (is_the_original) note_named(sample.report);
            }
            return hard_seeds_.size() < enough;
        });
        return passed == batch.count;
    }

    /// A cheap first test: the seeds that have failed under anything so far, the latest first.
    bool passes_hard_seeds(const Values& values) {
        context_.cancelled = [this] { return must_stop(); };
        const Recipe recipe = prepare(with(values), context_.cancelled);
        return std::all_of(hard_seeds_.rbegin(), hard_seeds_.rend(),
                           [&](Seed seed) { return recipe(seed, context_)->report().passed(); });
    }

    std::int32_t most_steps(const Direction& direction) const {
        std::int64_t most = std::numeric_limits<std::int32_t>::max();
        for (const auto& [param, sign] : direction) {
            const ParamSpec& spec = specs_[param];
            const std::int32_t value = preset_.params[param].number;
            // A flag or a choice has no slider, and may take any of its values.
            const std::int64_t grown = furthest_factor * value;
            const std::int64_t far_enough = grown > spec.slider.max ? grown : spec.slider.max;
            const std::int64_t highest =
                spec.is_number() && far_enough < spec.limits.max ? far_enough : spec.limits.max;
            most = std::min(most, (sign > 0 ? highest - value : value - spec.limits.min) / step_of(spec, value));
        }
        return static_cast<std::int32_t>(most);
    }

    Values moved(const Direction& direction, std::int32_t steps) const {
        Values values = preset_.params;
        for (const auto& [param, sign] : direction) {
            const std::int32_t old = preset_.params[param].number;
            set_number(specs_, param, old + sign * steps * step_of(specs_[param], old), values);
        }
        return values;
    }

    /// The fewest steps above `failing` that pass the hard seeds: by doubling, and then by halving.
    std::optional<std::int32_t> fewest_steps(const Direction& direction, std::int32_t failing) {
        const std::int32_t most = most_steps(direction);
        std::int32_t passing = 0;
        for (std::int32_t stride = 1; passing == 0; stride *= 2) {
            if (failing >= most || must_stop()) return std::nullopt;
            const std::int32_t steps = std::min(most, failing + stride);
            (passes_hard_seeds(moved(direction, steps)) ? passing : failing) = steps;
        }
        while (failing + 1 < passing) {
            const std::int32_t middle = (failing + passing) / 2;
            (passes_hard_seeds(moved(direction, middle)) ? passing : failing) = middle;
        }
        return passing;
    }

    void search(const Direction& direction) {
        for (std::optional<std::int32_t> steps = fewest_steps(direction, 0); steps;
             steps = fewest_steps(direction, *steps)) {
            const Values values = moved(direction, *steps);
            if (!passes_batch(values)) continue;
            add(values);
            return;
        }
    }

    void tune_together() {
        TuneRequest request{{}, named_, tuning_budget_};
        for (const int param : named_) {
            const int other_end = specs_[param].opens_range ? param + 1 : param - 1;
            const bool is_a_range = other_end >= 0 && specs_[std::min(param, other_end)].opens_range;
            if (is_a_range && std::ranges::count(request.varied, other_end) == 0) request.varied.push_back(other_end);
        }
        turn_ends_ = deadline_;
        const Batch batch{batch_.first, batch_.count, batch_.jobs, [this] { return must_stop(); }};
        const std::optional<Tuning> tuned = tune(preset_, batch, request);
        if (!tuned || tuned->set.empty()) return;
        // Tuning judges first attempts on other seeds, and a suggestion speaks of this batch.
        const Batch unhurried{batch_.first, batch_.count, batch_.jobs, batch_.cancelled};
        const std::int32_t passed = check(with(tuned->params), unhurried).passed();
        if (passed == batch_.count) {
            add(tuned->params);
        } else if (passed > check(preset_, unhurried).passed() && !batch_.is_cancelled()) {
            advice_.partial = suggestion_of(tuned->params, passed);
        }
    }

    Suggestion suggestion_of(const Values& values, std::int32_t passed) const {
        Suggestion suggestion{values, settings_between(specs_, preset_.params, values), {}, passed};
        std::vector<std::string> phrases;
        for (std::size_t i = 0; i < specs_.size(); ++i) {
            const ParamSpec& spec = specs_[i];
            const std::int32_t old = preset_.params[i].number;
            if (values[i].number == old) continue;
            std::string name = spec.key;
            std::replace(name.begin(), name.end(), '_', ' ');
            phrases.push_back(text("{} {}", name,
                                   spec.kind == ParamKind::Chance ? text("{} %", Decimal{values[i].number * 100})
                                                                  : value_text(spec, values[i])));
            const double whole = spec.kind == ParamKind::Chance ? one : std::max(std::abs(old), step_of(spec, old));
            suggestion.size += spec.is_number() ? std::abs(values[i].number - old) / whole : 1;
        }
        suggestion.sentence =
            title_of(text("{} passes {} of {} seed{s}.", joined(phrases, phrases.size() > 2 ? ", " : " and "),
                          grouped(passed), grouped(batch_.count)));
        return suggestion;
    }

    void add(const Values& values) {
        Suggestion suggestion = suggestion_of(values, batch_.count);
        // A change that only adds to one already found is no use.
        const auto is_part = [&](const Suggestion& known) {
            return std::all_of(known.set.begin(), known.set.end(), [&](const std::string& part) {
                return std::count(suggestion.set.begin(), suggestion.set.end(), part) > 0;
            });
        };
        if (std::none_of(advice_.suggestions.begin(), advice_.suggestions.end(), is_part))
            advice_.suggestions.push_back(std::move(suggestion));
    }

    const Preset& preset_;
    Specs specs_;
    const Batch& batch_;
    std::chrono::milliseconds tuning_budget_;
    Clock::time_point deadline_;
    Clock::time_point turn_ends_;
    std::atomic<bool> out_of_time_ = false;
    std::vector<Seed> hard_seeds_;
    std::vector<int> named_;
    Context context_;
    Advice advice_;
};

}  // namespace

std::string Advice::why_none() const {
    if (!anything_fails)
        return out_of_time ? "The time ran out before any seed had failed."
                           : "Every seed passes, so there is nothing to mend.";
    if (tried.empty()) return "No change was tried: only sliders and choices are searched, and the failures name none.";
    return text("No change to {} was found that passes every seed{}.", joined(tried),
                out_of_time ? " in the time allowed" : "");
}

Advice suggest(const Preset& preset, const Batch& batch, std::chrono::milliseconds budget) {
    return Searcher(preset, batch, budget).advise();
}

}  // namespace stagesmith::lab
