#include "cli/verb.hpp"

#include <stagesmith/io/json_writer.hpp>
#include <stagesmith/io/level_file.hpp>
#include <stagesmith/io/library_file.hpp>
#include <stagesmith/replay.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith::cli {
namespace {

/// One for each room; nothing where it has none, or none was asked for.
using Replays = std::vector<std::optional<run::Replay>>;

/// A route that the simulator cannot finish becomes an error of its room.
Replays replay_all(run::CheckedLibrary& library, const run::Movement& movement) {
    Replays replays(library.checks.size());
    for (std::size_t id = 0; id < replays.size(); ++id) {
        run::RoomCheck& check = library.checks[id];
        if (!check.reachable) continue;
        Result<run::Replay> replay = run::replay_route((*library.rooms)[id], movement, check);
        if (replay) {
            replays[id] = run::Replay{{}, std::move(replay->frames)};
        } else {
            check.problems.push_back({.rule = "replay-failed",
                                      .message = text("The replay failed: {}.", replay.error().message),
                                      .remedy = "Try the move in Play, and give it more room."});
        }
    }
    return replays;
}

void write_abilities(std::string_view key, std::span<const run::Ability> abilities, DataWriter& out) {
    out.begin_list(key, DataWriter::Layout::Compact);
    for (const run::Ability ability : abilities) out.text({}, key_of(ability));
    out.end();
}

void write_needs(const run::RoomCheck& check, DataWriter& out) {
    const bool passes = check.reachable && check.traps.empty();
    if (passes) write_abilities("needs", check.needs.empty() ? std::vector<run::Ability>() : check.needs.front(), out);
    out.objects(passes ? "passes_with" : "would_pass_with", check.needs,
                [&](const std::vector<run::Ability>& set) { write_abilities("abilities", set, out); });
}

std::string as_json(const run::CheckedLibrary& library, const Replays& replays, Milli run_speed) {
    io::JsonWriter out;
    out.begin_object({}, DataWriter::Layout::Lines);
    const auto write_room = [&](const run::RoomCheck& check) {
        const auto id = static_cast<std::size_t>(&check - library.checks.data());
        out.text("id", (*library.rooms)[id].id);
        out.flag("reachable", check.reachable);
        out.flag("usable", check.usable());
        out.wholes("traps", check.traps);
        if (check.reachable) {
            out.flag("requires_jump", check.requires_jump);
            out.flag("requires_vertical_travel", check.requires_vertical_travel);
            out.text("tightest_move", run::demand_text(check.tightest));
            if (check.tightest.kind != run::Demand::Kind::None) out.decimal("margin", check.tightest.margin());
            out.text("grade", key_of(check.grade));
            out.wholes("unreachable_pickups", check.unreachable_pickups);
            out.wholes("dead_end_pickups", check.dead_end_pickups);
        }
        write_needs(check, out);
        io::write_problems(check.problems, out);
        if (!replays[id]) return;
        out.objects("replay", replays[id]->frames, [&](const run::Replay::Frame& frame) {
            out.decimal("x", frame.feet.x);
            out.decimal("y", frame.feet.y);
            out.flag("supported", frame.supported);
            out.decimal("time", frame.clock * one / run_speed);
        });
    };
    out.objects("rooms", library.checks, write_room, DataWriter::Layout::Lines);
    io::write_problems(library.problems, out);
    return out.finish();
}

std::string verdict_line(const run::RoomCheck& check) {
    std::string line = run::verdict_text(check);
    if (check.usable() && check.tightest.kind != run::Demand::Kind::None)
        line += text(" ({}), {}", run::demand_text(check.tightest), key_of(check.grade));
    if (!check.needs.empty())
        line += text(check.reachable && check.traps.empty() ? "; needs {}" : "; would pass with {}",
                     run::needs_text(check.needs));
    return line;
}

std::string as_text(const run::CheckedLibrary& library, const Replays& replays) {
    std::vector<std::vector<std::string>> rows;
    for (std::size_t id = 0; id < library.checks.size(); ++id) {
        const run::RoomCheck& check = library.checks[id];
        rows.push_back({check.usable() ? "ok" : "FAIL", (*library.rooms)[id].id, verdict_line(check)});
        for (const Problem& problem : check.problems)
            rows.push_back({"", text("  {}: {}", severity_name(problem.severity), problem.sentences())});
    }
    const auto usable = std::count_if(library.checks.begin(), library.checks.end(),
                                      [](const run::RoomCheck& check) { return check.usable(); });
    const auto replayed = std::ranges::count_if(replays, [](const auto& replay) { return replay.has_value(); });
    return table_text(rows) + (replayed > 0 ? text("The simulated hero crossed {} room{s}.\n", replayed) : "") +
           text("{} of {} room{s} can be used.\n", usable, library.checks.size());
}

Result<Exit> run_rooms_check(const Arguments& arguments) {
    Result<Preset> preset = load_preset(arguments.has("--preset") ? arguments.one("--preset") : "run", arguments);
    if (!preset) return preset.error();
    if (preset->generator->key != run::generator().key)
        return Error{text("--preset: this is a {} preset, and only a run has a hero", preset->generator->key)};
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
    if (arguments.has("--replay") && params.reach_model != run::ReachModel::Arc)
        return Error{"--replay needs reach_model=arc, since the limits model finds no paths"};
    run::CheckedLibrary library = run::check_library(params, preset->rooms.library);
    const Replays replays =
        arguments.has("--replay") ? replay_all(library, params.movement()) : Replays(library.checks.size());
    const bool all_usable = std::all_of(library.checks.begin(), library.checks.end(),
                                        [](const run::RoomCheck& room) { return room.usable(); });
    Result<Exit> exit =
        conclude(arguments.has("--json") ? as_json(library, replays, params.run_speed) : as_text(library, replays),
                 all_usable && !first_error(library.problems));
    tell_problems(library.problems);
    return exit;
}

}  // namespace

Verb rooms_check_verb() {
    return {"rooms check",
            "Check that every room of a library can be crossed, and that every plan can be filled",
            {{"LIBRARY", "", "A room library; by default the built-in one"},
             {"--preset", "PRESET", "A run preset whose hero, and whose rooms by default, are checked"},
             set_option(),
             {"--asset-keys", "FILE", "The game's own asset keys, one a line"},
             {"--replay", "", "Play each route in the simulator; with --json, give the hero's path",
              Option::Takes::Nothing},
             json_option()},
            run_rooms_check};
}

}  // namespace stagesmith::cli
