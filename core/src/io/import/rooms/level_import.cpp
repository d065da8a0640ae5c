#include "io/import/rooms/level_import.hpp"

#include "io/import/rooms/doors.hpp"
#include "io/import/rooms/kept_edits.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::io::maps {
namespace {

/// What an infinite map gets above its highest platform, since it has no top of its own.
constexpr Milli headroom = 4 * one;

/// Around what is imported, or around everything while nothing is.
Rect drawn_bounds(const LevelSource& source) {
    std::optional<Rect> used;
    std::optional<Rect> all;
    for (const MapPiece& piece : source.level.pieces) {
        all = all.value_or(piece.area).joined(piece.area);
        const ImportAction& action = source.actions[piece.sort];
        const bool has_no_body =
            source.map.sorts[piece.sort].has(Loss::TextNote) || (piece.area.empty() && piece.shapes < 0);
        if (action.use.value_or(MapUse::Ignored) != MapUse::Ignored && !(action.is_platform() && has_no_body))
            used = used.value_or(piece.area).joined(piece.area);
    }
    return used.value_or(all.value_or(Rect{0, 0, one, one}));
}

bool has_ceiling(const Prototype& room, const run::Movement& movement) {
    std::int64_t roofed = 0;
    for (const Platform& platform : room.platforms)
        roofed += platform.kind == PlatformKind::Solid && platform.top() == room.height ? platform.width : 0;
    return roofed == room.width && !standing_places(room, movement).empty();
}

/// A level whose shapes would give too many platforms is still of use with boxes in their place.
Result<LevelPlatforms> platforms_that_fit(const LevelSource& source, const ImportOptions& options,
                                          const Prototype* before, ImportedRoom& record) {
    const ShapesOf wanted = options.uses_tile_shapes ? ShapesOf::ObjectsAndTiles : ShapesOf::Objects;
    for (const ShapesOf shapes_of : {ShapesOf::ObjectsAndTiles, ShapesOf::Objects, ShapesOf::Nothing}) {
        if (shapes_of > wanted) continue;
        if (std::optional<LevelPlatforms> found = platforms_of(source, record.frame, shapes_of, before)) {
            if (shapes_of == wanted) return std::move(*found);
            found->has_unused_tile_shapes = false;
            record.notes.push_back(
                {Severity::Warning, "import-too-detailed",
                 text("Its shapes need more than the {} platforms that a room can have, so {} became boxes.",
                      grouped(most_platforms_in_a_room), shapes_of == ShapesOf::Objects ? "its tiles" : "they"),
                 "Split the level, or draw simpler shapes."});
            return std::move(*found);
        }
        if (source.map.shapes.empty()) break;
    }
    return Error{
        text("it needs more than the {} platforms that a room can have; split it", grouped(most_platforms_in_a_room))};
}

/// One for an object, and one for each tile. An enemy stands on the bottom of its box, and a pickup is in the middle.
Status add_markers(const MapPiece& piece, const ImportAction& action, const MapFrame& frame, Prototype& room,
                   ChangeLog& changes) {
    const Specs specs = marker_specs();
    const Result<Value> class_name = parse_value(specs[find_key(specs, "class")], action.marker_class);
    if (!class_name) return class_name.error().at(text("the class '{}'", action.marker_class.substr(0, 40)));
    const MarkerType type = action.use == MapUse::Enemy ? MarkerType::Enemy : MarkerType::Pickup;
    for (std::int32_t cell = 0; cell < piece.count; ++cell) {
        const Rect box = frame.to_room(cell_of(piece, cell));
        const Point place{box.centre().x, type == MarkerType::Enemy ? box.y : box.centre().y};
        if (!Rect{0, 0, room.width, room.height}.contains(Rect::between(place, place))) {
            changes.add(Change::CutOff, action.title, 1, place);
            continue;
        }
        if (count_of(room.markers) >= most_markers_in_a_room) {
            return Error{text("it has more than the {} markers that a room can have; split it",
                              grouped(most_markers_in_a_room))};
        }
        room.markers.push_back({type, class_name->text, place.x, place.y});
    }
    return Done{};
}

/// Puts the door's position, if the level has one, in place of its marks.
Status take_position(const std::map<std::int32_t, Point>& positions, std::int32_t level, const char* door,
                     const Prototype& room, std::vector<Rect>& marks) {
    const auto found = positions.find(level);
    if (found == positions.end()) return Done{};
    const Point place = found->second;
    if (place.x < 0 || place.y < 0 || place.x > room.width || place.y > room.height) {
        return Error{text("the {} at {}, {} lies outside the room, which is {} by {} units from its bottom left", door,
                          Decimal{place.x}, Decimal{place.y}, Decimal{room.width}, Decimal{room.height})};
    }
    marks = {{place.x, place.y, 0, 0}};
    return Done{};
}

Status add_doors(const LevelSource& source, const ImportOptions& options, const Prototype* before, Prototype& room,
                 ImportedRoom& record) {
    DoorMarks marks;
    for (const MapPiece& piece : source.level.pieces) {
        const std::optional<MapUse> use = source.actions[piece.sort].use;
        if (use == MapUse::Entry || use == MapUse::EntryAndExit)
            marks.entries.push_back(record.frame.to_room(piece.area));
        if (use == MapUse::Exit || use == MapUse::EntryAndExit) marks.exits.push_back(record.frame.to_room(piece.area));
    }
    if (Status placed = take_position(options.entries, record.level, "entry", room, marks.entries); !placed)
        return placed;
    if (Status placed = take_position(options.exits, record.level, "exit", room, marks.exits); !placed) return placed;
    place_doors(room, std::move(marks), before, options, record.notes);
    return Done{};
}

/// Of the things that the map says move, notes those that are part of no moving platform.
void note_standing_still(const LevelSource& source, const Prototype& room, LevelPlatforms& found) {
    std::vector<Platform> moving;
    std::ranges::copy_if(room.platforms, std::back_inserter(moving), &Platform::moves);
    for (const LevelPlatforms::Unmoved& thing : found.unmoved) {
        if (std::ranges::any_of(moving, [&](const Platform& platform) { return platform.area().contains(thing.area); }))
            continue;
        found.changes.add(Change::StandsStill, source.actions[thing.sort].title, thing.count, thing.area.origin());
    }
}

void note_left_out(const LevelSource& source, std::vector<Problem>& notes) {
    Tally left_out;
    for (const MapPiece& piece : source.level.pieces) {
        if (!source.actions[piece.sort].use) left_out[source.actions[piece.sort].title] += piece.count;
    }
    if (left_out.empty()) return;
    notes.push_back(
        {Severity::Advice, "import-left-out", text("These have no kind, and are left out: {}.", tally_text(left_out))});
}

}  // namespace

Status shape_room(const LevelSource& source, const ImportOptions& options, const Prototype* before, Prototype& room,
                  ImportedRoom& record) {
    record.frame = {source.level.bounds ? *source.level.bounds : drawn_bounds(source), options.units_per_tile};
    const Rect whole = record.frame.to_room(record.frame.area);
    if (std::max(whole.width, whole.height) > longest_stored_side - headroom) {
        return Error{
            text("it is too large, at {} by {} tiles; a room can be {} units a side, so split it or give a tile fewer "
                 "units",
                 record.frame.area.width / one, record.frame.area.height / one, Decimal{largest_room_side})};
    }
    Result<LevelPlatforms> found = platforms_that_fit(source, options, before, record);
    if (!found) return found.error();
    room.width = whole.width;
    room.height = whole.height;
    room.platforms.clear();
    for (const CollectedPlatform& collected : found->platforms) room.platforms.push_back(collected.platform);
    if (!source.level.bounds && !has_ceiling(room, options.movement)) room.height += headroom;

    room.markers.clear();
    for (const MapPiece& piece : source.level.pieces) {
        const ImportAction& action = source.actions[piece.sort];
        if (!action.is_marker() || source.map.sorts[piece.sort].has(Loss::TextNote)) continue;
        if (Status added = add_markers(piece, action, record.frame, room, found->changes); !added) return added;
    }
    if (before) keep_edits(*before, found->platforms, room, record.notes);
    if (Status placed = add_doors(source, options, before, room, record); !placed) return placed;

    note_standing_still(source, room, *found);
    found->changes.write(found->has_unused_tile_shapes, record.notes);
    note_left_out(source, record.notes);
    return Done{};
}

}  // namespace stagesmith::io::maps
