#pragma once

#include <stagesmith/generator.hpp>
#include <stagesmith/trace/trace.hpp>

namespace stagesmith {

/// What the stages of every generator share while one level is made: its seed, trace and problems.
class Job {
public:
    Job(const Generator& generator, Seed seed, Context& context, Report& report)
        : trace(context.trace), generator_(generator), seed_(seed), context_(context), report_(report) {}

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
    Rng stream(Seed seed) const { return {seed, generator_.stages[stage_].key}; }
    Seed seed() const { return seed_; }

    /// Records the problem at the current step. An error also gets a step of its own, and stops later stages.
    void report(Problem problem);
    void report(std::span<const Problem> problems);

    void count_retry() { ++report_.retries; }

    /// Drops the problems and the trace so far, to try again from the first stage.
    void start_over();

    /// Long loops ask this, and give up when it is true.
    bool cancelled();
    bool failed() const { return failed_; }

    /// The context's working memory, made on first use.
    template <class Buffers>
    Buffers& buffers() {
        auto* kept = std::any_cast<Buffers>(&context_.buffers);
        return kept ? *kept : context_.buffers.emplace<Buffers>();
    }

    Trace* const trace;  ///< Null when tracing is off.

private:
    bool begin_stage(int stage);

    const Generator& generator_;
    Seed seed_;
    Context& context_;
    Report& report_;
    int stage_ = 0;
    bool failed_ = false;
    bool cancelled_ = false;
};

Problem cancellation();

/// The rules that a finished level breaks, with the first case of each. No setting can cause one.
class Faults {
public:
    void add(const char* rule, std::string message, Subject subject = {});
    std::vector<Problem> take() { return std::move(problems_); }

private:
    std::vector<Problem> problems_;
};

/// Whether the subject is of this kind, and one of the items in `list`.
template <class Kind, class List>
bool is_in(Subject subject, Kind kind, const List& list) {
    return subject.kind == static_cast<std::int32_t>(kind) && subject.index >= 0 && subject.index < count_of(list);
}

/// A count as a metric, which is in thousandths.
constexpr std::int64_t whole_metric(std::int64_t count) {
    return count * one;
}

/// A typed level behind the common interface. It finds write_content(), tally_content() and describe_...() in the
/// content's namespace.
template <class Params, class Content>
class TypedLevel final : public Level {
public:
    TypedLevel(std::shared_ptr<const Params> params, Generated<Content> generated)
        : params_(std::move(params)), generated_(std::move(generated)) {}

    const Report& report() const override { return generated_.report; }
    Report& report() override { return generated_.report; }
    void tally(Tally& into) const override {
        if constexpr (requires { tally_content(generated_.content, into); }) tally_content(generated_.content, into);
    }
    void write(DataWriter& out) const override { write_content(generated_.content, *params_, out); }
    Description describe(Subject subject) const override {
        return describe_subject(generated_.content, *params_, subject);
    }
    Description describe_point(Point point) const override { return describe_place(generated_.content, point); }

private:
    std::shared_ptr<const Params> params_;
    Generated<Content> generated_;
};

/// The recipe of a generator whose only preparation is to check its parameters.
template <class Params, class Content>
Recipe checked_recipe(const Preset& preset, std::vector<Problem> (*check)(const Params&),
                      Generated<Content> (*make)(const Params&, std::span<const Problem>, Seed, Context&)) {
    auto params = std::make_shared<const Params>(from_values<Params>(preset.generator->params, preset.params));
    return [params, problems = check(*params), make](Seed seed, Context& context) -> std::unique_ptr<Level> {
        return std::make_unique<TypedLevel<Params, Content>>(params, make(*params, problems, seed, context));
    };
}

}  // namespace stagesmith
