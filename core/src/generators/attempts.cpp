// What a preset adds to its generator's recipe: requirements, and further attempts when a level fails.
#include <stagesmith/base/parse.hpp>
#include <stagesmith/base/text.hpp>
#include <stagesmith/generator.hpp>
#include <stagesmith/trace/trace.hpp>

#include <set>
#include <utility>

namespace stagesmith {
namespace {

/// The problem as a step of the trace. Only the editor shows steps, so a requirement's metric goes by its label.
std::string caption_of(const Problem& problem, const Report& report, const Generator& generator) {
    const Result<Condition> requirement = parse_condition(problem.rule, generator);
    if (!requirement) return problem.message;
    return text("“{}” is {}, which misses a requirement.", generator.metrics[requirement->metric].label,
                Decimal{report.metrics[requirement->metric]});
}

/// Gives the problem the first thing that the metric measures, and a step on that thing's page.
void trace_requirement(Problem& problem, const Level& level, int metric, const Generator& generator, Trace& trace) {
    for (int page = 0; page < trace.page_count() && !problem.subject; ++page) {
        const std::vector<Subject> measured = level.measured_by(metric, page);
        if (measured.empty()) continue;
        problem.subject = measured.front();
        problem.page = page;
    }
    Trace& page = trace.open_page(problem.page);
    page.step("{}", caption_of(problem, level.report(), generator));
    problem.step = page.last_step();
}

/// A recipe that makes one attempt.
Recipe with_requirements(const Preset& preset, const std::function<bool()>& cancelled) {
    Recipe recipe = preset.generator->prepare(preset, cancelled);
    if (preset.requirements.empty()) return recipe;
    return [recipe = std::move(recipe), requirements = preset.requirements, generator = preset.generator](
               Seed seed, Context& context) {
        std::unique_ptr<Level> level = recipe(seed, context);
        Report& report = level->report();
        for (const Condition& condition : requirements) {
            if (!report.finished || condition.holds(report.metrics)) continue;
            const MetricSpec& metric = generator->metrics[condition.metric];
            Problem& problem = report.problems.emplace_back();
            problem.rule = condition_text(condition, *generator);
            problem.message = text("{} is {}, and the preset requires {}.", metric.key,
                                   Decimal{report.metrics[condition.metric]}, problem.rule);
            problem.remedy = "Use another seed, allow more attempts, tune the preset, or ease the requirement.";
            problem.params = metric.params;
            if (context.trace) trace_requirement(problem, *level, condition.metric, *generator, *context.trace);
        }
        return level;
    };
}

/// Frozen, since levels depend on it.
Seed seed_of_attempt(Seed seed, std::int32_t attempt) {
    return attempt == 1 ? seed : static_cast<Seed>(Hash().add("attempt").add(seed).add(attempt).value() >> 32);
}

std::unique_ptr<Level> make_attempt(const Recipe& recipe, Seed seed, std::int32_t attempt, Context& context) {
    if (context.trace) *context.trace = Trace();
    std::unique_ptr<Level> level = recipe(seed_of_attempt(seed, attempt), context);
    level->report().attempt = attempt;
    return level;
}

bool ends_the_attempts(const Level& level) {
    return level.report().passed() || level.report().cancelled();
}

/// Takes the trace off a context for as long as it lives.
class Untraced {
public:
    explicit Untraced(Context& context) : context_(context), trace_(std::exchange(context.trace, nullptr)) {}
    Untraced(const Untraced&) = delete;
    Untraced& operator=(const Untraced&) = delete;
    ~Untraced() { context_.trace = trace_; }

private:
    Context& context_;
    Trace* trace_;
};

class Attempts {
public:
    Attempts(Preset preset, const std::function<bool()>& cancelled) : preset_(std::move(preset)) {
        // Attempts are chosen without the edits, so that an edit which breaks a level does not swap it for another.
        Preset plain = preset_;
        if (const int edits = plain.generator->edits_param; edits >= 0) {
            for (const Values& row : plain.params[edits].rows) edited_seeds_.insert(parse_seed(row.front().text).seed);
            plain.params[edits].rows.clear();
        }
        unedited_ = with_requirements(plain, cancelled);
        if (!plain.generator->before_pinning) return;
        if (std::optional<Values> before = plain.generator->before_pinning(plain.params)) {
            plain.params = std::move(*before);
            unpinned_ = with_requirements(plain, cancelled);
        }
    }

    std::unique_ptr<Level> make(Seed seed, Context& context) const {
        std::int32_t attempt = 1;
        if (unpinned_) attempt = choose_attempt(unpinned_, seed, attempt, context);
        if (!edited_seeds_.contains(seed)) return first_that_passes(unedited_, seed, attempt, context);
        attempt = choose_attempt(unedited_, seed, attempt, context);
        return make_attempt(with_edits(seed, attempt, context), seed, attempt, context);
    }

private:
    /// Tries `preferred`, and then the others in order. When none passes, the level is that of `preferred`.
    std::unique_ptr<Level> first_that_passes(const Recipe& recipe, Seed seed, std::int32_t preferred,
                                             Context& context) const {
        std::unique_ptr<Level> first = make_attempt(recipe, seed, preferred, context);
        if (ends_the_attempts(*first)) return first;
        std::unique_ptr<Level> later = later_attempt(recipe, seed, preferred, context);
        if (!later) {
            const auto error = std::ranges::find(first->report().problems, Severity::Error, &Problem::severity);
            error->message += text(" All {} attempts failed, in this or another way.", preset_.attempts);
            return first;
        }
        if (!context.trace || later->report().cancelled()) return later;
        later = make_attempt(recipe, seed, later->report().attempt, context);
        context.trace->step("This is attempt {}. Attempt {} failed: {}", later->report().attempt, preferred,
                            caption_of(*first->report().first_error(), first->report(), *preset_.generator));
        return later;
    }

    /// Null when none passes.
    std::unique_ptr<Level> later_attempt(const Recipe& recipe, Seed seed, std::int32_t tried, Context& context) const {
        const Untraced untraced(context);
        for (std::int32_t attempt = 1; attempt <= preset_.attempts; ++attempt) {
            if (attempt == tried) continue;
            std::unique_ptr<Level> level = make_attempt(recipe, seed, attempt, context);
            if (ends_the_attempts(*level)) return level;
        }
        return nullptr;
    }

    std::int32_t choose_attempt(const Recipe& recipe, Seed seed, std::int32_t preferred, Context& context) const {
        const Untraced untraced(context);
        return first_that_passes(recipe, seed, preferred, context)->report().attempt;
    }

    /// A generator sees only the attempt's seed, so the rows are given to that seed. The other rows stay in the table,
    /// under a seed that is not asked for, so that messages count rows as the designer does.
    Recipe with_edits(Seed seed, std::int32_t attempt, const Context& context) const {
        Preset edited = preset_;
        const Seed derived = seed_of_attempt(seed, attempt);
        for (Values& row : edited.params[edited.generator->edits_param].rows)
            row.front().text = std::to_string(parse_seed(row.front().text).seed == seed ? derived : ~derived);
        return with_requirements(edited, context.cancelled);
    }

    Preset preset_;
    std::set<Seed> edited_seeds_;
    Recipe unedited_;
    Recipe unpinned_;  ///< Empty when no pin was taken from a level.
};

}  // namespace

Recipe prepare(const Preset& preset, const std::function<bool()>& cancelled) {
    if (preset.attempts <= 1) return with_requirements(preset, cancelled);
    return [attempts = std::make_shared<const Attempts>(preset, cancelled)](Seed seed, Context& context) {
        return attempts->make(seed, context);
    };
}

}  // namespace stagesmith
