#include "model/rooms/find_seed_with_room.hpp"

#include <stagesmith/run.hpp>
#include "model/document/message_labels.hpp"

namespace stagesmith::editor {
namespace {

constexpr std::int32_t seeds_tried = 10'000;

Subject place_of(const run::Run& made, int room) {
    for (std::int32_t order = 0; order < count_of(made.levels); ++order) {
        for (std::int32_t position = 0; position < count_of(made.levels[order].rooms); ++position) {
            if (made.levels[order].rooms[position].prototype == room)
                return subject(run::Thing::Room, order * most_rooms_in_a_level + position);
        }
    }
    return {};
}

Tasks::Ending find_run(Session& session, Workspace& workspace, const Preset& preset, int room, Progress& progress) {
    const auto params = from_values<run::Params>(preset.generator->params, preset.params);
    Context context{.cancelled = [&] { return progress.cancelled.load(); }};
    const auto library = std::make_shared<const run::CheckedLibrary>(
        run::check_library(params, preset.rooms.library, context.cancelled));
    std::string why =
        text("None of {} runs holds it. Check its weight, and the places that it may take.", grouped(seeds_tried));
    for (Seed seed = preset.seed; seed != preset.seed + seeds_tried && !progress.cancelled; ++seed) {
        const Generated<run::Run> made = run::generate(params, library, seed, context);
        if (const Problem* problem = made.report.first_error()) {
            why = "There is no run yet. " + with_labels(*problem, *preset.generator).sentences();
            break;
        }
        const Subject place = place_of(made.content, room);
        if (!place) continue;
        const auto show = [&session, &workspace, seed, place] {
            session.workspaces().activate(workspace);
            session.workspaces().page = PageId::Design;
            workspace.document.set_seed(seed);
            workspace.playback.finish();
            workspace.select(place);
            workspace.wants_reveal = true;
        };
        return [&session, show] { session.questions().when_free(show); };
    }
    return [&session, why] { session.messages().notify(why, true); };
}

}  // namespace

void find_seed_with_room(Session& session, int room) {
    session.tasks().start("Looking for a run",
                          [&session, &workspace = session.workspace(), preset = session.document().preset(),
                           room](Progress& progress) { return find_run(session, workspace, preset, room, progress); });
}

}  // namespace stagesmith::editor
