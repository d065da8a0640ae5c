#include "io/import/doors.hpp"
#include "io/import/map_names.hpp"
#include "io/import/rectangles.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/io/letter_case.hpp>
#include <stagesmith/io/room_import.hpp>

#include <array>
#include <set>

namespace stagesmith::io {
namespace {

constexpr int platform_kind_count = 4;

/// What a library's file may hold. A room's check asks for less.
constexpr Milli longest_stored_side = 4 * largest_room_side;
constexpr std::size_t longest_stored_name = 200;

/// What an infinite map gets above its highest platform, since it has no top of its own.
constexpr Milli headroom = 4 * one;

/// The ways in which things fail to carry over: each Loss, and then two that only the room decides.
constexpr int no_area = loss_count;
constexpr int cut_off = loss_count + 1;

struct LossMessage {
    const char* rule;
    const char* adjective;
    const char* what;
};

constexpr std::array<LossMessage, loss_count + 2> loss_messages{{
    {"import-slope", "sloped", "Slopes became whole blocks"},
    {"import-moving", "moving", "Moving platforms stand still where they are drawn"},
    {"import-tile-shape", "", "Tiles with a shape or size of their own became whole blocks"},
    {"import-outline", "", "Polygons, ellipses and turned objects became the boxes around them"},
    {"import-parallax", "", "Parallax layers stand where they are drawn, and do not scroll"},
    {"import-hidden", "", "Hidden layers and objects are imported like any others"},
    {"import-open-line", "", "Open polylines have no inside, and are left out"},
    {"import-text", "", "Text notes are left out"},
    {"import-no-area", "", "Points and lines have no area, and are left out"},
    {"import-outside", "", "What lies outside the map is cut off"},
}};

using maps::Tally;

bool is_platform(std::optional<MapUse> use) {
    return use && static_cast<int>(*use) < platform_kind_count;
}

/// What becomes of one sort of thing.
struct ImportAction {
    std::optional<MapUse> use;
    std::string title;
};

ImportAction action_for(const MapFile& map, const MapSort& sort, const ImportOptions& options) {
    const auto titled =
        std::ranges::find_if(sort.names, [&](std::int32_t name) { return !map.names[name].is_property(); });
    ImportAction action{use_of(map, sort, options),
                        map.names[titled == sort.names.end() ? sort.names.front() : *titled].key};
    if (action.use) return action;
    for (const Loss loss : {Loss::Slope, Loss::Motion}) {
        if ((sort.losses & loss_bit(loss)) != 0)
            action.title += text(" [{}]", loss_messages[static_cast<int>(loss)].adjective);
    }
    return action;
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

/// Warns of each name whose use has no effect.
void note_unused_names(const MapFile& map, const ImportOptions& options, std::vector<Problem>& notes) {
    std::set<std::int32_t> outside_ignored_layers;
    for (const MapSort& sort : map.sorts) {
        if (!maps::is_in_layer_with_use(map, sort, options.uses, MapUse::Ignored))
            outside_ignored_layers.insert(sort.names.begin(), sort.names.end());
    }
    for (std::int32_t index = 0; index < count_of(map.names); ++index) {
        const MapName& name = map.names[index];
        const auto found = options.uses.find(name.key);
        if (found == options.uses.end()) continue;
        if (name.count == 0) {
            notes.push_back({Severity::Warning, "import-unused", text("Nothing is drawn as '{}'.", name.key)});
        } else if (found->second != MapUse::Ignored && !outside_ignored_layers.contains(index)) {
            notes.push_back({Severity::Warning, "import-unused",
                             text("All that is drawn as '{}' lies in ignored layers, and is left out.", name.key),
                             "To keep it, give its layer no kind."});
        }
    }
}

/// Turns one level into a room's size, platforms and doors.
class LevelImport {
public:
    LevelImport(const MapFile& map, const MapLevel& level, const std::vector<ImportAction>& fates,
                const ImportOptions& options)
        : map_(map), level_(level), fates_(fates), options_(options) {}

    Status shape(Prototype& room, const Prototype* before, ImportedRoom& record) {
        record.frame = {level_.bounds ? *level_.bounds : drawn_bounds(), options_.units_per_tile};
        const Rect whole = record.frame.to_room(record.frame.area);
        if (std::max(whole.width, whole.height) > longest_stored_side - headroom) {
            return Error{
                text("it is too large, at {} by {} tiles; a room can be {} units a side, so split it or give "
                     "a tile fewer units",
                     record.frame.area.width / one, record.frame.area.height / one, Decimal{largest_room_side})};
        }
        room.width = whole.width;
        room.height = whole.height;
        for (const MapPiece& piece : level_.pieces) take(piece, record.frame.to_room(piece.area), whole);
        if (Status built = build_platforms(room); !built) return built;
        if (!level_.bounds && !has_ceiling(room)) room.height += headroom;

        if (Status placed = take_position(options_.entries, record.level, "entry", room, marks_.entries); !placed)
            return placed;
        if (Status placed = take_position(options_.exits, record.level, "exit", room, marks_.exits); !placed)
            return placed;
        maps::place_doors(room, std::move(marks_), before, options_, record.notes);
        for (std::size_t i = 0; i < changed_.size(); ++i) {
            if (changed_[i].empty()) continue;
            record.notes.push_back(
                {Severity::Warning, loss_messages[i].rule,
                 text("{}: {}. The first is at {}, {}.", loss_messages[i].what, maps::tally_text(changed_[i]),
                      Decimal{first_changed_[i].x}, Decimal{first_changed_[i].y})});
        }
        if (!left_out_.empty()) {
            record.notes.push_back({Severity::Advice, "import-left-out",
                                    text("These have no kind, and are left out: {}.", maps::tally_text(left_out_))});
        }
        return Done{};
    }

private:
    /// Around what is imported, or around everything while nothing is.
    Rect drawn_bounds() const {
        std::optional<Rect> used;
        std::optional<Rect> all;
        for (const MapPiece& piece : level_.pieces) {
            all = all.value_or(piece.area).joined(piece.area);
            const std::optional<MapUse> use = fates_[piece.sort].use;
            if (use.value_or(MapUse::Ignored) != MapUse::Ignored && !(is_platform(use) && why_left_out(piece)))
                used = used.value_or(piece.area).joined(piece.area);
        }
        return used.value_or(all.value_or(Rect{0, 0, one, one}));
    }

    /// The position in `loss_messages` of why the piece cannot be a platform.
    std::optional<int> why_left_out(const MapPiece& piece) const {
        for (const Loss loss : {Loss::TextNote, Loss::OpenLine}) {
            if ((map_.sorts[piece.sort].losses & loss_bit(loss)) != 0) return static_cast<int>(loss);
        }
        return piece.area.empty() ? std::optional(no_area) : std::nullopt;
    }

    bool has_ceiling(const Prototype& room) const {
        std::int64_t roofed = 0;
        for (const Platform& platform : room.platforms)
            roofed += platform.kind == PlatformKind::Solid && platform.top() == room.height ? platform.width : 0;
        return roofed == room.width && !maps::standing_places(room, options_.movement).empty();
    }

    void take(const MapPiece& piece, Rect area, Rect whole) {
        const ImportAction& action = fates_[piece.sort];
        if (!action.use) left_out_[action.title] += piece.count;
        if (action.use == MapUse::Entry || action.use == MapUse::EntryAndExit) marks_.entries.push_back(area);
        if (action.use == MapUse::Exit || action.use == MapUse::EntryAndExit) marks_.exits.push_back(area);
        if (!is_platform(action.use)) return;

        const auto count_as = [&](int change) {
            if (changed_[change].empty()) first_changed_[change] = area.origin();
            changed_[change][action.title] += piece.count;
        };
        if (const std::optional<int> reason = why_left_out(piece)) {
            count_as(*reason);
            return;
        }
        if (!whole.contains(area)) count_as(cut_off);
        if (area.clipped(whole).empty()) return;
        areas_[static_cast<int>(*action.use)].push_back(area.clipped(whole));
        for (int loss = 0; loss < loss_count; ++loss) {
            if ((map_.sorts[piece.sort].losses & loss_bit(static_cast<Loss>(loss))) != 0) count_as(loss);
        }
    }

    Status build_platforms(Prototype& room) const {
        const Error too_many{text("it needs more than the {} platforms that a room can have; split it",
                                  grouped(most_platforms_in_a_room))};
        room.platforms.clear();
        for (int index = 0; index < platform_kind_count; ++index) {
            const auto kind = static_cast<PlatformKind>(index);
            const std::optional<std::vector<Rect>> few =
                kind == PlatformKind::OneWay ? maps::merged_in_rows(areas_[index]) : maps::merged(areas_[index]);
            if (!few || count_of(room.platforms) + count_of(*few) > most_platforms_in_a_room) return too_many;
            for (const Rect& area : *few) room.platforms.push_back({area.x, area.y, area.width, area.height, kind});
        }
        return Done{};
    }

    const MapFile& map_;
    const MapLevel& level_;
    const std::vector<ImportAction>& fates_;
    const ImportOptions& options_;
    std::array<std::vector<Rect>, platform_kind_count> areas_;
    maps::DoorMarks marks_;
    std::array<Tally, loss_messages.size()> changed_;
    std::array<Point, loss_messages.size()> first_changed_{};
    Tally left_out_;
};

Result<Prototype> new_room(const std::string& id, const MapLevel& level, const ImportOptions& options,
                           const RoomLibrary& library) {
    if (count_of(library) >= most_rooms_in_a_library)
        return Error{text("a library holds {} rooms at most", grouped(most_rooms_in_a_library))};
    Prototype room;
    room.id = id;
    room.label = title_of(trimmed(level.name));
    room.world = trimmed(options.world);
    if (room.world.empty()) room.world = trimmed(level.world).empty() ? "imported" : lower_case(trimmed(level.world));
    for (const Prototype& other : library) {
        if (folded(other.world) == folded(room.world)) room.world = other.world;
    }
    room.type = options.type;
    room.asset_key = text("rooms/{}", id);
    if (std::max({id.size(), room.label.size(), room.world.size()}) > longest_stored_name)
        return Error{text("its id, label or world is longer than {} bytes", longest_stored_name)};
    return room;
}

Status add_room(LevelImport level, Result<Prototype> room, ImportedRoom record, Import& import) {
    if (!room) return room.error();
    const Prototype* before = record.is_new ? nullptr : &import.library[record.position];
    if (Status shaped = level.shape(*room, before, record); !shaped) return shaped;
    if (record.is_new) {
        if (room->height > room->width) room->shape = RoomShape::Vertical;
        import.library.emplace_back();
    }
    import.library[record.position] = std::move(*room);
    import.rooms.push_back(std::move(record));
    return Done{};
}

}  // namespace

Rect MapFrame::to_room(Rect in_map) const {
    const auto scaled = [&](std::int64_t length) {
        constexpr std::int64_t far = std::int64_t{100} * longest_stored_side;
        const std::int64_t half = length < 0 ? -one / 2 : one / 2;
        return static_cast<Milli>(std::clamp((length * units_per_tile + half) / one, -far, far));
    };
    // Each edge is rounded by itself, so that neighbours still touch.
    const auto convert = [&](Point point) { return Point{scaled(point.x - area.x), scaled(area.end_y() - point.y)}; };
    return Rect::between(convert(in_map.origin()), convert(in_map.end()));
}

std::optional<MapUse> use_of(const MapFile& map, const MapSort& sort, const ImportOptions& options) {
    if (maps::is_in_layer_with_use(map, sort, options.uses, MapUse::Ignored)) return MapUse::Ignored;
    std::optional<MapUse> by_property;
    for (const std::int32_t name : sort.names) {
        const auto found = options.uses.find(map.names[name].key);
        if (found == options.uses.end()) continue;
        if (by_property && std::ranges::find(sort.layer_names, name) != sort.layer_names.end()) break;
        if (map.names[name].is_property()) {
            by_property = std::max(by_property.value_or(found->second), found->second);
        } else if (by_property.value_or(MapUse::Solid) == MapUse::Solid) {
            return found->second;
        }
    }
    return by_property;
}

Status assign_name(const MapFile& map, std::string_view typed, MapUse use, ImportOptions& options) {
    const Result<std::vector<std::string>> keys = find_names(map, typed);
    if (!keys) return keys.error();
    for (const std::string& key : *keys) {
        MapUse& given = options.uses.try_emplace(key, use).first->second;
        if (std::min(given, use) == MapUse::Entry && std::max(given, use) == MapUse::Exit) {
            given = MapUse::EntryAndExit;
        } else if (given != use) {
            return Error{text("'{}' is given two kinds; keep one", keys->size() > 1 ? std::string_view(key) : typed)};
        }
    }
    return Done{};
}

Result<Import> import_rooms(const MapFile& map, const ImportOptions& options, RoomLibrary library) {
    if (map.levels.empty()) return Error{"the project has no levels"};
    if (!units_per_tile_limits.contains(options.units_per_tile)) {
        return Error{text("a tile can be from {} to {} units", Decimal{units_per_tile_limits.min},
                          Decimal{units_per_tile_limits.max})};
    }
    Import import{std::move(library), {}, map.notes};
    note_unused_names(map, options, import.notes);
    std::vector<ImportAction> fates;
    fates.reserve(map.sorts.size());
    for (const MapSort& sort : map.sorts) fates.push_back(action_for(map, sort, options));

    std::set<std::string> ids;
    for (std::int32_t index = 0; index < count_of(map.levels); ++index) {
        const MapLevel& level = map.levels[index];
        const std::string id = maps::id_of_level(level, options.id_prefix, ids);
        const auto old = std::find_if(import.library.begin(), import.library.end(),
                                      [&](const Prototype& room) { return room.id == id; });
        const bool is_new = old == import.library.end();
        const Status added =
            add_room({map, level, fates, options}, is_new ? new_room(id, level, options, import.library) : *old,
                     {index, static_cast<std::int32_t>(old - import.library.begin()), is_new}, import);
        if (added) continue;
        import.notes.push_back({Severity::Error, "import-level",
                                text("{} is not imported: {}.", level.name.substr(0, 80), added.error().message)});
    }
    if (import.rooms.empty()) return Error{first_error(import.notes)->message};
    return import;
}

}  // namespace stagesmith::io
