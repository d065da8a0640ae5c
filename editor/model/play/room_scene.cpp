#include "model/play/room_scene.hpp"

namespace stagesmith::editor {
namespace {

/// Its last three steps are the three choices of parts.
std::shared_ptr<const Trace> trace_with_parts(const Prototype& room, const run::RoomCheck& check,
                                              const run::Movement& movement) {
    const auto trace = std::make_shared<Trace>();
    run::trace_room(*trace, room, check, movement);
    for (const Role left_out : {Role::MovingPlatform, Role::Pickup}) {
        trace->step("");
        for (MarkId mark = 0; mark < trace->next_mark(); ++mark) {
            if (trace->marks()[mark].role == left_out) trace->retire(mark);
        }
    }
    return trace;
}

}  // namespace

RoomScene::RoomScene(const Prototype& room, const run::RoomCheck& check, const run::Movement& movement)
    : scene_(trace_with_parts(room, check, movement)) {}

const view::Scene& RoomScene::with(Parts parts) {
    scene_.seek(scene_.trace().last_step() - static_cast<int>(Parts::WithoutThoseOrPickups) + static_cast<int>(parts));
    return scene_;
}

}  // namespace stagesmith::editor
