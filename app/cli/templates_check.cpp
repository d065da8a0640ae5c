#include "cli/verb.hpp"

#include <stagesmith/flow.hpp>
#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/level_file.hpp>

namespace stagesmith::cli {
namespace {

Result<Exit> run_templates_check(const Arguments& arguments) {
    const std::string name = arguments.has("LIBRARY") ? arguments.one("LIBRARY") : flow::Params{}.templates;
    const Result<LibrarySource> found = io::find_library(io::template_library_kind(), name, {});
    if (!found) return found.error();
    const TemplateLibrary& library = *found->templates;
    std::vector<std::vector<Problem>> faults = flow::check_library(library);
    const auto usable = std::ranges::count_if(faults, [](const std::vector<Problem>& each) { return each.empty(); });
    for (int i = 0; i < count_of(library); ++i) {
        if (faults[i].empty()) faults[i] = flow::template_notes(library[i], i);
    }
    if (arguments.has("--json")) {
        io::JsonWriter out;
        out.begin_object({}, DataWriter::Layout::Lines);
        const auto write_one = [&](const RoomTemplate& room) {
            out.text("id", room.id);
            out.flag("usable", !first_error(faults[&room - library.data()]));
            io::write_problems(faults[&room - library.data()], out);
        };
        out.objects("templates", library, write_one, DataWriter::Layout::Lines);
        return conclude(out.finish(), usable == count_of(library));
    }
    std::vector<std::vector<std::string>> rows;
    for (std::size_t i = 0; i < library.size(); ++i) {
        rows.push_back({first_error(faults[i]) ? "FAIL" : "ok", library[i].id, flow::template_summary(library[i])});
        for (const Problem& fault : faults[i]) rows.push_back({"", "  " + fault.sentences()});
    }
    return conclude(table_text(rows) + text("{} of {} template{s} can be used.\n", usable, library.size()),
                    usable == count_of(library));
}

}  // namespace

Verb templates_check_verb() {
    return {"templates check",
            "Check the walls, doors and entities of every template in a library",
            {{"LIBRARY", "", "A template library; by default the built-in one"}, json_option()},
            run_templates_check};
}

}  // namespace stagesmith::cli
