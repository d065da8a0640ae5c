#include "generators/job.hpp"

namespace stagesmith {

void Job::turn_to(int page, bool traced) {
    page_ = page;
    trace = context_.trace && traced ? &context_.trace->open_page(page) : nullptr;
    if (trace) trace->begin_stage(stage_);
}

bool Job::begin_stage(int stage) {
    if (failed_ || cancelled()) return false;
    if (context_.on_stage) context_.on_stage(stage);
    stage_ = std::min(stage, count_of(generator_.stages) - 1);
    if (trace) trace->begin_stage(stage_);
    return true;
}

void Job::finish(std::vector<std::int64_t> metrics, std::uint64_t hash) {
    report_.metrics = std::move(metrics);
    report_.hash = hash;
    report_.finished = true;
    for (int page = 0; trace && !failed_ && page < context_.trace->page_count(); ++page)
        context_.trace->open_page(page).step("Checked the finished level: every rule holds.");
}

void Job::report(Problem problem) {
    problem.page = page_;
    if (problem.severity == Severity::Error) {
        failed_ = true;
        if (trace) trace->step("{}", problem.message);
    }
    if (trace && problem.step < 0) problem.step = std::max(0, trace->last_step());
    report_.problems.push_back(std::move(problem));
}

void Job::report(std::span<const Problem> problems) {
    for (const Problem& problem : problems) report(problem);
}

void Job::start_over(std::size_t problems_kept) {
    if (cancelled_) return;
    report_.problems.resize(problems_kept);
    failed_ = false;
    if (trace) *trace = Trace();
}

bool Job::cancelled() {
    if (!cancelled_ && context_.cancelled && context_.cancelled()) {
        cancelled_ = true;
        report(cancellation());
    }
    return cancelled_;
}

std::vector<std::string> added_fields_and(std::initializer_list<const char*> own) {
    std::vector<std::string> fields{".attempt", "preset.attempts"};
    fields.insert(fields.end(), own.begin(), own.end());
    return fields;
}

Problem cancellation() {
    return {.rule = "cancelled", .message = "Generation was cancelled."};
}

}  // namespace stagesmith
