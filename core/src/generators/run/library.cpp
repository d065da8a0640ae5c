#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {

void report_library(Job& job, const CheckedLibrary& library, RunTracer* tracer) {
    std::vector<std::int32_t> verdict_steps;
    if (tracer && !library.checks.empty()) tracer->begin_library();
    for (std::int32_t id = 0; id < count_of(library.checks); ++id) {
        if (tracer) {
            if (job.cancelled()) return;
            tracer->show_search(id);
            verdict_steps.push_back(job.trace->last_step());
        }
        // A room's error only takes it out of the pool. Whether the run can do without it is decided below.
        const std::vector<Problem>& problems = library.checks[id].problems;
        if (problems.empty()) continue;
        const Problem* fault = first_error(problems);
        Problem problem = fault ? *fault : problems.front();
        problem.message =
            text(fault ? "Room '{}' drops out. {}" : "Room '{}': {}", (*library.rooms)[id].id, problem.message);
        if (fault) problem.rule = "room-dropped";
        problem.severity = Severity::Warning;
        problem.subject = subject(Thing::Prototype, id);
        problem.params.emplace_back("library");
        job.report(std::move(problem));
    }
    for (Problem problem : library.problems) {
        if (problem.subject && tracer) problem.step = verdict_steps[problem.subject.index];
        job.report(std::move(problem));
    }
}

}  // namespace stagesmith::run
