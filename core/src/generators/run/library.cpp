#include "generators/run/storyboard.hpp"

namespace stagesmith::run {

void review_library(Site& site) {
    const CheckedLibrary& library = site.library;
    std::vector<std::int32_t> verdict_steps;
    if (site.board && !library.checks.empty()) site.board->begin_library();
    for (std::int32_t id = 0; id < count_of(library.checks); ++id) {
        if (site.board) {
            if (site.job.cancelled()) return;
            site.board->show_search(id);
            verdict_steps.push_back(site.job.trace->last_step());
        }
        // A room's error only takes it out of the pool. Whether the run can do without it is judged below.
        const std::vector<Problem>& problems = library.checks[id].problems;
        if (problems.empty()) continue;
        const Problem* fault = first_error(problems);
        Problem problem = fault ? *fault : problems.front();
        problem.message = text(fault ? "{} drops out. {}" : "{}: {}", (*library.rooms)[id].id, problem.message);
        if (fault) problem.rule = "room-dropped";
        problem.severity = Severity::Warning;
        problem.subject = subject(Thing::Prototype, id);
        problem.params.emplace_back("library");
        site.job.report(std::move(problem));
    }
    for (Problem problem : library.problems) {
        if (problem.subject && site.board) problem.step = verdict_steps[problem.subject.index];
        site.job.report(std::move(problem));
    }
}

}  // namespace stagesmith::run
