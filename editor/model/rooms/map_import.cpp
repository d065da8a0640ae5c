#include "model/rooms/map_import.hpp"

#include <stagesmith/base/text.hpp>
#include <stagesmith/run.hpp>

namespace stagesmith::editor {

using io::MapUse;

std::optional<MapUse> suggested_use(std::string_view name) {
    static const std::vector<std::pair<MapUse, std::string_view>> words{
        {MapUse::Solid, " solid ground wall floor terrain collision collider platform block "},
        {MapUse::OneWay, " oneway onewayplatform jumpthrough semisolid "},
        {MapUse::Ladder, " ladder rope vine "},
        {MapUse::Hazard, " hazard spike lava "},
        {MapUse::Entry, " entry entrance start player playerstart playerspawn "},
        {MapUse::Exit, " exit goal finish "}};
    const std::string word = io::plain_word(name);
    for (const auto& [use, known] : words) {
        if (known.find(text(" {} ", word)) != std::string_view::npos) return use;
    }
    return std::nullopt;
}

MapImport::MapImport(io::Path path, io::MapFile map, const Preset& into, const io::ImportOptions& earlier)
    : path_(std::move(path)),
      map_(std::make_shared<const io::MapFile>(std::move(map))),
      library_(into.rooms.library),
      options_(earlier) {
    options_.movement = from_values<run::Params>(into.generator->params, into.params).movement();
    // A world of its own would lack most types of room, and so stop every run.
    const std::vector<std::string> worlds = worlds_of(*library_);
    if (!worlds.empty() && std::find(worlds.begin(), worlds.end(), options_.world) == worlds.end())
        options_.world = worlds.front();
    options_.uses.clear();
    for (const io::MapName& name : map_->names) {
        const auto known = earlier.uses.find(name.key);
        const std::optional<MapUse> use = known != earlier.uses.end() ? known->second : suggested_use(name.key);
        if (use && name.count > 0) options_.uses.emplace(name.key, *use);
    }
}

void MapImport::set_options(io::ImportOptions options, Tasks& tasks) {
    options_ = std::move(options);
    tasks.start("Making the rooms",
                [self = shared_from_this(), options = options_, turn = ++asked_](Progress& progress) -> Tasks::Ending {
                    const auto preview =
                        std::make_shared<Preview>(Preview{io::import_rooms(*self->map_, options, *self->library_)});
                    for (std::size_t i = 0; preview->import && i < preview->import->rooms.size(); ++i) {
                        if (progress.cancelled) return {};
                        const Prototype& room = preview->import->library[preview->import->rooms[i].position];
                        preview->checks.push_back(run::check_room(room, options.movement));
                    }
                    return [self, preview, turn] {
                        if (turn < self->answered_) return;
                        self->answered_ = turn;
                        self->preview_ = preview;
                    };
                });
}

std::optional<MapUse> MapImport::inherited_use(std::int32_t name) const {
    const auto has_use = [&](std::int32_t other) { return options_.uses.contains(map_->names[other].key); };
    std::optional<MapUse> shared;
    for (const io::MapSort& sort : map_->sorts) {
        const auto own = std::find(sort.names.begin(), sort.names.end(), name);
        if (own == sort.names.end()) continue;
        const auto outer = std::find_if(own + 1, sort.names.end(), has_use);
        if (outer == sort.names.end()) return std::nullopt;
        const MapUse use = options_.uses.at(map_->names[*outer].key);
        if (shared.value_or(use) != use) return std::nullopt;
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
