#pragma once

#include "base/enum_table.hpp"
#include "base/rule_violations.hpp"

#include <stagesmith/generator.hpp>
#include <stagesmith/trace/trace.hpp>

namespace stagesmith {

/// What the stages of every generator share while one level is made: its seed, trace and problems.
class Job {
public:
    Job(const Generator& generator, Seed seed, const Rerolls& rerolls, Context& context, Report& report)
        : trace(context.trace),
          generator_(generator),
          seed_(seed),
          rerolls_(rerolls),
          context_(context),
          report_(report) {}

    /// Steps and problems go to this page from now on. With `traced` false, no step is recorded.
    void turn_to(int page, bool traced = true);

    /// Starts a stage. False when an error or a cancel has ended the job.
    template <class Stage>
    bool begin(Stage stage) {
        return begin_stage(static_cast<int>(stage));
    }

    /// Starts the final check of the rules, whose steps join the last stage.
    bool begin_rules() { return begin_stage(count_of(generator_.stages)); }

    /// Records the level's metrics and hash, and adds the trace's last step.
    void finish(std::vector<std::int64_t> metrics, std::uint64_t hash);

    /// The current stage's random stream.
    Rng stream() const { return stream(seed_); }
    /// The same, for a part of the level that has a seed of its own.
    Rng stream(Seed seed) const { return first_roll(seed).rerolled(rerolls_[stage_]); }
    /// The same, as if the stage had not been rerolled.
    Rng first_roll(Seed seed) const { return {seed, generator_.stages[stage_].key}; }
    int stage() const { return stage_; }
    Seed seed() const { return seed_; }

    /// Records the problem at the current step. An error also gets a step of its own, and stops later stages.
    void report(Problem problem);
    void report(std::span<const Problem> problems);

    void count_retry() { ++report_.retries; }

    const std::vector<Problem>& problems() const { return report_.problems; }

    /// Drops the page's steps, and all but the first `problems_kept` problems, to try the page again.
    void start_over(std::size_t problems_kept);

    /// Long loops ask this, and give up when it is true.
    bool cancelled();
    bool failed() const { return failed_; }

    /// The context's working memory, made on first use.
    template <class Buffers>
    Buffers& buffers() {
        auto* kept = std::any_cast<Buffers>(&context_.buffers);
        return kept ? *kept : context_.buffers.emplace<Buffers>();
    }

    Trace* trace;  ///< The current page; null when tracing is off.

private:
    bool begin_stage(int stage);

    const Generator& generator_;
    Seed seed_;
    const Rerolls& rerolls_;
    Context& context_;
    Report& report_;
    int stage_ = 0;
    int page_ = 0;
    bool failed_ = false;
    bool cancelled_ = false;
};

Problem cancellation();

/// Whether the subject is of this kind, and one of the items in `list`.
template <class Kind, class List>
bool is_in(Subject subject, Kind kind, const List& list) {
    return subject.kind == static_cast<std::int32_t>(kind) && subject.index >= 0 && subject.index < count_of(list);
}

/// A subject for each position below `count` that passes the test.
template <class Kind, class Test>
std::vector<Subject> subjects_where(Kind kind, std::int32_t count, Test passes) {
    std::vector<Subject> found;
    for (std::int32_t index = 0; index < count; ++index) {
        if (passes(index)) found.push_back(subject(kind, index));
    }
    return found;
}

/// The attempts of a version 2 preset that does not say.
inline constexpr std::int32_t version_2_attempts = 8;

/// The fields that every generator's level files have gained since the first release, followed by `own`.
std::vector<std::string> added_fields_and(std::initializer_list<const char*> own);

/// A count as a metric, which is in thousandths.
constexpr std::int64_t whole_metric(std::int64_t count) {
    return count * one;
}

}  // namespace stagesmith
