#include "fuzz/fuzz.hpp"

#include <stagesmith/io/library_file.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith::fuzz {

void take(std::string_view input) {
    const Result<RoomLibrary> library = io::read_library(input);
    if (!accepted(library)) {
        accepted(io::read_asset_keys(write_files(input)));
        return;
    }
    const Result<RoomLibrary> again = io::read_library(io::library_json(*library));
    require(again && *again == *library, "a saved library opens as itself");

    // A file may hold sizes that make no sense, which the check must explain.
    const run::Params params;
    const run::CheckedLibrary checked = run::check_library(params, std::make_shared<const RoomLibrary>(*library));
    for (std::size_t id = 0; id < library->size(); ++id) {
        const run::RoomCheck& check = checked.checks[id];
        require(check.usable() || first_error(check.problems) != nullptr, "a room that fails has a reason");
        const std::span<const run::Move> moves =
            std::span(check.moves).first(std::min<std::size_t>(check.moves.size(), 50));
        require(run::find_arcs((*library)[id], params.movement(), moves).size() == moves.size(),
                "every move has an arc");
    }
}

}  // namespace stagesmith::fuzz
