#include "cli/verb.hpp"

#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/level_file.hpp>
#include <stagesmith/io/library_file.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith::cli {
namespace {

std::string as_json(const run::CheckedLibrary& library) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    const auto write_room = [&](const run::RoomCheck& check) {
        out.text("id", (*library.rooms)[&check - library.checks.data()].id);
        out.flag("reachable", check.reachable);
        out.flag("usable", check.usable());
        out.wholes("traps", check.traps);
        if (check.reachable) {
            out.flag("requires_jump", check.requires_jump);
            out.flag("requires_vertical_travel", check.requires_vertical_travel);
            out.text("tightest_move", run::demand_text(check.tightest));
            if (check.tightest.kind != run::Demand::Kind::None) out.decimal("margin", check.tightest.margin());
        }
        io::write_problems(check.problems, out);
    };
    out.objects("rooms", library.checks, write_room, DataWriter::Layout::Lines);
    io::write_problems(library.problems, out);
    return out.finish();
}

std::string as_text(const run::CheckedLibrary& library) {
    std::vector<std::vector<std::string>> rows;
    for (std::size_t id = 0; id < library.checks.size(); ++id) {
        const run::RoomCheck& check = library.checks[id];
        const bool has_margin = check.usable() && check.tightest.kind != run::Demand::Kind::None;
        rows.push_back(
            {check.usable() ? "ok" : "FAIL", (*library.rooms)[id].id,
             run::verdict_text(check) + (has_margin ? text(" ({})", run::demand_text(check.tightest)) : "")});
        for (const Problem& problem : check.problems)
            rows.push_back({"", text("  {}: {}", severity_name(problem.severity), problem.sentences())});
    }
    const auto usable = std::count_if(library.checks.begin(), library.checks.end(),
                                      [](const run::RoomCheck& check) { return check.usable(); });
    return table_text(rows) + text("{} of {} room{s} can be used.\n", usable, library.checks.size());
}

Result<Exit> run_rooms_check(const Arguments& arguments) {
    Result<Preset> preset = load_preset("run", arguments);
    if (!preset) return preset.error();
    if (arguments.has("LIBRARY")) {
        const Result<LibrarySource> rooms = io::find_library(arguments.one("LIBRARY"), {});
        if (!rooms) return rooms.error();
        preset->rooms = *rooms;
    }
    auto params = from_values<run::Params>(preset->generator->params, preset->params);
    if (arguments.has("--asset-keys")) {
        const Result<std::string> keys =
            io::read_asset_keys(io::path_of(arguments.one("--asset-keys")), *preset->rooms.library);
        if (!keys) return keys.error();
        params.known_asset_keys = *keys;
    }
    const run::CheckedLibrary library = run::check_library(params, preset->rooms.library);
    const bool all_usable = std::all_of(library.checks.begin(), library.checks.end(),
                                        [](const run::RoomCheck& room) { return room.usable(); });
    Result<Exit> exit = conclude(arguments.has("--json") ? as_json(library) : as_text(library),
                                 all_usable && !first_error(library.problems));
    tell_problems(library.problems);
    return exit;
}

}  // namespace

Verb rooms_check_verb() {
    return {"rooms check",
            "Check that every room of a library can be crossed, and that every plan can be filled",
            {{"LIBRARY", "", "A room library; by default the built-in one"},
             set_option(),
             {"--asset-keys", "FILE", "The game's own asset keys, one a line"},
             json_option()},
            run_rooms_check};
}

}  // namespace stagesmith::cli
