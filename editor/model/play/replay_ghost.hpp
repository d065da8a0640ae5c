#pragma once

#include "model/play/background_result.hpp"
#include "model/rooms/room_editor_model.hpp"

#include <stagesmith/replay.hpp>

namespace stagesmith::editor {

/// Shows the selected room's replay once, from the entry to the exit, and then stops.
class ReplayGhost {
public:
    /// How long it stands at the exit.
    static constexpr std::int32_t rest_ms = 700;

    struct Pose {
        Rect body;
        std::vector<Point> trail;            ///< The feet's, so far.
        std::vector<Rect> platform_areas{};  ///< Where each of the room's platforms is now.
    };

    /// An error says why the selected room has no replay.
    static Status check_room_has_replay(const RoomEditorModel& model);

    void start() { is_on_ = true; }
    void stop();
    bool is_on() const { return is_on_; }

    /// After a change to the room or the hero it starts again, but not until the drag that makes the change has ended.
    /// An error says why it has stopped early.
    Status update(Tasks& tasks, const RoomEditorModel& model, bool is_dragging, std::int32_t milliseconds);

    /// Nothing while it is off, or waits for its replay.
    std::optional<Pose> pose() const;

private:
    struct Inputs {
        Prototype room;
        run::Movement movement;
    };

    bool is_on_ = false;
    std::optional<Inputs> inputs_;
    BackgroundResult<Result<run::Replay>> replaying_;
    std::optional<run::Replay> replay_;
    std::vector<run::Timetable> timetables_;
    std::int64_t milliseconds_ = 0;
};

}  // namespace stagesmith::editor
