#pragma once

#include "generators/run/room_tracer.hpp"

#include <map>

namespace stagesmith::run {

/// The steps and marks of a run: first the library as a sheet, and then a row for each level.
/// `order` and `position` count levels and rooms from 0.
class RunTracer {
public:
    /// `finished` is the run as it will end up, which decides where the rows go.
    RunTracer(Trace& trace, const Params& params, const Run& finished);

    void begin_library();
    void show_search(std::int32_t prototype);

    void begin_run();
    void show_world(const Run& run, std::int32_t order);
    void show_length(const Run& run, std::int32_t order);
    void show_type(const Run& run, std::int32_t order, std::int32_t position, const char* why);
    void show_pick(const Run& run, std::int32_t order, std::int32_t position, std::int32_t candidates, bool repeat);
    void show_placed(const Run& run, std::int32_t order, std::int32_t position);
    void show_pressure(const Run& run, std::int32_t order, std::int32_t position);

private:
    /// Heights in the trace, where y runs down.
    struct Row {
        Milli top = 0;
        Milli origin = 0;                              ///< Where the level's y is 0.
        Milli floor = 0;                               ///< The base of its lowest room.
        std::vector<Milli> lefts;                      ///< Of each room, and of the end of the last.
        std::vector<std::pair<MarkId, MarkId>> marks;  ///< What shows each room now.
        std::optional<Point> last_pressure;
    };

    void plan_rows(const Run& finished);
    void plan_sheet();
    RoomTracer& room_tracer(std::int32_t prototype);

    /// Retires what showed the room, and notes what `draw` adds in its place.
    template <class Draw>
    void redraw(std::int32_t order, std::int32_t position, Draw draw);
    void draw_slot(const Run& run, std::int32_t order, std::int32_t position);

    Trace& trace_;
    const Params& params_;
    std::shared_ptr<const CheckedLibrary> library_;
    std::map<std::int32_t, RoomTracer> room_tracers_;
    std::vector<Point> sheet_;  ///< Each prototype's origin.
    std::vector<Row> rows_;
    Rect bounds_;
    Milli band_ = 0;  ///< The height of a line of words.
    Milli peak_ = 1;
};

}  // namespace stagesmith::run
