#include "model/play/room_play.hpp"

namespace stagesmith::editor {
namespace {

std::vector<play::PlacedRoom> selected_room_of(const RoomEditorModel& model) {
    const run::RoomCheck* check = model.review.check_of(model.selected());
    return {{*model.room(), {}, check ? std::make_shared<run::RoomCheck>(*check) : nullptr}};
}

}  // namespace

RoomPlay::RoomPlay(const RoomEditorModel& model, std::optional<Point> feet)
    : playthrough(selected_room_of(model), model.review.movement()),
      selected_(model.selected()),
      revision_(model.review.revision()) {
    playthrough.restart(feet);
}

void RoomPlay::follow(const RoomEditorModel& model) {
    if (!model.room()) return;
    if (model.selected() != selected_) {
        *this = RoomPlay(model, std::nullopt);
    } else if (std::exchange(revision_, model.review.revision()) != model.review.revision()) {
        playthrough.change(selected_room_of(model), model.review.movement());
    }
}

}  // namespace stagesmith::editor
