#include "generators/run/run_tracer.hpp"

namespace stagesmith::run {
namespace {

constexpr Milli sheet_gap = 4 * one;
/// The chart under a level is this many lines of words high.
constexpr std::int32_t chart_bands = 3;

Point sane_size(const Prototype& room) {
    return {std::clamp(room.width, one, largest_room_side), std::clamp(room.height, one, largest_room_side)};
}

}  // namespace

RunTracer::RunTracer(Trace& trace, const Params& params, const Run& finished)
    : trace_(trace), params_(params), library_(finished.library) {
    plan_rows(finished);
    plan_sheet();
}

void RunTracer::plan_rows(const Run& finished) {
    Milli widest = 0;
    for (const RunLevel& level : finished.levels)
        widest = std::max(widest, level.rooms.back().origin.x + finished.prototype_of(level.rooms.back()).width);
    // Words keep their size on screen, so their space grows with the picture: about a line when it is fitted.
    band_ = std::max(2 * one, widest / 44);
    Milli y = 0;
    for (const RunLevel& level : finished.levels) {
        Row& row = rows_.emplace_back();
        Milli highest = 0;
        Milli lowest = 0;
        row.lefts = {0};
        for (const Room& room : level.rooms) {
            highest = std::max(highest, room.origin.y + finished.prototype_of(room).height);
            lowest = std::min(lowest, room.origin.y);
            row.lefts.push_back(room.origin.x + finished.prototype_of(room).width);
            peak_ = std::max(peak_, room.difficulty.pressure);
        }
        row.top = y;
        row.origin = y + 2 * band_ + highest;  // One band for the level's title, and one for its highest room's.
        row.floor = row.origin - lowest;
        row.marks.resize(level.rooms.size());
        y = row.floor + (chart_bands + 2) * band_;
    }
    bounds_ = {0, 0, widest, y};
}

void RunTracer::plan_sheet() {
    std::int64_t area = 0;
    for (const Prototype& room : *library_->rooms)
        area += std::int64_t{sane_size(room).x + sheet_gap} * (sane_size(room).y + sheet_gap);
    const Milli width = std::max(bounds_.width, static_cast<Milli>(square_root(3 * area)));
    Point corner;
    Milli row_height = 0;
    for (const Prototype& room : *library_->rooms) {
        const Point size = sane_size(room);
        if (corner.x > 0 && corner.x + size.x > width)
            corner = {0, corner.y + std::exchange(row_height, 0) + sheet_gap};
        sheet_.push_back(corner + Point{0, size.y});
        bounds_ = bounds_.joined({corner.x, corner.y, size.x, size.y});
        row_height = std::max(row_height, size.y);
        corner.x += size.x + sheet_gap;
    }
}

RoomTracer& RunTracer::room_tracer(std::int32_t prototype) {
    return room_tracers_
        .try_emplace(prototype, trace_, (*library_->rooms)[prototype], library_->checks[prototype], params_.movement())
        .first->second;
}

void RunTracer::begin_library() {
    trace_.set_bounds(bounds_.grown(sheet_gap));
    trace_.step("The library has {} room{s} in {} world{s}.", library_->rooms->size(), library_->worlds.size());
    for (std::int32_t id = 0; id < count_of(sheet_); ++id) {
        const Prototype& room = (*library_->rooms)[id];
        RoomTracer& drawing = room_tracer(id).at(sheet_[id], subject(Thing::Prototype, id));
        drawing.frame(role_of(room.type));
        drawing.title(room.label.empty() ? room.id : room.label, sheet_gap);
        drawing.platforms();
        drawing.doors();
    }
}

void RunTracer::show_search(std::int32_t prototype) {
    const Prototype& room = (*library_->rooms)[prototype];
    const RoomCheck& check = library_->checks[prototype];
    const Subject whole = subject(Thing::Prototype, prototype);
    RoomTracer& drawing = room_tracer(prototype).at(sheet_[prototype], whole);
    for (std::int32_t depth = 0; depth < drawing.wave_count(); ++depth) {
        const auto reached = std::count(check.depths.begin(), check.depths.end(), depth);
        if (depth == 0) {
            trace_.step("{}: the search starts at the entry.", room.id);
        } else {
            trace_.step("{}: {} move{s} from the entry, the search reaches {} more surface{s}.", room.id, depth,
                        reached);
        }
        drawing.wave(depth, true);
    }
    if (const Problem* fault = first_error(check.problems)) {
        trace_.step("Room '{}' drops out. {}", room.id, fault->message);
        trace_.box({Layer::Faults, Role::BrokenRoom, whole},
                   Rect::between(sheet_[prototype], sheet_[prototype] + Point{room.width, -room.height}));
    } else {
        trace_.step("Room '{}' can be crossed. Its tightest needed move: {}.", room.id, demand_text(check.tightest));
    }
    drawing.unreached();
    drawing.route();
    drawing.faults();
}

void RunTracer::begin_run() {
    trace_.step("Shuffled {} world{s}, to draw {}.", library_->worlds.size(), params_.level_count);
    trace_.retire_from(0);
}

void RunTracer::show_world(const Run& run, std::int32_t order) {
    const RunLevel& level = run.levels[order];
    const std::string& world = library_->worlds[level.world];
    trace_.step("Level {} is in {}. Its seed, from the run's, its order and its world, is {}.", order + 1, world,
                level.seed);
    trace_.words({Layer::Rooms, Role::Heading, subject(Thing::Level, order)},
                 {0, rows_[order].top, bounds_.width, band_}, "{}  {}", order + 1, title_of(world));
}

template <class Draw>
void RunTracer::redraw(std::int32_t order, std::int32_t position, Draw draw) {
    auto& [first, end] = rows_[order].marks[position];
    for (MarkId mark = first; mark < end; ++mark) trace_.retire(mark);
    first = trace_.next_mark();
    draw();
    end = trace_.next_mark();
}

void RunTracer::draw_slot(const Run& run, std::int32_t order, std::int32_t position) {
    const Row& row = rows_[order];
    const RoomType type = run.levels[order].rooms[position].type;
    const Milli height = std::min(row.floor - row.top - band_, 2 * band_);
    const Rect slot = Rect::between({row.lefts[position], row.floor - height}, {row.lefts[position + 1], row.floor});
    redraw(order, position, [&] {
        trace_.label(
            trace_.box({Layer::Rooms, role_of(type), room_subject(order, position)}, slot.grown(-slot.width / 40)),
            "{}", title_of(key_of(type)));
    });
}

void RunTracer::show_length(const Run& run, std::int32_t order) {
    const std::int32_t count = count_of(run.levels[order].rooms);
    trace_.step("Level {} has {} rooms, drawn from {} to {}. Each starts as combat.", order + 1, count,
                params_.room_count_min, params_.room_count_max);
    for (std::int32_t position = 0; position < count; ++position) draw_slot(run, order, position);
}

void RunTracer::show_type(const Run& run, std::int32_t order, std::int32_t position, const char* why) {
    trace_.step("Level {}, room {} becomes {}: {}.", order + 1, position + 1,
                key_of(run.levels[order].rooms[position].type), why);
    draw_slot(run, order, position);
}

void RunTracer::show_pick(const Run& run, std::int32_t order, std::int32_t position, std::int32_t candidates,
                          bool repeat) {
    const Room& room = run.levels[order].rooms[position];
    trace_.step("Level {}, room {} is {}, {}{}.", order + 1, position + 1, run.prototype_of(room).id,
                candidates == 1 ? "the only candidate" : text("by weight among {} candidates", candidates),
                repeat ? ", as every room that fits has been used" : "");
    redraw(order, position, [&] {
        RoomTracer& drawing =
            room_tracer(room.prototype)
                .at({rows_[order].lefts[position], rows_[order].floor}, room_subject(order, position));
        drawing.frame(role_of(room.type));
        drawing.title(title_of(key_of(room.type)), band_ * 5 / 6);
        drawing.platforms();
    });
}

void RunTracer::show_placed(const Run& run, std::int32_t order, std::int32_t position) {
    const Room& room = run.levels[order].rooms[position];
    trace_.step("Level {}, room {} stands at {}, {}{}.", order + 1, position + 1, Decimal{room.origin.x},
                Decimal{room.origin.y}, position > 0 ? ", with its entry level with the exit before it" : "");
    redraw(order, position, [&] {
        RoomTracer& drawing =
            room_tracer(room.prototype)
                .at({room.origin.x, rows_[order].origin - room.origin.y}, room_subject(order, position));
        drawing.frame(role_of(room.type));
        drawing.title(title_of(key_of(room.type)), band_ * 5 / 6);
        drawing.platforms();
        drawing.doors();
        for (std::int32_t depth = 0; depth < drawing.wave_count(); ++depth) drawing.wave(depth, false);
        drawing.unreached();
        drawing.route();
        if (params_.room_joins != RoomJoins::Walked) return;
        if (room.type != RoomType::Start) drawing.way_to_edge(Part::Entry, {Layer::Route, Role::Way});
        if (room.type != RoomType::Boss) drawing.way_to_edge(Part::Exit, {Layer::Route, Role::Way});
    });
}

void RunTracer::show_pressure(const Run& run, std::int32_t order, std::int32_t position) {
    const Room& room = run.levels[order].rooms[position];
    const Milli pressure = room.difficulty.pressure;
    if (pressure == 0) {
        trace_.step("Level {}, room {} has no pressure: a {} room holds no fight.", order + 1, position + 1,
                    key_of(room.type));
    } else {
        trace_.step("Level {}, room {} has a pressure of {}, at an upgrade score of {}{}.", order + 1, position + 1,
                    Decimal{pressure}, Decimal{room.difficulty.upgrade_score},
                    pressure == params_.pressure_cap ? ", held down by the cap" : "");
    }
    Row& row = rows_[order];
    const Milli base = row.floor + chart_bands * band_ + band_ / 3;
    const Point top{(row.lefts[position] + row.lefts[position + 1]) / 2,
                    base - static_cast<Milli>(std::int64_t{chart_bands} * band_ * pressure / peak_)};
    trace_.line({Layer::Difficulty, Role::Axis}, {row.lefts[position], base}, {row.lefts[position + 1], base});
    if (pressure == 0) return;
    const Milli half = std::min(band_ * 2 / 3, (row.lefts[position + 1] - row.lefts[position]) / 2);
    const Rect bar = Rect::between(top - Point{half, 0}, {top.x + half, base});
    trace_.box({Layer::Difficulty, role_of(room.type), room_subject(order, position)}, bar);
    trace_.words({Layer::Difficulty, role_of(room.type)}, {bar.x - band_, base, bar.width + 2 * band_, band_}, "{}",
                 (pressure + one / 2) / one);
    if (row.last_pressure) trace_.line({Layer::Difficulty, Role::Pressure}, *row.last_pressure, top);
    row.last_pressure = top;
}

}  // namespace stagesmith::run
