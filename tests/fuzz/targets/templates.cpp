#include "fuzz/fuzz.hpp"

#include <stagesmith/flow.hpp>
#include <stagesmith/io/library_kind.hpp>

namespace stagesmith::fuzz {

void take(std::string_view input) {
    const io::LibraryKind& kind = io::template_library_kind();
    const Result<LibrarySource> library = io::read_library(kind, input, folder());
    if (!accepted(library)) return;
    const Result<LibrarySource> again = io::read_library(kind, io::library_json(kind, *library, folder()), folder());
    require(again && *again->templates == *library->templates, "a saved library opens as itself");
    // A file may hold drawings that make no sense, which the check must explain.
    for (const std::vector<Problem>& faults : flow::check_library(*library->templates)) {
        if (!faults.empty()) require(!faults.front().remedy.empty(), "a fault has a remedy");
    }
    const auto is_large = [](const RoomTemplate& room) {
        return room.is_generated() && room.width_max * room.height_max > 2000;
    };
    if (std::ranges::any_of(*library->templates, is_large)) return;
    const flow::Params params{
        .nodes = {{.name = "A", .type = "start", .tags = "normal"}, {.name = "B", .count_max = 3}},
        .links = {{"A", "B"}}};
    Context context{.cancelled = [asked = 0]() mutable { return ++asked > 20; }};
    const Report report = flow::generate(params, library->templates, static_cast<Seed>(input.size()), context).report;
    require(report.passed() || (!report.finished && report.first_error()), "a finished level keeps every rule");
}

}  // namespace stagesmith::fuzz
