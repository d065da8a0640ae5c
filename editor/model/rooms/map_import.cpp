#include "model/rooms/map_import.hpp"

#include <stagesmith/base/text.hpp>

namespace stagesmith::editor {

using io::MapUse;

namespace {

/// Reads the map again if it lacks a name for one of the ranges.
MapImport::Preview import_with_tile_names(const io::Path& path, std::shared_ptr<const io::MapFile> map,
                                          std::span<const io::TileRange> ranges, const io::ImportOptions& options,
                                          const RoomLibrary& library) {
    const auto is_named = [&](const io::TileRange& range) { return find_key(map->names, range.key()) >= 0; };
    if (!std::ranges::all_of(ranges, is_named)) {
        Result<io::MapFile> again = io::read_map_with_tile_names(path, ranges);
        if (!again) return {map, again.error()};
        map = std::make_shared<const io::MapFile>(std::move(*again));
    }
    return {map, io::import_rooms(*map, options, library)};
}

/// Returns false when it is cancelled.
bool check_rooms(MapImport::Preview& preview, const run::Movement& movement, run::RoomJoins joins,
                 std::size_t most_moves, const Progress& progress) {
    std::size_t moves = 0;
    for (std::size_t i = 0; preview.import && i < preview.import->rooms.size(); ++i) {
        if (progress.cancelled) return false;
        const Prototype& room = preview.import->library[preview.import->rooms[i].position];
        moves += preview.checks.emplace_back(run::check_room(room, movement)).moves.size();
        run::judge_joins(joins, room, preview.checks.back());
        if (moves <= most_moves) continue;
        preview.import = Error{run::too_intricate(text("The map's first {} rooms", i + 1), most_moves).sentences()};
        preview.checks.clear();
    }
    return true;
}

/// Whether all the things of a name are said to move, by that name or otherwise.
bool suggests_motion(const io::MapFile& map, std::int32_t name) {
    return !map.names[name].is_property() && std::ranges::all_of(map.sorts, [&](const io::MapSort& sort) {
        return sort.has(io::Loss::Motion) || std::ranges::find(sort.names, name) == sort.names.end();
    });
}

/// Our own export has each platform as tiles and as an object, and only the objects are exact. Their types say what
/// they are, and their names are a designer's own words, which must not be guessed from.
void keep_to_types_in_our_export(const io::MapFile& map, io::ImportOptions& options) {
    if (map.tileset_names != std::vector<std::string>{"stagesmith"} || find_key(map.names, "platforms") < 0) return;
    for (const io::MapName& name : map.names) {
        if (std::ranges::find(name.meanings, "object type") == name.meanings.end()) options.uses.erase(name.key);
    }
    options.uses["tiles"] = MapUse::Ignored;
}

/// Values stay only with the uses that they belong to. A room that is there already may have had its own set since.
void drop_stale_values(bool replaces_a_room, io::ImportOptions& options) {
    const auto is_unused = [&](const auto& named) { return !options.uses.contains(named.first); };
    std::erase_if(options.travels, is_unused);
    std::erase_if(options.launches, is_unused);
    std::erase_if(options.slope_heights, is_unused);
    if (!replaces_a_room) return;
    for (auto& [name, travel] : options.travels) travel.reset();
    options.launches.clear();
}

/// Where a property says which things collide, the rest of their layer is scenery.
void drop_guesses_for_scenery(const io::MapFile& map, const io::ImportOptions& earlier, io::ImportOptions& options) {
    const auto is_solid = [&](std::int32_t name) {
        const auto found = options.uses.find(map.names[name].key);
        return found != options.uses.end() && found->second == MapUse::Solid;
    };
    const auto is_solid_property = [&](std::int32_t name) { return map.names[name].is_property() && is_solid(name); };
    for (const io::MapSort& sort : map.sorts) {
        if (std::ranges::none_of(sort.names, is_solid_property)) continue;
        for (const std::int32_t layer : sort.layer_names) {
            const io::MapName& name = map.names[layer];
            if (is_solid(layer) && !name.is_property() && !earlier.uses.contains(name.key))
                options.uses.erase(name.key);
        }
    }
}

void rescale(std::map<std::int32_t, Point>& positions, Milli from, Milli to) {
    const auto scaled = [&](Milli length) { return static_cast<Milli>(std::int64_t{length} * to / from); };
    for (auto& [level, place] : positions) place = {scaled(place.x), scaled(place.y)};
}

}  // namespace

std::optional<MapUse> suggested_use(std::string_view name) {
    static const std::vector<std::pair<MapUse, std::string_view>> words{
        {MapUse::Solid, " solid ground wall floor terrain collision collide collider collidable platform block "},
        {MapUse::OneWay, " oneway onewayplatform jumpthrough semisolid "},
        {MapUse::Ladder, " ladder rope vine "},
        {MapUse::Hazard, " hazard spike lava deadly "},
        {MapUse::Solid, " movingplatform lift elevator "},
        {MapUse::SlopeUp, " slopeup rampup "},
        {MapUse::SlopeDown, " slopedown rampdown "},
        {MapUse::Spring, " spring springboard trampoline bouncer jumppad "},
        {MapUse::Enemy, " enemy enemie mob monster "},
        {MapUse::Pickup, " pickup item coin gem collectible collectable powerup "},
        {MapUse::Entry, " entry entrance start player playerstart playerspawn "},
        {MapUse::Exit, " exit goal finish "}};
    const std::string word = io::plain_word(name);
    if (word.ends_with("deathzone") || word.ends_with("killzone")) return MapUse::Hazard;
    for (const auto& [use, known] : words) {
        if (known.find(text(" {} ", word)) != std::string_view::npos) return use;
    }
    return std::nullopt;
}

std::optional<MapUse> suggested_use(const io::MapName& name) {
    if (!name.is_property()) return suggested_use(name.key);
    const std::size_t equals = name.key.find('=');
    const std::string value = lower_case(name.key.substr(equals + 1));
    const std::optional<MapUse> use = suggested_use(value == "true" ? name.key.substr(0, equals) : value);
    // A property such as "target=exit" is on a thing that refers to a door, and is none itself.
    return use == MapUse::Entry || use == MapUse::Exit ? std::nullopt : use;
}

MapImport::MapImport(io::Path path, io::MapFile map, const Preset& into, const io::ImportOptions& earlier,
                     std::size_t most_moves)
    : path_(std::move(path)),
      map_(std::make_shared<const io::MapFile>(std::move(map))),
      library_(into.rooms.library),
      options_(earlier),
      most_moves_(most_moves) {
    const auto params = from_values<run::Params>(into.generator->params, into.params);
    options_.movement = params.movement();
    joins_ = params.room_joins;
    // A world of its own would lack most types of room, and so stop every run.
    const std::vector<std::string> worlds = worlds_of(*library_);
    if (!worlds.empty() && std::find(worlds.begin(), worlds.end(), options_.world) == worlds.end())
        options_.world = worlds.front();
    options_.uses.clear();
    for (const auto& [name, use] : earlier.uses) {
        const Result<io::TileRange> range = io::find_tiles(*map_, name);
        if (!range || io::find_name(*map_, name)) continue;
        named_tiles_.push_back(*range);
        options_.uses.emplace(range->key(), use);
    }
    for (std::int32_t index = 0; index < count_of(map_->names); ++index) {
        const io::MapName& name = map_->names[index];
        const auto known = earlier.uses.find(name.key);
        const std::optional<MapUse> use = known != earlier.uses.end() ? known->second : suggested_use(name);
        if (!use || name.count == 0) continue;
        options_.uses.emplace(name.key, *use);
        if (known == earlier.uses.end() && use == MapUse::Solid && suggests_motion(*map_, index))
            options_.travels.try_emplace(name.key);
    }
    keep_to_types_in_our_export(*map_, options_);
    drop_guesses_for_scenery(*map_, earlier, options_);
    drop_stale_values(io::replaces_a_room(*map_, options_, *library_), options_);
}

void MapImport::set_options(io::ImportOptions options, Tasks& tasks) {
    rescale(options.entries, options_.units_per_tile, options.units_per_tile);
    rescale(options.exits, options_.units_per_tile, options.units_per_tile);
    options_ = std::move(options);
    tasks.start("Making the rooms",
                [self = shared_from_this(), map = map_, ranges = named_tiles_, options = options_,
                 turn = ++asked_](Progress& progress) -> Tasks::Ending {
                    const auto preview = std::make_shared<Preview>(
                        import_with_tile_names(self->path_, map, ranges, options, *self->library_));
                    if (!check_rooms(*preview, options.movement, self->joins_, self->most_moves_, progress)) return {};
                    return [self, preview, turn] {
                        if (turn < self->answered_) return;
                        self->answered_ = turn;
                        self->preview_ = preview;
                        self->map_ = preview->map;
                    };
                });
}

Status MapImport::name_tiles(std::string_view typed, Tasks& tasks) {
    const Result<io::TileRange> range = io::find_tiles(*map_, typed);
    if (!range) return range.error();
    named_tiles_.push_back(*range);
    set_options(options_, tasks);
    return Done{};
}

void MapImport::place_door(std::int32_t level, bool is_entry, std::optional<Point> position, Tasks& tasks) {
    io::ImportOptions options = options_;
    std::map<std::int32_t, Point>& positions = is_entry ? options.entries : options.exits;
    positions.erase(level);
    if (position) positions.emplace(level, *position);
    set_options(std::move(options), tasks);
}

std::optional<MapUse> MapImport::inherited_use(std::int32_t name) const {
    std::optional<MapUse> shared;
    for (const io::MapSort& sort : map_->sorts) {
        if (std::ranges::find(sort.names, name) == sort.names.end()) continue;
        const std::optional<MapUse> use = io::use_of(*map_, sort, options_);
        if (!use || shared.value_or(*use) != *use) return std::nullopt;
        shared = use;
    }
    return shared;
}

bool MapImport::has_ground() const {
    return std::any_of(options_.uses.begin(), options_.uses.end(), [](const auto& named) {
        return named.second == MapUse::Solid || named.second == MapUse::OneWay;
    });
}

bool MapImport::ready() const {
    return answered_ == asked_ && preview_ && preview_->import && has_ground();
}

}  // namespace stagesmith::editor
